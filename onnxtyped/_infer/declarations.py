"""The facts that a model declares: those of its inputs, and those that fill gaps further in."""

from collections.abc import Callable, Mapping

from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.names import Body
from onnxtyped._infer.facts import Fact, map_sizes
from onnxtyped._infer.knowledge import Assumptions, Knowledge
from onnxtyped._types.size_math import free_names, is_resolved
from onnxtyped._types.size_text import CACHE_NAME, parse, parse_expression
from onnxtyped._types.sizes import Size, named, terms_of
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped.proto import GraphProto

_LAYOUT_ONLY = frozenset(("Identity", "Cast", "Transpose", "Gather", "Split", "Squeeze", "Slice"))


def declared_types(body: Body) -> dict[str, list[ValueType]]:
    """The declarations of a body's outputs and inner values. A name can have several."""
    found: dict[str, list[ValueType]] = {}
    for info in (
        (*body.output, *body.value_info) if isinstance(body, GraphProto) else body.value_info
    ):
        if (stated := declared_type(info)) is not None:
            found.setdefault(info.name or "", []).append(stated)
    return found


def _appended_to(graph: GraphProto) -> set[str]:
    """The values that Concat or an attention operator extends, as a decoder does its cache."""
    found: set[str] = set()
    for node in reversed(graph.node):
        if node.op_type == "Concat":
            found.update(node.input)
        elif "Attention" in (node.op_type or ""):
            found.update(node.input[3:])
        elif node.op_type in _LAYOUT_ONLY and not found.isdisjoint(node.output):
            found.update(node.input[:1])
    return found


def _names_in(declared: ValueType | None) -> list[str]:
    shape = declared.shape if isinstance(declared, TensorType) else None
    return [dim for dim in shape or () if isinstance(dim, str)]


class Inputs:
    """The main graph's inputs, and the sizes that their dimensions' names stand for."""

    def __init__(
        self,
        graph: GraphProto,
        overrides: Mapping[str, ValueType | Fact],
        assume: Assumptions,
        knowledge: Knowledge,
    ) -> None:
        self._assume, self._knowledge = assume, knowledge
        self.types = {
            info.name or "": overrides.get(info.name or "") or declared_type(info)
            for info in graph.input
        }
        extended = _appended_to(graph)
        self._names: set[str] = set()
        self._positive: set[str] = set()
        self._seen: set[str] = set()
        for name, declared in self.types.items():
            if not isinstance(declared, Fact):
                dims = _names_in(declared)
                self._names.update(dims)
                is_cache = name in extended or CACHE_NAME.search(name)
                leading = isinstance(declared, TensorType) and (declared.shape or ())[:1]
                batch = dims[:1] if len(dims) > 1 and leading == (dims[0],) else []
                self._positive.update(batch if is_cache else dims)

    def symbol(self, name: str) -> Size:
        """The size that a name in a declaration stands for."""
        positive = self._assume.positive and name in self._positive and not CACHE_NAME.search(name)
        return named(name, int(positive))

    def fact(self, name: str) -> Fact:
        declared = self.types[name]
        if isinstance(declared, Fact):
            return declared
        if isinstance(declared, TensorType) and declared.shape is not None:
            return Fact("tensor", declared.dtype, tuple(map(self._dimension, declared.shape)))
        return declared_fact(declared, self.symbol)

    def _dimension(self, dim: int | str | None) -> Size:
        size = parse(dim, self.symbol)
        if size is None:
            return self._knowledge.varying()
        if not isinstance(dim, str) or isinstance(size, int):
            return size
        if not self._is_trusted(dim, size):
            size = self.symbol(dim)
        if dim in self._seen and not self._assume.shared_names:
            return self._knowledge.varying(int(self._assume.positive and dim in self._positive))
        self._seen.add(dim)
        return size

    def _is_trusted(self, dim: str, size: Size) -> bool:
        """Whether an input's `past + seq` is read as a sum, rather than as one more name."""
        if parse_expression(dim) is None or dim.isidentifier():
            return True
        # Exporters declare a mask as `past + 1`, and it is then fed whole prompts.
        usually_false = CACHE_NAME.search(dim) and () in terms_of(size)
        return self._assume.shared_names and free_names(size) <= self._names and not usually_false


def declared_fact(declared: ValueType | None, symbol: Callable[[str], Size]) -> Fact:
    """What a declaration says, except that a name need not be one size for all of many items."""
    fact = Fact.of_type(declared, symbol)
    is_many = fact.item and not (fact.kind == "optional" and fact.item.item is None)
    return map_sizes(fact, lambda _: None) if is_many else fact


def filled(inferred: Fact, declared: Fact, varies: Callable[[Size | None], bool]) -> Fact:
    """`inferred`, with its gaps filled from a declaration that does not contradict it."""
    if inferred.kind is None:
        return declared
    if declared.kind is None:
        return inferred

    def choose(ours: Size | None, theirs: Size | None) -> Size | None:
        believed = theirs is not None and not is_resolved(ours) and not varies(ours)
        return theirs if ours is None or believed else ours

    shape = declared.shape if inferred.shape is None else inferred.shape
    if inferred.shape is not None and declared.shape is not None:
        shape = tuple(map(choose, inferred.shape, declared.shape))
    item = inferred.item or declared.item
    if inferred.item and declared.item and inferred.length != 0:
        item = filled(inferred.item, declared.item, varies)
    return inferred._replace(dtype=inferred.dtype or declared.dtype, shape=shape, item=item)
