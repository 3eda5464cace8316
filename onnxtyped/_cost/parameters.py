"""Which stored numbers are parameters, and the node that each is charged to."""

from collections import Counter
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import NamedTuple

from onnxtyped._cost.flow import Lifetimes, data_inputs
from onnxtyped._cost.visits import CalledValue, Visit
from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.macs import is_contraction, unpacked_size
from onnxtyped._semantics.op import Undecided
from onnxtyped._tensors.layout import element_count
from onnxtyped._types.elements import may_be_shape
from onnxtyped.proto import DataType

_LEARNT_ATTRIBUTES = (
    *("coefficients", "intercepts", "support_vectors", "rho"),
    *("nodes_values", "nodes_splits", "class_weights", "target_weights", "leaf_weights"),
    *("nodes_values_as_tensor", "class_weights_as_tensor", "target_weights_as_tensor"),
)
"""Where the operators of `ai.onnx.ml` keep theirs."""


class _Weight(NamedTuple):
    home: object
    """What stores it, which is the same for every call of a function."""
    dtype: DataType
    shape: tuple[int, ...]


def _weight(operand: CalledValue) -> _Weight | None:
    if (writer := operand.writer) is None:
        view = tensor_view(operand.slot.weight) if operand.slot.weight else None
        return _Weight(operand.slot, view.dtype, view.shape) if view else None
    if not is_constant(writer.node):
        return None
    # A function's Constant may take its value from each call's attribute.
    fact = writer.result_fact()
    return _Weight(tuple(map(id, writer.attributes.values())), fact.dtype, fact.fixed_shape or ())


def _is_learnt(weight: _Weight, reader: Visit) -> bool:
    _, dtype, shape = weight
    if not shape or min(shape) < 0 or dtype in (DataType.BOOL, DataType.STRING):
        return False
    takes_weights = is_contraction(reader) or reader.op_type == "DequantizeLinear"
    return takes_weights or not may_be_shape(dtype, shape)


def _attribute_size(visit: Visit, name: str) -> int:
    try:
        value = visit.attribute(name) or ()
    except Undecided:
        return 0
    return len(value) if isinstance(value, tuple) else tensor_view(value).size


def parameters_of(
    visits: Sequence[Visit], flow: Lifetimes, scales: Container[Slot | None]
) -> Counter[Visit]:
    """`scales` are those of quantisation that look like any other factor."""
    charged: Counter[Visit] = Counter()
    counted: set[object] = set()
    passed: set[Visit] = set()
    readers = [visit for visit in visits if visit in flow.data and visit not in flow.constant]
    # A weight may meet no data at all, as in a branch that only picks it.
    ends = (visit for visit in visits if any(each.is_output for each in visit.outputs))
    readers += [visit for visit in ends if visit in flow.constant]
    for reader in readers:
        if reader.domain == "ai.onnx.ml":
            charged[reader] += sum(_attribute_size(reader, name) for name in _LEARNT_ATTRIBUTES)
        pending = [reader]  # and what lies between it and its weights, such as a Transpose
        while pending:
            visit = pending.pop()
            for index, operand in data_inputs(visit):
                weight, writer = _weight(operand), operand.writer
                if weight is None:
                    if writer and writer in flow.constant and writer not in passed:
                        passed.add(writer)
                        pending.append(writer)
                elif weight.home in counted or operand.slot in scales:
                    continue
                elif _is_learnt(weight, visit):
                    counted.add(weight.home)
                    size = None
                    with suppress(Undecided):
                        size = unpacked_size(visit, index)
                    charged[reader] += size if type(size) is int else element_count(weight.shape)
    return charged
