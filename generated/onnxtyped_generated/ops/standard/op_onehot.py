# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHot."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        9,
        (
            Port("indices", "indices", "single", "T1"),
            Port("depth", "depth", "single", "T2"),
            Port("values", "values", "single", "T3"),
        ),
        (Port("output", "output", "single", "T3"),),
        {"axis": Setting(AttributeType.INT, default=-1)},
        (3, 3),
        (1, 1),
        {
            "T1": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T3": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        11,
        (
            Port("indices", "indices", "single", "T1"),
            Port("depth", "depth", "single", "T2"),
            Port("values", "values", "single", "T3"),
        ),
        (Port("output", "output", "single", "T3"),),
        {"axis": Setting(AttributeType.INT, default=-1)},
        (3, 3),
        (1, 1),
        {
            "T1": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T3": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        28,
        (
            Port("indices", "indices", "single", "T1"),
            Port("depth", "depth", "single", "T2"),
            Port("values", "values", "single", "T3"),
        ),
        (Port("output", "output", "single", "T3"),),
        {"axis": Setting(AttributeType.INT, default=-1)},
        (3, 3),
        (1, 1),
        {
            "T1": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T3": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class OneHot(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    indices: Member[Value] = member()
    """Input 0."""

    depth: Member[Value] = member()
    """Input 1."""

    values: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""


class OneHot_9(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, version 9 or 11 or 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 28)

    indices: Member[Value] = member()
    """Input 0."""

    depth: Member[Value] = member()
    """Input 1."""

    values: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    @classmethod
    def make(
        cls,
        indices: str | Value,
        depth: str | Value,
        values: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHot(indices, depth, values) -> output`. Raises `OperatorError`."""
        return make_node(cls, [indices, depth, values], outputs, name, {"axis": axis})
