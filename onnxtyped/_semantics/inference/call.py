"""One node as a rule sees it: its inputs' facts, its attributes, and the outputs to fill in."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn, Protocol, TypeAlias

from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.inference.demanded import AnyOf, Demand, Test, Within, is_empty
from onnxtyped._semantics.inference.facts import UNKNOWN, Element, Fact, Shape, show_shape
from onnxtyped._semantics.inference.findings import Doubt, FaultKind, node_fault
from onnxtyped._semantics.inference.knowledge import Knowledge, age
from onnxtyped._semantics.inference.literals import has_floats
from onnxtyped._semantics.op import Attributes, Op, Rules
from onnxtyped._support.text import listing, printable, quote
from onnxtyped._tensors.layout import MAX_RANK
from onnxtyped._types import size_math
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Expr, Size, fresh, lower
from onnxtyped.proto import DataType, NodeProto


class Bodies(Protocol):
    """The engine, as the rules for control flow need it."""

    def enter(
        self,
        call: NodeCall,
        attribute: str,
        inputs: Sequence[Fact],
        *,
        conditional: bool,
        keep: bool,
    ) -> list[Fact] | None:
        """The facts of a subgraph's outputs, or None if it cannot run.

        Only with `keep` are its facts and findings recorded.
        """

    def note_runs(self, call: NodeCall, attribute: str, count: Size | None) -> None:
        """Records how often the subgraph that was kept runs."""

    @property
    def hurried(self) -> bool:
        """Whether so much work is spent that a loop should get just one pass."""


class NodeCall(Op):
    """A rule reads the inputs and calls `set` or `put`. Element types are filled in for it.

    `Undecided` ends a rule that cannot know more. What it has set so far stands.
    """

    __slots__ = ("bodies", "demands", "doubt", "inputs", "knowledge", "outputs", "saw_floats")

    def __init__(
        self,
        node: NodeProto,
        signature: Signature,
        inputs: list[Fact | None],
        arguments: Attributes | None,
        knowledge: Knowledge,
        bodies: Bodies,
    ) -> None:
        super().__init__(node, signature, arguments)
        self.knowledge, self.bodies = knowledge, bodies
        self.inputs = inputs
        """None for one that is left out. Elements must be read through `fact`."""
        self.saw_floats = False
        """Whether the outputs may depend on the floating-point elements of an input."""
        self.outputs = [UNKNOWN] * len(node._output)
        self.doubt: Doubt | None = None
        self.demands: list[Demand] | None = None
        """Only kept for a contract."""

    @property
    def op(self) -> str:
        return self.node.op_type or ""

    def has(self, index: int) -> bool:
        return index < len(self.inputs) and self.inputs[index] is not None

    def fact(self, index: int) -> Fact:
        fact = self._input(index)
        self.saw_floats |= has_floats(fact)
        return fact

    def _input(self, index: int) -> Fact:
        return (self.inputs[index] if index < len(self.inputs) else None) or UNKNOWN

    def dtype(self, index: int) -> DataType:
        return self._input(index).dtype

    def shape(self, index: int, rank: int | None = None) -> Shape | None:
        """An input's shape. With `rank`, another rank is a fault."""
        shape = self._input(index).shape
        if shape is None:
            return None
        if rank is not None and len(shape) != rank:
            self.fail("shape", f"{self.input_label(index)} must have rank {rank}, not {len(shape)}")
        for size in shape:
            if size is None:
                return tuple([fresh() if size is None else size for size in shape])
        return shape  # type: ignore[return-value]  # it holds no None

    def ranked(self, index: int, rank: int) -> Shape:
        """The shape of an input that must have this rank, with fresh sizes if it is unknown."""
        shape = self.shape(index, rank)
        return tuple(fresh() for _ in range(rank)) if shape is None else shape

    def need_shape(self, index: int, least_rank: int = 0) -> Shape:
        """An input's shape. Ends the rule if the rank is unknown."""
        shape = self.need(self.shape(index))
        if len(shape) < least_rank:
            found = f"must have rank {least_rank} or more, not {len(shape)}"
            self.fail("shape", f"{self.input_label(index)} {found}")
        return shape

    def sizes(self, index: int) -> tuple[Size | None, ...] | None:
        """An integer input's elements, None for each unknown one; None if their number is."""
        fact = self.fact(index)
        if fact.values is not None:
            return tuple([v if isinstance(v, (int, Expr)) else None for v in fact.values])
        shape = fact.fixed_shape
        if shape is None or math.prod(shape) > 2 * MAX_RANK:
            return None
        return (None,) * math.prod(shape)

    def ints(self, index: int) -> tuple[int, ...] | None:
        """An integer input's elements, if every one is a number."""
        sizes = self.sizes(index)
        numbers = tuple([size for size in sizes or () if isinstance(size, int)])
        return numbers if sizes is not None and len(numbers) == len(sizes) else None

    def scalar(self, index: int) -> Size | None:
        """The one element of an integer or boolean input."""
        sizes = self.sizes(index)
        return sizes[0] if sizes and len(sizes) == 1 else None

    def malformed(self, cause: str) -> NoReturn:
        self.fail("attribute", cause)

    def set(
        self,
        index: int,
        shape: Iterable[Size | None] | None,
        values: Iterable[Element] | None = None,
        *,
        dtype: DataType = DataType.UNDEFINED,
    ) -> None:
        """Makes an output a tensor, if the node has that output. None is an unknown size."""
        if index < len(self.outputs):
            self.outputs[index] = Fact(
                "tensor",
                dtype or self.outputs[index].dtype,
                None if shape is None else tuple(shape),
                None if values is None else tuple(values),
            )

    def put(self, index: int, fact: Fact) -> None:
        """Gives an output a whole fact, if the node has that output."""
        if index < len(self.outputs):
            self.outputs[index] = fact

    def varying(self, low: int = 0) -> Size:
        """A fresh size, for one that depends on the data."""
        return self.knowledge.varying(low)

    def axis(self, axis: int, rank: int) -> int:
        """`axis` counted from the front. Out of range, it is a fault."""
        if not -rank <= axis < rank:
            self.fail("axis", f"axis {axis} is out of range for rank {rank}")
        return axis % rank

    def demand(self, *tests: Test) -> None:
        """Notes that no runtime runs the node unless one of these holds."""
        if self.demands is not None:
            self.demands.append(AnyOf(tests))

    def demand_unless_empty(self, *tests: Test) -> None:
        """The same, for a check that a runtime may skip if an input has no elements."""
        if self.demands is not None:
            self.demand(*tests, *is_empty(*[fact.shape or () for fact in self.inputs if fact]))

    def demand_within(self, index: int, low: Size, high: Size, column: int | None = None) -> None:
        """Notes that no runtime runs the node unless that input's elements are in this range."""
        if self.demands is not None and self.has(index):
            others = [f.shape or () for i, f in enumerate(self.inputs) if f and i != index]
            if set(is_empty(*others)) <= set(is_empty(self._input(index).shape or ())):
                self.demands.append(Within(index, low, high, column))

    def unify(self, one: Size, other: Size, what: str = "the sizes") -> Size:
        """The better form of two sizes that must be equal. `what` names both, for a fault."""
        if one == other:
            return one
        if size_math.differ(one, other):
            self.fail("shape", f"{what} must be equal, but are {text(one)} and {text(other)}")
        self.demand((one, "==", other))
        kept, dropped = (other, one) if age(other) < age(one) else (one, other)
        self.knowledge.equate(kept, dropped)
        return kept

    def unify_shapes(self, one: Shape, other: Shape, what: str = "the shapes") -> Shape:
        if len(one) != len(other) or any(map(size_math.differ, one, other)):
            shapes = f"{show_shape(one)} and {show_shape(other)}"
            self.fail("shape", f"{what} must be equal, but are {shapes}")
        return tuple(map(self.unify, one, other))

    def at_least(self, size: Size, least: int, what: str) -> Size:
        """`size`, which the node needs to be `least` or more. Later nodes profit from that."""
        if lower(size) < least:
            if lower(-size) > -least:
                self.fail("shape", f"{what} must be at least {least}, but is {text(size)}")
            self.demand((least, "<=", size))
            self.knowledge.at_least(size, least)
        return size

    def broadcast(self, *shapes: Shape) -> Shape:
        """The shape that these broadcast to, as in numpy."""
        result = shapes[0]
        for shape in shapes[1:]:
            if not shape or shape == result[-len(shape) :]:
                continue
            pad = len(shape) - len(result)
            pairs = zip((1,) * pad + result, (1,) * -pad + shape, strict=True)
            result = tuple([self._broadcast(a, b, shapes) for a, b in pairs])
        return result

    def _broadcast(self, one: Size, other: Size, shapes: Sequence[Shape]) -> Size:
        if one == other or other == 1:
            return one
        if one == 1:
            return other
        if size_math.differ(one, 1) and size_math.differ(other, 1) and size_math.differ(one, other):
            listed = " and ".join(map(show_shape, shapes))
            self.fail("shape", f"{listed} do not broadcast: {text(one)} against {text(other)}")
        if lower(one) > 1 and lower(other) > 1:
            return self.unify(one, other)
        self.demand((one, "==", other), (one, "==", 1), (other, "==", 1))
        result = size_math.broadcast(one, other)
        for size in (one, other):
            if size_math.is_clipped(size, result):
                self.knowledge.equate(result, size)
        return result

    def input_label(self, index: int) -> str:
        port = self.signature.input_at(index)
        return f"the input {port.name if port else index}"

    def fail(self, kind: FaultKind, cause: str) -> NoReturn:
        """Says that the node can run on no input. The inputs' types are added to `cause`."""
        pairs = zip(self.node.input, self.inputs, strict=True)
        given = listing(f"{quote(name)} is {fact}" for name, fact in pairs if fact is not None)
        raise node_fault(kind, f"{printable(self.op)}: {cause}" + (f" ({given})" if given else ""))


Rule: TypeAlias = Callable[[NodeCall], None]
RULES = Rules[Rule]()
rule = RULES.register
