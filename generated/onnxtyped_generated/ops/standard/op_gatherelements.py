# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherElements."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        11,
        (
            Port("data", "data", "single", "T"),
            Port("indices", "indices", "single", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        13,
        (
            Port("data", "data", "single", "T"),
            Port("indices", "indices", "single", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
)


class GatherElements(Operator, domain="", op_type="GatherElements"):
    """`GatherElements(data, indices) -> output`, in any opset. Its versions: 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    indices: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""


class GatherElements_11(Operator, domain="", op_type="GatherElements"):
    """`GatherElements(data, indices) -> output`, version 11 or 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13)

    data: Member[Value] = member()
    """Input 0."""

    indices: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherElements(data, indices) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices], outputs, name, {"axis": axis})
