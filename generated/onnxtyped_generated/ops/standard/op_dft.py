# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DFT."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "DFT")


class DFT(Operator, domain="", op_type="DFT"):
    """`DFT(input, dft_length?, axis?) -> output`, in any opset. Its versions: 17, 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    dft_length: Member[Value | None] = member()
    """Optional input 1."""

    axis: Member[Value | int | None] = member()
    """From opset 17: attribute, by default 1. From opset 20: optional input 2."""

    output: Member[Value] = member()
    """Output 0."""

    inverse: Member[int] = member()
    """Attribute, by default 0."""

    onesided: Member[int] = member()
    """Attribute, by default 0."""


class DFT_17(Operator, domain="", op_type="DFT"):
    """`DFT(input, dft_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    input: Member[Value] = member()
    """Input 0."""

    dft_length: Member[Value | None] = member()
    """Optional input 1."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 1."""

    inverse: Member[int] = member()
    """Attribute, by default 0."""

    onesided: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        dft_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        inverse: int | None = None,
        onesided: int | None = None,
    ) -> NodeProto:
        """A checked node `DFT(input, dft_length?) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, dft_length],
            outputs,
            name,
            {"axis": axis, "inverse": inverse, "onesided": onesided},
        )


class DFT_20(Operator, domain="", op_type="DFT"):
    """`DFT(input, dft_length?, axis?) -> output`, version 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    input: Member[Value] = member()
    """Input 0."""

    dft_length: Member[Value | None] = member()
    """Optional input 1."""

    axis: Member[Value | None] = member()
    """Optional input 2."""

    output: Member[Value] = member()
    """Output 0."""

    inverse: Member[int] = member()
    """Attribute, by default 0."""

    onesided: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        dft_length: str | Value | None = None,
        axis: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        inverse: int | None = None,
        onesided: int | None = None,
    ) -> NodeProto:
        """A checked node `DFT(input, dft_length?, axis?) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, dft_length, axis],
            outputs,
            name,
            {"inverse": inverse, "onesided": onesided},
        )
