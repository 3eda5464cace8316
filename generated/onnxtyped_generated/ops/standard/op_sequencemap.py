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
    additional_inputs: Member[tuple[Value, ...]] = port_member()
    out_sequence: Member[tuple[Value, ...]] = port_member()
    body: AttributeMember[Graph] = attribute_member()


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
    additional_inputs: Member[tuple[Value, ...]] = port_member()
    out_sequence: Member[tuple[Value, ...]] = port_member()
    body: AttributeMember[Graph] = attribute_member()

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
