# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Relu."""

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
        1,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"consumed_inputs": Setting(AttributeType.INTS)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        6,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        13,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        14,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)"
        },
    ),
)


class Relu(Operator, domain="", op_type="Relu"):
    """`Relu(X) -> Y`, in any opset. Its versions: 1, 6, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Relu_1(Operator, domain="", op_type="Relu"):
    """`Relu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"consumed_inputs": consumed_inputs})


class Relu_6(Operator, domain="", op_type="Relu"):
    """`Relu(X) -> Y`, version 6 or 13 or 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 13, 14)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
