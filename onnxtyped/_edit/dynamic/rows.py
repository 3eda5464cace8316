"""Follows the rows of a batch through a model, and plans the changes for any number of them.

A value either has a `RowLayout` for its rows, each of which is what the old model gives for that
row, or is exactly what it was. That includes the results of Shape, so sizes change only where used.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import chain, permutations

from onnxtyped._edit.dynamic.changes import END, PlannedEdits, V, reshaped, size_of, vector
from onnxtyped._edit.dynamic.lanes import FRONT, Lane, lanes_of, sliced_axes
from onnxtyped._edit.dynamic.moving import RowCount
from onnxtyped._edit.dynamic.sameness import Constants, RowLayout, holds_alike, places_in
from onnxtyped._edit.dynamic.sites import UNFOLLOWED, RowNode, cause_of, shape_in
from onnxtyped._expr.apply import apply
from onnxtyped._expr.leaves import const
from onnxtyped._expr.var import Var
from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Mention, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._semantics.control import is_branching, links
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import Fact, Shape
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL, Assumptions
from onnxtyped._semantics.op import Undecided
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import is_resolved
from onnxtyped._types.sizes import Expr, Size, exact_quotient, product
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import DataType, FunctionProto
from onnxtyped_generated.expr import v21 as op

Given = dict[int, RowLayout]
_MIXES = "it works across the batch, so one row would change another"
_MOST_REPEATS = 200_000
"""Each loop around a node may double how often it is planned."""


class Rows:
    def __init__(
        self, model: Model, infer: Callable[[Assumptions], Inference], old: int, new: Size
    ) -> None:
        inference, self._sound = infer(USUAL), partial(infer, SOUND)
        self.plan, self.constants = PlannedEdits(model), Constants(inference)
        self.places: dict[Slot, RowLayout] = {}
        self.results: dict[Mention, RowLayout] = {}
        """Of the graphs' outputs, which may differ from those of the values behind them."""
        self.one_by_one: list[RowNode] = []
        """The Ifs that are to run once for each row."""
        self.decided: dict[Entry, Scope] = {}
        """The Ifs that always take one branch. The other is not followed."""
        self.batches: dict[Scope, RowCount] = {}
        self._inference, self._old, self._new = inference, old, new
        self._ranges = cache(partial(Ranges, model.proto, inference=inference))
        self._counting: set[Slot] = set()
        """Values without rows that may follow from their number."""
        self._work = 0

    def follow(self, scope: Scope, axes: Mapping[Slot, int]) -> None:
        """Raises `EditError`."""
        self._enter(scope, {slot: RowLayout(axis) for slot, axis in axes.items()})
        for item in scope.lists["output"]:
            slot, place = item.slot, self.places.get(item.slot)
            shape = self.constants.fact(slot).shape
            if place and place.source:
                place.source.refuse(_MIXES)
            if place is None and slot in self._counting:
                if not (shape and shape[0] == self._old):
                    raise EditError(f"the output {quote(slot.name)} has no axis for the rows")
                place = RowLayout(0)
            elif place and place.loose and place.axis != FRONT and shape and shape[place.axis] != 1:
                place = RowLayout(0)  # where callers look for them
            if place:
                site = RowNode(slot.producer, self._inference) if slot.producer else None
                try:
                    self._give(site, item, place)
                except Undecided:
                    RowNode.need(site).refuse("the rows of its result cannot be followed")

    def _enter(self, scope: Scope, inputs: Mapping[Slot, RowLayout | None]) -> None:
        for slot, place in inputs.items():
            self._put(slot, place)
        if not scope.parent:
            count = cache(partial(self._count, inputs))
            self.batches[scope] = RowCount(
                self._old, self._new, count, scope.opsets(self.plan.model.proto).get("", 0)
            )
        for item in scope.lists["output"] if not isinstance(scope.body, FunctionProto) else ():
            self.plan.outputs.pop(item, None)
        for entry in scope.nodes:
            site = RowNode(entry, self._inference)
            self._work += self.plan.fixes.pop(entry, None) is not None or scope.depth > 2
            if self._work > _MOST_REPEATS:
                site.refuse("loops nest too deep to follow the rows")
            try:
                found = self._visit(site)
            except UNFOLLOWED as error:
                fed = [s for s in entry.reads() if s.weight and can_be_fed(s)]
                hint = "; edit.freeze_initializers makes their defaults constants" * bool(fed)
                site.refuse(f"the rows cannot be followed: {cause_of(error)}{hint}")
            made = (scope_of(f.body).listed(Role.OUTPUT) for f in site.frame.inner(site.node))
            if not self._counting.isdisjoint(chain(entry.reads(), *made)):
                self._counting.update(filter(None, entry.outputs))
            for index, output in enumerate(entry.outputs):
                self._put(output, found.get(index))

    def _put(self, slot: Slot | None, place: RowLayout | None) -> None:
        if slot and place:
            self.places[slot] = place

    def _value(self, slot: Slot) -> V:
        return self.plan.value(slot, self.constants.fact(slot))

    def _count(self, inputs: Mapping[Slot, RowLayout | None]) -> V:
        for slot, place in inputs.items():
            if (
                place
                and not place.ragged
                and (shape := self.constants.fact(slot).shape) is not None
            ):
                size = self._old if place.axis == FRONT else shape[place.axis]
                if isinstance(size, int):
                    whole = size_of(self._value(slot), max(place.axis, 0))
                    return whole if size == self._old else op.Div(whole, size // self._old)
        raise Undecided("the function's inputs do not tell their number")

    def _batch(self, site: RowNode) -> RowCount:
        return self.batches[site.entry.scope.tree.root]

    def _visit(self, site: RowNode) -> Given:
        entry = site.entry
        given = {i: self.places[site.slot(i)] for i in site.given if site.slot(i) in self.places}
        inner = site.frame.inner(site.node)
        if inner and isinstance(inner[0].body, FunctionProto):
            return self._call(site, scope_of(inner[0].body), given)
        if self.places.keys().isdisjoint(entry.reads()) and not (inner and site.is_known):
            if site.has_trait("random") and site.op_type != "Dropout":
                site.refuse("all rows would get the same random numbers")
            return {}
        if not site.is_known:
            raise Undecided("the operator is not known")
        for place in given.values():
            self._check_use(site, place, given)
        if entry.children:
            return self._branch(site, given) if is_branching(site) else self._loop(site, given)
        if not site.has_trait("random"):
            if site.has_trait("creation") and site.role(0) == "type_only":
                return self._freeze(site, given[0])
            given = {i: place for i, place in given.items() if site.role(i) != "type_only"}
        if not given:
            return {}
        if site.has_trait("reshaping") and len(given) == 1 and 0 in given:
            return {0: given[0] if site.op_type == "Identity" else self._reshape(site, given[0])}
        if site.op_type == "NonZero" and given[0][:2] == (0, 1) and not given[0].ragged:
            return {0: RowLayout(1, ragged=True, source=site)}
        if 1 in given and (mask := given[1].source) and given[1].ragged:
            return self._select(site, given, mask)
        lanes, found = lanes_of(site), None
        moves = partial(self._moves, site, given)
        for lane in sorted(lanes, key=moves):
            if not moves(lane):
                found = self._pass(site, given, lane)
            elif found := self._special(site, given):
                break
            elif self._old == 1:
                found = self._pass(site, given, lane)
            if found:
                break
        return found or self._special(site, given) or site.refuse(_MIXES)

    def _check_use(self, site: RowNode, place: RowLayout, given: Given) -> None:
        """A row's total may decide an If, and NonZero's positions may select."""
        if place.source and not site.has_trait("reshaping"):
            if place.ragged:
                is_right = site.op_type in ("Transpose", "GatherND")
                is_right &= site.op_type != "GatherND" or given.get(1) is place
            else:
                is_right = site.has_trait("elementwise") and product(site.result()) == 1
                is_right = is_branching(site) or (
                    is_right and all(p.source for p in given.values())
                )
            if not is_right:
                place.source.refuse(_MIXES)

    def _moves(self, site: RowNode, given: Given, lane: Lane) -> tuple[int, ...]:
        """How bad a lane is: nothing, if all rows are on it."""
        off = [i for i, place in given.items() if lane.inputs.get(i) != place.axis]
        sizes = (site.shape(i)[lane.inputs[i]] for i in off if lane.inputs.get(i, FRONT) != FRONT)
        return (sum(size != 1 for size in sizes), len(off)) if off else ()

    def _pass(self, site: RowNode, given: Given, lane: Lane) -> Given | None:
        """Takes the rows through a node by one lane, if they can all get there."""
        if not given.keys() <= lane.inputs.keys():
            return None
        there = [place for i, place in given.items() if place.axis == lane.inputs[i]]
        lead = min(there, key=lambda place: place.loose, default=RowLayout(0, loose=True))
        sizes = {i: site.shape(i)[a] for i, a in lane.inputs.items() if site.has(i) and a != FRONT}
        if not sizes and not there:
            return None
        size = next((each for each in sizes.values() if each != 1), 1)
        if sizes and lane.broadcasts:
            size = site.result()[lane.outputs[0]]

        def fits(index: int) -> bool:
            own = sizes.get(index, 1)  # two unknown sizes that differ would fail to broadcast
            is_open = isinstance(own, Expr) and isinstance(size, Expr) and not lead.ragged
            return own == size or (is_open and lane.broadcasts)

        for i, place in given.items():
            is_there = place[:2] == (lane.inputs[i], lead.outer) and place.ragged == lead.ragged
            is_free = place.loose and not (lead.ragged or site.fact(i).item)
            is_leading = place.axis == 0 and site.shape(i)[0] == 1
            may_move = is_free and (there or size == 1 or not is_leading)
            if not (fits(i) and (is_there or may_move)):
                return None
        fix = self.plan.fix(site)
        for i in filter(site.has, lane.inputs):
            if i not in given and sizes.get(i) == 1 and (lane.broadcasts or size != 1):
                continue
            if i not in given and not sizes and lane.broadcasts:
                continue
            if i not in given and not fits(i) and size != self._old:
                raise Undecided(f"{quote(site.slot(i).name)} may have another size")
            to = lead._replace(axis=lane.inputs[i])
            if (new := self._brought(site, site.slot(i), to, lane.broadcasts)) is not None:
                fix.inputs[i] = new
        self._unbake(site, lane)
        if any(slot and i not in lane.outputs for i, slot in enumerate(site.entry.outputs)):
            site.refuse(_MIXES)
        return {index: lead._replace(axis=axis) for index, axis in lane.outputs.items()}

    def _brought(
        self, site: RowNode | None, slot: Slot, to: RowLayout, broadcasts: bool = False
    ) -> V | None:
        """The value with its rows at `to`. None if it has them there."""
        place, fact = self.places.get(slot), self.constants.fact(slot)
        if place and place[:2] == to[:2] and place.ragged == to.ragged:
            return None
        if not place and (fact.length == 0 or (fact.item and slot in self.constants.supposed)):
            return None
        batch = self.batches[slot.scope.tree.root]
        if fact.item or to.ragged or (place and (self._old > 1 or place.ragged)):
            raise Undecided(f"{quote(slot.name)} has them in another place")
        if place:
            return batch.moved(self._value(slot), shape_in(fact), place, to)
        if not self.constants.is_alike(slot, to, self._old):
            RowNode.need(site).refuse(
                f"{quote(slot.name)} has a part for each of the {self._old} rows, and they are not "
                "known to be equal" + "; name it in `axes`" * (can_be_fed(slot) and not slot.weight)
            )
        return batch.repeated(self._value(slot), shape_in(fact), to, broadcasts=broadcasts)

    def _give(self, site: RowNode | None, item: Mention, place: RowLayout) -> None:
        """Makes a graph's output have its rows at `place`."""
        self.results[item] = place
        if (new := self._brought(site, item.slot, place)) is not None:
            self.plan.outputs[item] = new

    def _unbake(self, site: RowNode, lane: Lane) -> None:
        """Takes the old size out of a node's settings."""
        axis, plan = lane.outputs.get(0, 0), self.plan
        if axis == FRONT:
            if "axis" in site.signature.attributes and site.get_int("axis") >= 0:
                plan.fix(site).attributes["axis"] = site.get_int("axis") + 1
            elif site.has_trait("reduction"):
                plan.relist(site, "axes", {i: a + 1 for i, a in enumerate(site.axes())})
        elif site.op_type == "Expand":
            if site.shape()[lane.inputs[0]] != site.result()[axis]:
                raise Undecided("it may repeat them")
            index = axis - len(site.result()) + len(site.need(site.fact(1).values))
            plan.relist(site, "shape", {index: 1} if index >= 0 else {})
        elif site.op_type == "AffineGrid":
            plan.relist(site, "size", {0: size_of(plan.read(site), 0)})
        elif site.op_type == "Slice" and axis in (axes := sliced_axes(site)):
            plan.relist(site, "starts", {axes.index(axis): 0})
            plan.relist(site, "ends", {axes.index(axis): END})
        elif site.position("sizes") and site.shape(3) != (0,):
            axes, size = site.axes() or list(range(site.rank())), size_of(plan.read(site), axis)
            plan.relist(site, "sizes", {axes.index(axis): size} if axis in axes else {})

    def _freeze(self, site: RowNode, place: RowLayout) -> Given:
        """Shape and Size go on giving the old numbers."""
        result, x = site.frame.fact(site.node.output[0]), self.plan.read(site)
        if site.fact(0).kind != "tensor":
            return {}
        axes = range(site.rank())[site.get_int("start") : site.attribute("end")]
        output = site.need(site.entry.outputs[0])
        if site.op_type == "Shape" and place.axis != FRONT:
            readers = [RowNode(entry, self._inference) for entry in output.readers()]
            picks = [each.ints(1) if each.op_type == "Gather" else None for each in readers]
            if place.axis not in axes or not (
                output.is_output
                or any(p is None or place.axis in (axes[i] for i in p) for p in picks)
            ):
                return {}
        if place.ragged or site.op_type == "EyeLike":
            site.refuse(_MIXES)
        self._counting.add(output)
        if result.constant is not None:
            new: V = const(result.constant if result.rank else result.constant[0], DataType.INT64)
        elif site.op_type == "Size":
            new = op.Reshape(op.Div(op.Size(x), self._batch(site).count()) * self._old, vector([]))
        else:
            sizes: list[V | int] = []
            for axis in axes:
                size, own = site.shape()[axis], size_of(x, axis + (place.axis == FRONT))
                if axis == place.axis and not isinstance(size, int):
                    own = op.Div(own, self._batch(site).count()) * self._old
                sizes.append(size if isinstance(size, int) else own)
            new = vector(sizes)
        self.plan.fix(site).results = [new]
        return {}

    def _keeps(self, site: RowNode, have: Shape, want: Shape) -> bool:
        """Whether the node as it is turns the one new shape into the other."""
        if site.op_type == "Reshape" and site.has(1) and site.ints(1) is None:
            return False
        facts = {site.node.input[0]: Fact("tensor", site.fact(0).dtype, have)}
        with suppress(NodeFault):
            lookup = lambda name: facts.get(name) or site.frame.fact(name)  # noqa: E731
            return infer_node(site.node, lookup, site.frame.opsets)[0].shape == want
        return False

    def _choices(self, site: RowNode, place: RowLayout) -> Iterator[RowLayout]:
        """For one old row, from the likeliest place on."""
        source, shape = site.shape(), site.result()
        before, batch = place.before(source), self._batch(site)
        found = places_in(shape, before, 1)
        alone = [each for each in found if each.is_alone(shape, 1)]
        if site.op_type != "Reshape":
            have = batch.shape(source, place)
            yield from (p for p in alone if self._keeps(site, have, batch.shape(shape, p)))
        yield from sorted(
            alone, key=lambda each: each.axis != place.axis or len(source) != len(shape)
        )
        is_squeezed = site.op_type == "Squeeze" and (len(shape) < 2 or not site.axes())
        if not shape or (is_squeezed and (place.axis == FRONT or source[place.axis] == 1)):
            yield RowLayout(FRONT)
        # With one row, a Transpose of the batch axis moves nothing, and may have become a Reshape.
        is_turned = [n for n in source if n != 1] == [n for n in shape if n != 1] and len(shape) > 2
        if before != 1 and shape[0] == 1:
            yield RowLayout(0)
        is_likely = before != 1 or (len(source) == len(shape) and shape[1:2] == (1,))
        if is_turned and is_likely and 1 in shape and place.is_alone(source, 1):
            yield RowLayout(shape.index(1))
        yield from reversed([each for each in found if each.axis < len(shape) - 1])
        yield RowLayout(0)

    def _reshape(self, site: RowNode, place: RowLayout) -> RowLayout:
        source, shape, batch = site.shape(), site.result(), self._batch(site)
        found = places_in(shape, place.before(source), 1 if place.ragged else self._old)
        if place.ragged:
            same = [each for each in found if shape[each.axis] == source[place.axis]]
            if not same or (place.source and product(shape) != source[place.axis]):
                site.refuse(_MIXES)
            return place._replace(axis=same[0].axis)
        if self._old == 1:
            to = next(self._choices(site, place))
            is_sure = [each for each in found if each.is_alone(shape, 1)] == [to]
            is_crowded = source[max(place.axis - 1, 0) : place.axis + 2].count(1) > 1
            to = to._replace(loose=not is_sure or is_crowded or (place.loose and to.axis != 0))
        else:
            to = found[0] if found else site.refuse("it spreads the rows over several axes")
        x, want = self.plan.read(site), batch.shape(shape, to)
        known = batch.known(x, source, place)
        if site.position("shape"):
            for i, (asked, size) in enumerate(
                zip(site.need(site.fact(1).values), shape, strict=True)
            ):
                if not isinstance(asked, int) and not isinstance(size, int):
                    known.setdefault(size, partial(op.Gather, self.plan.read(site, 1), [i]))
        x, have = batch.reordered(x, source, place, to.before(shape))
        if to.before(shape) != place.before(source) or not self._keeps(site, have, want):
            self.plan.reshape(site, x, have, want, known)
        return to._replace(source=place.source)

    def _special(self, site: RowNode, given: Given) -> Given | None:
        """Nodes that work along the axis of the rows, and yet keep them apart."""
        if any(place.ragged for place in given.values()):
            return None
        if site.has_trait("reduction") and self._old == 1 and product(site.result()) == 1:
            return None if given[0].loose and site.axes() else self._total(site, given)
        return self._index(site, given) if site.position("indices") else None

    def _total(self, site: RowNode, given: Given) -> Given:
        batch, x, place, new = self._batch(site), self.plan.read(site), given[0], self._new
        known, flat = batch.known(x, site.shape(), place), (new, product(site.shape()))
        x = reshaped(*batch.reordered(x, site.shape(), place, 1), flat, known)
        is_setting = "axes" in site.signature.attributes
        operands, settings = ([x], {"axes": [1]}) if is_setting else ([x, vector([1])], {})
        total: V = Var(apply(site.op_type, site.frame.opsets[""], operands, settings)[0])
        self.plan.fix(site).results = [reshaped(total, (new, 1), (new, *site.result()), known)]
        return {0: RowLayout(FRONT, source=site)}

    def _select(self, site: RowNode, given: Given, mask: RowNode) -> Given:
        """`x[mask]` has each row's selection, one after the other."""
        data, depth = given.get(0), mask.rank()
        is_alike = site.shape()[:depth] == mask.shape() and site.shape(1)[1:] == (depth,)
        if not (data and data[:2] == given[1][:2] == (0, 1) and is_alike) or data.ragged:
            mask.refuse(_MIXES)
        return {0: RowLayout(0, ragged=True)}

    def _index(self, site: RowNode, given: Given) -> Given | None:
        """Indices that name each row's own number, as those of `x[arange(batch), i]` do."""
        is_flat = site.op_type == "Gather"
        if not (is_flat or site.op_type.endswith("ND")) or site.get_int("batch_dims"):
            return None
        shape, indices, batch = site.shape(), site.shape(1), self._batch(site)
        listed = indices if is_flat else indices[:-1]
        named = site.axes("axis") if is_flat else range(site.need(site.fact(1).shape)[-1])  # type: ignore[arg-type]  # `lanes_of` saw a number
        data = given.get(0, RowLayout(0))
        if not listed or data.axis not in named or data.outer != 1 or (is_flat and 0 not in given):
            return None
        length = exact_quotient(shape[data.axis], self._old)
        first = listed.index(self._old) if listed[0] != self._old and self._old in listed else 0
        to = (
            given.get(1)
            or given.get(2)
            or RowLayout(first if length == 1 else 0, loose=self._old == 1)
        )
        if not (length and 0 <= to.axis < len(listed)) or to.outer != 1:
            return None
        if length == 1 and (listed[to.axis] != self._old or (is_flat and listed == (1,))):
            return None  # it picks rows
        if self._old > 1 and (1 in given or not self._names_rows(site, data.axis, to, length)):
            return None
        fix, x = self.plan.fix(site), self.plan.read(site, 1)
        for index, place in {0: data, 2: to}.items():
            if (
                site.has(index)
                and (new := self._brought(site, site.slot(index), place)) is not None
            ):
                fix.inputs[index] = new
        x = x if 1 in given else batch.repeated(x, indices, to)
        x = x if site.fact(1).dtype == DataType.INT64 else op.Cast(x, to=DataType.INT64)
        count = size_of(x, to.axis)
        rows = op.Range(0, op.Reshape(count, vector([])), 1)
        rows = rows if listed[to.axis] == self._old else op.Div(rows, op.Div(count, batch.count()))
        own = op.Reshape(rows, [-1] + [1] * (len(indices) - to.axis - 1))
        if length != 1:
            each = op.Div(size_of(self.plan.read(site), data.axis), batch.count())
            own = own * each + op.Mod(x, each)
        is_row = const([axis == data.axis for axis in named])
        fix.inputs[1] = own if is_flat else op.Where(is_row, own, x)
        return {0: data if site.has(2) else to._replace(axis=to.axis + data.axis * is_flat)}

    def _names_rows(self, site: RowNode, axis: int, to: RowLayout, length: Size) -> bool:
        slot, rows, alike = site.slot(1), self._old, self.constants.is_alike
        if not exact_quotient(site.shape(1)[to.axis], rows):
            return False
        if site.op_type == "Gather" and self._adds_starts(site, to, length):
            return True
        if not isinstance(length, int):
            return False
        if site.op_type == "Gather":
            return alike(slot, to, rows, length)
        steps = [length * (each == axis) for each in range(site.shape(1)[-1])]  # type: ignore[arg-type]  # likewise
        before = to.before(site.shape(1))
        if (array := self.constants.array(slot)) is not None and isinstance(before, int):
            return all(holds_alike(array[..., i], before, rows, n) for i, n in enumerate(steps))
        joined = RowNode(site.need(slot.producer), self._inference)
        if joined.op_type != "Concat" or joined.axes("axis") != [site.rank(1) - 1]:
            return False
        return [joined.shape(i)[-1] for i in joined.given] == [1] * len(steps) and all(
            alike(joined.slot(i), to, rows, step) for i, step in enumerate(steps)
        )

    def _adds_starts(self, site: RowNode, to: RowLayout, length: Size) -> bool:
        """Whether the indices are `i + arange(rows) * length`, where `i` is the same for each row
        and is not negative. It is then below `length`, or the last row's would be out of bounds."""

        def operands(slot: Slot, op_type: str) -> Iterator[tuple[Slot, ...]]:
            node = slot.producer and RowNode(slot.producer, self._inference)
            if node and node.op_type == op_type and node.has_trait("broadcasting"):
                yield from permutations(map(node.slot, range(2)))

        def size(slot: Slot) -> Size:
            """Along the axis of the rows."""
            return ((1,) * site.rank(1) + shape_in(fact(slot)))[to.axis - site.rank(1)]

        fact, numbers = self.constants.fact, tuple(range(self._old))
        return any(
            (fact(rows).values, fact(step).values) == (numbers, (length,))
            and (size(rows), size(own)) == (self._old, 1)
            and self._ranges().of(own.scope.body, own.name).low >= 0
            for own, starts in operands(site.slot(1), "Add")
            for rows, step in operands(starts, "Mul")
        )

    def _call(self, site: RowNode, body: Scope, given: Given) -> Given:
        inputs, outputs = body.listed(Role.INPUT), body.listed(Role.OUTPUT)
        pairs = *zip(inputs, site.entry.inputs), *zip(site.entry.outputs, outputs)  # noqa: B905
        self.constants.copies.update((copy, slot) for copy, slot in pairs if copy and slot)
        self._enter(body, {slot: given.get(i) for i, slot in enumerate(inputs)})
        return {i: self.places[slot] for i, slot in enumerate(outputs) if slot in self.places}

    def _branch(self, site: RowNode, given: Given) -> Given:
        if given:
            return self._decide_each(site)
        bodies = list(site.entry.children)
        if any(frame.runs == 0 for frame in site.frame.inner(site.node)):
            bodies = [body for body in bodies if self._sound().frames(body.body)[0].runs != 0]
        for body in bodies:
            self._enter(body, {})
        if len(bodies) == 1 and any(
            s in self.places or s in self._counting for s in site.entry.reads()
        ):
            self.decided[site.entry] = bodies[0]
        found = {}
        for index, items in enumerate(zip(*(b.lists["output"] for b in bodies), strict=True)):
            if place := next(filter(None, (self.places.get(item.slot) for item in items)), None):
                found[index] = self._plain(place)
                for item in items:
                    self._give(site, item, self._plain(self.places.get(item.slot)) and place)
        return found

    @staticmethod
    def _plain(place: RowLayout | None) -> RowLayout:
        """A place that may cross the border of a nested graph."""
        if place and place.source:
            place.source.refuse(_MIXES)
        return place or RowLayout(0)

    def _decide_each(self, site: RowNode) -> Given:
        """An If whose condition is a row's own stays as it is, in a Scan over the rows."""
        shapes = [site.result(index) for index in range(len(site.node.output))]
        read = [self.places.get(slot, RowLayout(0)) for slot in site.entry.captures or ()]
        is_even = all(is_resolved(size) for shape in shapes for size in shape)
        if not is_even or any(p.ragged or p.source for p in read) or site.frame.opsets[""] < 9:
            raise Undecided("each row may take another branch")
        if all(each.entry is not site.entry for each in self.one_by_one):
            self.one_by_one.append(site)
        return {
            i: RowLayout(s.index(1) if 1 in s else FRONT, loose=True) for i, s in enumerate(shapes)
        }

    def _loop(self, site: RowNode, given: Given) -> Given:
        ports, (body,) = site.need(links(site)), site.entry.children
        if site.op_type == "SequenceMap" or (site.op_type == "Scan" and site.version < 9):
            raise Undecided("it is not known to keep rows apart")
        inputs, outputs = body.listed(Role.INPUT), list(body.lists["output"])
        inside: dict[Slot, RowLayout | None] = {}
        scanned = iter(site.get_ints("scan_input_axes") or ())
        for kind, outer, inner, _, _ in ports:
            axis = next(scanned, 0) if kind == "sliced" else 0
            if outer in given and inner is not None:
                place = self._plain(given[outer])
                if kind == "sliced" and place.axis not in (FRONT, axis := axis % site.rank(outer)):
                    place = place._replace(axis=place.axis - (place.axis > axis))
                elif kind != "carried":
                    site.refuse(_MIXES)
                inside[inputs[inner]] = place
        carried = [(inputs[p.body_input or 0], p) for p in ports if p.kind == "carried"]
        # A state that starts without rows may get them. Until that is known, it is taken to fit.
        hoped = {slot for slot, p in carried if self._old > 1 or site.fact(p.node_input or 0).item}
        while True:
            self.constants.suppose(hoped)
            self._enter(body, inside)
            made = {slot: self.places.get(outputs[p.body_output or 0].slot) for slot, p in carried}
            more = {slot: place for slot, place in made.items() if place and slot not in inside}
            self.constants.suppose(hoped, False)
            if not (more or hoped - inside.keys()):
                break
            hoped = hoped if more else set()
            inside |= more
        found, stacked = {}, iter(site.get_ints("scan_output_axes") or ())
        for kind, outer, inner, result, index in ports:
            item = None if result is None else outputs[result]
            axis = next(stacked, 0) if kind == "stacked" else 0
            last = self.places.get(item.slot) if item else None
            if kind == "carried" and item and (state := inside.get(inputs[inner or 0])):
                self._plain(last)
                found[index or 0] = state
                self._give(site, item, state)
                if (new := self._brought(site, site.slot(outer or 0), state)) is not None:
                    self.plan.fix(site).inputs[outer or 0] = new
            elif last:
                if kind != "stacked" or self._plain(last).ragged or last.axis == FRONT:
                    site.refuse("the rows would have to agree on when it ends, or on a size")
                axis %= len(site.result(index or 0))
                found[index or 0] = last._replace(axis=last.axis + (last.axis >= axis))
        return found
