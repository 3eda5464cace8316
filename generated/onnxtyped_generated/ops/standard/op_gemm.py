# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gemm."""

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

SIGNATURES = standard_signatures("", "Gemm")


class Gemm(Operator, domain="", op_type="Gemm"):
    """`Gemm(A, B, C?) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 11, 13, 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value | None] = port_member()
    """From opset 1: input 2. From opset 11: optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    transA: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    broadcast: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class Gemm_1(Operator, domain="", op_type="Gemm"):
    """`Gemm(A, B, C) -> Y`, version 1 or 6.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 6)
    _made_for = 6

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    broadcast: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    transA: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        broadcast: int | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {
                "alpha": alpha,
                "beta": beta,
                "broadcast": broadcast,
                "transA": transA,
                "transB": transB,
            },
        )


class Gemm_7(Operator, domain="", op_type="Gemm"):
    """`Gemm(A, B, C) -> Y`, version 7 or 9.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 9)
    _made_for = 9

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    transA: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "transA": transA, "transB": transB},
        )


class Gemm_11(Operator, domain="", op_type="Gemm"):
    """`Gemm(A, B, C?) -> Y`, version 11 or 13 or 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13, 29)
    _made_for = 29

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value | None] = port_member()
    """Optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    transA: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "transA": transA, "transB": transB},
        )
