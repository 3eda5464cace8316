"""Gives each call a function of its own, and each row its own run of an If."""

from onnxtyped._edit.calls import check_expansion
from onnxtyped._edit.dynamic.changes import Fix
from onnxtyped._edit.dynamic.lanes import FRONT
from onnxtyped._edit.dynamic.rows import Rows
from onnxtyped._edit.dynamic.sameness import RowLayout
from onnxtyped._edit.dynamic.sites import RowNode, shape_in
from onnxtyped._expr.writer import declaration
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.names import FreeNames
from onnxtyped._graph.renaming import copy_nodes
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.control import branch_for
from onnxtyped._wire.structure import deep_copy
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto

_LARGEST_MIRRORED = 500
"""In nodes, since copies of nested copies double."""


class Copies:
    """Two calls of a function may need different changes."""

    def __init__(self, editor: Editor, model: ModelProto) -> None:
        self._editor, self._model, self._originals = editor, model, list(model.functions)
        self._calls: list[tuple[Entry, FunctionProto, FunctionProto]] = []
        functions, graph = callable_functions(model), RowNode.need(model.graph)
        check_expansion([graph], functions)
        names = FreeNames(function.name or "" for function in model.functions)
        scopes = [scope_of(graph, model)] if functions else []
        for scope in scopes:
            for entry in [entry for inner in scope.inwards() for entry in inner.nodes]:
                if function := functions.get(key_of(entry.message)):
                    copy = deep_copy(function)
                    copy.name = names.fresh(function.name or "")
                    editor.update(entry, op_type=copy.name)
                    self._calls.append((entry, function, copy))
                    scopes.append(scope_of(copy))
        if self._calls:
            editor.set(model, "functions", [*model.functions, *(c for _, _, c in self._calls)])
            root_scopes(model)

    def merge(self) -> None:
        """Copies that are equal become one, and the first takes its function's place."""
        kept: dict[int, dict[bytes, FunctionProto]] = {}
        for entry, function, copy in reversed(self._calls):
            versions, own = kept.setdefault(id(function), {}), copy.name
            copy.name = function.name
            if (key := bytes(copy)) not in versions:
                copy.name = own if versions else function.name
                is_same = not versions and key == bytes(function)
                versions[key] = function if is_same else copy
            self._editor.update(entry, op_type=versions[key].name)
        if self._calls:
            merged = (kept.get(id(each), {b"": each}).values() for each in self._originals)
            self._editor.set(self._model, "functions", [each for some in merged for each in some])


def mirror_branch(editor: Editor, entry: Entry, taken: Scope) -> None:
    """Runtimes check the shapes in a branch that never runs, so it becomes a copy of the other."""
    if entry.is_placed and len(entry.with_nested()) <= _LARGEST_MIRRORED:
        graphs = {branch_for(condition): deep_copy(taken.body) for condition in (True, False)}
        editor.update(entry, attribute=new_node("If", [], [], graphs).attribute)


def run_for_each_row(editor: Editor, rows: Rows, site: RowNode) -> None:
    """Puts an If into a Scan that takes its inputs apart."""
    entry, scope, plan, fact = site.entry, site.entry.scope, rows.plan, rows.constants.fact
    batch, fresh, front = rows.batches[scope.tree.root], scope.tree.fresh_name, RowLayout(FRONT)
    inputs = [slot for slot in dict.fromkeys(entry.reads()) if slot in rows.places]
    outputs = list(filter(None, entry.outputs))
    names = {slot.name: fresh(f"{slot.name}/row") for slot in inputs}
    nodes = copy_nodes([entry.message], names, fresh, str)
    ports = [
        [declaration(names[slot.name], fact(slot).to_type()) for slot in slots]
        for slots in (inputs, outputs)
    ]
    body = GraphProto(name="row", node=nodes, input=ports[0], output=ports[1])
    stacked = [fresh(f"{slot.name}/rows") for slot in outputs]
    settings = {"body": body, "num_scan_inputs": len(inputs)}
    scan = new_node("Scan", [slot.name for slot in inputs], stacked, settings)
    copies = [new_node("Identity", [a], [b.name]) for a, b in zip(stacked, outputs, strict=True)]
    previous = entry.previous
    editor.remove(entry)
    first, *others = editor.insert(scope, [scan, *copies], previous)
    plan.fixes[first] = fix = Fix()
    for index, slot in enumerate(inputs):
        x = plan.value(slot, fact(slot))
        fix.inputs[index] = batch.moved(x, shape_in(fact(slot)), rows.places[slot], front)
    for other, name, slot in zip(others, stacked, outputs, strict=True):
        x = plan.value(scope.resolve(name), fact(slot))
        plan.fixes[other] = Fix(
            results=[batch.moved(x, shape_in(fact(slot)), front, rows.places[slot])]
        )
