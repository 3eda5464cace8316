# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RandomUniformLike."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "high": Setting(AttributeType.FLOAT, default=1.0),
            "low": Setting(AttributeType.FLOAT, default=0.0),
            "seed": Setting(AttributeType.FLOAT),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
    Signature(
        22,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "high": Setting(AttributeType.FLOAT, default=1.0),
            "low": Setting(AttributeType.FLOAT, default=0.0),
            "seed": Setting(AttributeType.FLOAT),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
)


class RandomUniformLike(Operator, domain="", op_type="RandomUniformLike"):
    """`RandomUniformLike(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    high: Member[float] = member()
    """Attribute, by default 1.0."""

    low: Member[float] = member()
    """Attribute, by default 0.0."""

    seed: Member[float | None] = member()
    """Optional attribute."""


class RandomUniformLike_1(Operator, domain="", op_type="RandomUniformLike"):
    """`RandomUniformLike(input) -> output`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    high: Member[float] = member()
    """Attribute, by default 1.0."""

    low: Member[float] = member()
    """Attribute, by default 0.0."""

    seed: Member[float | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `RandomUniformLike(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [input], outputs, name, {"dtype": dtype, "high": high, "low": low, "seed": seed}
        )
