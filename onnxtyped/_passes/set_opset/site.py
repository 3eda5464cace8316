"""What is known around a node that is being converted."""

from functools import cached_property

from onnxtyped._graph.core import Scope
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto

_ASSUMED = USUAL._replace(forced=False)


class Evidence:
    """Inference over the unconverted model, run only if a rule asks."""

    def __init__(self, model: ModelProto) -> None:
        self._model = model

    @cached_property
    def inferred(self) -> Inference:
        return infer_model(self._model, declared=False, assume=_ASSUMED)

    @cached_property
    def declared(self) -> Inference:
        return infer_model(self._model, assume=_ASSUMED)


class Site:
    """The graph or function in which a node stands, and the opset that it is to get."""

    def __init__(self, evidence: Evidence, scope: Scope, target: int) -> None:
        self.evidence, self.scope, self.target = evidence, scope, target
        self.constants: dict[str, NodeProto] = {}
        """The Constants that rules made. Only those that are still read go into the model."""
        self.helpers: dict[str, tuple[NodeProto, int]] = {}
        """For each value that a rule made, its node and the opset that this is written in."""
        self._facts: dict[str, Fact] = {}
        self.shapes_may_change = False

    def fact(self, name: str) -> Fact:
        """What holds for a value in every call. A declaration fills in no more than an element
        type and a rank, since declared sizes are often left over from one input."""
        if name in self.helpers:
            return self._helper_fact(name)
        fact = self.evidence.inferred.fact(self.scope.body, name)
        if fact.dtype and fact.shape is not None:
            return fact
        stated = self.evidence.declared.fact(self.scope.body, name)
        shape = fact.shape
        if shape is None and stated.shape is not None:
            shape = (None,) * len(stated.shape)
        return (fact if fact.kind else stated)._replace(dtype=stated.dtype, shape=shape)

    def _helper_fact(self, name: str) -> Fact:
        if name not in self._facts:
            node, opset = self.helpers[name]
            try:
                facts = infer_node(node, self.fact, {"": opset})
            except NodeFault:
                facts = [UNKNOWN] * len(node.output)
            self._facts.update(zip(node.output, facts, strict=True))
        return self._facts[name]

    def cases(self, name: str) -> list[Fact]:
        """What holds for a value in each call."""
        if name in self.helpers or not self.is_in_function:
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
