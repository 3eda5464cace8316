"""The result of inference: the facts of each body, for each time that it is entered."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from typing import TypeAlias

from onnxtyped._graph.names import Body
from onnxtyped._semantics.inference.demanded import Demand
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, join
from onnxtyped._semantics.inference.findings import Descent, Doubt, Finding
from onnxtyped._types.sizes import Size
from onnxtyped.proto import AttributeProto, NodeProto


class Frame:
    """The main graph, a subgraph, or one call of a function."""

    def __init__(
        self,
        body: Body,
        opsets: Mapping[str, int],
        arguments: Mapping[str | None, AttributeProto | None] | None = None,
        outer: Frame | None = None,
        route: tuple[Descent, ...] = (),
        conditional: bool = False,
    ) -> None:
        self.body, self.opsets, self.route, self.conditional = body, opsets, route, conditional
        self.arguments = arguments
        """In a call of a function: its attributes, defaults included."""
        self.facts: dict[str, Fact] = {}
        """For the names that the body itself defines."""
        self._in_sight: tuple[dict[str, Fact], ...] = (self.facts,)
        """To hold `outer` would make a cycle, and keep the graph alive."""
        if outer:
            self._in_sight += outer._in_sight
        self.omitted: set[str] = set()
        """A function's inputs that this call leaves out."""
        self.children: dict[int, list[Frame]] = {}
        self.doubts: dict[int, Doubt] = {}
        """By the node's position."""
        self.demands: dict[int, list[Demand]] = {}
        """By the node's position, if they were asked for."""
        self.forcing: list[NodeProto] = []
        """The nodes from which something was learnt of the sizes at other nodes."""
        self.runs: Size | None = None
        """How often a nested graph runs each time that its node does, if that is known."""

    def fact(self, name: str) -> Fact:
        """What is known of `name`, here or in the graphs around."""
        for facts in self._in_sight:
            if name in facts:
                return facts[name]
        return UNKNOWN

    def given(self, inputs: Sequence[str]) -> list[Fact | None]:
        """The facts of a node's inputs, with None for each that is left out."""
        own = list(map(self.facts.get, inputs))
        if all(own) and all(inputs):
            return own
        return [self.fact(name) if name and name not in self.omitted else None for name in inputs]

    def inner(self, node: NodeProto) -> list[Frame]:
        """The frames of the node's subgraphs, or of the function that it calls."""
        return self.children.get(id(node), [])

    def walk(self) -> Iterator[Frame]:
        """This frame and all below it."""
        stack = [self]
        while stack:
            yield (frame := stack.pop())
            stack += [child for children in frame.children.values() for child in children]


Recover: TypeAlias = Callable[[Frame, NodeProto, list[Fact]], list[Fact]]
Amend: TypeAlias = Callable[[Frame, NodeProto, int, list[Fact]], list[Fact]]
"""Given a node that has demands, its position and its outputs' facts, the facts to go on with."""


class Inference:
    """What one pass over a model found. It does not follow later changes to the model."""

    def __init__(
        self, root: Frame, uncalled: list[Frame], findings: list[Finding], complete: bool
    ) -> None:
        self.root, self.findings = root, findings
        self.complete = complete
        """False if calls were skipped: recursive ones, or those past the limit of work."""
        self._frames: dict[int, list[Frame]] = {}
        for top in (root, *uncalled):
            for frame in top.walk():
                self._frames.setdefault(id(frame.body), []).append(frame)

    def frames(self, body: Body) -> list[Frame]:
        """One frame for a graph; for a function, or a graph in one, a frame for each call."""
        return self._frames.get(id(body), [])

    def fact(self, body: Body, name: str) -> Fact:
        """What holds for `name`, as `body` sees it, in every call."""
        frames = self._frames.get(id(body))
        if not frames or not (self.complete or frames[0].arguments is None):
            return UNKNOWN
        if len(frames) == 1:
            return frames[0].fact(name)
        return reduce(join, (frame.fact(name) for frame in frames))
