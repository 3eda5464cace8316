"""Topological order. Iterative, since a chain can be far longer than the recursion limit."""

from collections.abc import Sequence

from onnxtyped._graph import names
from onnxtyped._schema.domains import function_key
from onnxtyped.proto import NodeProto


def topological(dependencies: Sequence[Sequence[int]]) -> tuple[list[int], list[list[int]]]:
    """An order with each item after those that it depends on, and the cycles that prevent one.

    Items that are in order already stay as they are. No item is in two of the reported cycles.
    """
    order: list[int] = []
    cycles: list[list[int]] = []
    depth: dict[int, int] = {}  # the place on the path, or -1 once done
    for start in range(len(dependencies)):
        if start in depth:
            continue
        path, pending, reported = [start], [iter(dependencies[start])], -1
        depth[start] = 0
        while path:
            item = next(pending[-1], None)
            if item is None:
                depth[path[-1]] = -1
                order.append(path.pop())
                pending.pop()
                reported = min(reported, len(path) - 1)
            elif item not in depth:
                depth[item] = len(path)
                path.append(item)
                pending.append(iter(dependencies[item]))
            elif depth[item] > reported:
                cycles.append(path[depth[item] :][::-1])
                reported = len(path) - 1
    return order, cycles


def node_dependencies(nodes: Sequence[NodeProto]) -> list[list[int]]:
    """For each node, the positions of those whose outputs it, or a graph in it, reads."""
    producers: dict[str, int] = {}
    for position, node in enumerate(nodes):
        for name in node.output:
            producers.setdefault(name, position)
    return [[producers[name] for name in names.reads(node) if name in producers] for node in nodes]


def ancestors(
    nodes: Sequence[NodeProto], wanted: Sequence[str], stop: set[str]
) -> tuple[set[int], set[str]]:
    """The positions of the nodes that `wanted` needs, short of `stop`, and every name reached."""
    producers = {name: position for position, node in enumerate(nodes) for name in node.output}
    positions: set[int] = set()
    reached, stack = set(wanted), list(wanted)
    while stack:
        name = stack.pop()
        position = None if name in stop or not name else producers.get(name)
        if position is not None and position not in positions:
            positions.add(position)
            fresh = [read for read in names.reads(nodes[position]) if read not in reached]
            reached.update(fresh)
            stack += fresh
    return positions, reached


def calls(root: names.Body) -> set[tuple[str, str, str]]:
    """The key of every operator or function that `root` calls."""
    return {
        function_key(n.domain, n.op_type, n.overload) for b in names.bodies(root) for n in b.node
    }
