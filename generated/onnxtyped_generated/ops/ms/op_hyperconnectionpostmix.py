# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HyperConnectionPostMix."""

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

SIGNATURES = signatures("com.microsoft", "HyperConnectionPostMix")


class HyperConnectionPostMix(Operator, domain="com.microsoft", op_type="HyperConnectionPostMix"):
    """Adds a block's result into parallel residual streams, which may also exchange content.

    `HyperConnectionPostMix(streams, block_output, post_mix, stream_mix?) -> output`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionPostMix
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    streams: Member[Value] = port_member()
    """The parallel residual streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    block_output: Member[Value] = port_member()
    """The block's result, [..., hidden].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    post_mix: Member[Value] = port_member()
    """How much of it each stream takes, overall or per feature.

    Input 2. Type `M`: bfloat16, float, float16.
    """

    stream_mix: Member[Value | None] = port_member()
    """How much flows from each stream to each, [..., from, to]; absent, each keeps its own.

    Optional input 3. Type `M`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The new streams, laid out like the old.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    num_branches: AttributeMember[int] = attribute_member()
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        streams: str | Value,
        block_output: str | Value,
        post_mix: str | Value,
        stream_mix: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_branches: int | None = None,
    ) -> NodeProto:
        """A checked node `HyperConnectionPostMix(streams, block_output, post_mix, stream_mix?)
        -> output`. Raises `OperatorError`.

        Adds a block's result into parallel residual streams, which may also exchange
        content.

        Args:
            streams: The parallel residual streams: [..., branches, hidden], or those two axes merged.
            block_output: The block's result, [..., hidden].
            post_mix: How much of it each stream takes, overall or per feature.
            stream_mix: How much flows from each stream to each, [..., from, to]; absent, each keeps its own.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
        """
        return make_node(
            cls,
            [streams, block_output, post_mix, stream_mix],
            outputs,
            name,
            {"num_branches": num_branches},
        )
