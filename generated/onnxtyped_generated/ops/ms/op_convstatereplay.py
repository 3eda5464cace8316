# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConvStateReplay."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "ConvStateReplay")


class ConvStateReplay(Operator, domain="com.microsoft", op_type="ConvStateReplay"):
    """Rebuilds a causal convolution's history as if only the accepted draft tokens had come.

    `ConvStateReplay(source_backing, capture_backing, destination_backing, metadata) ->
    destination_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ConvStateReplay
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    source_backing: Member[Value] = port_member()
    """The flat buffer that holds the state from before recording.

    Input 0. Type `T`: float, float16.
    """

    capture_backing: Member[Value] = port_member()
    """The flat buffer that holds the recorded inputs.

    Input 1. Type `T`: float, float16.
    """

    destination_backing: Member[Value] = port_member()
    """The flat buffer that the rebuilt state is written into.

    Input 2. Type `T`: float, float16.
    """

    metadata: Member[Value] = port_member()
    """Eight numbers: byte offsets of source, destination and record, then the batch, channel,
    history and record sizes, then the tokens kept.

    Input 3. Type `TI`: int64.
    """

    destination_out: Member[Value] = port_member()
    """That same buffer, after writing.

    Output 0. Type `T`: float, float16.
    """

    @classmethod
    def make(
        cls,
        source_backing: str | Value,
        capture_backing: str | Value,
        destination_backing: str | Value,
        metadata: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `ConvStateReplay(source_backing, capture_backing,
        destination_backing, metadata) -> destination_out`. Raises `OperatorError`.

        Rebuilds a causal convolution's history as if only the accepted draft tokens had
        come.

        Args:
            source_backing: The flat buffer that holds the state from before recording.
            capture_backing: The flat buffer that holds the recorded inputs.
            destination_backing: The flat buffer that the rebuilt state is written into.
            metadata: Eight numbers: byte offsets of source, destination and record, then the batch, channel, history and record sizes, then the tokens kept.
        """
        return make_node(
            cls, [source_backing, capture_backing, destination_backing, metadata], outputs, name, {}
        )
