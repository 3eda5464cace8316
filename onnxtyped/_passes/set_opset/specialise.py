"""Gives each call a function of its own, where one body cannot be converted for them all."""

from collections.abc import Collection

from onnxtyped._edit import calls
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import (
    Key,
    adopt,
    callable_functions,
    callees_first,
    every_node,
    key_of,
    retarget,
)
from onnxtyped._graph.scopes import root_scopes
from onnxtyped._wire.structure import deep_copy
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
)


class Variants:
    """The copies of functions. Their callers are copied too, since those may pass references."""

    def __init__(self, editor: Editor, model: ModelProto, graphs: list[GraphProto]) -> None:
        self._editor, self._model, self._graphs = editor, model, graphs
        self._originals: dict[Key, str] = {}

    def is_copy(self, key: Key) -> bool:
        return key in self._originals

    def split(self, wanted: Collection[Key]) -> None:
        """A function that nothing calls stays as it is."""
        functions = callable_functions(self._model)
        calls.check_expansion(self._graphs, functions)
        chosen = set(wanted)
        for function in callees_first(functions):
            if not chosen.isdisjoint(map(key_of, every_node(function))):
                chosen.add(key_of(function))
        taken = {key_of(function)[1] for function in self._model.functions}
        pending = [node for graph in self._graphs for node in every_node(graph)][::-1]
        copies, copied = list[FunctionProto](), set()
        while pending:
            call = pending.pop()
            if (key := key_of(call)) in chosen:
                copy = _bound(functions[key], call)
                copy.name = f"{key[1]}#{len(copies)}"
                while copy.name in taken:
                    copy.name += "#"
                self._originals[key_of(copy)] = key[1]
                self._editor.set(call, "op_type", copy.name)
                self._editor.set(call, "attribute", [a for a in call.attribute if _has_graph(a)])
                copied.add(key)
                copies.append(copy)
                pending += reversed([*every_node(copy)])
        for function in reversed(callees_first(functions)):
            if key_of(function) not in copied and key_of(function) in chosen:
                copied.difference_update(map(key_of, every_node(function)))
        kept = [function for function in self._model.functions if key_of(function) not in copied]
        self._editor.set(self._model, "functions", [*kept, *copies])
        root_scopes(self._model)

    def join(self) -> int:
        """Unites the copies that came out equal. Returns how many are left."""
        home = {key_of(f): f for f in self._model.functions if key_of(f) not in self._originals}
        count = len(home)
        new_names: dict[Key, str] = {}
        for function in callees_first(callable_functions(self._model)):
            if (key := key_of(function)) in self._originals:
                copy = deep_copy(function)
                copy.name = self._originals[key]
                retarget(copy, new_names)
                new_names[key] = adopt(home, copy)
        for node in [node for graph in self._graphs for node in every_node(graph)]:
            if key_of(node) in new_names:
                self._editor.set(node, "op_type", new_names[key_of(node)])
        self._editor.set(self._model, "functions", list(home.values()))
        return len(home) - count


def _bound(function: FunctionProto, call: NodeProto) -> FunctionProto:
    """A copy with the call's attributes written in. Graphs stay parameters: they capture."""
    copy = deep_copy(function)
    calls.leave_out(copy.node, calls.omitted_inputs(call, function))
    arguments = calls.arguments_of(call, function)
    graphs = {name: each for name, each in arguments.items() if _has_graph(each)}
    references = {
        name: AttributeProto(type=each.type, ref_attr_name=name) for name, each in graphs.items()
    }
    calls.bind_attributes(copy.node, arguments | references)
    copy.attribute = [name for name in copy.attribute if name in graphs]
    copy.attribute_proto = [each for each in copy.attribute_proto if each.name in graphs]
    return copy


def _has_graph(attribute: AttributeProto) -> bool:
    return attribute.type in (AttributeType.GRAPH, AttributeType.GRAPHS)
