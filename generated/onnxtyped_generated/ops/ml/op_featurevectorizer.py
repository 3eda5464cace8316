# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FeatureVectorizer."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("ai.onnx.ml", "FeatureVectorizer")


class FeatureVectorizer(Operator, domain="ai.onnx.ml", op_type="FeatureVectorizer"):
    """Sets blocks of features side by side in one matrix.

    `FeatureVectorizer(X...) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[tuple[Value, ...]] = port_member()
    """The blocks, each with a row per sample.

    Inputs from position 0 on. Type `T1`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """All of their columns, in order.

    Output 0. Type: float.
    """

    inputdimensions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How many columns each block contributes.

    Optional attribute.
    """


class FeatureVectorizer_1(Operator, domain="ai.onnx.ml", op_type="FeatureVectorizer"):
    """Sets blocks of features side by side in one matrix.

    `FeatureVectorizer(X...) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[tuple[Value, ...]] = port_member()
    """The blocks, each with a row per sample.

    Inputs from position 0 on. Type `T1`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """All of their columns, in order.

    Output 0. Type: float.
    """

    inputdimensions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How many columns each block contributes.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *X: str | Value,
        outputs: Names,
        name: str = "",
        inputdimensions: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `FeatureVectorizer(X...) -> Y`. Raises `OperatorError`.

        Sets blocks of features side by side in one matrix.

        Args:
            X: The blocks, each with a row per sample.
            inputdimensions: How many columns each block contributes.
        """
        return make_node(cls, [*X], outputs, name, {"inputdimensions": inputdimensions})
