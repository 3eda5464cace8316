# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RelativePositionBias."""

from __future__ import annotations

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "RelativePositionBias")


class RelativePositionBias(Operator, domain="com.microsoft", op_type="RelativePositionBias"):
    """T5's score bias: a learned number per head for each bucket of distance between query and
    key.

    `RelativePositionBias(bias_table, query_length, key_length) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RelativePositionBias
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    bias_table: Member[Value] = port_member()
    """The learned numbers, one for each bucket and head.

    Input 0. Type `T`: float, float16.
    """

    query_length: Member[Value] = port_member()
    """How many queries there are.

    Input 1. Type `U`: int64.
    """

    key_length: Member[Value] = port_member()
    """How many keys there are.

    Input 2. Type `U`: int64.
    """

    output: Member[Value] = port_member()
    """The bias, [1, heads, queries, keys].

    Output 0. Type `T`: float, float16.
    """

    is_bidirectional: AttributeMember[int] = attribute_member()
    """1 gives keys ahead and keys behind buckets of their own.

    Attribute, by default 0.
    """

    max_distance: AttributeMember[int] = attribute_member()
    """Keys farther off than this all share the last bucket.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        bias_table: str | Value,
        query_length: str | Value,
        key_length: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_bidirectional: int | None = None,
        max_distance: int,
    ) -> NodeProto:
        """A checked node `RelativePositionBias(bias_table, query_length, key_length) ->
        output`. Raises `OperatorError`.

        T5's score bias: a learned number per head for each bucket of distance between query
        and key.

        Args:
            bias_table: The learned numbers, one for each bucket and head.
            query_length: How many queries there are.
            key_length: How many keys there are.
            is_bidirectional: 1 gives keys ahead and keys behind buckets of their own.
            max_distance: Keys farther off than this all share the last bucket.
        """
        return make_node(
            cls,
            [bias_table, query_length, key_length],
            outputs,
            name,
            {"is_bidirectional": is_bidirectional, "max_distance": max_distance},
        )
