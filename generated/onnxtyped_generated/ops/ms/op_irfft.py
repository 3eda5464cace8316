# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Irfft."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "Irfft")


class Irfft(Operator, domain="com.microsoft", op_type="Irfft"):
    """Takes half a spectrum back to a real signal, undoing Rfft.

    `Irfft(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Irfft
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The spectrum, [..., bins, 2], ending in real and imaginary parts.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The signal, [..., 2 * (bins - 1)].

    Output 0. Type `T`: double, float, float16.
    """

    normalized: AttributeMember[int] = attribute_member()
    """Always 0; no other scaling is implemented.

    Attribute, by default 0.
    """

    onesided: AttributeMember[int] = attribute_member()
    """Always 1; the mirrored half of the spectrum is left out.

    Attribute, by default 1.
    """

    signal_ndim: AttributeMember[int] = attribute_member()
    """How many trailing axes are transformed.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        normalized: int | None = None,
        onesided: int | None = None,
        signal_ndim: int,
    ) -> NodeProto:
        """A checked node `Irfft(X) -> Y`. Raises `OperatorError`.

        Takes half a spectrum back to a real signal, undoing Rfft.

        Args:
            X: The spectrum, [..., bins, 2], ending in real and imaginary parts.
            normalized: Always 0; no other scaling is implemented.
            onesided: Always 1; the mirrored half of the spectrum is left out.
            signal_ndim: How many trailing axes are transformed.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"normalized": normalized, "onesided": onesided, "signal_ndim": signal_ndim},
        )
