# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LRN."""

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
        {
            "alpha": Setting(AttributeType.FLOAT, default=9.999999747378752e-05),
            "beta": Setting(AttributeType.FLOAT, default=0.75),
            "bias": Setting(AttributeType.FLOAT, default=1.0),
            "size": Setting(AttributeType.INT, required=True),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        13,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {
            "alpha": Setting(AttributeType.FLOAT, default=9.999999747378752e-05),
            "beta": Setting(AttributeType.FLOAT, default=0.75),
            "bias": Setting(AttributeType.FLOAT, default=1.0),
            "size": Setting(AttributeType.INT, required=True),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class LRN(Operator, domain="", op_type="LRN"):
    """`LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 0.0001."""

    beta: Member[float] = member()
    """Attribute, by default 0.75."""

    bias: Member[float] = member()
    """Attribute, by default 1.0."""

    size: Member[int] = member()
    """Required attribute."""


class LRN_1(Operator, domain="", op_type="LRN"):
    """`LRN(X) -> Y`, version 1 or 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 0.0001."""

    beta: Member[float] = member()
    """Attribute, by default 0.75."""

    bias: Member[float] = member()
    """Attribute, by default 1.0."""

    size: Member[int] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        bias: float | None = None,
        size: int,
    ) -> NodeProto:
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "beta": beta, "bias": bias, "size": size}
        )
