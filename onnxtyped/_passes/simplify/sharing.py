"""Which nodes may read one constant, if onnxruntime's quantisers are still to work on the model.

They quantise a weight once, for the first node that reads it: a bias by that node's scales, and a
matrix along that node's axis. Every other reader then gets the same rounded numbers.
"""

from collections.abc import Hashable

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.op import Op
from onnxtyped.proto import DataType, TensorProto

Readings = frozenset[Hashable]
ALONE = "alone"
"""The reading of a node that needs a copy of its own."""


def _reading(entry: Entry, position: int, opset: int) -> Hashable:
    node = entry.message
    if position and has_trait(node, "contraction", "normalisation"):
        op = Op.of(node, {"": opset})
        port = op.signature.input_at(position)
        is_bias = position > 1 and port is not None and port.name in ("B", "C")
        # The dynamic quantiser transposes these weights in place, once for each reader.
        is_turned = (flag := op.attributes.get("transB")) is not None and flag.i
        if is_bias or is_turned or (op.op_type == "LSTM" and position < 3):
            return ALONE
    return "operand" if node.op_type in ("Add", "Mul") else (node.op_type, position)


def readings(slot: Slot, tensor: TensorProto, opset: int) -> Readings:
    """The ways in which `slot` is read, if it holds a `tensor` that could be quantised."""
    if tensor.data_type not in (DataType.FLOAT, DataType.FLOAT16):
        return frozenset()
    uses = (use for use in slot.uses if use[0].message.op_type != "Identity")
    return frozenset([_reading(entry, position, opset) for entry, position in uses])
