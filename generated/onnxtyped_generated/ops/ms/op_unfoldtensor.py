# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator UnfoldTensor."""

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

SIGNATURES = signatures("com.microsoft", "UnfoldTensor")


class UnfoldTensor(Operator, domain="com.microsoft", op_type="UnfoldTensor"):
    """Cuts sliding windows along an axis, like PyTorch's `Tensor.unfold`.

    `UnfoldTensor(input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.UnfoldTensor
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    dim: AttributeMember[int] = attribute_member()
    size: AttributeMember[int] = attribute_member()
    step: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dim: int | None = None,
        size: int,
        step: int | None = None,
    ) -> NodeProto:
        """A checked node `UnfoldTensor(input) -> output`. Raises `OperatorError`.

        Cuts sliding windows along an axis, like PyTorch's `Tensor.unfold`.

        Args:
            input: The tensor to cut.
            dim: The axis to slide along.
            size: How long a window is.
            step: How far each window starts from the last.
        """
        return make_node(cls, [input], outputs, name, {"dim": dim, "size": size, "step": step})
