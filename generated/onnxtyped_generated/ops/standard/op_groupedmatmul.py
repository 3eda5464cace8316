# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupedMatMul."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        29,
        (
            Port("input", "input", "single", "T"),
            Port("weights", "weights", "single", "T"),
            Port("group_indices", "group_indices", "single", "Tind"),
            Port("bias", "bias", "optional", "T"),
        ),
        (Port("output", "output", "single", "T"),),
        {"transB": Setting(AttributeType.INT, default=0)},
        (3, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
)


class GroupedMatMul(Operator, domain="", op_type="GroupedMatMul"):
    """`GroupedMatMul(input, weights, group_indices, bias?) -> output`, in any opset. Its
    versions: 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    weights: Member[Value] = member()
    """Input 1."""

    group_indices: Member[Value] = member()
    """Input 2."""

    bias: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    transB: Member[int] = member()
    """Attribute, by default 0."""


class GroupedMatMul_29(Operator, domain="", op_type="GroupedMatMul"):
    """`GroupedMatMul(input, weights, group_indices, bias?) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)

    input: Member[Value] = member()
    """Input 0."""

    weights: Member[Value] = member()
    """Input 1."""

    group_indices: Member[Value] = member()
    """Input 2."""

    bias: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    transB: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        group_indices: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `GroupedMatMul(input, weights, group_indices, bias?) -> output`.
        Raises `OperatorError`.
        """
        return make_node(
            cls, [input, weights, group_indices, bias], outputs, name, {"transB": transB}
        )
