"""One node as a rule for ranges sees it, and the registry of those rules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from onnxtyped._schema.signature import Signature
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.inference.magnitudes import MOST_ELEMENTS, Span
from onnxtyped._semantics.op import Op, Rules
from onnxtyped._semantics.ranges.interval import Range
from onnxtyped._semantics.ranges.stored import Floats, read
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.numbers import widened
from onnxtyped._types.sizes import Size, lower, upper
from onnxtyped.proto import DataType, NodeProto, TensorProto
from onnxtyped_generated.traits import Trait

RUNTIME = "com.microsoft"
_MOST_CHANNELS = 1 << 18


class Cover(NamedTuple):
    """Says that a value is at least `factor * abs(base) ** power`, element by element and after
    broadcasting, wherever `abs(base) >= floor`. With a power of -1 it is at most that."""

    base: object
    power: float = 1
    factor: float = 1
    floor: float = 0
    """Below this, something on the way may have been rounded to 0."""
    open: bool = False
    """Whether the factor rests on a size that nothing bounds."""


class ValueRange(NamedTuple):
    """What is known of a value's elements."""

    range: Range
    token: object
    """Values that share it are equal."""
    stored: TensorProto | None = None
    cover: Cover | None = None
    tops: object = None
    """The token of a value that is nowhere above this one."""
    are_shares: bool = False
    """Whether none is negative, and along the last axis they add up to 1 at most."""


def element_type(fact: Fact) -> DataType:
    """That of a tensor, or of the tensors in a container."""
    while fact.item:
        fact = fact.item
    return fact.dtype


class Estimate(Op):
    """A rule returns its outputs' exact ranges, which are then fitted to their element types."""

    __slots__ = ("frame", "is_open", "operands", "result")

    def __init__(
        self, node: NodeProto, signature: Signature, frame: Frame, operands: list[ValueRange | None]
    ) -> None:
        super().__init__(node, signature, frame.arguments)
        self.frame, self.operands = frame, operands
        self.is_open = False
        """Whether the rule has read a size that nothing bounds."""
        self.result = ValueRange(Range(), object())
        """A rule may say more of the first output here. Its range is filled in."""

    def has(self, index: int) -> bool:
        return index < len(self.operands) and self.operands[index] is not None

    def operand(self, index: int) -> ValueRange:
        return self.need(self.operands[index])

    def range(self, index: int, default: Range | None = None) -> Range:
        """An input's range, or `default` if the input is left out."""
        return self.operand(index).range if self.has(index) else self.need(default)

    def data(self) -> list[Range]:
        """The ranges of the inputs that have no role."""
        given = enumerate(self.operands)
        return [each.range for index, each in given if each and not self.role(index)]

    def fact(self, index: int) -> Fact:
        return self.frame.fact(self.node.input[index]) if self.has(index) else UNKNOWN

    def ints(self, index: int) -> tuple[int, ...] | None:
        numbers = self.fact(index).constant
        return None if numbers is None else tuple(map(int, numbers))

    @property
    def dtype(self) -> DataType:
        """The first output's element type."""
        return element_type(self.frame.fact(self.node.output[0]))

    def channels(self, index: int) -> Floats | None:
        """The elements of a stored input that is short and finite, such as a bias."""
        stored = self.operand(index).stored if self.has(index) else None
        if stored is None or not 0 < element_count(stored.dims) <= _MOST_CHANNELS:
            return None
        array = read(stored) if self.range(index).is_finite else None
        return None if array is None else widened(array).astype(np.float64)

    def count(self, sizes: Iterable[Size | None] | None) -> Span:
        """How small and how large the product of some sizes of one tensor can be."""
        known = [None] if sizes is None else list(sizes)
        fewest = math.prod(0 if size is None else max(lower(size), 0) for size in known)
        most = math.prod(
            MOST_ELEMENTS if s is None else min(upper(s), MOST_ELEMENTS) for s in known
        )
        self.is_open = self.is_open or most >= MOST_ELEMENTS
        return min(fewest, MOST_ELEMENTS), min(most, MOST_ELEMENTS)

    def length(self, index: int, axes: slice | Iterable[int]) -> Span:
        """How many elements an input has along some of its axes."""
        shape = self.fact(index).shape
        if shape is None or isinstance(axes, slice):
            return self.count(shape and shape[axes] if isinstance(axes, slice) else None)
        return self.count(shape[axis] for axis in {axis % len(shape) for axis in axes})


Rule: TypeAlias = Callable[[Estimate], Range | Sequence[Range] | None]
"""One range stands for the first output. An output without one has its type's."""
RULES = Rules[Rule]()
rule = RULES.register


def rule_for(trait: Trait) -> Callable[[Rule], Rule]:
    """Registers the rule for the operators with a trait that have no rule of their own."""

    def register(function: Rule) -> Rule:
        for domain in ("", "ai.onnx.ml", RUNTIME):
            for op_type in operators_with(trait, domain=domain):
                RULES.setdefault((domain, op_type), function)
        return function

    return register
