"""Gives values an element type that the runtime has: INT32 for INT64, and 8 bits for fewer."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from onnxtyped._edit.targets import subject
from onnxtyped._edit.weights import store
from onnxtyped._graph.constants import fixed_tensor, held_by, is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.names import input_names
from onnxtyped._graph.weights import tensor_view
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.retarget.widening import integer_need
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._semantics.control import links
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.op import Op
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.interval import Range
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import inner_type
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import OptionalType, SequenceType, TensorType, ValueType
from onnxtyped.proto import DataType, ModelProto, TensorProto
from onnxtyped_generated.traits import INDEXED

INT32, INT64 = DataType.INT32, DataType.INT64
_LEAST, _MOST = -(1 << 31), (1 << 31) - 1


def _retyped(declared: ValueType | None, dtype: DataType) -> ValueType | None:
    if isinstance(declared, SequenceType | OptionalType):
        return type(declared)(_retyped(inner_type(declared), dtype))
    return replace(declared, dtype=dtype) if isinstance(declared, TensorType) else declared


def _retype(editor: Editor, slot: Slot, dtype: DataType) -> None:
    """Changes what is stored for a value, and its declarations."""
    if held := held_by(slot):
        numbers = tensor_view(held).numpy()
        numbers = np.clip(numbers, _LEAST, _MOST) if dtype == INT32 else numbers
        array = np.asarray(numbers).astype(ELEMENTS[dtype].numpy_name)
        store(editor, slot, held, Tensor.from_numpy(array, name=slot.name))
    for mention in slot.declarations():
        if declared := _retyped(declared_type(mention.message), dtype):
            editor.declare(mention, declared)


def _slots(main: Scope) -> list[Slot]:
    return [slot for scope in main.inwards() for slot in scope.defined()]


def unpack_weights(editor: Editor, main: Scope, elements: frozenset[DataType]) -> int:
    """Stores integers of 2 or 4 bits in 8, if only DequantizeLinear and Cast read them."""

    def byte_type(slot: Slot | None) -> DataType | None:
        held = slot and not slot.is_output and fixed_tensor(slot) and held_by(slot)
        dtype = DataType(held.data_type or 0) if isinstance(held, TensorProto) else None
        if dtype is None or dtype in elements or dtype not in ELEMENTS or "INT" not in dtype.name:
            return None
        return DataType[f"{dtype.name[:-1]}8"] if ELEMENTS[dtype].bits < 8 else None

    def takes_bytes(entry: Entry) -> bool:
        is_reader = entry.message.op_type in ("Cast", "DequantizeLinear")
        return is_reader and all(byte_type(slot) for slot in entry.inputs[::2] if slot)

    packed = {slot: dtype for slot in _slots(main) if (dtype := byte_type(slot))}
    if not all(takes_bytes(entry) for slot in packed for entry in slot.readers()):
        return 0
    for slot, dtype in packed.items():
        _retype(editor, slot, dtype)
    return len(packed)


class Narrowing:
    """Turns every INT64 into INT32, in a model without functions. It is all or nothing, so no
    value needs a Cast."""

    def __init__(self, model: ModelProto, main: Scope) -> None:
        self._opsets, self._inference = opsets_in_force(model), infer_model(model, declared=False)
        self._values = [slot for slot in _slots(main) if self._is_wide(self._fact(slot))]
        inputs = [slot for slot in self._values if slot.scope is main and slot.is_input]
        limits = {slot.name: min(self._indexed_sizes(slot), default=0) for slot in inputs}
        given = {name: Range.between(-size, size - 1) for name, size in limits.items() if size}
        self._ranges = Ranges(model, given=given, inference=self._inference)

    def _is_wide(self, fact: Fact | None) -> bool:
        return fact is not None and (fact.dtype == INT64 or self._is_wide(fact.item))

    def _fact(self, slot: Slot) -> Fact:
        return self._inference.fact(slot.scope.body, slot.name)

    def _op(self, entry: Entry) -> Op:
        return Op.of(entry.message, self._opsets)

    def _indexed_sizes(self, slot: Slot) -> Iterator[int]:
        """Of the axes that a value indexes in every run. With a larger one the model fails."""
        for entry, position in slot.uses:
            node = self._op(entry)
            port = node.signature.input_at(position)
            if entry.scope is not slot.scope or not port or not node.has_trait("movement"):
                continue
            if node.has_trait("reshaping") and not position and entry.outputs[0]:
                yield from self._indexed_sizes(entry.outputs[0])
            elif (node.domain, node.op_type, port.name) in INDEXED and entry.inputs[0]:
                shape, axis = self._fact(entry.inputs[0]).shape or (), node.get_int("axis")
                if -len(shape) <= axis < len(shape) and isinstance(size := shape[axis], int):
                    yield size

    def _takes(self, entry: Entry, position: int, is_input: bool) -> bool:
        """Whether a port can be INT32, and the node then computes the same."""
        node = self._op(entry)
        port = (node.signature.input_at if is_input else node.signature.output_at)(position)
        if port is None or not any("int32" in name for name in port.allowed.names):
            return False
        is_plain = node.has_trait("cast", "creation", "search", "control", "accumulation")
        is_safe = is_plain or (integer_need(node) and node.op_type != "BitShift")
        return bool(is_safe or (is_input and node.role(position)))

    def _cause(self, slot: Slot) -> str | None:
        maker, owner = slot.producer, slot.scope.owner
        if maker and not self._takes(maker, maker.outputs.index(slot), is_input=False):
            return f"{subject(maker)} cannot give INT32"
        for reader, position in slot.uses:
            is_typed = all(self._fact(each).kind for each in reader.inputs if each)
            if not (is_typed and self._takes(reader, position, is_input=True)):
                return f"{subject(reader)} cannot take INT32 there"
        ways = links(self._op(owner)) if owner else None
        if ways and ways[0].kind == "count" and [slot.name] == input_names(slot.scope.body)[:1]:
            return "a Loop counts in INT64"
        # Slice takes all numbers past the end of an axis alike.
        is_bound = all(e.message.op_type == "Slice" and i in (1, 2) for e, i in slot.uses)
        if is_bound and not slot.is_output and fixed_tensor(slot) and held_by(slot):
            return None
        found = self._ranges.of(slot.scope.body, slot.name)
        fits = found.low >= _LEAST and found.high <= _MOST
        return None if fits else "it may hold a number beyond INT32"

    def left(self) -> list[tuple[str, str]]:
        """Each value that cannot be narrowed, with the cause."""
        causes = ((slot, self._cause(slot)) for slot in self._values)
        return [(f"value {quote(slot.name)}", cause) for slot, cause in causes if cause]

    def apply(self, editor: Editor) -> dict[ChangeKind, int]:
        for slot in self._values:
            if slot.producer and not is_constant(slot.producer.message):
                self._restate(editor, slot.producer)
            _retype(editor, slot, INT32)
        ends = [slot for slot in self._values if slot.is_input or slot.is_output]
        return {
            ChangeKind.VALUES_NARROWED: len(self._values),
            ChangeKind.INPUTS_AND_OUTPUTS_NARROWED: sum(not slot.scope.parent for slot in ends),
        }

    def _restate(self, editor: Editor, entry: Entry) -> None:
        """The attributes from which a result has its type."""
        node, attributes = self._op(entry), list(entry.message.attribute)
        for place, each in enumerate(attributes):
            setting = node.signature.attributes.get(name := each.name or "")
            if setting and setting.holds_data_type and each.i == INT64:
                attributes[place] = make_attribute(name, int(INT32))
            elif each.t and each.t.data_type == INT64:
                attributes[place] = make_attribute(name, Tensor(each.t).numpy().astype(np.int32))
        if any(
            new is not old for new, old in zip(attributes, entry.message.attribute, strict=True)
        ):
            editor.update(entry, attribute=attributes)
