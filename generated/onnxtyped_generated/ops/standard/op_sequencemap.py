# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceMap."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, GraphProto, NodeProto

SIGNATURES = (
    Signature(
        17,
        (
            Port("input_sequence", "input_sequence", "single", "S"),
            Port("additional_inputs", "additional_inputs", "variadic", "V", False),
        ),
        (Port("out_sequence", "out_sequence", "variadic", "S", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (1, None),
        (1, None),
        {
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "V": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class SequenceMap(Operator, domain="", op_type="SequenceMap"):
    """`SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, in any opset.
    Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = member()
    """Input 0."""

    additional_inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 1 on."""

    out_sequence: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""


class SequenceMap_17(Operator, domain="", op_type="SequenceMap"):
    """`SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, version 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)

    input_sequence: Member[Value] = member()
    """Input 0."""

    additional_inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 1 on."""

    out_sequence: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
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
