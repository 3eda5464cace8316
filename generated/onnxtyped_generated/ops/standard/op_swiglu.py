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
    """`SwiGLU(A, B) -> Y`, in any opset. Its versions: 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""


class SwiGLU_28(Operator, domain="", op_type="SwiGLU"):
    """`SwiGLU(A, B) -> Y`, version 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (28,)
    _made_for = 28

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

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
        """A checked node `SwiGLU(A, B) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"alpha": alpha})
