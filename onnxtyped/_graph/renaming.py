"""Copies nodes for another graph, and renames the values in such copies."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias

from onnxtyped._graph import filing, mentions, names
from onnxtyped._graph.editor import write_name
from onnxtyped._graph.scopes import update
from onnxtyped._wire.structure import deep_copy, walk
from onnxtyped.proto import GraphProto, NodeProto, TensorShapeProtoDimension, ValueInfoProto

Namer: TypeAlias = Callable[[str], str]
"""Gives a new name for an old one."""


def copy_nodes(
    nodes: Iterable[NodeProto], new_names: dict[str, str], fresh: Namer, label: Namer
) -> list[NodeProto]:
    """Copies for another graph. `new_names` says what values are called there, and gains a `fresh`
    name for each other output. `label` names the nodes, and nested graphs lose dimensions' names.
    """
    copies = [deep_copy(node) for node in nodes]
    for name in [name for node in copies for name in node._output if name]:
        if name not in new_names:
            new_names[name] = fresh(name)
    for node in copies:
        for _, graph in names.subgraphs(node):
            forget_dimension_names(declarations_in(graph))
        rename_in_node(node, new_names, fresh)
        node.name = node.name and label(node.name)
    return copies


def _write(places: Iterable[mentions.Place], new_names: Mapping[str, str]) -> None:
    for place in places:
        if place.read() in new_names:
            place.write(new_names[place.read()])


def rename_in_node(node: NodeProto, new_names: Mapping[str, str], namer: Namer) -> None:
    """`new_names` is for the values that the node sees, and `namer` for those of its graphs."""
    node.input = [new_names.get(name, name) for name in node._input]
    node.output = [new_names.get(name, name) for name in node._output]
    _write((place for _, place in mentions.in_node(node)), new_names)
    for _, graph in names.subgraphs(node):
        rename_nested(graph, new_names, namer)


def rename_nested(graph: GraphProto, outer: Mapping[str, str], namer: Namer) -> None:
    """`outer` is for the values that the graph captures."""
    scopes = update(filing.uproot(graph)).inwards()
    for scope in scopes:
        for name, slot in sorted(scope.slots.items()):
            if name:
                write_name(slot, namer(name) if slot.is_defined else outer.get(name, name))
    for scope in scopes:
        filing.detach(scope)
        scope.slots.clear()


def rename_in_graph(graph: GraphProto, new_names: Mapping[str, str], namer: Namer) -> None:
    """`new_names` is for the graph's own values as well."""
    for node in graph.node:
        rename_in_node(node, new_names, namer)
    for field in mentions.LISTS:
        _write(map(mentions.subject_of, getattr(graph, field)), new_names)
    for note in graph.quantization_annotation:
        _write((place for _, place in mentions.in_annotation(note)), new_names)
    filing.bare_scope(graph).touch("")


def named_dimensions(infos: Iterable[ValueInfoProto]) -> Iterator[TensorShapeProtoDimension]:
    """The dimensions that have a name. They may be changed, since no other copy shares them."""
    for info in infos:
        for part in walk(info.type) if info.type else ():
            if isinstance(part, TensorShapeProtoDimension) and part.dim_param:
                yield part


def declarations_in(graph: GraphProto) -> Iterator[ValueInfoProto]:
    """Those of nested graphs too."""
    for body in names.bodies(graph):
        assert isinstance(body, GraphProto)
        yield from (*body.input, *body.output, *body.value_info)


def forget_dimension_names(infos: Iterable[ValueInfoProto]) -> None:
    """For a copy whose new surroundings may mean other sizes by the same names."""
    for dimension in named_dimensions(infos):
        dimension.dim_param = None
