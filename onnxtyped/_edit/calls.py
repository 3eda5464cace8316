"""What a call of a function stands for, and how large all of a model's calls are together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.functions import Functions, Key, callees_first, key_of
from onnxtyped._graph.scopes import defined_in
from onnxtyped._schema.catalog import signature_of
from onnxtyped._support.text import counted, quote
from onnxtyped._views.node import Node
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.structure import deep_copy, walk
from onnxtyped.errors import EditError
from onnxtyped.proto import AttributeProto, FunctionProto, NodeProto

_NODES, _PARTS, _BYTES = range(3)
_LIMITS = (1_000_000, "nodes"), (5_000_000, "edges, attributes and the like"), (1 << 30, "bytes")
"""On what expanding all calls may add to a model."""
DEEPEST_CALLS = 100


def omitted_inputs(call: NodeProto, function: FunctionProto) -> set[str]:
    """The function's inputs that the call leaves out. Raises `EditError` if it has too many."""
    for noun, given, taken in (
        ("input", call._input, function.input),
        ("output", call._output, function.output),
    ):
        if any(given[len(taken) :]):
            raise EditError(
                f"{Node(call)._subject()}: it has {counted(len(given), noun)}, "
                f"but the function has {len(taken)}"
            )
    return {name for i, name in enumerate(function.input) if not any(call._input[i : i + 1])}


def leave_out(nodes: Iterable[NodeProto], omitted: set[str]) -> None:
    """Takes the `omitted` values away from the nodes that read them."""
    for node in nodes if omitted else ():
        if not omitted.isdisjoint(node._input):
            inputs = ["" if name in omitted else name for name in node._input]
            signature = signature_of(*key_of(node)[:2], None)
            while len(inputs) > (signature.input_range[0] if signature else 0) and not inputs[-1]:
                inputs.pop()
            node.input = inputs
        for _, graph in names.subgraphs(node):
            leave_out(graph.node, omitted - defined_in(graph))


def arguments_of(call: NodeProto, function: FunctionProto) -> dict[str | None, AttributeProto]:
    """The call's attributes, and the defaults of those that it leaves out."""
    return {each.name: each for each in (*function.attribute_proto, *call._attribute)}


def bind_attributes(
    nodes: Iterable[NodeProto], arguments: Mapping[str | None, AttributeProto]
) -> None:
    """Replaces each reference by a copy of its argument, or drops it if there is none."""
    for node in nodes:
        for _, graph in names.subgraphs(node):
            bind_attributes(graph.node, arguments)
        bound = []
        for attribute in node._attribute:
            if not attribute.ref_attr_name:
                bound.append(attribute)
            elif argument := arguments.get(attribute.ref_attr_name):
                bound.append(copy := deep_copy(argument))
                copy.name = attribute.name
        node.attribute = bound


class _Extent(NamedTuple):
    """An upper bound on what something comes to when every call in it is expanded."""

    amounts: Counter[int | str | None]
    """What the limits count, and under an attribute's name how often its value is copied."""
    depth: int
    """Of calls within calls."""
    longest: int
    """Of the names, each of which begins with those of the calls that it came through."""


def _own_amounts(root: FunctionProto | AttributeProto) -> Counter[int | str | None]:
    amounts = Counter[int | str | None]({_BYTES: to_chunks(root).size})
    for part in walk(root):
        amounts[_PARTS] += 1
        if isinstance(part, NodeProto):
            amounts[_NODES] += 1
            amounts[_PARTS] += len(part._input) + len(part._output)
        elif isinstance(part, AttributeProto) and part.ref_attr_name:
            amounts[part.ref_attr_name] += 1
        elif isinstance(part, AttributeProto):  # an entry takes more in memory than in the file
            lists = part._ints, part._floats, part._strings
            amounts[_BYTES] += 8 * sum(len(each) for each in lists if isinstance(each, list))
    return amounts


class _Measure:
    def __init__(self, functions: Functions) -> None:
        self._extents: dict[Key, _Extent] = {}
        self._defaults: dict[Key, dict[str | None, _Extent]] = {}
        self.stored = Counter[int | str | None]()
        """What the functions hold as they are."""
        for function in callees_first(functions):
            defaults = {each.name: self.attribute(each) for each in function.attribute_proto}
            if any(isinstance(key, str) for each in defaults.values() for key in each.amounts):
                raise EditError(
                    f"a default attribute of the function {quote(function.name)} refers to "
                    "another attribute, which only the function's nodes may do"
                )
            own = _own_amounts(function)
            self.stored.update({each: own[each] for each in (_PARTS, _BYTES)})
            self._defaults[key_of(function)] = defaults
            self._extents[key_of(function)] = self.expanded([function], own)

    def attribute(self, attribute: AttributeProto) -> _Extent:
        return self.expanded(names.graphs_in(attribute), _own_amounts(attribute))

    def expanded(self, bodies: Iterable[names.Body], total: Counter[int | str | None]) -> _Extent:
        """`total`, with what the calls in `bodies` add."""
        deepest = longest = 0
        nodes = [node for body in bodies for node in body.node]
        for node in nodes:
            longest = max(longest, *map(len, (node.name or "", *node._input, *node._output)))
            if (callee := self._extents.get(key := key_of(node))) is None:
                nodes += [each for _, graph in names.subgraphs(node) for each in graph.node]
                continue
            for each in (_NODES, _PARTS, _BYTES):
                total[each] += callee.amounts[each]
            deepest = max(deepest, callee.depth + 1)
            longest = max(longest, len(node.name or node.op_type or "") + 1 + callee.longest)
            given = {a.name for a in node._attribute if not a.ref_attr_name}
            parts = [(a.name, self.attribute(a)) for a in node._attribute]
            parts += [item for item in self._defaults[key].items() if item[0] not in given]
            for name, part in parts:
                copies = callee.amounts[name]
                total.update({each: count * copies for each, count in part.amounts.items()})
                deepest, longest = max(deepest, part.depth), max(longest, part.longest)
        return _Extent(total, deepest, longest)


def check_expansion(graphs: Iterable[names.Body], functions: Functions) -> int:
    """How many nodes the calls would add. It refuses recursion, and calls that would expand past
    the limits, without expanding any."""
    measure = _Measure(functions)
    added, depth, longest = measure.expanded(graphs, Counter())
    if depth > DEEPEST_CALLS:
        raise EditError(
            f"the calls of functions nest {depth:,} deep, and the limit is {DEEPEST_CALLS}"
        )
    added.subtract(measure.stored)
    added[_BYTES] += max(added[_PARTS], 0) * longest
    for kind, (limit, noun) in enumerate(_LIMITS):
        if added[kind] > limit:
            raise EditError(
                f"the calls of functions expand to more than the limit of {limit:,} {noun}"
            )
    return added[_NODES]
