# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CenterCropPad."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        18,
        (
            Port("input_data", "input_data", "single", "T"),
            Port("shape", "shape", "single", "Tind"),
        ),
        (Port("output_data", "output_data", "single", "T"),),
        {"axes": Setting(AttributeType.INTS)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
)


class CenterCropPad(Operator, domain="", op_type="CenterCropPad"):
    """`CenterCropPad(input_data, shape) -> output_data`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    output_data: Member[Value] = member()
    """Output 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""


class CenterCropPad_18(Operator, domain="", op_type="CenterCropPad"):
    """`CenterCropPad(input_data, shape) -> output_data`, version 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)

    input_data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    output_data: Member[Value] = member()
    """Output 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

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
        """
        return make_node(cls, [input_data, shape], outputs, name, {"axes": axes})
