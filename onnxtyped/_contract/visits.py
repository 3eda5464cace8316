"""The frames of one inference as a tree, with the nodes in each that a runtime cannot drop."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from onnxtyped._graph import names
from onnxtyped._graph.constants import constant_of
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped.proto import FunctionProto, NodeProto, TensorProto


class Route:
    """A frame, and the way to it."""

    def __init__(self, frame: Frame, outer: Route | None = None) -> None:
        self.frame, self.outer = frame, outer
        self.is_call = isinstance(frame.body, FunctionProto)
        self.live: set[int] = set()
        """The positions of the nodes that the model's outputs depend on."""
        self.inner = {
            children[0].route[-1].position: [Route(child, self) for child in children]
            for children in frame.children.values()
        }
        self._needed: set[str] = set()

    @cached_property
    def nodes(self) -> list[NodeProto]:
        return list(self.frame.body.node)

    @cached_property
    def writers(self) -> dict[str, int]:
        return {name: at for at, node in enumerate(self.nodes) for name in node._output if name}

    def walk(self) -> Iterator[Route]:
        yield self
        for children in self.inner.values():
            for child in children:
                yield from child.walk()

    def source(self, name: str) -> tuple[Route, str] | None:
        """Where a value that no node here writes comes from, if that is further out."""
        if self.outer is None or name in self.writers:
            return None
        if not isinstance(body := self.frame.body, FunctionProto):
            return None if name in self.frame.facts else (self.outer, name)
        given = dict(zip(body.input, self.frame.route[-1].node.input, strict=False))
        return (self.outer, given[name]) if given.get(name) else None

    def stored(self, name: str) -> TensorProto | None:
        """What a Constant node holds for a value, or an initializer that cannot be fed."""
        if outside := self.source(name):
            return outside[0].stored(outside[1])
        if name in self.writers:
            held = constant_of(self.nodes[self.writers[name]])
            return held if isinstance(held, TensorProto) else None
        body = self.frame.body
        if isinstance(body, FunctionProto) or name in names.input_names(body):
            return None
        return next((each for each in body.initializer if each.name == name), None)

    def result(self, name: str) -> tuple[Route, str] | None:
        """Where a value that a call of a function writes comes from."""
        position = self.writers[name]
        for child in self.inner.get(position, ()):
            if child.is_call:
                index = list(self.nodes[position].output).index(name)
                return child, names.output_names(child.frame.body)[index]
        return None

    def keep(self, wanted: Iterable[str]) -> None:
        """Fills in `live`. A runtime may fold a value whose elements are known, such as the shape
        of a tensor of fixed size, and then drop what that was computed from."""
        pending = [(self, name) for name in wanted]
        while pending:
            visit, name = pending.pop()
            if name in visit._needed:
                continue
            visit._needed.add(name)
            if (position := visit.writers.get(name)) is None:
                pending += filter(None, [visit.source(name)])
                continue
            fact = visit.frame.facts.get(name)
            if fact and fact.values and all(type(v) in (int, float) for v in fact.values):
                continue
            visit.live.add(position)
            if position in visit.inner and (inside := visit.result(name)):
                pending.append(inside)
                continue
            pending += [(visit, read) for read in visit.nodes[position]._input]
            for child in visit.inner.get(position, ()):
                if child.frame.runs != 0:
                    pending += [(child, each) for each in names.output_names(child.frame.body)]
