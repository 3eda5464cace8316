"""Raises the opset, and puts each weight's codes and their DequantizeLinear in its place."""

import math
from collections import Counter
from collections.abc import Set

import numpy as np

from onnxtyped._edit.targets import every_root, own_slot
from onnxtyped._graph import dead
from onnxtyped._graph.constants import constant_node
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.selecting import fits
from onnxtyped._graph.weights import (
    add_initializer,
    raise_ir_version,
    takes_initializers,
    weight_slots,
)
from onnxtyped._operators.choosing import items_of, kept_nodes
from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.float16.flow import Flow
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.quantize_weights import choosing
from onnxtyped._passes.quantize_weights.choosing import Use, Weight, find_weights
from onnxtyped._passes.quantize_weights.rounding import Rounding, peak_of
from onnxtyped._passes.raising import opsets_of, raise_opset
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.ranges.interval import FORMATS
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.progress import Progress, percentages
from onnxtyped._tensors.from_numpy import from_array
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError
from onnxtyped.proto import DataType, TensorProto
from onnxtyped_generated.ops.index import IR_VERSIONS

_PARTS = "quantized", "scale", "zero_point"


@bounded_depth()
def quantize_model(
    model: Model,
    editor: Editor,
    bits: int,
    block: int | None,
    keep: NodeChoice,
    progress: Progress,
    notes: list[str],
) -> tuple[Counter[ChangeKind], dict[str, float], dict[str, str]]:
    """The changes, the errors, and the reasons for what was skipped. Adds to `notes`."""
    if model.proto.training_info:
        raise EditError("cannot quantise a model with training information")
    roots, changes = every_root(model), Counter[ChangeKind]()
    keys = {slot: key for key, slot in weight_slots(roots[0]).items()}
    progress("choosing the weights")
    with paused_collector():
        found = dict(find_weights(model, bits, block))
        flow = Flow(model.proto, roots, DataType.FLOAT, DataType.FLOAT)
        _rule_out(flow, found, _asked(model, {*found, *keys}, keys, keep))
    progress("reading the weights")
    peaks = {slot: peak_of(each.tensor) for slot, each in found.items() if isinstance(each, Weight)}
    for slot, each in found.items():
        uses = each.uses if isinstance(each, Weight) else ()
        if not all(peaks[slot] <= FORMATS[use.dtype].largest for use in uses):
            found[slot] = "since they hold a NaN or an infinity"
    skipped = {slot: each for slot, each in found.items() if isinstance(each, str)}
    weights = [each for each in found.values() if isinstance(each, Weight)]
    doubled = {slot.name for slot in choosing.doubled(flow, {w.slot for w in weights})}

    opsets = opsets_of(model)
    if (needed := max((weight.opset for weight in weights), default=0)) > min(opsets):
        progress(f"raising the opset to {max(needed, *opsets)}")
        try:
            converted, note = raise_opset(model, needed)
        except EditError as error:
            raise EditError(f"quantised weights need opset {needed} here, but {error}") from None
        notes.append(note)
        changes[ChangeKind.OPSET_IMPORTS_CHANGED] = converted[ChangeKind.OPSET_IMPORTS_CHANGED]
        changes[ChangeKind.NODES_CONVERTED] = converted[ChangeKind.NODES_CONVERTED]
        # Nodes have been replaced, and a function may have been copied with its weights.
        names = {slot.name for slot in skipped}
        weights = [
            each
            for slot, each in find_weights(model, bits, block)
            if isinstance(each, Weight)
            and (isinstance(found[slot], Weight) if slot in found else slot.name not in names)
        ]
    if weights:
        raise_ir_version(editor, model.proto, IR_VERSIONS[""][needed])

    total = sum(math.prod(weight.shape) for weight in weights)
    advance = percentages(progress, "rounding the weights", total)
    errors, scratch = dict[str, float](), Scratch()
    for weight in weights:
        peak = peaks.get(weight.slot) or peak_of(weight.tensor)
        rounding = Rounding(weight.tensor, weight.shape, weight.layout, peak, advance)
        _Quantizer(editor, weight).rewrite(rounding.tensors(scratch), weight.slot.name in doubled)
        key, layout = keys.get(weight.slot, weight.slot.name), weight.layout
        errors[key] = max(rounding.error, errors.get(key, 0))
        how = "in blocks" if layout.block else "by channel"
        changes[ChangeKind(f"weights quantised to {bits} bits {how}")] += 1
    return +changes, errors, {keys.get(s, s.name): why for s, why in skipped.items() if why}


def _asked(model: Model, slots: set[Slot], keys: dict[Slot, str], keep: NodeChoice) -> set[object]:
    """The weights and the nodes that `keep` stands for."""
    named: dict[object, list[Slot]] = {}
    for slot in slots:
        for label in (slot, slot.name, keys.get(slot)):
            named.setdefault(label, []).append(slot)
    weights, nodes, globs = set[object](), [], set[str]()
    for each in items_of(keep):
        name = own_slot(model, each) if isinstance(each, Value) else each
        if isinstance(name, (str, Slot)) and name in named:
            weights.update(named[name])
            continue
        nodes.append(each)
        if isinstance(each, str):
            for key in (key for key in named if isinstance(key, str) and fits(key, each)):
                weights.update(named[key])
                globs.add(each)
    return weights | kept_nodes(model, nodes, globs)


def _rule_out(flow: Flow, found: dict[Slot, Weight | str], asked: set[object]) -> None:
    """Gives a reason to each weight that must stay. An empty one is not reported."""
    scales = choosing.scales(flow)
    reasons: dict[str, Set[object]] = {
        "as asked": asked,
        "since they decide a size or an index": choosing.deciding(flow),
        "since the other operand is quantised": choosing.beside_codes(flow),
    }
    for slot, weight in found.items():
        if slot in scales:
            found[slot] = ""
        elif isinstance(weight, Weight):
            met = (why for why, nodes in reasons.items() if nodes & {slot, *weight.passed})
            found[slot] = next(met, weight)


class _Quantizer:
    """onnxruntime computes a Cast or a Transpose of stored tensors as it loads a model, and fuses a
    DequantizeLinear of the results with the one product that reads it."""

    def __init__(self, editor: Editor, weight: Weight) -> None:
        self._editor, self._weight, self._layout = editor, weight, weight.layout
        uses = self._uses = list({use[:2]: use for use in weight.uses}.values())
        # It fails to load that fusion with tensors of an outer graph, so all stays in one.
        is_local = len({use.entry.scope for use in uses}) == 1
        moves = is_local and all(use.can_fuse or use.is_lookup for use in uses)
        self._home = uses[0].entry.scope if moves else weight.slot.scope
        first = uses[0].entry
        self._anchor = first if first.scope is self._home else first.scope.holder_in(self._home)
        self._made: dict[object, Slot] = {}

    def rewrite(self, tensors: list[TensorProto], is_doubled: bool) -> None:
        parts = [self._store(*each) for each in zip(tensors, _PARTS, strict=True)]
        old = [use.entry.inputs[use.position] for use in self._uses]
        for use in self._uses:
            inputs = list(parts)
            if use.dtype != self._layout.scale:
                inputs[1] = self._add("Cast", parts[1], to=use.dtype)
            # Gather takes nothing shorter than a byte.
            is_bytes = self._layout.block and (use.is_lookup or self._layout.bits == 8)
            if is_bytes and (is_doubled or self._layout.bits == 4):
                wider = DataType.UINT16 if is_doubled else DataType.UINT8
                inputs[::2] = [self._add("Cast", each, to=wider) for each in inputs[::2]]
            (self._look_up if use.is_lookup else self._dequantize)(use, inputs)
        dead.sweep(self._editor, old)

    def _store(self, tensor: TensorProto, part: str) -> Slot:
        tensor.name = name = self._home.tree.fresh_name(f"{self._weight.slot.name}_{part}")
        if takes_initializers(self._home):
            return add_initializer(self._editor, self._home, tensor)
        self._editor.insert(self._home, [constant_node(name, tensor)], None)
        return self._home.resolve(name)

    def _add(self, op_type: str, *inputs: Slot, near: Entry | None = None, **given: object) -> Slot:
        """The result of a node before `near`, or else beside the stored tensors."""
        key = op_type, inputs, near, *given.items()
        if key not in self._made:
            scope: Scope = near.scope if near else self._home
            output = scope.tree.fresh_name(f"{self._weight.slot.name}_{op_type}")
            stem = (near or self._uses[0].entry).message.name
            name = stem and scope.fresh_node_name(f"{stem}_{op_type}")
            node = new_node(op_type, [slot.name for slot in inputs], [output], given, name=name)
            reader = near or self._anchor
            self._editor.insert(scope, [node], reader and reader.previous)
            self._made[key] = scope.resolve(output)
        return self._made[key]

    def _dequantize(self, use: Use, inputs: list[Slot]) -> None:
        entry, order, block = use.entry, use.order, self._layout.block
        if use.can_fuse and use.op and use.op.get_int("transB"):
            others = [each for each in entry.message.attribute if each.name != "transB"]
            self._editor.update(entry, attribute=others)
            order = order[::-1]
        if list(order) != sorted(order):
            # A scale that a table's lookup also reads would prevent the fusion, so it gets a copy.
            count = len(inputs) if block or any(each.is_lookup for each in self._uses) else 1
            perm = order if len(order) > 2 else None
            inputs[:count] = [self._add("Transpose", each, perm=perm) for each in inputs[:count]]
        axis = order.index(self._layout.axis)
        floats = self._add("DequantizeLinear", *inputs, axis=axis, block_size=block or None)
        self._editor.set_input(entry, use.position, floats)

    def _look_up(self, use: Use, inputs: list[Slot]) -> None:
        """Only the rows that are picked are turned back. The Gather's result keeps its name."""
        entry, block = use.entry, self._layout.block
        indices = flat = entry.inputs[1]
        assert indices and flat
        if not block:  # scales by channel are a vector, so the rows must be a list
            flat = self._add("Reshape", indices, self._sizes(-1), near=entry)
        rows = [self._add("Gather", each, flat, near=entry) for each in inputs]
        if block:
            last = new_node("DequantizeLinear", (), (), {"axis": -1, "block_size": block})
        else:
            sizes = (
                self._add("Shape", indices, near=entry),
                self._sizes(self._weight.shape[1]),
            )
            floats = self._add("DequantizeLinear", *rows, near=entry, axis=0)
            rows = [floats, self._add("Concat", *sizes, near=entry, axis=0)]
            last = new_node("Reshape", (), (), {"allowzero": 1})
        names = [slot.name for slot in rows]
        self._editor.update(entry, op_type=last.op_type, input=names, attribute=last.attribute)

    def _sizes(self, size: int) -> Slot:
        return self._store(from_array(np.array([size], np.int64), None, True), "shape")
