"""What is known around a node that is being converted."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Protocol

from onnxtyped._graph.core import Scope
from onnxtyped._graph.names import Body
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from onnxtyped._semantics.inference.refining import refine
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto

OLDEST_OPSET = 7


class Requirements(Protocol):
    """What the converted nodes must suit, beside the opset."""

    blocked: set[int]
    """By identity, the nodes that it cannot run as they are."""
    refused: list[tuple[NodeProto, str]]
    """Gains each node that cannot be converted, with the cause. Those stay as they are."""

    def lacks(self, site: "Site", node: NodeProto) -> str | None:
        """Why it cannot run a node that has arrived in its opset."""

    def remedies(self, site: "Site", node: NodeProto, opset: int) -> Iterable[Callable[..., None]]:
        """Rules to try for a node that is refused, before it is written out."""


class Evidence:
    """Inference over the unconverted model, run only if a rule asks."""

    def __init__(self, model: ModelProto) -> None:
        self._model = model

    @cached_property
    def inferred(self) -> Inference:
        return infer_model(self._model, declared=False, lasting=True)

    @cached_property
    def declared(self) -> Inference:
        return infer_model(self._model, lasting=True)

    @cached_property
    def usual(self) -> Inference:
        """For what only decides whether a node is valid, and not what it computes."""
        return infer_model(self._model, assume=USUAL, lasting=True)

    def fact(self, body: Body, name: str) -> Fact:
        """What holds for a value in every call. A declaration fills in no more than an element
        type and a rank, since declared sizes are often left over from one input."""
        fact = self.inferred.fact(body, name)
        if fact.dtype and fact.shape is not None:
            return fact
        stated = self.declared.fact(body, name)
        shape = stated.shape and (None,) * len(stated.shape)
        return refine(fact, stated._replace(shape=shape, values=None, fill=None), lambda *_: False)


class Site:
    """The graph or function in which a node stands, and the opset that it is to get."""

    def __init__(
        self,
        evidence: Evidence,
        scope: Scope,
        domain: str,
        target: int,
        runtime: Requirements | None,
    ) -> None:
        self.evidence, self.scope, self.domain, self.target = evidence, scope, domain, target
        self.runtime = runtime
        self.replacing: list[tuple[str, str]] = []
        """The operators for which a remedy is being tried."""
        self.constants: list[NodeProto] = []
        """The Constants that rules made. Only those that are still read go into the model."""
        self.made: dict[str, Fact] = {}
        """The values that rules made for the present node."""
        self.fitting: set[object] = set()
        """The operators and types that were found to suit each other."""
        self.shapes_may_change = False
        self.unloadable: list[str] = []
        """The nodes that onnxruntime loaded and no longer does, as a report words them."""

    def fresh(self, stem: str) -> str:
        self.made[name := self.scope.tree.fresh_name(stem)] = UNKNOWN
        return name

    def fact(self, name: str) -> Fact:
        return self.made[name] if name in self.made else self.evidence.fact(self.scope.body, name)

    def result(self, node: NodeProto, opset: int, position: int) -> Fact:
        try:
            return infer_node(node, self.fact, {"": opset}, assume=SOUND)[position]
        except NodeFault:
            return UNKNOWN

    def cases(self, name: str) -> list[Fact]:
        """What holds for a value in each call."""
        if name in self.made or not self.is_in_function:
            return [self.fact(name)]
        return [frame.fact(name) for frame in self.evidence.declared.frames(self.scope.body)]

    @property
    def is_in_function(self) -> bool:
        return isinstance(self.scope.tree.root.body, FunctionProto)

    def _calls(self) -> list[Frame] | None:
        """None if inference could not follow them all."""
        inference = self.evidence.inferred
        return inference.frames(self.scope.body) if inference.complete else None

    def is_always_given(self, name: str) -> bool:
        """False for a function's input that some call may omit."""
        slot = self.scope.find(name) if self.is_in_function else None
        if slot is None or not slot.is_input or slot.scope.parent is not None:
            return True
        calls = self._calls()
        return calls is not None and not any(name in frame.omitted for frame in calls)

    def is_always_passed(self, attribute: str) -> bool:
        """Whether each call gives the function's attribute a value, if only its default."""
        calls = self._calls()
        return calls is not None and all(
            frame.arguments is None or attribute in frame.arguments for frame in calls
        )
