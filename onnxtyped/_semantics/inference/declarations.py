"""The facts that a model declares: those of its inputs, and those that fill gaps further in."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Mapping

from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.names import Body
from onnxtyped._graph.outlines import declarations
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import Fact, map_sizes
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import CACHE_NAME, parse, parse_expression
from onnxtyped._types.sizes import Size, named, terms_of
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped.proto import GraphProto

_CACHE_INPUT = re.compile("past|cache|kv|mems|history|prev", re.IGNORECASE)
_STACKED_CACHE_RANK = 5
"""Keys and values in one tensor, unlike an image that is cut up and joined again."""


def declared_types(body: Body) -> dict[str, list[ValueType]]:
    """The declarations of a body's outputs and inner values. A name can have several."""
    found: dict[str, list[ValueType]] = {}
    outputs = body.output if isinstance(body, GraphProto) else ()
    for name, stated in declarations((*outputs, *body.value_info)):
        found.setdefault(name, []).append(stated)
    return found


def _extended_axes(graph: GraphProto) -> dict[str, set[int | None]]:
    """The axes along which Concat or attention extends a value, as a decoder does its cache.

    None stands for an axis that is not known, since the value is rearranged first.
    """
    found: dict[str, set[int | None]] = defaultdict(set)
    rearranging = operators_with("movement", "cast")
    for node in reversed(graph.node):
        op_type = node._op_type or ""
        if op_type == "Concat":
            axes: set[int | None] = {attribute.i or 0 for attribute in node._attribute}
            for name in node._input:
                found[name] |= axes
        elif "Attention" in op_type:
            for name in node._input[3:]:
                found[name].add(-2)
        elif op_type in rearranging and node._input and not found.keys().isdisjoint(node._output):
            axes = set().union(*[found.get(name, ()) for name in node._output])
            if axes:
                found[node._input[0]] |= axes if op_type in ("Identity", "Cast") else {None}
    return found


def _may_be_empty(name: str, axis: int, rank: int, extended: Container[int | None]) -> bool:
    if axis in extended or axis - rank in extended:
        return True
    is_cache = _CACHE_INPUT.search(name) or (None in extended and rank >= _STACKED_CACHE_RANK)
    return bool(is_cache) and (axis > 0 or rank == 1)


class Inputs:
    """The main graph's inputs, and the sizes that their dimensions' names stand for."""

    def __init__(
        self,
        graph: GraphProto,
        overrides: Mapping[str, ValueType | Fact],
        knowledge: Knowledge,
    ) -> None:
        self._is_usual, self._knowledge = knowledge.is_usual, knowledge
        self.types = {
            info.name or "": overrides.get(info.name or "") or declared_type(info)
            for info in graph.input
        }
        extended = _extended_axes(graph) if self._is_usual else {}
        self._names: set[str] = set()
        self._positive: set[str] = set()
        self._seen: set[str] = set()
        for name, declared in self.types.items():
            shape = declared.shape or () if isinstance(declared, TensorType) else ()
            for axis, dim in enumerate(shape):
                if isinstance(dim, str):
                    self._names.add(dim)
                    if not _may_be_empty(name, axis, len(shape), extended.get(name, ())):
                        self._positive.add(dim)

    def symbol(self, name: str) -> Size:
        """The size that a name in a declaration stands for."""
        positive = self._is_usual and name in self._positive and not CACHE_NAME.search(name)
        return named(name, int(positive))

    def fact(self, name: str) -> Fact:
        declared = self.types[name]
        if isinstance(declared, Fact):
            return declared
        if isinstance(declared, TensorType) and declared.shape is not None:
            return Fact("tensor", declared.dtype, tuple(map(self._dimension, declared.shape)))
        fact = declared_fact(declared, self.symbol)
        return fact if self._is_usual else map_sizes(fact, lambda _: None)

    def _dimension(self, dim: int | str | None) -> Size:
        size = parse(dim, self.symbol)
        if size is None:
            return self._knowledge.varying()
        if not isinstance(dim, str) or isinstance(size, int):
            return size
        if not self._is_trusted(dim, size):
            size = self.symbol(dim)
        if dim in self._seen and not self._is_usual:
            return self._knowledge.varying()
        self._seen.add(dim)
        return size

    def _is_trusted(self, dim: str, size: Size) -> bool:
        """Whether an input's `past + seq` is read as a sum, rather than as one more name."""
        if parse_expression(dim) is None or dim.isidentifier():
            return True
        # Exporters declare a mask as `past + 1`, and it is then fed whole prompts.
        usually_false = CACHE_NAME.search(dim) and () in terms_of(size)
        return self._is_usual and free_names(size) <= self._names and not usually_false


def declared_fact(declared: ValueType | None, symbol: Callable[[str], Size]) -> Fact:
    """What a declaration says, except that a name need not be one size for all of many items."""
    fact = Fact.of_type(declared, symbol)
    is_many = fact.item and not (fact.kind == "optional" and fact.item.item is None)
    return map_sizes(fact, lambda _: None) if is_many else fact
