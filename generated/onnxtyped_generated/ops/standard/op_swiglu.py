# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SwiGLU."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "SwiGLU")


class SwiGLU(Operator, domain="", op_type="SwiGLU"):
    """Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

    `SwiGLU(A, B) -> Y`, in any opset. Its versions: 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value] = port_member()
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """


class SwiGLU_28(Operator, domain="", op_type="SwiGLU"):
    """Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

    `SwiGLU(A, B) -> Y`, version 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (28,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value] = port_member()
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `SwiGLU(A, B) -> Y`. Raises `OperatorError`.

        Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

        Args:
            A: The gate, which passes through the activation.
            B: What the gate multiplies; shaped exactly like `A`.
            alpha: How sharply the gate opens; 1 makes it SiLU.
        """
        return make_node(cls, [A, B], outputs, name, {"alpha": alpha})
