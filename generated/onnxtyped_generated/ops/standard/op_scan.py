# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scan."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, GraphProto, NodeProto

SIGNATURES = (
    Signature(
        8,
        (
            Port("sequence_lens", "sequence_lens", "optional", "I"),
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "directions": Setting(AttributeType.INTS),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
        },
        (2, None),
        (1, None),
        {
            "I": "tensor(int64)",
            "V": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        9,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        16,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        19,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (
            Port(
                "initial_state_and_scan_inputs",
                "initial_state_and_scan_inputs",
                "variadic",
                "V",
                False,
            ),
        ),
        (
            Port(
                "final_state_and_scan_outputs",
                "final_state_and_scan_outputs",
                "variadic",
                "V",
                False,
            ),
        ),
        {
            "body": Setting(AttributeType.GRAPH, required=True),
            "num_scan_inputs": Setting(AttributeType.INT, required=True),
            "scan_input_axes": Setting(AttributeType.INTS),
            "scan_input_directions": Setting(AttributeType.INTS),
            "scan_output_axes": Setting(AttributeType.INTS),
            "scan_output_directions": Setting(AttributeType.INTS),
        },
        (1, None),
        (1, None),
        {
            "V": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Scan(Operator, domain="", op_type="Scan"):
    """`Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, in any
    opset. Its versions: 8, 9, 11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = member()
    """From opset 8: inputs from position 1 on. From opset 9: inputs from position 0 on."""

    sequence_lens: Member[Value | None] = member()
    """From opset 8: optional input 0. From opset 9: absent (None)."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""

    num_scan_inputs: Member[int] = member()
    """Required attribute."""

    scan_input_axes: Member[tuple[int, ...] | None] = member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_input_directions: Member[tuple[int, ...] | None] = member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_output_axes: Member[tuple[int, ...] | None] = member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    scan_output_directions: Member[tuple[int, ...] | None] = member()
    """From opset 8: absent (None). From opset 9: optional attribute."""

    directions: Member[tuple[int, ...] | None] = member()
    """From opset 8: optional attribute. From opset 9: absent (None)."""


class Scan_8(Operator, domain="", op_type="Scan"):
    """`Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
    final_state_and_scan_outputs...`, version 8.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (8,)

    sequence_lens: Member[Value | None] = member()
    """Optional input 0."""

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 1 on."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""

    directions: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    num_scan_inputs: Member[int] = member()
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

    initial_state_and_scan_inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    final_state_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""

    num_scan_inputs: Member[int] = member()
    """Required attribute."""

    scan_input_axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    scan_input_directions: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    scan_output_axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    scan_output_directions: Member[tuple[int, ...] | None] = member()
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
