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
    indices: Member[Value] = port_member()
    padding_idx: Member[Value | None] = port_member()
    scale_grad_by_freq: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()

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
