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
    """`FeatureVectorizer(X...) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Y: Member[Value] = port_member()
    """Output 0."""

    inputdimensions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class FeatureVectorizer_1(Operator, domain="ai.onnx.ml", op_type="FeatureVectorizer"):
    """`FeatureVectorizer(X...) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Y: Member[Value] = port_member()
    """Output 0."""

    inputdimensions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *X: str | Value,
        outputs: Names,
        name: str = "",
        inputdimensions: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `FeatureVectorizer(X...) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [*X], outputs, name, {"inputdimensions": inputdimensions})
