"""Gives every value of a model its range, by running the rules over what inference found."""

import math
from collections import ChainMap
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from onnxtyped._graph import names
from onnxtyped._graph.constants import lists_weights
from onnxtyped._semantics.control import Passage, branch_for, is_branching, links
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.schedule import Schedule, schedule_of
from onnxtyped._semantics.op import Undecided, signature_in
from onnxtyped._semantics.ranges.estimate import Estimate, ValueRange, element_type
from onnxtyped._semantics.ranges.interval import ANYTHING, FORMATS, INF, MODEST, Range, of_type
from onnxtyped._semantics.ranges.rules import RULES
from onnxtyped._semantics.ranges.stored import range_of_stored
from onnxtyped._types.sizes import Expr, bounds
from onnxtyped.proto import (
    DataType,
    FunctionProto,
    GraphProto,
    ModelProto,
    SparseTensorProto,
    TensorProto,
)

_Scope: TypeAlias = ChainMap[str, ValueRange]

_EXACT_VISITS = 256
"""A loop that visits no more nodes in all is followed through each iteration."""
_PLAIN_ROUNDS = 2
_MARKS = (2.0, 16.0, 256.0, 2.0**15)
"""A bound that keeps growing in a loop jumps to the next of these, and then to its type's."""
_SPARE_VISITS, _TIMES_OVER = 2000, 12
"""Past so many repeated visits to nodes, what a loop carries has its type's range."""
_UNDECIDED: tuple[type[Exception], ...] = (Undecided, ArithmeticError, LookupError, ValueError)
"""All but the first are what nonsense in a node can make a rule raise."""


class Ranges:
    """The range of each value, on every input on which the model runs. It reads each weight.

    An input has its type's range, and so has an initializer that can be fed. `floats` narrows all
    the floating-point ones. `given` replaces the range of any value of the main graph, by name.
    `inference` must be of this model, and is trusted.
    """

    def __init__(
        self,
        model: ModelProto,
        *,
        floats: Range = ANYTHING,
        given: Mapping[str, Range] | None = None,
        inference: Inference | None = None,
    ) -> None:
        self.inference = inference or infer_model(model, declared=False)
        self._given, self._revisits, self._size = given or {}, 0, 0
        self._found: dict[int, dict[str, ValueRange]] = {}
        self._schedules: dict[int, Schedule] = {}
        self._weights: dict[int, ValueRange] = {}
        root = self.inference.root
        fed = set(names.input_names(root.body))
        fed -= set(names.weight_names(root.body) if lists_weights(model) else ())
        for training in model.training_info:
            bindings = (*training.initialization_binding, *training.update_binding)
            fed.update(binding.key or "" for binding in bindings)
        inputs = {}
        for name in fed:
            dtype = element_type(root.fact(name))
            inputs[name] = _plain(_assumed(floats, dtype) if dtype in FORMATS else of_type(dtype))
        with np.errstate(all="ignore"):
            self._run(root, inputs, ChainMap())

    def of(self, body: names.Body, name: str) -> Range:
        """The range of a value that `body` defines, in every call and every iteration."""
        frames = self.inference.frames(body)
        found = [self._found.get(id(frame), {}).get(name) for frame in frames]
        is_whole = self.inference.complete or all(frame.arguments is None for frame in frames)
        if not (found and all(found) and is_whole):
            return of_type(element_type(self.inference.fact(body, name)))
        first, *others = (each.range for each in found if each)
        return first.union(*others) if others else first

    def __getitem__(self, name: str) -> Range:
        """The range of a value of the main graph."""
        return self._found[id(self.inference.root)][name].range

    def _run(
        self, frame: Frame, inputs: Mapping[str, ValueRange], outer: _Scope
    ) -> list[ValueRange]:
        """Fills in the frame's values, and gives its outputs."""
        body, scope = frame.body, outer.new_child()
        self._revisits += len(body.node) + 1 if id(frame) in self._found else 0
        own = self._found[id(frame)] = {}
        scope.maps[0] = own
        given = {} if frame.route else self._given

        def define(name: str, operand: ValueRange) -> None:
            if name in given:
                operand = _plain(_assumed(given[name], element_type(frame.fact(name))))
            own[name] = operand

        if isinstance(body, GraphProto):
            weights: list[TensorProto | SparseTensorProto]
            weights = [*body.initializer, *body.sparse_initializer]
            for name, stored in zip(names.weight_names(body), weights, strict=True):
                define(name, inputs.get(name) or self._weight(stored))
        for name in names.input_names(body):
            if name in inputs or name not in own:
                define(name, inputs.get(name) or _unknown(frame, name))
        if id(body) not in self._schedules:
            self._schedules[id(body)] = schedule_of(body)
            self._size += len(body.node)
        outlines, positions, ambiguous = self._schedules[id(body)]
        alike: dict[Hashable, Sequence[ValueRange]] = {}
        for position in positions:
            node, reads, writes, _ = outlines[position]
            operands = [
                scope.get(name) or _unknown(frame, name)
                if name and name not in frame.omitted
                else None
                for name in reads
            ]
            op = Estimate(node, signature_in(node, frame.opsets), frame, operands)
            if op.has_trait("elementwise") and not node.attribute and not frame.inner(node):
                key = op.domain, op.op_type, *[each and each.token for each in operands]
                made = alike[key] = alike.get(key) or self._visit(op, scope)
            else:
                made = self._visit(op, scope)
            for index, name in enumerate(writes):
                is_known = index < len(made) and name not in ambiguous
                if name:
                    define(name, made[index] if is_known else _unknown(frame, name))
        return [scope.get(name) or _unknown(frame, name) for name in names.output_names(body)]

    def _weight(self, stored: TensorProto | SparseTensorProto) -> ValueRange:
        if id(stored) not in self._weights:
            dense = stored if isinstance(stored, TensorProto) else None
            self._weights[id(stored)] = ValueRange(range_of_stored(stored), object(), dense)
        return self._weights[id(stored)]

    def _visit(self, op: Estimate, scope: _Scope) -> Sequence[ValueRange]:
        inner = op.frame.inner(op.node)
        if inner and isinstance(function := inner[0].body, FunctionProto):
            pairs = zip(function.input, op.operands, strict=False)
            return self._run(inner[0], {name: each for name, each in pairs if each}, ChainMap())
        if inner and (ways := links(op)) is not None:
            made = self._branch(op, scope) if is_branching(op) else self._loop(op, ways, scope)
            return list(map(_plain, made))
        for frame in inner:
            self._enter(op, frame, [], scope)
        return self.estimate(op)

    def estimate(self, op: Estimate) -> Sequence[ValueRange]:
        """What a node without graphs makes. A subclass may assume more than the rules prove."""
        return _estimated(op)

    def _enter(self, op: Estimate, frame: Frame, inputs: list[Range], scope: _Scope) -> list[Range]:
        # A graph that was passed to a function was written where other names are in sight.
        is_own = any(held is frame.body for _, held in names.subgraphs(op.node))
        given = dict(zip(names.input_names(frame.body), map(_plain, inputs), strict=False))
        return [each.range for each in self._run(frame, given, scope if is_own else ChainMap())]

    def _branch(self, op: Estimate, scope: _Scope) -> list[Range]:
        made = {f.route[-1].label: self._enter(op, f, [], scope) for f in op.frame.inner(op.node)}
        condition = op.range(0, ANYTHING)
        taken = [branch_for(way) for way in (0, 1) if condition.distance(way) == 0]
        rows = zip(*(made.get(label, ()) for label in taken), strict=False)
        return [Range().union(*row) for row in rows]

    def _loop(self, op: Estimate, ways: list[Passage], scope: _Scope) -> list[Range]:
        frame = op.frame.inner(op.node)[0]
        fewest, most = op.count([frame.runs])
        inward = [way for way in ways if way.body_input is not None]
        inputs, outputs = names.input_names(frame.body), names.output_names(frame.body)
        if len(inward) != len(inputs) or any((w.body_output or 0) >= len(outputs) for w in ways):
            self._enter(op, frame, [], scope)
            return []
        first, carried = [_unknown(frame, name).range for name in inputs], {}
        for index, way in enumerate(inward):
            given = op.range(way.node_input or 0, first[index])
            if way.kind == "count":
                most = min(most, given.high)
                is_open = most > MODEST and op.is_open and given.open
                given = Range.between(0, max(most - 1, 0), whole=True)._replace(open=is_open)
            elif way.kind == "carried":
                carried[index] = way.body_output or 0
            if way.kind != "condition":
                first[index] = given
        made = self._iterate(op, scope, first, carried, most)
        results = []
        for way in (way for way in ways if way.node_output is not None):
            found = made[way.body_output or 0]
            if way.kind == "carried" and fewest < 1:
                found = found.union(op.range(way.node_input or 0, ANYTHING))
            elif op.op_type == "Scan" and op.version < 9:  # it pads the shorter sequences
                found = ANYTHING
            results.append(found)
        return results

    def _iterate(
        self, op: Estimate, scope: _Scope, first: list[Range], carried: dict[int, int], most: float
    ) -> list[Range]:
        """What any of `most` iterations can make. `carried` pairs inputs with outputs."""
        frame = op.frame.inner(op.node)[0]
        full = [_unknown(frame, name).range for name in names.input_names(frame.body)]
        is_short = most * (len(frame.body.node) + 1) <= _EXACT_VISITS
        state, rounds, is_widened = first, 0, False
        while self._revisits < _SPARE_VISITS + _TIMES_OVER * self._size:
            made, rounds = self._enter(op, frame, state, scope), rounds + 1
            later = [r.union(made[carried[i]]) if i in carried else r for i, r in enumerate(first)]
            if all(map(Range.covers, state, later)):
                return self._enter(op, frame, later, scope) if is_widened else made
            if rounds >= most and not is_widened:
                return made
            is_widened = not is_short and rounds > _PLAIN_ROUNDS
            pairs = zip(state, later, full, strict=True)
            state = [_widened(a, b, c) if is_widened else a.union(b) for a, b, c in pairs]
        state = [full[index] if index in carried else each for index, each in enumerate(first)]
        return self._enter(op, frame, state, scope)


def _plain(found: Range) -> ValueRange:
    return ValueRange(found, object())


def _unknown(frame: Frame, name: str) -> ValueRange:
    fact = frame.fact(name)
    return _plain(_narrowed(of_type(element_type(fact)), fact))


def _assumed(stated: Range, dtype: DataType) -> Range:
    """A range that the caller states, without what the type cannot hold."""
    full = of_type(dtype)
    found = stated.within(full.low, full.high)
    return (found if dtype in FORMATS else found.finite()).fitted(dtype)


def _narrowed(found: Range, fact: Fact) -> Range:
    """With what inference knows of the elements of a small integer tensor."""
    sizes = [value for value in fact.values or () if isinstance(value, (int, Expr))]
    if not sizes or len(sizes) < len(fact.values or ()) or not of_type(fact.dtype).whole:
        return found
    lows, highs = zip(*map(bounds, sizes), strict=True)
    found = found.within(min(lows), max(highs))
    is_fixed = all(map(math.isfinite, (*lows, *highs)))
    return found._replace(open=found.open and not is_fixed and found.peak > MODEST)


def _widened(old: Range, new: Range, full: Range) -> Range:
    """A range with both, in which each end that has moved is moved on to a mark."""
    both = old.union(new)

    def side(before: tuple[float, float] | None, after: tuple[float, float] | None) -> Range:
        if before is None or after is None or before == after:
            return Range()
        sign = math.copysign(1, after[0])
        (was_near, was_far), (near, far) = sorted(map(abs, before)), sorted(map(abs, after))
        near = near if near == was_near else math.ulp(0)
        far = far if far == was_far else next((mark for mark in _MARKS if mark >= far), INF)
        found = Range.between(*sorted((sign * near, sign * far)), whole=both.whole).finite()
        return found.within(full.low, full.high)._replace(open=far == INF)

    return both.union(side(old.negative, both.negative), side(old.positive, both.positive))


def _applied(op: Estimate) -> list[Range]:
    """The rule's ranges, each in its output's element type."""
    rule = RULES.get((op.domain, op.op_type)) if op.fits() else None
    try:
        found = rule(op) if rule else None
    except _UNDECIDED:
        found = None
    pairs = zip([found] if isinstance(found, Range) else found or (), op.node.output, strict=False)
    return [each.fitted(element_type(op.frame.fact(name))) for each, name in pairs]


def _estimated(op: Estimate) -> list[ValueRange]:
    made = _applied(op)
    result, operands = op.result, op.operands
    facts = [op.frame.fact(name) for name in op.node.output]
    is_open = [each.open or op.is_open for each in made]
    if any(each and each.range.open for each in operands) and any(r.peak > MODEST for r in made):
        # A bound is open if it is its type's, or if it moves when the open inputs shrink.
        op.operands = [
            each._replace(range=_halved(each.range)) if each and each.range.open else each
            for each in operands
        ]
        for index, (found, probe) in enumerate(zip(made, _applied(op), strict=False)):
            is_open[index] |= (found.low, found.high) != (probe.low, probe.high)
            is_open[index] |= found.peak >= of_type(element_type(facts[index])).high
    return [
        (_plain(found) if index else result)._replace(
            range=_narrowed(found._replace(open=is_open[index] and found.peak > MODEST), fact)
        )
        for index, (found, fact) in enumerate(zip(made, facts, strict=False))
    ]


def _halved(found: Range) -> Range:
    return found.within(-found.peak / 2, found.peak / 2)
