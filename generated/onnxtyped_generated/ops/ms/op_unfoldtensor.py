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
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The windows: `dim` now counts them, and a new last axis holds their contents.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    dim: AttributeMember[int] = attribute_member()
    """The axis to slide along.

    Attribute, by default -1.
    """

    size: AttributeMember[int] = attribute_member()
    """How long a window is.

    Required attribute.
    """

    step: AttributeMember[int] = attribute_member()
    """How far each window starts from the last.

    Attribute, by default 1.
    """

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
