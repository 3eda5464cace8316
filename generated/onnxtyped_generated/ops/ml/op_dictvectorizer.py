# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DictVectorizer."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "DictVectorizer")


class DictVectorizer(Operator, domain="ai.onnx.ml", op_type="DictVectorizer"):
    """`DictVectorizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    int64_vocabulary: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    string_vocabulary: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""


class DictVectorizer_1(Operator, domain="ai.onnx.ml", op_type="DictVectorizer"):
    """`DictVectorizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    int64_vocabulary: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    string_vocabulary: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        int64_vocabulary: Sequence[int] | None = None,
        string_vocabulary: Names | None = None,
    ) -> NodeProto:
        """A checked node `DictVectorizer(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"int64_vocabulary": int64_vocabulary, "string_vocabulary": string_vocabulary},
        )
