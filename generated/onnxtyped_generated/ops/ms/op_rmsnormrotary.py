# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RMSNormRotary."""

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

SIGNATURES = signatures("com.microsoft", "RMSNormRotary")


class RMSNormRotary(Operator, domain="com.microsoft", op_type="RMSNormRotary"):
    """RMS-normalizes each head and then turns it by its position (RoPE), in one step.

    `RMSNormRotary(X, scale, position_ids, cosine, sine, prefill_numerics?) -> Y,
    normalized_fp32?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RMSNormRotary
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Queries or keys, [batch, sequence, heads, features].

    Input 0. Type `T`: bfloat16, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain, [width].

    Input 1. Type `F`: float.
    """

    position_ids: Member[Value] = port_member()
    """Each token's position, [batch, sequence]; or just the first one's.

    Input 2. Type `I`: int64.
    """

    cosine: Member[Value] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Input 3. Type `TCos`: bfloat16, float.
    """

    sine: Member[Value] = port_member()
    """The sines of the rotary angles, laid out like `cosine`.

    Input 4. Type `TCos`: bfloat16, float.
    """

    prefill_numerics: Member[Value | None] = port_member()
    """A scalar: 1 rounds as when reading a prompt, and 0 as when generating.

    Optional input 5. Type `TI`: int32.
    """

    Y: Member[Value] = port_member()
    """The turned heads side by side, [batch, sequence, heads * width].

    Output 0. Type `TOut`: bfloat16, float16.
    """

    normalized_fp32: Member[Value | None] = port_member()
    """The heads once normalized but not yet turned.

    Optional output 1. Type `F`: float.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-06.
    """

    flatten_batch: AttributeMember[int] = attribute_member()
    """1 lays all samples end to end, as a batch of one.

    Attribute, by default 0.
    """

    input_start: AttributeMember[int] = attribute_member()
    """The first of each head's features that is used.

    Attribute, by default 0.
    """

    input_width: AttributeMember[int] = attribute_member()
    """How many features are used; 0 for all.

    Attribute, by default 0.
    """

    output_fp16: AttributeMember[int] = attribute_member()
    """1 makes `Y` float16, and 0 bfloat16.

    Attribute, by default 0.
    """

    rotary_embedding_dim: AttributeMember[int] = attribute_member()
    """How many leading features of each head turn.

    Required attribute.
    """

    use_fp32_arithmetic: AttributeMember[int] = attribute_member()
    """1 turns in float32 while generating, and 0 in bfloat16.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        position_ids: str | Value,
        cosine: str | Value,
        sine: str | Value,
        prefill_numerics: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        flatten_batch: int | None = None,
        input_start: int | None = None,
        input_width: int | None = None,
        output_fp16: int | None = None,
        rotary_embedding_dim: int,
        use_fp32_arithmetic: int | None = None,
    ) -> NodeProto:
        """A checked node `RMSNormRotary(X, scale, position_ids, cosine, sine,
        prefill_numerics?) -> Y, normalized_fp32?`. Raises `OperatorError`.

        RMS-normalizes each head and then turns it by its position (RoPE), in one step.

        Args:
            X: Queries or keys, [batch, sequence, heads, features].
            scale: The learned gain, [width].
            position_ids: Each token's position, [batch, sequence]; or just the first one's.
            cosine: The cosines of the rotary angles, [positions, pairs].
            sine: The sines of the rotary angles, laid out like `cosine`.
            prefill_numerics: A scalar: 1 rounds as when reading a prompt, and 0 as when generating.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            flatten_batch: 1 lays all samples end to end, as a batch of one.
            input_start: The first of each head's features that is used.
            input_width: How many features are used; 0 for all.
            output_fp16: 1 makes `Y` float16, and 0 bfloat16.
            rotary_embedding_dim: How many leading features of each head turn.
            use_fp32_arithmetic: 1 turns in float32 while generating, and 0 in bfloat16.
        """
        return make_node(
            cls,
            [X, scale, position_ids, cosine, sine, prefill_numerics],
            outputs,
            name,
            {
                "epsilon": epsilon,
                "flatten_batch": flatten_batch,
                "input_start": input_start,
                "input_width": input_width,
                "output_fp16": output_fp16,
                "rotary_embedding_dim": rotary_embedding_dim,
                "use_fp32_arithmetic": use_fp32_arithmetic,
            },
        )
