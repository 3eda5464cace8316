"""Puts a call in the place of each repeated block."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from onnxtyped._check.functions import MOST_FUNCTIONS
from onnxtyped._edit.insertion import import_opsets
from onnxtyped._edit.targets import editing, every_root
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.dead import forget_undefined
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import adopt, every_node, functions_of, key_of
from onnxtyped._graph.weights import raise_ir_version
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.outline.bodies import DOMAIN, LayerFunctions
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._semantics.layers.finding import find_layers
from onnxtyped._semantics.layers.grouping import Repeat
from onnxtyped._semantics.op import Op
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.value_types import TensorType
from onnxtyped._types.versions import FIRST_IR_VERSIONS
from onnxtyped._views.model import Model

_FIRST_IR_VERSION = 8
"""That has functions."""


@paused_collector()
def outline_model(model: Model) -> Report:
    with editing(model) as editor:
        main, proto = every_root(model)[0], model.proto
        before, facts = count_nodes(proto), tracker_of(proto).fact
        opsets = {DOMAIN: 1} | opsets_in_force(proto)
        functions = functions_of(proto)
        own, called = set(functions), set(map(key_of, every_node(main.body)))
        reserved = called - own

        def has_rare_type(entry: Entry) -> bool:
            values = filter(None, [*entry.reads(), *entry.outputs])
            return not all(_can_be_passed_on(facts(slot)) for slot in values)

        def stays(entry: Entry) -> bool:
            """An unknown operator's types would be lost with their declarations."""
            if key_of(entry.message) in functions:
                return has_rare_type(entry)
            is_known = Op.of(entry.message, opsets).is_known
            return not is_known and any(slot and slot.declarations() for slot in entry.outputs)

        shown: set[Slot] = set()
        changes, notes, pending = Counter[ChangeKind](), [], [main]
        while pending:
            scope = pending.pop()
            shown.update(_informative(scope, opsets))
            grouping = find_layers(
                proto, scope, facts=facts, apart=stays, shallow=has_rare_type, shown=shown
            )
            if len(functions) + len(grouping.layers) > MOST_FUNCTIONS and grouping.layers:
                notes = [f"blocks were left, since ONNX allows only {MOST_FUNCTIONS:,} functions"]
            elif grouping.layers:
                bodies = LayerFunctions(opsets)
                for layer in grouping.layers:
                    bodies.names[layer] = adopt(functions, bodies.function(layer), reserved)
                repeats = [part for part in grouping.parts if isinstance(part, Repeat)]
                for repeat in repeats:
                    _call(editor, scope, repeat, bodies)
                changes[ChangeKind.BLOCKS_OUTLINED] += len(repeats)
                editor.sort_rewired()
                pending.append(scope)  # until nothing is found, so that a second pass finds nothing
                continue
            pending += reversed([child for entry in scope.nodes for child in entry.children])
        if changes:
            added = [function for key, function in functions.items() if key not in own]
            changes[ChangeKind.FUNCTIONS_ADDED] = len(added)
            changes[ChangeKind.IR_VERSION_CHANGED] = int(
                (proto.ir_version or 0) < _FIRST_IR_VERSION
            )
            raise_ir_version(editor, proto, _FIRST_IR_VERSION)
            if not proto.opset_import:  # before IR 3 they went without saying
                editor.set(proto, "opset_import", bodies.imports({""}))
            import_opsets(editor, proto, main, {DOMAIN: opsets[DOMAIN]})
            editor.set(proto, "functions", [*proto.functions, *added])
        return make_report(changes, before, proto, *notes)


def _can_be_passed_on(fact: Fact) -> bool:
    """Whether onnxruntime loads a function that hands such an input to another, or such a result
    back from it. There it takes only the tensors of IR 4 and the sequences of IR 3."""
    if fact.kind == "sequence":
        fact = fact.item or UNKNOWN
        return fact.kind in (None, "tensor") and fact.dtype not in FIRST_IR_VERSIONS
    return fact.kind in (None, "tensor") and FIRST_IR_VERSIONS.get(fact.dtype, 0) <= 4


def _dimension_names(slots: Iterable[Slot]) -> set[str]:
    types = (declared_type(each.message) for slot in slots for each in slot.declarations())
    shapes = (each.shape or () for each in types if isinstance(each, TensorType))
    return {dim for shape in shapes for dim in shape if isinstance(dim, str)}


def _informative(scope: Scope, opsets: Mapping[str, int]) -> Iterator[Slot]:
    """The declared values whose sizes are computed, or that bring in a dimension's name.

    They stay outputs of the calls, and so keep their declarations. onnxruntime reads none in a
    function, and without them it fuses less and rounds otherwise.
    """
    for slot in (item.slot for item in scope.lists["value_info"]):
        if (entry := slot.producer) and (op := Op.of(entry.message, opsets)).is_known:
            sizes = [s for at, s in enumerate(entry.inputs) if s and op.role(at) == "size"]
            has_new_name = _dimension_names([slot]) - _dimension_names(entry.reads())
            if has_new_name or not all(map(fixed_tensor, sizes)):
                yield slot


def _call(editor: Editor, scope: Scope, repeat: Repeat, bodies: LayerFunctions) -> None:
    name = bodies.names[repeat.layer]
    inputs, outputs = ([slot.name for slot in side] for side in (repeat.inputs, repeat.outputs))
    label = "/".join(["", *(bodies.module(repeat) or repeat.module), name])
    *others, last = sorted(repeat.entries, key=lambda entry: entry.label)
    for entry in others:
        editor.remove(entry)
    previous = last.previous
    editor.remove(last)
    call = new_node(name, inputs, outputs, domain=DOMAIN, name=scope.fresh_node_name(label))
    editor.insert(scope, [call], previous)
    forget_undefined(editor, (slot for entry in repeat.entries for slot in entry.outputs))
