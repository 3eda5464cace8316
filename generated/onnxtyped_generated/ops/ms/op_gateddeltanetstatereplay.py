# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatedDeltaNetStateReplay."""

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

SIGNATURES = signatures("com.microsoft", "GatedDeltaNetStateReplay")


class GatedDeltaNetStateReplay(
    Operator, domain="com.microsoft", op_type="GatedDeltaNetStateReplay"
):
    """Rebuilds a GatedDeltaNet's state as if only the accepted draft tokens had come.

    `GatedDeltaNetStateReplay(source_backing, capsule_backing, destination_backing,
    metadata) -> destination_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedDeltaNetStateReplay
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    source_backing: Member[Value] = port_member()
    """The flat buffer that holds the state from before recording.

    Input 0. Type `T`: float.
    """

    capsule_backing: Member[Value] = port_member()
    """The flat buffer that holds the recorded updates.

    Input 1. Type `T`: float.
    """

    destination_backing: Member[Value] = port_member()
    """The flat buffer that the rebuilt state is written into.

    Input 2. Type `T`: float.
    """

    metadata: Member[Value] = port_member()
    """Eleven numbers: five offsets into the buffers, four sizes of heads, the record's
    capacity and the tokens kept.

    Input 3. Type `TI`: int64.
    """

    destination_out: Member[Value] = port_member()
    """That same buffer, after writing.

    Output 0. Type `T`: float.
    """

    @classmethod
    def make(
        cls,
        source_backing: str | Value,
        capsule_backing: str | Value,
        destination_backing: str | Value,
        metadata: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `GatedDeltaNetStateReplay(source_backing, capsule_backing,
        destination_backing, metadata) -> destination_out`. Raises `OperatorError`.

        Rebuilds a GatedDeltaNet's state as if only the accepted draft tokens had come.

        Args:
            source_backing: The flat buffer that holds the state from before recording.
            capsule_backing: The flat buffer that holds the recorded updates.
            destination_backing: The flat buffer that the rebuilt state is written into.
            metadata: Eleven numbers: five offsets into the buffers, four sizes of heads, the record's capacity and the tokens kept.
        """
        return make_node(
            cls, [source_backing, capsule_backing, destination_backing, metadata], outputs, name, {}
        )
