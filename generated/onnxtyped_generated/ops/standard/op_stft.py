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
    """Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its DFT,
    with no padding.

    `STFT(signal, frame_step, window?, frame_length?) -> output`, in any opset. Its
    versions: 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    signal: Member[Value] = port_member()
    """[batch, samples, 1] if real, or [batch, samples, 2] if complex.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    frame_step: Member[Value] = port_member()
    """A scalar: the hop from one frame's start to the next, in samples.

    Input 1. Type `T2`: int32, int64.
    """

    window: Member[Value | None] = port_member()
    """The taper, with a weight for each sample of a frame; absent, flat.

    Optional input 2. Type `T1`: bfloat16, double, float, float16.
    """

    frame_length: Member[Value | None] = port_member()
    """A scalar: the samples in a frame; absent, as many as `window` has.

    Optional input 3. Type `T2`: int32, int64.
    """

    output: Member[Value] = port_member()
    """A complex number for each frame and frequency, [batch, frames, bins, 2].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    onesided: AttributeMember[int] = attribute_member()
    """1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.

    Attribute, by default 1.
    """


class STFT_17(Operator, domain="", op_type="STFT"):
    """Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its DFT,
    with no padding.

    `STFT(signal, frame_step, window?, frame_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    signal: Member[Value] = port_member()
    """[batch, samples, 1] if real, or [batch, samples, 2] if complex.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    frame_step: Member[Value] = port_member()
    """A scalar: the hop from one frame's start to the next, in samples.

    Input 1. Type `T2`: int32, int64.
    """

    window: Member[Value | None] = port_member()
    """The taper, with a weight for each sample of a frame; absent, flat.

    Optional input 2. Type `T1`: bfloat16, double, float, float16.
    """

    frame_length: Member[Value | None] = port_member()
    """A scalar: the samples in a frame; absent, as many as `window` has.

    Optional input 3. Type `T2`: int32, int64.
    """

    output: Member[Value] = port_member()
    """A complex number for each frame and frequency, [batch, frames, bins, 2].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    onesided: AttributeMember[int] = attribute_member()
    """1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.

    Attribute, by default 1.
    """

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

        Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its
        DFT, with no padding.

        Args:
            signal: [batch, samples, 1] if real, or [batch, samples, 2] if complex.
            frame_step: A scalar: the hop from one frame's start to the next, in samples.
            window: The taper, with a weight for each sample of a frame; absent, flat.
            frame_length: A scalar: the samples in a frame; absent, as many as `window` has.
            onesided: 1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.
        """
        return make_node(
            cls, [signal, frame_step, window, frame_length], outputs, name, {"onesided": onesided}
        )
