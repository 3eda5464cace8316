# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EmbedLayerNormalization."""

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

SIGNATURES = signatures("com.microsoft", "EmbedLayerNormalization")


class EmbedLayerNormalization(Operator, domain="com.microsoft", op_type="EmbedLayerNormalization"):
    """BERT's first layer: looks up word, position and sentence vectors, adds them and
    normalizes.

    `EmbedLayerNormalization(input_ids, segment_ids?, word_embedding, position_embedding,
    segment_embedding?, gamma, beta, mask?, position_ids?) -> output, mask_index?,
    embedding_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EmbedLayerNormalization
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

    word_embedding: Member[Value] = port_member()
    """The table with a row for each token of the vocabulary.

    Input 2. Type `T`: float, float16.
    """

    position_embedding: Member[Value] = port_member()
    """The table with a row for each position.

    Input 3. Type `T`: float, float16.
    """

    segment_embedding: Member[Value | None] = port_member()
    """The table with a row for each sentence number.

    Optional input 4. Type `T`: float, float16.
    """

    gamma: Member[Value] = port_member()
    """The learned gain of each feature.

    Input 5. Type `T`: float, float16.
    """

    beta: Member[Value] = port_member()
    """The learned shift of each feature.

    Input 6. Type `T`: float, float16.
    """

    mask: Member[Value | None] = port_member()
    """1 at real tokens and 0 at padding, [batch, sequence].

    Optional input 7. Type `T1`: int32.
    """

    position_ids: Member[Value | None] = port_member()
    """Each token's position; absent, they count from 0.

    Optional input 8. Type `T1`: int32.
    """

    output: Member[Value] = port_member()
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: float, float16.
    """

    mask_index: Member[Value | None] = port_member()
    """How many tokens of each sample are real, [batch]; Attention takes this.

    Optional output 1. Type `T1`: int32.
    """

    embedding_sum: Member[Value | None] = port_member()
    """The added vectors before normalizing.

    Optional output 2. Type `T`: float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """

    mask_index_type: AttributeMember[int | None] = attribute_member()
    """1 when `mask_index` is produced, 0 when not.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        segment_ids: str | Value | None,
        word_embedding: str | Value,
        position_embedding: str | Value,
        segment_embedding: str | Value | None,
        gamma: str | Value,
        beta: str | Value,
        mask: str | Value | None = None,
        position_ids: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        mask_index_type: int | None = None,
    ) -> NodeProto:
        """A checked node `EmbedLayerNormalization(input_ids, segment_ids?, word_embedding,
        position_embedding, segment_embedding?, gamma, beta, mask?, position_ids?) ->
        output, mask_index?, embedding_sum?`. Raises `OperatorError`.

        BERT's first layer: looks up word, position and sentence vectors, adds them and
        normalizes.

        Args:
            input_ids: The tokens, [batch, sequence].
            segment_ids: Which sentence each token belongs to, [batch, sequence].
            word_embedding: The table with a row for each token of the vocabulary.
            position_embedding: The table with a row for each position.
            segment_embedding: The table with a row for each sentence number.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            mask: 1 at real tokens and 0 at padding, [batch, sequence].
            position_ids: Each token's position; absent, they count from 0.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            mask_index_type: 1 when `mask_index` is produced, 0 when not.
        """
        return make_node(
            cls,
            [
                input_ids,
                segment_ids,
                word_embedding,
                position_embedding,
                segment_embedding,
                gamma,
                beta,
                mask,
                position_ids,
            ],
            outputs,
            name,
            {"epsilon": epsilon, "mask_index_type": mask_index_type},
        )
