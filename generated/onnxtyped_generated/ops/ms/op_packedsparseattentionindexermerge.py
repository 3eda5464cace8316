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
    """The earlier selections, a row each.

    Input 0. Type `T`: int32.
    """

    base_counts: Member[Value] = port_member()
    """How many entries each of those rows holds.

    Input 1. Type `T`: int32.
    """

    base_row_indices: Member[Value] = port_member()
    """Which of those rows each query starts from.

    Input 2. Type `T`: int32.
    """

    range_starts: Member[Value | None] = port_member()
    """For each query, the first position to add.

    Optional input 3. Type `T`: int32.
    """

    range_ends: Member[Value | None] = port_member()
    """For each query, the position to stop before.

    Optional input 4. Type `T`: int32.
    """

    additional_indices: Member[Value | None] = port_member()
    """For each query, a row of positions to add.

    Optional input 5. Type `T`: int32.
    """

    additional_counts: Member[Value | None] = port_member()
    """How many entries each added row holds.

    Optional input 6. Type `T`: int32.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `T`: int32.
    """

    selected_counts: Member[Value] = port_member()
    """How many entries each query's row really holds.

    Output 1. Type `T`: int32.
    """

    status: Member[Value] = port_member()
    """For each query: 0 fine, 1 bad input, 2 too many to fit.

    Output 2. Type `T`: int32.
    """

    max_output_entries: AttributeMember[int] = attribute_member()
    """How wide the rows of a merged selection are.

    Required attribute.
    """

    policy_mode: AttributeMember[str] = attribute_member()
    """`append_range` adds a run of positions; `append_indices` a list.

    Required attribute.
    """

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
