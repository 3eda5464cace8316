"""Decides what is meant, has the changes planned and made, and declares the new shapes."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial

from onnxtyped._contract.analysis import Analysis
from onnxtyped._contract.dimensions import is_fixed
from onnxtyped._edit.dynamic.lanes import FRONT
from onnxtyped._edit.dynamic.restructuring import Copies, mirror_branch, run_for_each_row
from onnxtyped._edit.dynamic.rows import Rows
from onnxtyped._edit.dynamic.sameness import RowLayout
from onnxtyped._edit.dynamic.sites import RowNode
from onnxtyped._edit.dynamic.stretching import Stretching
from onnxtyped._edit.retyping import faults_in, refuse_faults
from onnxtyped._edit.shapes import set_dim
from onnxtyped._edit.targets import NameT, listed_as, main_scope
from onnxtyped._graph.core import Mention, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL, Assumptions
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._semantics.op import Op
from onnxtyped._support.text import listing, quote
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import parse, to_dim
from onnxtyped._types.sizes import Expr, exact_quotient, named
from onnxtyped._types.value_types import Dim, OptionalType, SequenceType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError


def _shape(slot: Slot) -> tuple[Dim, ...]:
    declared = declared_type(RowNode.need(slot.mentioned(Role.INPUT)).message)
    return declared.shape or () if isinstance(declared, TensorType) else ()


def _named_axes(model: Model, axes: Mapping[NameT, int]) -> dict[Slot, int]:
    found = {}
    for name, axis in axes.items():
        slot = listed_as(model, main_scope(model), Role.INPUT, name).slot
        if slot.weight:
            raise EditError(f"{quote(slot.name)} has an initializer, which fixes its shape")
        if not -(rank := len(_shape(slot))) <= operator.index(axis) < rank:
            raise EditError(f"the input {quote(slot.name)} declares no axis {axis}")
        found[slot] = axis % rank
    return found


def _is_state(model: Model, slot: Slot) -> bool:
    """Whether a recurrent node starts from it."""
    values = [slot]
    for value in values:
        for entry, index in value.uses:
            if index == Op.of(entry.message, entry.scope.opsets(model.proto)).position("initial_h"):
                return True
            if index == 0 and has_trait(entry.message, "movement"):
                values += filter(None, entry.outputs)
    return False


def _fix_forced(model: Model, axes: dict[Slot, int]) -> int | None:
    """If no axis declares a size but the contract allows only one, fixes their dimension at that.
    Then `axes` gains the other inputs that have it."""
    if any(is_fixed(_shape(slot)[axis]) for slot, axis in axes.items()):
        return None
    analysis, resolve = Analysis(model.proto), main_scope(model).resolve
    for dim in analysis.reduction.forced:
        places = [(resolve(name), axis) for name, axis in analysis.dimensions.axes[dim]]
        if not axes.items().isdisjoint(places) and len(dict(places)) == len(places):
            axes.update(places)
            size = analysis.reduction.domains[dim].low
            if any(_shape(slot)[axis] == dim for slot, axis in places):
                set_dim(model, dim, size)
            return size
    return None


def _old_size(axes: Mapping[Slot, int]) -> int:
    sizes = {slot: _shape(slot)[axis] for slot, axis in axes.items()}
    fixed = {size for size in sizes.values() if isinstance(size, int) and size > 0}
    found = listing(f"{size or '?'} in {quote(slot.name)}" for slot, size in sizes.items())
    if not axes:
        raise EditError("there is no input with an axis to free")
    if not fixed:
        raise EditError(
            f"the axis has no fixed size: it is {found}; set_dim renames it, and if the model is "
            "right at one size only, give it that one first"
        )
    if len(fixed) > 1:
        raise EditError(f"the axis has several sizes: {found}; say for each input which one it is")
    return fixed.pop()


class Freeing:
    """Raises `EditError`."""

    def __init__(
        self, model: Model, name: str, axes: Mapping[NameT, int] | None, batch: bool | None
    ) -> None:
        symbol = parse(name) if isinstance(name, str) else None
        if not isinstance(symbol, Expr) or free_names(symbol) != {name} or not symbol.atom:
            raise EditError(f"a dimension's name must be a word such as 'batch', not {name!r}")
        if model.proto.training_info:
            raise EditError("the model has graphs for training, whose rows are not independent")
        fed = [s for s in main_scope(model).listed(Role.INPUT) if not s.weight and _shape(s)]
        self._axes = dict.fromkeys(fed, 0) if axes is None else _named_axes(model, axes)
        for slot, axis in ((s, a) for s in fed for a, dim in enumerate(_shape(s)) if dim == name):
            if self._axes.setdefault(slot, axis) != axis:
                raise EditError(f"{quote(name)} is the name of axis {axis} of {quote(slot.name)}")
        self._model, self._name = model, name
        self._old = _fix_forced(model, self._axes) or _old_size(self._axes)
        leads = 0 in self._axes.values()
        if batch is None:
            batch = leads or "batch" in name.lower() or any(_is_state(model, s) for s in self._axes)
        if batch and not leads:
            self._axes = {slot: 0 for slot in fed if _shape(slot)[0] == self._old} | self._axes
        self._is_batch = batch

    def _types(self, size: Dim) -> dict[str, ValueType]:
        types: dict[str, ValueType] = {}
        for slot, axis in self._axes.items():
            declared, shape = declared_type(slot.declarations()[0].message), _shape(slot)
            assert isinstance(declared, TensorType)
            types[slot.name] = replace(declared, shape=(*shape[:axis], size, *shape[axis + 1 :]))
        return types

    def _infer(self, size: int, assume: Assumptions = USUAL) -> Inference:
        inputs = self._types(size)
        return infer_model(self._model.proto, inputs=inputs, declared=False, assume=assume)

    def carry_out(self, editor: Editor) -> None:
        model, old = self._model, self._old
        tracker_of(model.proto).forget()
        copies = Copies(editor, model.proto)
        for scope in all_scopes(model.proto):
            editor.sort(scope)
        infer = cache(partial(self._infer, old))
        before = infer(USUAL)
        refuse_faults(faults_in(before), "it cannot run at the old size")
        if not before.complete:
            raise EditError("the model's graphs and calls nest too deep to follow")
        if self._is_batch:
            self._free_rows(editor, infer)
            refuse_faults(faults_in(self._infer(2 * old + 1)), "it would not run with more rows")
        else:
            self._stretch(editor, before)
            trials = (
                faults_in(self._infer(size)) for size in (2 * old, 3 * old, old // 2) if size > 1
            )
            if (first := next(trials)) and all(trials):
                refuse_faults(first, "it holds the axis to its old size")
        for name, declared in self._types(self._name).items():
            editor.set_type(main_scope(model).resolve(name), declared)
        copies.merge()

    def _free_rows(self, editor: Editor, infer: Callable[[Assumptions], Inference]) -> None:
        # The model may have the name already, so the planning has a symbol of its own.
        rows = Rows(self._model, infer, self._old, named(f"{self._name} rows"))
        rows.follow(main_scope(self._model), self._axes)
        places = {
            item: place for slot, place in rows.places.items() for item in slot.declarations()
        }
        for item, place in (places | rows.results).items():
            if declared := declared_type(item.message):
                editor.declare(
                    item, self._with_rows(declared, place, rows.constants.fact(item.slot))
                )
        for item in rows.plan.outputs:  # what is behind these keeps its rows elsewhere
            editor.forget(item.slot)
        for site in rows.one_by_one:
            run_for_each_row(editor, rows, site)
        rows.plan.carry_out(editor)
        for entry, taken in rows.decided.items():
            mirror_branch(editor, entry, taken)

    def _with_rows(self, declared: ValueType, place: RowLayout, fact: Fact) -> ValueType:
        if isinstance(declared, (SequenceType, OptionalType)) and declared.elem_type:
            item = self._with_rows(declared.elem_type, place, fact.item or Fact())
            return replace(declared, elem_type=item)
        if not isinstance(declared, TensorType) or declared.shape is None:
            return declared
        shape, axis = list(declared.shape), place.axis
        if axis == FRONT:
            return replace(declared, shape=(self._name, *shape))
        if fact.shape is None or fact.rank != len(shape):
            return replace(declared, shape=(None,) * len(fact.shape or shape))
        each = None if place.ragged else exact_quotient(fact.shape[axis] or 0, self._old)
        if not (place.ragged and isinstance(shape[axis], str)):
            shape[axis] = to_dim(each * named(self._name)) if each else None
        return replace(declared, shape=tuple(shape))

    def _stretch(self, editor: Editor, before: Inference) -> None:
        model, types = self._model, self._types(self._name)
        inputs = {v.name: Fact.of_type(types.get(v.name, v.type)) for v in model.inputs}
        walk = Stretching(model, before, named(self._name))
        walk.follow(inputs)
        items: list[Mention] = [
            item
            for scope in all_scopes(model.proto)
            for s in scope.defined()
            for item in s.declarations()
        ]
        for item in items:
            slot, declared = item.slot, declared_type(item.message)
            old, new = before.fact(slot.scope.body, slot.name), walk.facts.get(slot, Fact())
            if declared and not slot.weight and not (slot.is_input and slot.scope.model()):
                editor.declare(item, _stretched(declared, old, new))
        walk.plan.carry_out(editor)


def _stretched(declared: ValueType, old: Fact, new: Fact) -> ValueType:
    if isinstance(declared, (SequenceType, OptionalType)) and declared.elem_type:
        item = _stretched(declared.elem_type, old.item or Fact(), new.item or Fact())
        return replace(declared, elem_type=item)
    if not isinstance(declared, TensorType) or declared.shape is None:
        return declared
    if not (old.shape and new.shape and old.rank == new.rank == len(declared.shape)):
        return replace(declared, shape=(None,) * len(declared.shape))
    sizes = zip(declared.shape, old.shape, new.shape, strict=True)
    return replace(declared, shape=tuple(dim if a == b else to_dim(b) for dim, a, b in sizes))
