# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TorchEmbedding."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "TorchEmbedding")


class TorchEmbedding(Operator, domain="com.microsoft", op_type="TorchEmbedding"):
    """Looks up rows of a table, `weight[indices]`, keeping PyTorch's options for training.

    `TorchEmbedding(weight, indices, padding_idx?, scale_grad_by_freq?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.TorchEmbedding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    weight: Member[Value] = port_member()
    """The table, [rows, features].

    Input 0. Type `T`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Row numbers, in any shape.

    Input 1. Type: int64.
    """

    padding_idx: Member[Value | None] = port_member()
    """A row that training leaves alone.

    Optional input 2. Type: int64.
    """

    scale_grad_by_freq: Member[Value | None] = port_member()
    """True divides each row's gradient by how often the batch used it.

    Optional input 3. Type: bool.
    """

    Y: Member[Value] = port_member()
    """The rows found, [..., features].

    Output 0. Type `T`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls,
        weight: str | Value,
        indices: str | Value,
        padding_idx: str | Value | None = None,
        scale_grad_by_freq: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `TorchEmbedding(weight, indices, padding_idx?, scale_grad_by_freq?)
        -> Y`. Raises `OperatorError`.

        Looks up rows of a table, `weight[indices]`, keeping PyTorch's options for training.

        Args:
            weight: The table, [rows, features].
            indices: Row numbers, in any shape.
            padding_idx: A row that training leaves alone.
            scale_grad_by_freq: True divides each row's gradient by how often the batch used it.
        """
        return make_node(cls, [weight, indices, padding_idx, scale_grad_by_freq], outputs, name, {})
