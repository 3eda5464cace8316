# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HannWindow."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        17,
        (Port("size", "size", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "output_datatype": Setting(AttributeType.INT, holds_data_type=True, default=1),
            "periodic": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int32)|tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class HannWindow(Operator, domain="", op_type="HannWindow"):
    """`HannWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    size: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    periodic: Member[int] = member()
    """Attribute, by default 1."""


class HannWindow_17(Operator, domain="", op_type="HannWindow"):
    """`HannWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)

    size: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    periodic: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `HannWindow(size) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )
