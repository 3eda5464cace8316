"""What each node costs in one run of the model: loops multiply, and an If takes one branch."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from onnxtyped._cost.flow import Lifetimes
from onnxtyped._cost.formula import (
    UNKNOWN,
    Formula,
    count_of,
    is_complete,
    known_part,
    times,
    total,
)
from onnxtyped._cost.parameters import parameters_of
from onnxtyped._cost.sizing import Sizing
from onnxtyped._cost.visits import Invocation, Visit, flattened, visits_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._quantized.finding import scale_slots
from onnxtyped._semantics.control import is_branching, is_looping
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.macs import is_contraction, macs_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_math import at_most, is_resolved, maximum
from onnxtyped._types.sizes import Size, product
from onnxtyped._views.model import Model

_Measure: TypeAlias = Literal["macs", "bytes"]
_MEASURES: tuple[_Measure, ...] = ("macs", "bytes")


@dataclass
class Charge:
    visit: Visit
    parameters: int
    counts: dict[_Measure, int | Formula]
    note: str = ""


def _byte_count(fact: Fact) -> Size | None:
    if fact.kind in ("sequence", "optional"):
        parts = [_byte_count(item) for item in fact.items or filter(None, [fact.item])]
        sizes = [part for part in parts if part is not None]
        if fact.length == 0 or (fact.items and len(sizes) == len(parts)):
            return sum(sizes) if fact.items else 0
        return None if fact.items or not sizes or fact.length is None else fact.length * sizes[0]
    element = ELEMENTS.get(fact.dtype)
    dims = [size for size in fact.shape or () if size is not None]
    if fact.kind != "tensor" or len(dims) != fact.rank or not (element and element.bits):
        return None
    return (product(dims) * element.bits + 7) // 8


def _makes_no_data(visit: Visit) -> bool:
    """Whether its outputs are tensors that are counted where they are made."""
    collects = visit.has_trait("movement") and visit.result_fact().kind in ("sequence", "optional")
    return is_branching(visit) or (collects and visit.op_type != "SplitToSequence")


class _Counter:
    def __init__(self, sizing: Sizing, flow: Lifetimes, parameters: Mapping[Visit, int]) -> None:
        self._sizing, self._parameters = sizing, parameters
        self._free = flow.constant | flow.sizes
        self._lost: set[Visit] = set()
        """The nodes from one of unknown rank onwards."""

    def charges(self, visits: list[Visit], in_loop: bool) -> list[Charge]:
        found = []
        for visit in visits:
            found.append(own := self._own(visit, in_loop))
            is_loop = is_looping(visit)
            bodies = [self.charges(body, in_loop or is_loop) for body in visit.bodies.values()]
            inner = [charge for body in bodies for charge in body]
            if is_loop:
                trips = self._trips(visit, in_loop)
                own.note = f"runs of its body: {trips}"
                _repeat(inner, trips)
            elif is_branching(visit) and visit.bodies.keys() == {"then_branch", "else_branch"}:
                self._choose(own, dict(zip(visit.bodies, bodies, strict=True)))
            elif inner and visit.op_type != "FlexAttention":
                own.note = "how often its graphs run is not known"
                _repeat(inner, UNKNOWN)
            found += inner
        return found

    def _name_new_sizes(self, visit: Visit, results: Mapping[str, Fact]) -> None:
        """A new size depends on the data if all before it is known. Any other stays unknown."""
        follows_loss = any(each.writer in self._lost for each in visit.inputs if each)
        given = (visit.fact(index) for index, each in enumerate(visit.inputs) if each)
        is_sound = visit.is_known and id(visit.node) not in self._sizing.faults
        if is_sound and not follows_loss and all(map(self._sizing.is_counted, given)):
            for name, fact in results.items():
                self._sizing.name_sizes(name, fact)
        if follows_loss or any(
            fact.kind == "tensor" and fact.rank is None for fact in results.values()
        ):
            self._lost.add(visit)

    def _own(self, visit: Visit, in_loop: bool) -> Charge:
        results = {each.slot.name: visit.frame.fact(each.slot.name) for each in visit.outputs}
        for fact in results.values():
            self._sizing.note_names(fact)
        if not in_loop:  # there, such a size may differ in each iteration
            self._name_new_sizes(visit, results)
        is_free = visit in self._free or _makes_no_data(visit)
        kept = () if is_free else results.values()
        nbytes = total(self._sizing.count(_byte_count(fact)) for fact in kept)
        macs = self._sizing.count(macs_of(visit))
        charge = Charge(visit, self._parameters[visit], {"macs": macs, "bytes": nbytes})
        if fault := self._sizing.faults.get(id(visit.node)):
            charge.note = f"it cannot run: {fault}"
        elif not visit.is_known:
            charge.note = "an unknown operator"
        elif not is_complete(macs):
            charge.note = "a size is not known" if is_contraction(visit) else "it has no formula"
        elif not is_complete(nbytes):
            charge.note = "the size of an output is not known"
        return charge

    def _trips(self, visit: Visit, in_loop: bool) -> int | Formula:
        trips = self._sizing.count(visit.runs("body"))
        if is_complete(trips) or in_loop:
            return trips
        return self._sizing.count(self._sizing.new_size(f"{visit.name}_trips"))

    def _choose(self, own: Charge, branches: dict[str, list[Charge]]) -> None:
        then, other = branches["then_branch"], branches["else_branch"]
        condition = own.visit.runs("then_branch")
        if condition is not None and is_resolved(condition):
            taken = self._sizing.count(condition)
            _repeat(then, taken)
            _repeat(other, self._sizing.count(1 - condition))
            known = f"only {'then' if taken else 'else'}_branch runs"
            own.note = known if isinstance(taken, int) else f"then_branch runs if {taken} is 1"
            return
        own.note = "the costlier branch counts"
        for measure in _MEASURES:
            kept, dropped = (total(c.counts[measure] for c in body) for body in (then, other))
            loser = other
            if at_most(known_part(kept) + 1, known_part(dropped)) or (kept == 0 and dropped != 0):
                kept, dropped, loser = dropped, kept, then
            # Where the sizes decide which branch costs more, the If's own row makes up the rest.
            excess = maximum(known_part(dropped) - known_part(kept), 0)
            own.counts[measure] = count_of(excess, is_complete(dropped))
            for charge in loser:
                if measure == "macs" and charge.counts[measure] != 0:
                    charge.note = "the other branch's MACs count"
                charge.counts[measure] = 0


def _repeat(charges: list[Charge], factor: int | Formula) -> None:
    for charge in charges:
        charge.counts = {measure: times(n, factor) for measure, n in charge.counts.items()}


@paused_collector()
@bounded_depth()
def charges_of(model: Model, dims: Mapping[str, int], feeds: Mapping[str, object]) -> list[Charge]:
    """A charge for each node, in running order. Raises `OnnxError` if the sizes do not fit."""
    sizing = Sizing(model, dims, feeds)
    root = sizing.inference.root
    for value in model.inputs:
        sizing.name_sizes(value.name, root.fact(value.name), is_input=True)
    visits = visits_of(scope_of(model.graph.proto, model.proto), root, Invocation(()), "", ())
    every = list(flattened(visits))
    flow = Lifetimes(every)
    parameters = parameters_of(every, flow, scale_slots(model.proto))
    charges = _Counter(sizing, flow, parameters).charges(visits, in_loop=False)
    sizing.refuse_unused()
    return charges
