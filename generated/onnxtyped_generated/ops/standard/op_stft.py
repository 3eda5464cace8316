# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator STFT."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        17,
        (
            Port("signal", "signal", "single", "T1"),
            Port("frame_step", "frame_step", "single", "T2"),
            Port("window", "window", "optional", "T1"),
            Port("frame_length", "frame_length", "optional", "T2"),
        ),
        (Port("output", "output", "single", "T1"),),
        {"onesided": Setting(AttributeType.INT, default=1)},
        (2, 4),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T2": "tensor(int32)|tensor(int64)",
        },
    ),
)


class STFT(Operator, domain="", op_type="STFT"):
    """`STFT(signal, frame_step, window?, frame_length?) -> output`, in any opset. Its
    versions: 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    signal: Member[Value] = member()
    """Input 0."""

    frame_step: Member[Value] = member()
    """Input 1."""

    window: Member[Value | None] = member()
    """Optional input 2."""

    frame_length: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    onesided: Member[int] = member()
    """Attribute, by default 1."""


class STFT_17(Operator, domain="", op_type="STFT"):
    """`STFT(signal, frame_step, window?, frame_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)

    signal: Member[Value] = member()
    """Input 0."""

    frame_step: Member[Value] = member()
    """Input 1."""

    window: Member[Value | None] = member()
    """Optional input 2."""

    frame_length: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    onesided: Member[int] = member()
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
