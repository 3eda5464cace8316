"""What an expression is made of. Nothing here changes once it is made."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.proto import DataType, NodeProto, SparseTensorProto, TensorProto

next_serial = itertools.count().__next__


@dataclass(eq=False, slots=True, repr=False)
class Step:
    serial: int = field(default_factory=next_serial, init=False)
    """A step is made after all that it reads, so these put steps in an order that can run."""

    def reads(self) -> Iterable[Term]:
        return ()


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


def steps_behind(results: Iterable[Term], start: int = 0) -> tuple[list[Step], list[Term]]:
    """The steps from serial `start` on that `results` need, in order, and the older terms."""
    steps: dict[int, Step] = {}
    older, stack = [], list(results)
    while stack:
        term = stack.pop()
        if (step := term.step).serial < start:
            older.append(term)
        elif step.serial not in steps:
            steps[step.serial] = step
            stack += step.reads()
    return [steps[serial] for serial in sorted(steps)], older
