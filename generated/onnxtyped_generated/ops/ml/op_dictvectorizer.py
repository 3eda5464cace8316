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
    """Spreads a map over a row with a column for each known key.

    `DictVectorizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The map from feature to value.

    Input 0. Type `T1`: map(int64, double); map(int64, float); map(int64, string);
    map(string, double); map(string, float); map(string, int64).
    """

    Y: Member[Value] = port_member()
    """The row, with zero or an empty string where a key was missing.

    Output 0. Type `T2`: double, float, int64, string.
    """

    int64_vocabulary: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The key of each column, for integer keys.

    Optional attribute.
    """

    string_vocabulary: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The key of each column, for string keys.

    Optional attribute.
    """


class DictVectorizer_1(Operator, domain="ai.onnx.ml", op_type="DictVectorizer"):
    """Spreads a map over a row with a column for each known key.

    `DictVectorizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The map from feature to value.

    Input 0. Type `T1`: map(int64, double); map(int64, float); map(int64, string);
    map(string, double); map(string, float); map(string, int64).
    """

    Y: Member[Value] = port_member()
    """The row, with zero or an empty string where a key was missing.

    Output 0. Type `T2`: double, float, int64, string.
    """

    int64_vocabulary: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The key of each column, for integer keys.

    Optional attribute.
    """

    string_vocabulary: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The key of each column, for string keys.

    Optional attribute.
    """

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
        """A checked node `DictVectorizer(X) -> Y`. Raises `OperatorError`.

        Spreads a map over a row with a column for each known key.

        Args:
            X: The map from feature to value.
            int64_vocabulary: The key of each column, for integer keys.
            string_vocabulary: The key of each column, for string keys.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"int64_vocabulary": int64_vocabulary, "string_vocabulary": string_vocabulary},
        )
