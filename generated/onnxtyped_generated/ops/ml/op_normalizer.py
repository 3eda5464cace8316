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
    """`Normalizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    norm: AttributeMember[Literal["MAX", "L1", "L2"]] = attribute_member()
    """Attribute, by default 'MAX'."""


class Normalizer_1(Operator, domain="ai.onnx.ml", op_type="Normalizer"):
    """`Normalizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    norm: AttributeMember[Literal["MAX", "L1", "L2"]] = attribute_member()
    """Attribute, by default 'MAX'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        norm: Literal["MAX", "L1", "L2"] | None = None,
    ) -> NodeProto:
        """A checked node `Normalizer(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"norm": norm})
