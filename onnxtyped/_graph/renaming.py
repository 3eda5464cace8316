"""Renames values on bare messages: copies that are on their way into another graph."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from typing import TypeAlias

from onnxtyped._graph import mentions, names
from onnxtyped._wire.structure import walk
from onnxtyped.proto import GraphProto, NodeProto, TensorShapeProtoDimension, ValueInfoProto

Namer: TypeAlias = Callable[[str], str]
"""Gives the new name of a value that a nested graph defines."""


class FreeNames:
    """Gives out names that are not in use."""

    def __init__(self, used: Iterable[str]) -> None:
        self._used = set(used)
        self._counts: dict[str, int] = {}

    def fresh(self, stem: str) -> str:
        name = stem
        while name in self._used:
            self._counts[stem] = self._counts.get(stem, 0) + 1
            name = f"{stem}_{self._counts[stem]}"
        self._used.add(name)
        return name


def _write(places: Iterable[mentions.Place], new_names: MutableMapping[str, str]) -> None:
    for place in places:
        if place.read() in new_names:
            place.write(new_names[place.read()])


def rename_in_node(node: NodeProto, new_names: MutableMapping[str, str], namer: Namer) -> None:
    """`new_names` is for the values that the node sees. Any other keeps its name."""
    node.input = [new_names.get(name, name) for name in node.input]
    node.output = [new_names.get(name, name) for name in node.output]
    _write((place for _, place in mentions.in_node(node)), new_names)
    for _, graph in names.subgraphs(node):
        rename_nested(graph, new_names, namer)


def rename_nested(graph: GraphProto, outer: MutableMapping[str, str], namer: Namer) -> None:
    """`outer` is for the values that the graph captures."""
    own = {name: namer(name) for name in sorted(names.defined(graph))}
    rename_in_graph(graph, ChainMap(own, outer), namer)


def rename_in_graph(graph: GraphProto, new_names: MutableMapping[str, str], namer: Namer) -> None:
    """`new_names` is for the graph's own values as well."""
    for node in graph.node:
        rename_in_node(node, new_names, namer)
    for field in mentions.LISTS:
        _write(map(mentions.subject_of, getattr(graph, field)), new_names)
    for note in graph.quantization_annotation:
        _write((place for _, place in mentions.in_annotation(note)), new_names)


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
