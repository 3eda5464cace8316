# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EPContext."""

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

SIGNATURES = signatures("com.microsoft", "EPContext")


class EPContext(Operator, domain="com.microsoft", op_type="EPContext"):
    """Stands for a part of the graph that an execution provider has compiled ahead of time.

    `EPContext(inputs...) -> outputs...`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EPContext
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """What the compiled graph is fed.

    Inputs from position 0 on. Type `T`: bfloat16, bool, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """What the compiled graph gives.

    Outputs from position 0 on. Type `T`: bfloat16, bool, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    embed_mode: AttributeMember[int] = attribute_member()
    """1 when the compiled code is in the node, and 0 when it is in a file beside the model.

    Attribute, by default 1.
    """

    ep_cache_context: AttributeMember[str | None] = attribute_member()
    """The compiled code itself or, as `embed_mode` says, its file's relative path.

    Optional attribute.
    """

    ep_sdk_version: AttributeMember[str | None] = attribute_member()
    """Which release of the vendor's tools compiled it.

    Optional attribute.
    """

    hardware_architecture: AttributeMember[str | None] = attribute_member()
    """The chip that it was compiled for.

    Optional attribute.
    """

    main_context: AttributeMember[int] = attribute_member()
    """1 when this node carries the code; 0 when it borrows another node's.

    Attribute, by default 1.
    """

    max_size: AttributeMember[int] = attribute_member()
    """A size limit, which each provider reads in its own way.

    Attribute, by default 0.
    """

    notes: AttributeMember[str | None] = attribute_member()
    """Free text for people.

    Optional attribute.
    """

    onnx_model_filename: AttributeMember[str | None] = attribute_member()
    """The model that it was compiled from.

    Optional attribute.
    """

    partition_name: AttributeMember[str | None] = attribute_member()
    """Tells this part from the model's others.

    Optional attribute.
    """

    source: AttributeMember[str | None] = attribute_member()
    """Which provider or tool made it, and so can load it.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        embed_mode: int | None = None,
        ep_cache_context: str | None = None,
        ep_sdk_version: str | None = None,
        hardware_architecture: str | None = None,
        main_context: int | None = None,
        max_size: int | None = None,
        notes: str | None = None,
        onnx_model_filename: str | None = None,
        partition_name: str | None = None,
        source: str | None = None,
    ) -> NodeProto:
        """A checked node `EPContext(inputs...) -> outputs...`. Raises `OperatorError`.

        Stands for a part of the graph that an execution provider has compiled ahead of
        time.

        Args:
            inputs: What the compiled graph is fed.
            embed_mode: 1 when the compiled code is in the node, and 0 when it is in a file beside the model.
            ep_cache_context: The compiled code itself or, as `embed_mode` says, its file's relative path.
            ep_sdk_version: Which release of the vendor's tools compiled it.
            hardware_architecture: The chip that it was compiled for.
            main_context: 1 when this node carries the code; 0 when it borrows another node's.
            max_size: A size limit, which each provider reads in its own way.
            notes: Free text for people.
            onnx_model_filename: The model that it was compiled from.
            partition_name: Tells this part from the model's others.
            source: Which provider or tool made it, and so can load it.
        """
        return make_node(
            cls,
            [*inputs],
            outputs,
            name,
            {
                "embed_mode": embed_mode,
                "ep_cache_context": ep_cache_context,
                "ep_sdk_version": ep_sdk_version,
                "hardware_architecture": hardware_architecture,
                "main_context": main_context,
                "max_size": max_size,
                "notes": notes,
                "onnx_model_filename": onnx_model_filename,
                "partition_name": partition_name,
                "source": source,
            },
        )
