# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LayerNormalization."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        17,
        (
            Port("X", "X", "single", "T"),
            Port("Scale", "Scale", "single", "T"),
            Port("B", "B", "optional", "T"),
        ),
        (
            Port("Y", "Y", "single", "T"),
            Port("Mean", "Mean", "optional", "U"),
            Port("InvStdDev", "InvStdDev", "optional", "U"),
        ),
        {
            "axis": Setting(AttributeType.INT, default=-1),
            "epsilon": Setting(AttributeType.FLOAT, default=9.999999747378752e-06),
            "stash_type": Setting(AttributeType.INT, holds_data_type=True, default=1),
        },
        (2, 3),
        (1, 3),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "U": "tensor(bfloat16)|tensor(float)",
        },
    ),
)


class LayerNormalization(Operator, domain="", op_type="LayerNormalization"):
    """`LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, in any opset. Its versions:
    17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Scale: Member[Value] = member()
    """Input 1."""

    B: Member[Value | None] = member()
    """Optional input 2."""

    Y: Member[Value] = member()
    """Output 0."""

    Mean: Member[Value | None] = member()
    """Optional output 1."""

    InvStdDev: Member[Value | None] = member()
    """Optional output 2."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    epsilon: Member[float] = member()
    """Attribute, by default 1e-05."""

    stash_type: Member[DataType] = member()
    """Attribute, by default DataType(1)."""


class LayerNormalization_17(Operator, domain="", op_type="LayerNormalization"):
    """`LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, version 17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)

    X: Member[Value] = member()
    """Input 0."""

    Scale: Member[Value] = member()
    """Input 1."""

    B: Member[Value | None] = member()
    """Optional input 2."""

    Y: Member[Value] = member()
    """Output 0."""

    Mean: Member[Value | None] = member()
    """Optional output 1."""

    InvStdDev: Member[Value | None] = member()
    """Optional output 2."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    epsilon: Member[float] = member()
    """Attribute, by default 1e-05."""

    stash_type: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        Scale: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [X, Scale, B],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "stash_type": stash_type},
        )
