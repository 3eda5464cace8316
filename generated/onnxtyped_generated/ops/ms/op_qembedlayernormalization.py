# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QEmbedLayerNormalization."""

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

SIGNATURES = signatures("com.microsoft", "QEmbedLayerNormalization")


class QEmbedLayerNormalization(
    Operator, domain="com.microsoft", op_type="QEmbedLayerNormalization"
):
    """EmbedLayerNormalization whose tables, gain and shift are stored in 8 bits.

    `QEmbedLayerNormalization(input_ids, segment_ids?, word_embedding_quant,
    position_embedding_quant, segment_embedding?, gamma_quant, beta_quant, mask?,
    word_embedding_scale, position_embedding_scale, segment_embedding_scale?, gamma_scale,
    beta_scale, word_embedding_zero_point, position_embedding_zero_point,
    segment_embedding_zero_point?, gamma_zero_point, beta_zero_point) -> layernorm_out,
    mask_index_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QEmbedLayerNormalization
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The tokens, [batch, sequence].

    Input 0. Type `T1`: int32.
    """

    segment_ids: Member[Value | None] = port_member()
    """Which sentence each token belongs to, [batch, sequence].

    Optional input 1. Type `T1`: int32.
    """

    word_embedding_quant: Member[Value] = port_member()
    """The quantized table with a row for each token of the vocabulary.

    Input 2. Type `T2`: int8, uint8.
    """

    position_embedding_quant: Member[Value] = port_member()
    """The quantized table with a row for each position.

    Input 3. Type `T2`: int8, uint8.
    """

    segment_embedding: Member[Value | None] = port_member()
    """The table with a row for each sentence number.

    Optional input 4. Type `T2`: int8, uint8.
    """

    gamma_quant: Member[Value] = port_member()
    """The quantized gain of each feature.

    Input 5. Type `T2`: int8, uint8.
    """

    beta_quant: Member[Value] = port_member()
    """The quantized shift of each feature.

    Input 6. Type `T2`: int8, uint8.
    """

    mask: Member[Value | None] = port_member()
    """1 at real tokens and 0 at padding, [batch, sequence].

    Optional input 7. Type `T1`: int32.
    """

    word_embedding_scale: Member[Value] = port_member()
    """The real size of one step of the word table.

    Input 8. Type `T`: float.
    """

    position_embedding_scale: Member[Value] = port_member()
    """The real size of one step of the position table.

    Input 9. Type `T`: float.
    """

    segment_embedding_scale: Member[Value | None] = port_member()
    """The real size of one step of the sentence table.

    Optional input 10. Type `T`: float.
    """

    gamma_scale: Member[Value] = port_member()
    """The real size of one step of the gain.

    Input 11. Type `T`: float.
    """

    beta_scale: Member[Value] = port_member()
    """The real size of one step of the shift.

    Input 12. Type `T`: float.
    """

    word_embedding_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the word table.

    Input 13. Type `T2`: int8, uint8.
    """

    position_embedding_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the position table.

    Input 14. Type `T2`: int8, uint8.
    """

    segment_embedding_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the sentence table.

    Optional input 15. Type `T2`: int8, uint8.
    """

    gamma_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the gain.

    Input 16. Type `T2`: int8, uint8.
    """

    beta_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the shift.

    Input 17. Type `T2`: int8, uint8.
    """

    layernorm_out: Member[Value] = port_member()
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: float.
    """

    mask_index_out: Member[Value] = port_member()
    """How many tokens of each sample are real, [batch]; Attention takes this.

    Output 1. Type `T1`: int32.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """

    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        segment_ids: str | Value | None,
        word_embedding_quant: str | Value,
        position_embedding_quant: str | Value,
        segment_embedding: str | Value | None,
        gamma_quant: str | Value,
        beta_quant: str | Value,
        mask: str | Value | None,
        word_embedding_scale: str | Value,
        position_embedding_scale: str | Value,
        segment_embedding_scale: str | Value | None,
        gamma_scale: str | Value,
        beta_scale: str | Value,
        word_embedding_zero_point: str | Value,
        position_embedding_zero_point: str | Value,
        segment_embedding_zero_point: str | Value | None,
        gamma_zero_point: str | Value,
        beta_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `QEmbedLayerNormalization(input_ids, segment_ids?,
        word_embedding_quant, position_embedding_quant, segment_embedding?, gamma_quant,
        beta_quant, mask?, word_embedding_scale, position_embedding_scale,
        segment_embedding_scale?, gamma_scale, beta_scale, word_embedding_zero_point,
        position_embedding_zero_point, segment_embedding_zero_point?, gamma_zero_point,
        beta_zero_point) -> layernorm_out, mask_index_out`. Raises `OperatorError`.

        EmbedLayerNormalization whose tables, gain and shift are stored in 8 bits.

        Args:
            input_ids: The tokens, [batch, sequence].
            segment_ids: Which sentence each token belongs to, [batch, sequence].
            word_embedding_quant: The quantized table with a row for each token of the vocabulary.
            position_embedding_quant: The quantized table with a row for each position.
            segment_embedding: The table with a row for each sentence number.
            gamma_quant: The quantized gain of each feature.
            beta_quant: The quantized shift of each feature.
            mask: 1 at real tokens and 0 at padding, [batch, sequence].
            word_embedding_scale: The real size of one step of the word table.
            position_embedding_scale: The real size of one step of the position table.
            segment_embedding_scale: The real size of one step of the sentence table.
            gamma_scale: The real size of one step of the gain.
            beta_scale: The real size of one step of the shift.
            word_embedding_zero_point: The code that means 0.0 in the word table.
            position_embedding_zero_point: The code that means 0.0 in the position table.
            segment_embedding_zero_point: The code that means 0.0 in the sentence table.
            gamma_zero_point: The code that means 0.0 in the gain.
            beta_zero_point: The code that means 0.0 in the shift.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(
            cls,
            [
                input_ids,
                segment_ids,
                word_embedding_quant,
                position_embedding_quant,
                segment_embedding,
                gamma_quant,
                beta_quant,
                mask,
                word_embedding_scale,
                position_embedding_scale,
                segment_embedding_scale,
                gamma_scale,
                beta_scale,
                word_embedding_zero_point,
                position_embedding_zero_point,
                segment_embedding_zero_point,
                gamma_zero_point,
                beta_zero_point,
            ],
            outputs,
            name,
            {"epsilon": epsilon},
        )
