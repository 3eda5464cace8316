# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SpeculativePrefixCommit."""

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

SIGNATURES = signatures("com.microsoft", "SpeculativePrefixCommit")


class SpeculativePrefixCommit(Operator, domain="com.microsoft", op_type="SpeculativePrefixCommit"):
    """Accepts draft tokens for as long as the verifying model agrees, and posts the outcome
    for the host to read.

    `SpeculativePrefixCommit(next_tokens, input_ids, status, ctl, ctx_commit, prefixes,
    ptrs) -> head_c, updated_ctl, updated_ctx_commit`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SpeculativePrefixCommit
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    next_tokens: Member[Value] = port_member()
    """What the verifying model predicted, [batch, rows].

    Input 0. Type `I64`: int64.
    """

    input_ids: Member[Value] = port_member()
    """What it was fed: one accepted token, then the draft.

    Input 1. Type `I64`: int64.
    """

    status: Member[Value] = port_member()
    """The verifying step's status, one for the whole batch.

    Input 2. Type `I32`: int32.
    """

    ctl: Member[Value] = port_member()
    """Each sample's bookkeeping of lengths, flags and counts, in 16 numbers.

    Input 3. Type `I64`: int64.
    """

    ctx_commit: Member[Value] = port_member()
    """Each sample's accepted context, in two numbers.

    Input 4. Type `I64`: int64.
    """

    prefixes: Member[Value] = port_member()
    """The context to adopt for each possible count of accepted tokens.

    Input 5. Type `I64`: int64.
    """

    ptrs: Member[Value] = port_member()
    """Where the ring of outcomes lies in device memory, and how many it holds for a sample.

    Input 6. Type `I64`: int64.
    """

    head_c: Member[Value] = port_member()
    """How long each sample's cache was beforehand.

    Output 0. Type `I32`: int32.
    """

    updated_ctl: Member[Value] = port_member()
    """The next step's `ctl`.

    Output 1. Type `I64`: int64.
    """

    updated_ctx_commit: Member[Value] = port_member()
    """The next step's `ctx_commit`.

    Output 2. Type `I64`: int64.
    """

    head_rows: AttributeMember[int] = attribute_member()
    """How many tokens are verified at once.

    Attribute, by default 8.
    """

    @classmethod
    def make(
        cls,
        next_tokens: str | Value,
        input_ids: str | Value,
        status: str | Value,
        ctl: str | Value,
        ctx_commit: str | Value,
        prefixes: str | Value,
        ptrs: str | Value,
        *,
        outputs: Names,
        name: str = "",
        head_rows: int | None = None,
    ) -> NodeProto:
        """A checked node `SpeculativePrefixCommit(next_tokens, input_ids, status, ctl,
        ctx_commit, prefixes, ptrs) -> head_c, updated_ctl, updated_ctx_commit`. Raises
        `OperatorError`.

        Accepts draft tokens for as long as the verifying model agrees, and posts the
        outcome for the host to read.

        Args:
            next_tokens: What the verifying model predicted, [batch, rows].
            input_ids: What it was fed: one accepted token, then the draft.
            status: The verifying step's status, one for the whole batch.
            ctl: Each sample's bookkeeping of lengths, flags and counts, in 16 numbers.
            ctx_commit: Each sample's accepted context, in two numbers.
            prefixes: The context to adopt for each possible count of accepted tokens.
            ptrs: Where the ring of outcomes lies in device memory, and how many it holds for a sample.
            head_rows: How many tokens are verified at once.
        """
        return make_node(
            cls,
            [next_tokens, input_ids, status, ctl, ctx_commit, prefixes, ptrs],
            outputs,
            name,
            {"head_rows": head_rows},
        )
