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
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, in any
    opset. Its versions: 8, 9, 11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """What the states start as, then the tensors to walk.

    From opset 8: inputs from position 1 on. From opset 9: inputs from position 0 on. Type
    `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    From opset 8: optional input 0. From opset 9: absent (None). Type `I`: int64.
    """

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """

    scan_input_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, the axis to walk; unset, the first.

    From opset 8: absent (None). From opset 9: optional attribute.
    """

    scan_input_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, 0 to go forward and 1 to go backward.

    From opset 8: absent (None). From opset 9: optional attribute.
    """

    scan_output_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each emitted value, the axis to stack on; unset, the first.

    From opset 8: absent (None). From opset 9: optional attribute.
    """

    scan_output_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each emitted value, 0 to stack in step order and 1 in reverse.

    From opset 8: absent (None). From opset 9: optional attribute.
    """

    directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, 0 to go forward and 1 to go backward.

    From opset 8: optional attribute. From opset 9: absent (None).
    """


class Scan_8(Operator, domain="", op_type="Scan"):
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
    final_state_and_scan_outputs...`, version 8.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _made_for = 8
    _versions = (8,)
    _signatures = SIGNATURES

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 0. Type `I`: int64.
    """

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """What the states start as, then the tensors to walk; all have the batch first, and the
    latter time second.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """

    directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, 0 to go forward and 1 to go backward.

    Optional attribute.
    """

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """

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

        Walks along tensors slice by slice, running a graph that carries state, and stacks
        what it emits.

        Args:
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_state_and_scan_inputs: What the states start as, then the tensors to walk; all have the batch first, and the latter time second.
            body: One step: takes (*states, *slices), and gives (*states, *emitted).
            directions: For each walked tensor, 0 to go forward and 1 to go backward.
            num_scan_inputs: How many inputs, at the end of the list, are walked rather than carried.
        """
        return make_node(
            cls,
            [sequence_lens, *initial_state_and_scan_inputs],
            outputs,
            name,
            {"body": body, "directions": directions, "num_scan_inputs": num_scan_inputs},
        )


class Scan_9(Operator, domain="", op_type="Scan"):
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, versions 9,
    11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (9, 11, 16, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = port_member()
    """What the states start as, then the tensors to walk.

    Inputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """

    num_scan_inputs: AttributeMember[int] = attribute_member()
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """

    scan_input_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, the axis to walk; unset, the first.

    Optional attribute.
    """

    scan_input_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each walked tensor, 0 to go forward and 1 to go backward.

    Optional attribute.
    """

    scan_output_axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each emitted value, the axis to stack on; unset, the first.

    Optional attribute.
    """

    scan_output_directions: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each emitted value, 0 to stack in step order and 1 in reverse.

    Optional attribute.
    """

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

        Walks along tensors slice by slice, running a graph that carries state, and stacks
        what it emits.

        Args:
            initial_state_and_scan_inputs: What the states start as, then the tensors to walk.
            body: One step: takes (*states, *slices), and gives (*states, *emitted).
            num_scan_inputs: How many inputs, at the end of the list, are walked rather than carried.
            scan_input_axes: For each walked tensor, the axis to walk; unset, the first.
            scan_input_directions: For each walked tensor, 0 to go forward and 1 to go backward.
            scan_output_axes: For each emitted value, the axis to stack on; unset, the first.
            scan_output_directions: For each emitted value, 0 to stack in step order and 1 in reverse.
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
