# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EyeLike."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        9,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "k": Setting(AttributeType.INT, default=0),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        22,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "k": Setting(AttributeType.INT, default=0),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class EyeLike(Operator, domain="", op_type="EyeLike"):
    """`EyeLike(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    k: Member[int] = member()
    """Attribute, by default 0."""


class EyeLike_9(Operator, domain="", op_type="EyeLike"):
    """`EyeLike(input) -> output`, version 9 or 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 22)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    k: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        k: int | None = None,
    ) -> NodeProto:
        """A checked node `EyeLike(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "k": k})
