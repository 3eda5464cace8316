"""States a change of shape without computing the shape, and joins such changes in a row."""

from typing import NamedTuple

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import (
    CHAIN,
    SHAPES,
    rule,
)
from onnxtyped._passes.simplify.workspace import Workspace, int64s
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import Shape, same_shape
from onnxtyped._types.size_math import equal
from onnxtyped._types.sizes import Expr, lower, product

_RESHAPING = operators_with("reshaping") - {"Identity"}
_AXES_AS_INPUT = 13


class _Form(NamedTuple):
    op_type: str
    numbers: list[int]
    """The axes, or the target."""


def _extra_ones(short: Shape, long: Shape) -> list[int]:
    """The axes of size 1 that `long` has beyond `short`, if that is all the difference."""
    axes, matched = [], 0
    for axis, size in enumerate(long):
        if matched < len(short) and equal(size, short[matched]):
            matched += 1
        elif size == 1:
            axes.append(axis)
        else:
            return []
    return axes if matched == len(short) else []


def _constant_target(given: Shape | None, wanted: Shape) -> list[int] | None:
    """Numbers, 0 for a size that is copied, and one -1. That is ambiguous if another size is 0."""
    target = []
    for axis, size in enumerate(wanted):
        if isinstance(size, int) and size > 0:
            target.append(size)
        else:
            is_copied = given is not None and axis < len(given) and equal(size, given[axis])
            target.append(0 if is_copied else -1)
    others = [size for size, number in zip(wanted, target, strict=True) if number != -1]
    if -1 not in target or (target.count(-1) == 1 and all(lower(size) >= 1 for size in others)):
        return target
    return None


def _form(work: Workspace, data: Slot, wanted: Shape | None) -> _Form | None:
    """One node, with constant operands, that gives `data` the shape."""
    if wanted is None or work.opset < 5:
        return None
    given = work.shape(data)
    if given is not None and (axes := _extra_ones(given, wanted)):
        return _Form("Unsqueeze", axes)
    if given is not None and (axes := _extra_ones(wanted, given)):
        return _Form("Squeeze", axes)
    if (target := _constant_target(given, wanted)) is not None:
        return _Form("Reshape", target)
    if given is None:
        return None
    for axis in range(len(given) + 1) if len(wanted) == 2 and work.opset >= 9 else ():
        if equal(product(given[:axis]), wanted[0]) and equal(product(given[axis:]), wanted[1]):
            return _Form("Flatten", [axis])
    return None


def _become(work: Workspace, op: GraphOp, data: Slot, form: _Form) -> bool:
    if not work.accepts(form.op_type, data):
        return False
    if form.op_type == "Flatten":
        return work.become(op, "Flatten", data, axis=form.numbers[0])
    if form.op_type == "Reshape" or work.opset >= _AXES_AS_INPUT:
        return work.become(op, form.op_type, data, int64s(form.numbers))
    return work.become(op, form.op_type, data, axes=form.numbers)


def keeps_order(work: Workspace, op: GraphOp) -> bool:
    """Whether the node leaves the elements as they lie in memory."""
    if op.op_type in _RESHAPING:
        return True
    given, made = work.shape(op.data), work.shape(op.output)
    if given is None or made is None:
        return False
    if op.op_type == "Expand":
        padded = (1,) * (len(made) - len(given)) + given
        return all(map(equal, padded, made))
    order = op["perm"] or range(len(given))[::-1]
    if len(order) != len(made):
        return False
    moved = [axis for axis, size in zip(order, made, strict=True) if size != 1]
    return moved == sorted(moved)


def _ignores_input_shape(work: Workspace, op: GraphOp) -> bool:
    """Whether a Reshape's target has no 0 that copies a size."""
    target = op.port("shape")
    sizes = work.fact(target).values if target else None
    return bool(op["allowzero"]) or (
        sizes is not None
        and all(size == -1 or (isinstance(size, int | Expr) and lower(size) > 0) for size in sizes)
    )


@rule(CHAIN, *_RESHAPING, "Expand", "Transpose")
def join(work: Workspace, op: GraphOp) -> bool:
    inner = work.source(op.data, *_RESHAPING, "Expand", "Transpose")
    if inner is None or not (keeps_order(work, op) and keeps_order(work, inner)):
        return False
    if same_shape(work.fact(inner.data), work.fact(op.output)):
        return work.bypass(op, inner.data)
    if not work.sole_source(op.data, inner.op_type):
        return False
    if form := _form(work, inner.data, work.shape(op.output)):
        return _become(work, op, inner.data, form)
    if op.op_type == "Reshape" and _ignores_input_shape(work, op):
        return work.rewire(op, 0, inner.data)
    return False


@rule(SHAPES, "Expand", "Reshape")
def fix_target(work: Workspace, op: GraphOp) -> bool:
    """For a Reshape, or an Expand that only adds axes, whose target is computed."""
    if len(op.inputs) < 2 or work.stored(op.inputs[1]) or not keeps_order(work, op):
        return False
    form = _form(work, op.data, work.shape(op.output))
    return form is not None and _become(work, op, op.data, form)


@rule(SHAPES, "Expand")
def fix_expansion(work: Workspace, op: GraphOp) -> bool:
    """A size that the input has already may be asked for as 1."""
    given, made = work.shape(op.data), work.shape(op.output)
    if given is None or made is None or work.stored(op.inputs[1]):
        return False
    padded = (1,) * (len(made) - len(given)) + given
    target = [1 if equal(had, size) else size for had, size in zip(padded, made, strict=True)]
    numbers = [size for size in target if isinstance(size, int)]
    return len(numbers) == len(target) and work.rewire(op, 1, int64s(numbers))
