# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceMap."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "SequenceMap")


class SequenceMap(Operator, domain="", op_type="SequenceMap"):
    """Runs a graph on every tensor of a list, like Python's `map`.

    `SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, in any opset.
    Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    additional_inputs: Member[tuple[Value, ...]] = port_member()
    """More arguments: a list is walked in step, and a tensor is given whole each time.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of
    those.
    """

    out_sequence: Member[tuple[Value, ...]] = port_member()
    """A list for each of the body's outputs.

    Outputs from position 0 on. Type `S`: a sequence of bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """Handles one item, with an input for each of the node's.

    Required attribute.
    """


class SequenceMap_17(Operator, domain="", op_type="SequenceMap"):
    """Runs a graph on every tensor of a list, like Python's `map`.

    `SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, version 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    additional_inputs: Member[tuple[Value, ...]] = port_member()
    """More arguments: a list is walked in step, and a tensor is given whole each time.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of
    those.
    """

    out_sequence: Member[tuple[Value, ...]] = port_member()
    """A list for each of the body's outputs.

    Outputs from position 0 on. Type `S`: a sequence of bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """Handles one item, with an input for each of the node's.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *additional_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `SequenceMap(input_sequence, additional_inputs...) ->
        out_sequence...`. Raises `OperatorError`.

        Runs a graph on every tensor of a list, like Python's `map`.

        Args:
            input_sequence: The list of tensors to work on.
            additional_inputs: More arguments: a list is walked in step, and a tensor is given whole each time.
            body: Handles one item, with an input for each of the node's.
        """
        return make_node(cls, [input_sequence, *additional_inputs], outputs, name, {"body": body})
