# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Snpe."""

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

SIGNATURES = signatures("com.microsoft", "Snpe")


class Snpe(Operator, domain="com.microsoft", op_type="Snpe"):
    """Runs a network compiled for Qualcomm's Snapdragon engine.

    `Snpe(inputs...) -> outputs...`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Snpe
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """What the compiled graph is fed.

    Inputs from position 0 on. Type `T`: float, uint8, uint16.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """What the compiled graph gives.

    Outputs from position 0 on. Type `T`: float, uint8, uint16.
    """

    DLC: AttributeMember[str] = attribute_member()
    """The compiled network's bytes.

    Required attribute.
    """

    notes: AttributeMember[str | None] = attribute_member()
    """Free text for people.

    Optional attribute.
    """

    snpe_version: AttributeMember[str | None] = attribute_member()
    """Which release of Qualcomm's tools compiled it.

    Optional attribute.
    """

    target_device: AttributeMember[str | None] = attribute_member()
    """The kind of processor to run on.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        DLC: str,
        notes: str | None = None,
        snpe_version: str | None = None,
        target_device: str | None = None,
    ) -> NodeProto:
        """A checked node `Snpe(inputs...) -> outputs...`. Raises `OperatorError`.

        Runs a network compiled for Qualcomm's Snapdragon engine.

        Args:
            inputs: What the compiled graph is fed.
            DLC: The compiled network's bytes.
            notes: Free text for people.
            snpe_version: Which release of Qualcomm's tools compiled it.
            target_device: The kind of processor to run on.
        """
        return make_node(
            cls,
            [*inputs],
            outputs,
            name,
            {
                "DLC": DLC,
                "notes": notes,
                "snpe_version": snpe_version,
                "target_device": target_device,
            },
        )
