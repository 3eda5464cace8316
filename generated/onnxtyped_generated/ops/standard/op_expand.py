# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Expand."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        8,
        (
            Port("input", "input", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (
            Port("input", "input", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Expand(Operator, domain="", op_type="Expand"):
    """`Expand(input, shape) -> output`, in any opset. Its versions: 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""


class Expand_8(Operator, domain="", op_type="Expand"):
    """`Expand(input, shape) -> output`, version 8 or 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (8, 13)

    input: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls, input: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Expand(input, shape) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, shape], outputs, name, {})
