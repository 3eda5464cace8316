# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scan."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Graph,
    GraphProto,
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

SIGNATURES = standard_signatures("", "Scan")


class Scan(Operator, domain="", op_type="Scan"):
    """`Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, in any
    opset. Its versions: 8, 9, 11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """From opset 8: inputs from position 1 on. From opset 9: inputs from position 0 on."""

    sequence_lens: Member[Value | None] = port_member()
    """From opset 8: optional input 0. From opset 9: absent (None)."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """Required attribute."""

    scan_input_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_input_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_output_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_output_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 8: optional attribute. From opset 9: absent (None)."""


class Scan_8(Operator, domain="", op_type="Scan"):
    """`Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
    final_state_and_scan_outputs...`, version 8.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (8,)
    _made_for = 8

    sequence_lens: Member[Value | None] = port_member()
    """Optional input 0."""

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 1 on."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        sequence_lens: str | Value | None = None,
        *initial_state_and_scan_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
        directions: Sequence[int] | None = None,
        num_scan_inputs: int,
    ) -> NodeProto:
        """A checked node `Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
        final_state_and_scan_outputs...`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [sequence_lens, *initial_state_and_scan_inputs],
            outputs,
            name,
            {"body": body, "directions": directions, "num_scan_inputs": num_scan_inputs},
        )


class Scan_9(Operator, domain="", op_type="Scan"):
    """`Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, version 9
    or 11 or 16 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 16, 19, 21, 23, 24, 25)
    _made_for = 25

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """Required attribute."""

    scan_input_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    scan_input_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    scan_output_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    scan_output_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *initial_state_and_scan_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
        num_scan_inputs: int,
        scan_input_axes: Sequence[int] | None = None,
        scan_input_directions: Sequence[int] | None = None,
        scan_output_axes: Sequence[int] | None = None,
        scan_output_directions: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Scan(initial_state_and_scan_inputs...) ->
        final_state_and_scan_outputs...`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [*initial_state_and_scan_inputs],
            outputs,
            name,
            {
                "body": body,
                "num_scan_inputs": num_scan_inputs,
                "scan_input_axes": scan_input_axes,
                "scan_input_directions": scan_input_directions,
                "scan_output_axes": scan_output_axes,
                "scan_output_directions": scan_output_directions,
            },
        )
