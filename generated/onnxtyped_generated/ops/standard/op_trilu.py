# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Trilu."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        14,
        (
            Port("input", "input", "single", "T"),
            Port("k", "k", "optional", "tensor(int64)"),
        ),
        (Port("output", "output", "single", "T"),),
        {"upper": Setting(AttributeType.INT, default=1)},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Trilu(Operator, domain="", op_type="Trilu"):
    """`Trilu(input, k?) -> output`, in any opset. Its versions: 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    k: Member[Value | None] = member()
    """Optional input 1."""

    output: Member[Value] = member()
    """Output 0."""

    upper: Member[int] = member()
    """Attribute, by default 1."""


class Trilu_14(Operator, domain="", op_type="Trilu"):
    """`Trilu(input, k?) -> output`, version 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14,)

    input: Member[Value] = member()
    """Input 0."""

    k: Member[Value | None] = member()
    """Optional input 1."""

    output: Member[Value] = member()
    """Output 0."""

    upper: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(input, k?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, k], outputs, name, {"upper": upper})
