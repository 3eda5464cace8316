# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DFT."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "DFT")


class DFT(Operator, domain="", op_type="DFT"):
    """`DFT(input, dft_length?, axis?) -> output`, in any opset. Its versions: 17, 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    dft_length: Member[Value | None] = port_member()
    """Optional input 1."""

    axis: MovedMember[Value | int | None, int | None] = moved_member()
    """From opset 17: attribute, by default 1. From opset 20: optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    inverse: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    onesided: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class DFT_17(Operator, domain="", op_type="DFT"):
    """`DFT(input, dft_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    input: Member[Value] = port_member()
    """Input 0."""

    dft_length: Member[Value | None] = port_member()
    """Optional input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    inverse: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    onesided: AttributeMember[int] = attribute_member()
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

    input: Member[Value] = port_member()
    """Input 0."""

    dft_length: Member[Value | None] = port_member()
    """Optional input 1."""

    axis: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    inverse: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    onesided: AttributeMember[int] = attribute_member()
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
