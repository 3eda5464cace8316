"""Pairs the nodes of two graphs, and with them the values. Every pass is linear."""

from collections import ChainMap, deque
from collections.abc import Callable, Hashable

from onnxtyped._graph import names
from onnxtyped._graph.constants import held_tensors
from onnxtyped._graph.order import node_dependencies, topological
from onnxtyped._graph.weights import tensor_view
from onnxtyped._schema.domains import function_key
from onnxtyped.proto import NodeProto


def operator_of(node: NodeProto) -> Hashable:
    return function_key(node.domain, node.op_type, node.overload)


def _uses(node: NodeProto) -> list[str]:
    """The inputs in their places, then what nested graphs capture."""
    return [*node.input, *(n for _, graph in names.subgraphs(node) for n in names.captured(graph))]


class _Side:
    def __init__(self, body: names.Body, outer: Callable[[str], str]) -> None:
        self.nodes = [body.node[i] for i in topological(node_dependencies(body.node))[0]]
        self.weights = set(names.weight_names(body))
        self.inputs = [name for name in names.input_names(body) if name not in self.weights]
        self.outputs = names.output_names(body)
        self.free = dict(enumerate(self.nodes))
        self.producers = {
            name: i for i, node in enumerate(self.nodes) for name in node.output if name
        }
        self.shapes = self._structure(body, outer)

    def _structure(self, body: names.Body, outer: Callable[[str], str]) -> list[int]:
        """For each node, a hash of all that it computes, in which no name plays a part."""
        held = {name: tensor_view(tensor) for name, tensor in held_tensors(body).items()}
        known = {name: hash((view.dtype, view.shape)) for name, view in held.items()}
        known |= {name: hash(("input", position)) for position, name in enumerate(self.inputs)}
        hashes = []
        for node in self.nodes:
            settings = sorted(
                (
                    a.name or "",
                    repr((a.i, a.f, a.s, a._ints if isinstance(a._ints, list) else None)),
                )
                for a in node.attribute
            )
            inputs = [known.get(name) or hash(outer(name)) for name in _uses(node)]
            own = known.get(node.output[0]) if node.op_type == "Constant" and node.output else None
            hashes.append(hash((operator_of(node), own, *settings, *inputs)))
            known |= {name: hash((hashes[-1], i)) for i, name in enumerate(node.output) if name}
        return hashes


class Matching:
    """`values` maps a name in `a` to the name of the same value in `b`."""

    def __init__(self, a: names.Body, b: names.Body, outer: ChainMap[str, str]) -> None:
        self.a, self.b = _Side(a, lambda name: outer.get(name, name)), _Side(b, str)
        self.values = outer.new_child()
        self.pairs: dict[int, int] = {}
        self.values.update(pair_names(self.a.inputs, self.b.inputs))
        self.values.update({name: name for name in self.a.weights & self.b.weights})
        self._by_key(lambda s, i, n: (operator_of(n), n.name, *n.input, "", *n.output))
        self._by_key(lambda s, i, n: s.shapes[i], unique=True)
        self._by_key(lambda s, i, n: n.name and (operator_of(n), n.name), unique=True)
        self._backwards()
        self._by_key(lambda s, i, n: (operator_of(n), *n.output))
        self._by_key(lambda s, i, n: s.shapes[i])
        self._forwards()
        self._backwards()
        self._by_key(lambda s, i, n: n.name, unique=True)
        self._by_key(lambda s, i, n: tuple(n.output), unique=True)
        self._pair_weights()

    def _pair(self, i: int, j: int) -> None:
        self.pairs[i] = j
        outputs = zip(self.a.free.pop(i).output, self.b.free.pop(j).output, strict=False)
        self.values.update({x: y for x, y in outputs if x and y})

    def _by_key(
        self, key: Callable[[_Side, int, NodeProto], Hashable], *, unique: bool = False
    ) -> None:
        groups: dict[Hashable, tuple[list[int], list[int]]] = {}
        for number, side in enumerate((self.a, self.b)):
            for position, node in side.free.items():
                if found := key(side, position, node):
                    groups.setdefault(found, ([], []))[number].append(position)
        for first, second in groups.values():
            if not unique or len(first) == len(second) == 1:
                for i, j in zip(first, second, strict=False):
                    self._pair(i, j)

    def _forwards(self) -> None:
        """Pairs nodes of one operator that read the same values, weights aside."""
        waiting: dict[Hashable, deque[int]] = {}
        for j, node in self.b.free.items():
            key = operator_of(node), *(n for n in node.input if n not in self.b.weights)
            waiting.setdefault(key, deque()).append(j)
        for i, node in list(self.a.free.items()):
            inputs = [self.values.get(n, n) for n in node.input if n not in self.a.weights]
            if inputs and (queue := waiting.get((operator_of(node), *inputs))):
                self._pair(i, queue.popleft())

    def _backwards(self) -> None:
        """Pairs nodes of one operator that feed the same output or paired nodes."""
        pending = list(pair_names(self.a.outputs, self.b.outputs).items())
        for i, j in self.pairs.items():
            pending += zip(_uses(self.a.nodes[i]), _uses(self.b.nodes[j]), strict=False)
        while pending:
            x, y = pending.pop()
            i, j = self.a.producers.get(x, -1), self.b.producers.get(y, -1)
            if i in self.a.free and j in self.b.free:
                first, second = self.a.nodes[i], self.b.nodes[j]
                if operator_of(first) == operator_of(second):
                    self._pair(i, j)
                    pending += zip(_uses(first), _uses(second), strict=False)

    def _pair_weights(self) -> None:
        """A weight that has lost its name is the new one that the same node reads in its place."""
        old, new = self.a.weights - self.b.weights, self.b.weights - self.a.weights
        for i, j in sorted(self.pairs.items()) if old and new else ():
            for x, y in zip(_uses(self.a.nodes[i]), _uses(self.b.nodes[j]), strict=False):
                if x in old and y in new:
                    self.values[x] = y
                    old.remove(x)
                    new.remove(y)


def pair_names(first: list[str], second: list[str]) -> dict[str, str]:
    """Equal names pair up, and then the rest by position."""
    shared = set(first) & set(second)
    rest = zip(first, second, strict=False)
    return {name: name for name in first if name in shared} | {
        x: y for x, y in rest if x not in shared and y not in shared
    }
