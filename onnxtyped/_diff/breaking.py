"""What could fail for a caller of one model that is given another."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

import numpy as np

from onnxtyped._contract.analysis import Analysis
from onnxtyped._contract.dimensions import dimensions_of, is_fixed
from onnxtyped._contract.enforcing import _value
from onnxtyped._contract.indices import Step
from onnxtyped._contract.rules import Rule
from onnxtyped._contract.sampling import holding, samples
from onnxtyped._contract.terms import Term, renamed, term_of
from onnxtyped._diff.result import Change
from onnxtyped._graph.declarations import declared_type
from onnxtyped._semantics.inference.facts import Fact, contradiction, map_sizes
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._support.text import listing
from onnxtyped._tensors.conversion import inner_type
from onnxtyped._types.size_math import free_names, is_resolved
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import (
    Dim,
    OptionalType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.proto import GraphProto, ModelProto

_Ports: TypeAlias = Mapping[str, ValueType | None]
_MOST_TRIALS = 4


def _lost(role: str, old: _Ports, new: _Ports) -> tuple[list[Change], list[str]]:
    """The ports that are gone, and those that are really new. A new one of a lost one's element
    type and rank is taken for the same under another name."""
    changes, added = [], [name for name in new if name not in old]
    for name in (name for name in old if name not in new):
        outline = _outline(old[name])
        if other := next((each for each in added if _outline(new[each]) == outline), None):
            added.remove(other)
            changes.append(Change("signature", "renamed", f"{role} {name}", f"now {other}"))
        else:
            changes.append(Change("signature", "removed", f"{role} {name}", str(old[name] or "")))
    return changes, added


def _outline(declared: ValueType | None) -> tuple[object, ...]:
    fact = Fact.of_type(declared)
    return fact.kind, fact.dtype, fact.rank


def _takes_less(old: ValueType | None, new: ValueType | None, forced: Mapping[int, int]) -> bool:
    """`forced` has the open axes of `old` that could take only one size."""
    if isinstance(new, OptionalType) and not isinstance(old, OptionalType):
        new = new.elem_type
    if new is None or old is None or _outline(old)[:2] != _outline(new)[:2]:
        return new is not None
    if not isinstance(old, TensorType | SparseTensorType):
        return _takes_less(inner_type(old), inner_type(new), {})
    if (shape := Fact.of_type(new).shape) is None:
        return False
    if old.shape is None or len(old.shape) != len(shape):
        return True
    assert isinstance(new, TensorType | SparseTensorType)
    pairs = enumerate(zip(old.shape, new.shape or (), strict=True))
    return any(is_fixed(now) and now != forced.get(axis, was) for axis, (was, now) in pairs)


class Breaks:
    """The new model is analysed with its inputs named and tied as the old one's are. Then the two
    contracts, and the shapes of the outputs, can be compared at the same sizes."""

    def __init__(self, old: ModelProto, new: ModelProto) -> None:
        self._models = old, new
        self._old, self._own = Analysis(old), dimensions_of(new)
        olds, owns = self._old.dimensions.types, self._own.types
        shapes = {
            name: each.shape or ()
            for name, each in olds.items()
            if name in self._own.declared
            and (name not in owns or len(owns[name].shape or ()) == len(each.shape or ()))
        }
        self._fixed: dict[Dim, Dim] = {}
        for name in shapes.keys() & owns.keys():
            pairs = list(zip(shapes[name], owns[name].shape or (), strict=True))
            self._fixed |= {
                was: now for was, now in pairs if isinstance(was, str) and is_fixed(now)
            }
            shapes[name] = tuple(now if is_fixed(now) else was for was, now in pairs)
        fixed = self._fixed
        self._new = Analysis(new, {n: tuple(fixed.get(d, d) for d in s) for n, s in shapes.items()})
        self._names: dict[str, Term] = {
            dim: was
            for dim, ((name, axis), *_) in self._new.dimensions.axes.items()
            if name in shapes and (was := shapes[name][axis]) is not None
        }
        """The new analysis's dimensions, as the old one calls them."""
        self._rules = [
            rule._replace(term=renamed(rule.term, self._names))
            for rule in self._new.rules
            if self._names.keys() >= set(rule.names)
        ]
        least = {name: max(low, 1) for name, (low, _) in self._old.axes.items()}
        known = [rule for rule in self._old.rules if not rule.bounded]
        pools = {str(name): [size] for name, size in fixed.items() if isinstance(size, int)}
        self._sizes = samples(least, known, (rule.term for rule in self._rules), pools)
        self._valid = holding((rule.term for rule in known), self._sizes)

    def changes(self) -> list[Change]:
        return [*self._inputs(), *self._conditions(), *self._outputs()]

    def _inputs(self) -> Iterator[Change]:
        old, new = self._old.dimensions, self._own
        lost, added = _lost("input", old.declared, new.declared)
        yield from lost
        for name, now in new.declared.items():
            where, was = f"input {name}", old.declared.get(name)
            is_needed = name not in new.defaulted and not isinstance(now, OptionalType)
            if name not in old.declared:
                if is_needed and name in added:
                    yield Change("signature", "added", where, f"{now or 'untyped'}, required")
            elif is_needed and (name in old.defaulted or isinstance(was, OptionalType)):
                yield Change("signature", "changed", where, "optional -> required")
            elif _takes_less(was, now, self._forced(name)):
                yield Change("signature", "changed", where, f"{was or 'untyped'} -> {now}")

    def _forced(self, name: str) -> dict[int, int]:
        reduction, axes = self._old.reduction, self._old.dimensions.axes
        places = ((dim, place) for dim in reduction.forced for place in axes[dim])
        return {axis: reduction.domains[dim].low for dim, (own, axis) in places if own == name}

    def _example(self, suits: "np.typing.NDArray[np.bool_]") -> dict[str, int] | None:
        """The smallest sizes among these samples at which the old model shows no fault. A contract
        leaves out what it cannot trace, and more can be traced once all sizes are numbers."""
        (found,) = (self._valid & suits).nonzero()
        total = sum((sizes[found] for sizes in self._sizes.values()), np.zeros(len(found)))
        _, firsts = np.unique(total, return_index=True)
        for index in found[firsts[:_MOST_TRIALS]]:
            sizes = {name: int(each[index]) for name, each in self._sizes.items()}
            shapes = {
                name: tuple(sizes[d] if isinstance(d, str) else d for d in each.shape or ())
                for name, each in self._old.dimensions.types.items()
            }
            if not Analysis(self._models[0], shapes).reduction.clashes:
                return sizes
        return None

    def _conditions(self) -> Iterator[Change]:
        for rule in self._rules:
            suits = ~holding([rule.term], self._sizes)
            if rule.bounded:
                name = rule.bounded[0]
                olds = [
                    each for each in self._old.rules if each.bounded and each.bounded[0] == name
                ]
                suits &= self._is_narrower(rule, olds) & (name in self._old.dimensions.declared)
            else:
                dims = {self._names[dim] for dim in rule.names}
                olds = [r for r in self._old.rules if not r.bounded and dims & set(r.names)]
                name = listing(self._new.dimensions.axes[dim][0][0] for dim in rule.names[:1])
            is_plain = rule.bounded and not any(each.names for each in (rule, *olds))
            sizes = ({} if suits.any() else None) if is_plain else self._example(suits)
            if sizes is not None:
                was = listing(each.text for each in olds) or "no limit"
                at = listing(f"{d} = {_value(self._names[d], sizes)}" for d in rule.names)
                detail = f"{was} -> {rule.text}" + f", which fails at {at}" * bool(at)
                yield Change("signature", "changed", f"input {name}" if name else "inputs", detail)

    def _is_narrower(self, rule: Rule, olds: list[Rule]) -> "np.typing.NDArray[np.bool_]":
        """For each sample, whether the old ranges let in an element that this one does not."""
        assert rule.bounded
        _, cut, steps, *ends = rule.bounded
        low, high = (renamed(end, self._names) for end in ends)
        covering = [r.bounded for r in olds if r.bounded and r.bounded[1] in (None, cut)]
        covering = [old for old in covering if _counting(old[2]) == _counting(steps)]
        keeps_low = holding([("or", 0, *(("<=", low, old[3]) for old in covering))], self._sizes)
        keeps_high = holding([("or", 0, *(("<=", old[4], high) for old in covering))], self._sizes)
        return ~(keeps_low & keeps_high)

    def _outputs(self) -> Iterator[Change]:
        old, new = (
            {info.name or "": declared_type(info) for info in (model.graph or GraphProto()).output}
            for model in self._models
        )
        yield from _lost("output", old, new)[0]
        for name in (name for name in old if name in new):
            was = _best(self._old, name, old[name])
            now = _best(self._new, name, new[name])
            outlines = (map_sizes(fact, lambda _: None) for fact in (was, now))
            if contradiction(*outlines) or any(map(self._differ, was.shape or (), now.shape or ())):
                yield Change("signature", "changed", f"output {name}", f"{was} -> {now}")

    def _differ(self, was: Size | None, now: Size | None) -> bool:
        """Whether two sizes differ on an input that both models take."""
        if was is None or now is None or not (is_resolved(was) and is_resolved(now)):
            return False
        if isinstance(was, int) and isinstance(now, int):
            return was != now
        if not (free_names(now) <= self._names.keys() and free_names(was) <= self._sizes.keys()):
            return False
        is_same = holding([("==", term_of(was), renamed(term_of(now), self._names))], self._sizes)
        takes = holding((rule.term for rule in self._rules if not rule.bounded), self._sizes)
        return self._example(takes & ~is_same) is not None


def _counting(steps: tuple[Step, ...]) -> list[tuple[str, int]]:
    return [(kind, number) for kind, number, _ in steps if kind != "cast"]


def _best(analysis: Analysis, name: str, declared: ValueType | None) -> Fact:
    """What is inferred of an output. Declarations can be false, so they only fill gaps."""
    stated = map_sizes(Fact.of_type(declared), lambda _: None)
    return refine(analysis.root.fact(name), stated, lambda ours, _: not is_resolved(ours))
