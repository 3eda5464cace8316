# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PackedSparseAttentionIndexerMerge."""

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

SIGNATURES = signatures("com.microsoft", "PackedSparseAttentionIndexerMerge")


class PackedSparseAttentionIndexerMerge(
    Operator, domain="com.microsoft", op_type="PackedSparseAttentionIndexerMerge"
):
    """Extends an earlier selection of positions with more, keeping order and dropping repeats.

    `PackedSparseAttentionIndexerMerge(base_indices, base_counts, base_row_indices,
    range_starts?, range_ends?, additional_indices?, additional_counts?) ->
    selected_indices, selected_counts, status`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedSparseAttentionIndexerMerge
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    base_indices: Member[Value] = port_member()
    base_counts: Member[Value] = port_member()
    base_row_indices: Member[Value] = port_member()
    range_starts: Member[Value | None] = port_member()
    range_ends: Member[Value | None] = port_member()
    additional_indices: Member[Value | None] = port_member()
    additional_counts: Member[Value | None] = port_member()
    selected_indices: Member[Value] = port_member()
    selected_counts: Member[Value] = port_member()
    status: Member[Value] = port_member()
    max_output_entries: AttributeMember[int] = attribute_member()
    policy_mode: AttributeMember[str] = attribute_member()

    @classmethod
    def make(
        cls,
        base_indices: str | Value,
        base_counts: str | Value,
        base_row_indices: str | Value,
        range_starts: str | Value | None = None,
        range_ends: str | Value | None = None,
        additional_indices: str | Value | None = None,
        additional_counts: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_output_entries: int,
        policy_mode: str,
    ) -> NodeProto:
        """A checked node `PackedSparseAttentionIndexerMerge(base_indices, base_counts,
        base_row_indices, range_starts?, range_ends?, additional_indices?,
        additional_counts?) -> selected_indices, selected_counts, status`. Raises
        `OperatorError`.

        Extends an earlier selection of positions with more, keeping order and dropping
        repeats.

        Args:
            base_indices: The earlier selections, a row each.
            base_counts: How many entries each of those rows holds.
            base_row_indices: Which of those rows each query starts from.
            range_starts: For each query, the first position to add.
            range_ends: For each query, the position to stop before.
            additional_indices: For each query, a row of positions to add.
            additional_counts: How many entries each added row holds.
            max_output_entries: How wide the rows of a merged selection are.
            policy_mode: `append_range` adds a run of positions; `append_indices` a list.
        """
        return make_node(
            cls,
            [
                base_indices,
                base_counts,
                base_row_indices,
                range_starts,
                range_ends,
                additional_indices,
                additional_counts,
            ],
            outputs,
            name,
            {"max_output_entries": max_output_entries, "policy_mode": policy_mode},
        )
