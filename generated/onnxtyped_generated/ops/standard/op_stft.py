# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator STFT."""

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

SIGNATURES = standard_signatures("", "STFT")


class STFT(Operator, domain="", op_type="STFT"):
    """`STFT(signal, frame_step, window?, frame_length?) -> output`, in any opset. Its
    versions: 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    signal: Member[Value] = port_member()
    """Input 0."""

    frame_step: Member[Value] = port_member()
    """Input 1."""

    window: Member[Value | None] = port_member()
    """Optional input 2."""

    frame_length: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    onesided: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class STFT_17(Operator, domain="", op_type="STFT"):
    """`STFT(signal, frame_step, window?, frame_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    signal: Member[Value] = port_member()
    """Input 0."""

    frame_step: Member[Value] = port_member()
    """Input 1."""

    window: Member[Value | None] = port_member()
    """Optional input 2."""

    frame_length: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    onesided: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        signal: str | Value,
        frame_step: str | Value,
        window: str | Value | None = None,
        frame_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        onesided: int | None = None,
    ) -> NodeProto:
        """A checked node `STFT(signal, frame_step, window?, frame_length?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(
            cls, [signal, frame_step, window, frame_length], outputs, name, {"onesided": onesided}
        )
