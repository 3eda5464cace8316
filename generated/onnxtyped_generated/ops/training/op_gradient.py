# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gradient."""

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
        (Port("Inputs", "Inputs", "variadic", "T1", False),),
        (Port("Outputs", "Outputs", "variadic", "T2", False),),
        {
            "xs": Setting(AttributeType.STRINGS, required=True),
            "y": Setting(AttributeType.STRING, required=True),
            "zs": Setting(AttributeType.STRINGS),
        },
        (1, None),
        (1, None),
        {
            "T1": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
)


class Gradient(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """`Gradient(Inputs...) -> Outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    xs: Member[tuple[str, ...]] = member()
    """Required attribute."""

    y: Member[str] = member()
    """Required attribute."""

    zs: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""


class Gradient_1(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """`Gradient(Inputs...) -> Outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    Inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    xs: Member[tuple[str, ...]] = member()
    """Required attribute."""

    y: Member[str] = member()
    """Required attribute."""

    zs: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *Inputs: str | Value,
        outputs: Names,
        name: str = "",
        xs: Names,
        y: str,
        zs: Names | None = None,
    ) -> NodeProto:
        """A checked node `Gradient(Inputs...) -> Outputs...`. Raises `OperatorError`."""
        return make_node(cls, [*Inputs], outputs, name, {"xs": xs, "y": y, "zs": zs})
