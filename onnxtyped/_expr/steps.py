"""What an expression is made of. Nothing here changes once it is made."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from numpy.typing import NDArray

from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType, NodeProto, SparseTensorProto, TensorProto

next_serial = itertools.count().__next__
_DEEPEST = 31
"""Protobuf allows 100 levels of messages, and a nested graph takes three."""


@dataclass(eq=False, slots=True, repr=False, weakref_slot=True)
class Step:
    serial: int = field(default_factory=next_serial, init=False)
    """A step is made after all that it reads, so these put steps in an order that can run."""

    def reads(self) -> Iterable[Term]:
        return ()

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        for name, value in state[1].items():
            setattr(self, name, value)
        self.serial -= 1 << 62  # before all that this process makes


@dataclass(eq=False, slots=True, repr=False)
class Term:
    """One output of a step."""

    step: Step
    fact: Fact
    index: int = 0
    is_declared: bool = False
    """Whether the user gave a type that inference cannot find, which a model must then declare."""

    @property
    def key(self) -> tuple[Step, int]:
        """Equal for two terms of one value, of which one may know more."""
        return self.step, self.index

    @property
    def type(self) -> ValueType | None:
        return self.fact.to_type()

    @property
    def dtype(self) -> DataType | None:
        """The element type, if this is known to be a tensor of one."""
        return (self.fact.kind == "tensor" and self.fact.dtype) or None

    @property
    def shape(self) -> tuple[Dim, ...] | None:
        found = self.type
        return found.shape if isinstance(found, TensorType) else None


def new_term(step: Step, fact: Fact, index: int = 0, *, is_declared: bool = False) -> Term:
    """A term whose unknown sizes each have a symbol, so that they can be followed."""
    return Term(step, with_symbols(fact, Knowledge(forced=False)), index, is_declared)


class Expression:
    """What users hold: a term behind Python's operators, where `==` builds a node."""

    _term: Term

    def __getstate__(self) -> dict[str, object]:
        """The steps come first and in order, so that pickle need not recurse along them."""
        steps = every_step(steps_behind([self._term])[0])
        return {"_steps": sorted(steps, key=lambda step: step.serial), **vars(self)}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update((name, value) for name, value in state.items() if name != "_steps")


@dataclass(eq=False, slots=True, repr=False)
class Input(Step):
    name: str
    type: ValueType


@dataclass(eq=False, slots=True, repr=False)
class Parameter(Step):
    """An argument of a body or of a pattern."""

    name: str


@dataclass(eq=False, slots=True, repr=False)
class Constant(Step):
    tensor: TensorProto
    name: str = ""
    literal: NDArray[Any] | None = None
    """The Python numbers that it was made from, if it took its type from a neighbour."""


@dataclass(eq=False, slots=True, repr=False)
class Loaded(Step):
    """A value of an existing model."""

    value: Value
    constant: TensorProto | SparseTensorProto | None


class Body:
    """A nested graph. It holds the steps that were made while its function ran."""

    def __init__(self, start: int, parameters: Sequence[Term], results: Sequence[Term]) -> None:
        self.parameters, self.results = parameters, results
        self.steps, self.captures = steps_behind(results, start)


@dataclass(eq=False, slots=True, repr=False)
class Apply(Step):
    """One operator."""

    node: NodeProto
    """The operator and its attributes, and its ports' names for those of values."""
    opset: int | None
    """None for what Python's own operators make, which suits any opset."""
    inputs: Sequence[Term | None]
    bodies: Mapping[str, Body]
    open_attributes: Mapping[str, Term]
    """The attributes that are parameters of a pattern."""

    def reads(self) -> Iterable[Term]:
        captures = (term for body in self.bodies.values() for term in body.captures)
        return itertools.chain(filter(None, self.inputs), captures)


@dataclass(eq=False, slots=True, repr=False)
class Call(Step):
    """A whole model."""

    model: Model
    inputs: Mapping[str, Term]

    def reads(self) -> Iterable[Term]:
        return self.inputs.values()


def steps_behind(
    results: Iterable[Term], start: float = -math.inf
) -> tuple[list[Step], list[Term]]:
    """The steps from serial `start` on that `results` need, in order, and the older terms."""
    steps: dict[Step, None] = {}
    older, stack = [], list(results)
    while stack:
        term = stack.pop()
        if (step := term.step).serial < start:
            older.append(term)
        elif step not in steps:
            steps[step] = None
            stack += step.reads()
    return sorted(steps, key=attrgetter("serial")), older


def every_step(steps: Iterable[Step]) -> list[Step]:
    """The steps, and those of their bodies at any depth."""
    found = list(steps)
    for step in found:
        if isinstance(step, Apply):
            found += [inner for body in step.bodies.values() for inner in body.steps]
    return found


def check_depth(depth: int) -> None:
    if depth > _DEEPEST:
        raise OperatorError(
            f"graphs are nested more than {_DEEPEST} deep, which no reader of ONNX files accepts"
        )
