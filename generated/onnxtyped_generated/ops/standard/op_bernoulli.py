# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Bernoulli."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        15,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "seed": Setting(AttributeType.FLOAT),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(double)|tensor(float)|tensor(float16)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        22,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "dtype": Setting(AttributeType.INT, holds_data_type=True),
            "seed": Setting(AttributeType.FLOAT),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class Bernoulli(Operator, domain="", op_type="Bernoulli"):
    """`Bernoulli(input) -> output`, in any opset. Its versions: 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    seed: Member[float | None] = member()
    """Optional attribute."""


class Bernoulli_15(Operator, domain="", op_type="Bernoulli"):
    """`Bernoulli(input) -> output`, version 15 or 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 22)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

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
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `Bernoulli(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "seed": seed})
