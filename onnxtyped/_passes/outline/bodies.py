"""Writes a layer as a function. It says only what is true of every repeat."""

from collections.abc import Collection, Mapping, Sequence

from onnxtyped._graph import names
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import every_node, key_of
from onnxtyped._graph.modules import Module, module_of, shared_start
from onnxtyped._graph.renaming import copy_nodes
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.layers.grouping import Layer, Part, Repeat, inputs_of
from onnxtyped._semantics.layers.naming import snake_case
from onnxtyped.proto import FunctionProto, NodeProto, OperatorSetIdProto

DOMAIN = "onnxtyped.layers"


class LayerFunctions:
    """Ask for a layer's function after those of the layers that it holds are in `names`."""

    def __init__(self, opsets: Mapping[str, int]) -> None:
        self._opsets = opsets
        self.names: dict[Layer, str] = {}
        self._modules: dict[Part, Module] = {}

    def module(self, part: Part) -> Module:
        """The one that holds each of its nodes that names any."""
        if part not in self._modules:
            inner = map(self.module, part.parts) if isinstance(part, Repeat) else [module_of(part)]
            self._modules[part] = shared_start(filter(None, inner))
        return self._modules[part]

    def imports(self, domains: Collection[str]) -> list[OperatorSetIdProto]:
        used = sorted(self._opsets.keys() & domains)
        return [OperatorSetIdProto(domain=each, version=self._opsets[each]) for each in used]

    def function(self, layer: Layer) -> FunctionProto:
        first, values, labels = layer.repeats[0], names.FreeNames(()), names.FreeNames(())
        stems = ("weight" if held_by(slot) else "input" for slot in first.inputs)
        inputs = list(map(values.fresh, stems))
        made: dict[Slot | None, str] = {None: ""}
        nodes = []
        rows = zip(*(repeat.parts for repeat in layer.repeats), strict=True)
        for part, row, arguments in zip(first.parts, rows, layer.arguments, strict=True):
            pairs = zip(inputs_of(part), arguments, strict=True)
            reads = [made[slot] if at is None else inputs[at] for slot, at in pairs]
            if isinstance(part, Repeat):
                node = new_node(self.names[part.layer], reads, (), domain=DOMAIN)
            else:
                node = _copy(part, reads, values)
                _keep_shared_notes(node, row)
            stem = snake_case(node.op_type or "") or "value"
            made |= {slot: values.fresh(stem) for slot in part.outputs if slot}
            node.output = [made[slot] for slot in part.outputs]
            node.name = labels.fresh("/".join([*self._path(layer, row), node.op_type or ""]))
            nodes.append(node)
        outputs = [made[slot] for slot in first.outputs]
        found = FunctionProto(
            name=layer.name, domain=DOMAIN, input=inputs, output=outputs, node=nodes
        )
        found.opset_import = self.imports({key_of(node)[0] for node in every_node(found)})
        return found

    def _path(self, layer: Layer, row: Sequence[Part]) -> Module:
        """The module of corresponding parts within their repeats, as far as they agree."""
        pairs = zip(row, layer.repeats, strict=True)
        paths = [self.module(part)[len(self.module(repeat)) :] for part, repeat in pairs]
        path = shared_start(paths)
        if isinstance(first := row[0], Repeat) and not (path and len(set(paths)) == 1):
            return (*path, first.layer.name) if any(paths) else first.module[-1:]
        return path


def _copy(entry: Entry, reads: list[str], values: names.FreeNames) -> NodeProto:
    """`reads` names its inputs, and then what its graphs capture."""
    count = len(entry.inputs)
    captured = zip(inputs_of(entry)[count:], reads[count:], strict=True)
    new_names = {slot.name: "" for slot in entry.outputs if slot}
    new_names |= {slot.name: name for slot, name in captured if slot}
    (node,) = copy_nodes([entry.message], new_names, lambda _: values.fresh("inner"), str)
    node.input = reads[:count]
    for inner in (each for _, graph in names.subgraphs(node) for each in every_node(graph)):
        inner.name, inner.doc_string, inner.metadata_props = None, None, []
    for attribute in node.attribute:
        if attribute.t:
            attribute.t.name = None
    return node


def _keep_shared_notes(node: NodeProto, row: Sequence[Part]) -> None:
    others = [part.message for part in row if isinstance(part, Entry)]
    if node.doc_string and any(other.doc_string != node.doc_string for other in others):
        node.doc_string = None
    if notes := node.metadata_props:
        shared = set.intersection(*({(n.key, n.value) for n in o.metadata_props} for o in others))
        node.metadata_props = [note for note in notes if (note.key, note.value) in shared]
