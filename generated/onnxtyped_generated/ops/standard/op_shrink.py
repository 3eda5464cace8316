# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shrink."""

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
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {
            "bias": Setting(AttributeType.FLOAT, default=0.0),
            "lambd": Setting(AttributeType.FLOAT, default=0.5),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Shrink(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    bias: Member[float] = member()
    """Attribute, by default 0.0."""

    lambd: Member[float] = member()
    """Attribute, by default 0.5."""


class Shrink_9(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    bias: Member[float] = member()
    """Attribute, by default 0.0."""

    lambd: Member[float] = member()
    """Attribute, by default 0.5."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bias: float | None = None,
        lambd: float | None = None,
    ) -> NodeProto:
        """A checked node `Shrink(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"bias": bias, "lambd": lambd})
