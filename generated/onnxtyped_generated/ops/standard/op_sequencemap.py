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
    """`SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, in any opset.
    Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    additional_inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 1 on."""

    out_sequence: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""


class SequenceMap_17(Operator, domain="", op_type="SequenceMap"):
    """`SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, version 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    additional_inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 1 on."""

    out_sequence: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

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
        """
        return make_node(cls, [input_sequence, *additional_inputs], outputs, name, {"body": body})
