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
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?, axis?) -> output`, in any opset. Its versions: 17, 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    dft_length: Member[Value | None] = port_member()
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """

    axis: MovedMember[Value | int | None, int | None] = moved_member()
    """A scalar naming the axis to transform; never the last, and -2 if absent.

    From opset 17: attribute, by default 1. From opset 20: optional input 2. Type: int64.
    """

    output: Member[Value] = port_member()
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    inverse: AttributeMember[int] = attribute_member()
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """

    onesided: AttributeMember[int] = attribute_member()
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """


class DFT_17(Operator, domain="", op_type="DFT"):
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    dft_length: Member[Value | None] = port_member()
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to transform; never the last, which holds the parts.

    Attribute, by default 1.
    """

    inverse: AttributeMember[int] = attribute_member()
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """

    onesided: AttributeMember[int] = attribute_member()
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """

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
        """A checked node `DFT(input, dft_length?) -> output`. Raises `OperatorError`.

        Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

        Args:
            input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            dft_length: A scalar length to which the signal is first cut or zero-filled.
            axis: The axis to transform; never the last, which holds the parts.
            inverse: 1 goes from frequencies back to the signal, dividing by the length.
            onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs.
        """
        return make_node(
            cls,
            [input, dft_length],
            outputs,
            name,
            {"axis": axis, "inverse": inverse, "onesided": onesided},
        )


class DFT_20(Operator, domain="", op_type="DFT"):
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?, axis?) -> output`, version 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    dft_length: Member[Value | None] = port_member()
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """

    axis: Member[Value | None] = port_member()
    """A scalar naming the axis to transform; never the last, and -2 if absent.

    Optional input 2. Type: int64.
    """

    output: Member[Value] = port_member()
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    inverse: AttributeMember[int] = attribute_member()
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """

    onesided: AttributeMember[int] = attribute_member()
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """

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
        """A checked node `DFT(input, dft_length?, axis?) -> output`. Raises `OperatorError`.

        Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

        Args:
            input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            dft_length: A scalar length to which the signal is first cut or zero-filled.
            axis: A scalar naming the axis to transform; never the last, and -2 if absent.
            inverse: 1 goes from frequencies back to the signal, dividing by the length.
            onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs.
        """
        return make_node(
            cls,
            [input, dft_length, axis],
            outputs,
            name,
            {"inverse": inverse, "onesided": onesided},
        )
