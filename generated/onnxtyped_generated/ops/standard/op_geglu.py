# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GeGLU."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "GeGLU")


class GeGLU(Operator, domain="", op_type="GeGLU"):
    """Gates one tensor with another: `Gelu(A) * B`.

    `GeGLU(A, B) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__GeGLU.html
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

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """


class GeGLU_29(Operator, domain="", op_type="GeGLU"):
    """Gates one tensor with another: `Gelu(A) * B`.

    `GeGLU(A, B) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__GeGLU.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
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

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto:
        """A checked node `GeGLU(A, B) -> Y`. Raises `OperatorError`.

        Gates one tensor with another: `Gelu(A) * B`.

        Args:
            A: The gate, which passes through the activation.
            B: What the gate multiplies; shaped exactly like `A`.
            approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.
        """
        return make_node(cls, [A, B], outputs, name, {"approximate": approximate})
