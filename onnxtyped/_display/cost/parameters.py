"""Which stored numbers are parameters, and the node that each is charged to."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from onnxtyped._display.cost.macs import is_contraction, unpacked_size
from onnxtyped._display.cost.visits import Operand, Visit
from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped.proto import DataType

_INDEX_TYPES = frozenset((DataType.INT64, DataType.INT32))
_STEERING_TYPES = _INDEX_TYPES | {DataType.BOOL}
_LONGEST_SHAPE = 8
_ONLY_SETTINGS = frozenset(("Shape", "Size", "Range", "OneHot", "EyeLike", "ConstantOfShape"))
_SETTING = re.compile(
    r"\w+_scale|(\w+_)?(scales|zero_points?)|absmax|roi|min|max|constant_value|ratio|target_type"
    r"|\w+_threshold|(cos|sin)_cache|attn_mask|window",
    re.IGNORECASE,
)
"""The inputs, besides those that take only indices, that hold nothing learnt."""
_LEARNT_SCALES = frozenset(("norm_scale", "decay_scale"))
_LEARNT_ATTRIBUTES = (
    *("coefficients", "intercepts", "support_vectors", "rho"),
    *("nodes_values", "nodes_splits", "class_weights", "target_weights", "leaf_weights"),
    *("nodes_values_as_tensor", "class_weights_as_tensor", "target_weights_as_tensor"),
)
"""Where the operators of `ai.onnx.ml` keep theirs."""


def _takes_weights(visit: Visit) -> bool:
    return is_contraction(visit) or visit.op == "DequantizeLinear"


def _data_inputs(visit: Visit) -> list[tuple[int, Operand]]:
    """The inputs whose numbers flow into the result, unlike a shape, an index or a scale."""
    given = [(index, operand) for index, operand in enumerate(visit.inputs) if operand]
    if visit.signature is None:
        return given
    if visit.op in _ONLY_SETTINGS:
        return []
    if visit.op == "QLinearConcat":
        return given[2::3]
    found = []
    for index, operand in given:
        if port := visit.signature.input_at(index):
            is_bias = port.name in ("B", "C") and is_contraction(visit)
            steers = port.allowed.elements and port.allowed.elements <= _STEERING_TYPES
            is_setting = _SETTING.fullmatch(port.name) and port.name not in _LEARNT_SCALES
            if is_setting or (steers and not is_bias):
                continue
        found.append((index, operand))
    return found


def _stored(operand: Operand) -> tuple[object, DataType, tuple[int, ...], int] | None:
    """For a weight: what stores it, its type, its shape and its size."""
    if (writer := operand.writer) is None:
        if (held := operand.slot.weight) is None:
            return None
        view = tensor_view(held)
        return operand.slot, view.dtype, view.shape, view.size
    fact = writer.result()
    if (writer.domain, writer.op) != ("", "Constant") or fact.fixed_shape is None:
        return None
    # A function's Constant may take its value from each call's attribute.
    sources = [writer.find_attribute(a.name or "") for a in writer.entry.message.attribute]
    size = writer.result_size()
    return tuple(map(id, sources)), fact.dtype, fact.fixed_shape, size if type(size) is int else 0


def _attribute_size(visit: Visit, name: str) -> int:
    value = visit.attribute(name) or ()
    return len(value) if isinstance(value, tuple) else tensor_view(value).size


class Parameters:
    """`visits` are in running order. `scales` are quantisation's, which look like any factor."""

    def __init__(self, visits: Sequence[Visit], scales: Container[Slot]) -> None:
        self.constant: set[Visit] = set()
        """The nodes that compute from weights alone."""
        self.charged: Counter[Visit] = Counter()
        self._scales = scales
        self._reached: set[Operand] = set()
        self._counted: set[object] = set()
        for visit in visits:
            is_random = visit.op.startswith(("Random", "Bernoulli", "Multinomial"))
            is_pure = visit.signature is not None and not visit.bodies and not is_random
            if is_pure and all(self._is_constant(each) for each in visit.inputs if each):
                self.constant.add(visit)
        carrying = self._carrying_data(visits)
        for visit in visits:
            if visit in carrying and visit not in self.constant:
                self._charge(visit)
        for visit in visits:  # such as a branch that only picks a weight
            if visit in self.constant and any(each.slot.is_output for each in visit.outputs):
                self._charge(visit)

    def _is_constant(self, operand: Operand) -> bool:
        return operand.writer in self.constant or operand.slot.weight is not None

    @staticmethod
    def _carrying_data(visits: Sequence[Visit]) -> set[Visit]:
        """All but the nodes whose results serve only as shapes, indices and other settings."""
        read = {operand.writer for visit in visits for operand in visit.inputs if operand}
        found: set[Visit | None] = set()
        for visit in reversed(visits):
            is_end = visit not in read or any(each.slot.is_output for each in visit.outputs)
            if is_end or visit in found or is_contraction(visit):
                found.add(visit)
                found.update(operand.writer for _, operand in _data_inputs(visit))
        return {visit for visit in found if visit}

    def _charge(self, reader: Visit) -> None:
        """Charges the weights that it reads, also through a Transpose, a Cast or the like."""
        if reader.domain == "ai.onnx.ml":
            self.charged[reader] += sum(_attribute_size(reader, n) for n in _LEARNT_ATTRIBUTES)
        pending = [reader]
        while pending:
            visit = pending.pop()
            for index, operand in _data_inputs(visit):
                if stored := _stored(operand):
                    key, dtype, shape, size = stored
                    if key not in self._counted and self._is_learnt(visit, operand, dtype, shape):
                        self._counted.add(key)
                        unpacked = unpacked_size(visit, index)
                        self.charged[reader] += unpacked if isinstance(unpacked, int) else size
                elif operand.writer in self.constant and operand not in self._reached:
                    self._reached.add(operand)
                    pending += filter(None, [operand.writer])

    def _is_learnt(
        self, reader: Visit, operand: Operand, dtype: DataType, shape: tuple[int, ...]
    ) -> bool:
        if not shape or dtype in (DataType.BOOL, DataType.STRING) or operand.slot in self._scales:
            return False
        is_shape = dtype in _INDEX_TYPES and len(shape) == 1 and shape[0] <= _LONGEST_SHAPE
        return not is_shape or _takes_weights(reader)
