# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Normalizer."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "Normalizer")


class Normalizer(Operator, domain="ai.onnx.ml", op_type="Normalizer"):
    """Divides each sample's row by a measure of its size.

    `Normalizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """

    norm: AttributeMember[Literal["MAX", "L1", "L2"]] = attribute_member()
    """The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length
    (`L2`).

    Attribute, by default 'MAX'.
    """


class Normalizer_1(Operator, domain="ai.onnx.ml", op_type="Normalizer"):
    """Divides each sample's row by a measure of its size.

    `Normalizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """

    norm: AttributeMember[Literal["MAX", "L1", "L2"]] = attribute_member()
    """The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length
    (`L2`).

    Attribute, by default 'MAX'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        norm: Literal["MAX", "L1", "L2"] | None = None,
    ) -> NodeProto:
        """A checked node `Normalizer(X) -> Y`. Raises `OperatorError`.

        Divides each sample's row by a measure of its size.

        Args:
            X: The features, usually [samples, features].
            norm: The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length (`L2`).
        """
        return make_node(cls, [X], outputs, name, {"norm": norm})
