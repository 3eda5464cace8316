# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GlobalLpPool."""

from __future__ import annotations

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
        {"p": Setting(AttributeType.FLOAT, default=2.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        2,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"p": Setting(AttributeType.INT, default=2)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        22,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"p": Setting(AttributeType.INT, default=2)},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class GlobalLpPool(Operator, domain="", op_type="GlobalLpPool"):
    """`GlobalLpPool(X) -> Y`, in any opset. Its versions: 1, 2, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    p: Member[int | float] = member()
    """From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2."""


class GlobalLpPool_1(Operator, domain="", op_type="GlobalLpPool"):
    """`GlobalLpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    p: Member[float] = member()
    """Attribute, by default 2.0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: float | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"p": p})


class GlobalLpPool_2(Operator, domain="", op_type="GlobalLpPool"):
    """`GlobalLpPool(X) -> Y`, version 2 or 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2, 22)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    p: Member[int] = member()
    """Attribute, by default 2."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: int | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"p": p})
