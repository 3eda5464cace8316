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
    shape: Member[Value] = port_member()
    output_data: Member[Value] = port_member()
    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()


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
    shape: Member[Value] = port_member()
    output_data: Member[Value] = port_member()
    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()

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
