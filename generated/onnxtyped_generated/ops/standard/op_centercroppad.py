# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CenterCropPad."""

from __future__ import annotations

from collections.abc import Sequence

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "CenterCropPad")


class CenterCropPad(Operator, domain="", op_type="CenterCropPad"):
    """Brings axes to a wanted size by trimming or zero-filling both ends evenly.

    `CenterCropPad(input_data, shape) -> output_data`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_data: Member[Value] = port_member()
    """The tensor to fit.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    shape: Member[Value] = port_member()
    """The size wanted for each of `axes`.

    Input 1. Type `Tind`: int32, int64.
    """

    output_data: Member[Value] = port_member()
    """The fitted tensor, with the original centered.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes `shape` speaks of; unset, all.

    Optional attribute.
    """


class CenterCropPad_18(Operator, domain="", op_type="CenterCropPad"):
    """Brings axes to a wanted size by trimming or zero-filling both ends evenly.

    `CenterCropPad(input_data, shape) -> output_data`, version 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    input_data: Member[Value] = port_member()
    """The tensor to fit.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    shape: Member[Value] = port_member()
    """The size wanted for each of `axes`.

    Input 1. Type `Tind`: int32, int64.
    """

    output_data: Member[Value] = port_member()
    """The fitted tensor, with the original centered.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes `shape` speaks of; unset, all.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input_data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `CenterCropPad(input_data, shape) -> output_data`. Raises
        `OperatorError`.

        Brings axes to a wanted size by trimming or zero-filling both ends evenly.

        Args:
            input_data: The tensor to fit.
            shape: The size wanted for each of `axes`.
            axes: Which axes `shape` speaks of; unset, all.
        """
        return make_node(cls, [input_data, shape], outputs, name, {"axes": axes})
