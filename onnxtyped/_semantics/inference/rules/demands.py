"""What rules commonly demand of a node's inputs and attributes.

A demand that is not met is told in one of three ways: `refuse`, `reject` or `doubt`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeAlias, TypeVar

from onnxtyped._semantics.inference.call import NodeCall
from onnxtyped._semantics.inference.demanded import is_empty
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._semantics.inference.findings import Doubt
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import differ, equal
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh, lower, total, upper
from onnxtyped.proto import DataType

RUNTIME = "com.microsoft"
"""The domain of onnxruntime's own operators."""
Say: TypeAlias = Callable[[NodeCall, str], None]
_Choice = TypeVar("_Choice", int, str)


def refuse(call: NodeCall, cause: str) -> None:
    """The node runs nowhere."""
    call.fail("attribute" if cause.startswith("the attribute") else "shape", cause)


def reject(call: NodeCall, cause: str) -> None:
    """The node runs only where ONNX's own inference, which knows less than ours, misses this."""
    if not (call.doubt and call.doubt.is_rejected):
        call.doubt = Doubt(cause, is_rejected=True)


def doubt(call: NodeCall, cause: str) -> None:
    """The specification forbids it, but the checker and a runtime may let it pass."""
    call.doubt = call.doubt or Doubt(cause, is_rejected=False)


def fits(call: NodeCall, index: int, *shapes: Sequence[Size | None], say: Say = refuse) -> None:
    """Checks that an input has one of these shapes. Unlike `expect`, it learns nothing."""
    found = call.fact(index).shape
    if found is not None and all(
        len(s) != len(found) or any(map(differ, found, s)) for s in shapes
    ):
        wanted = " or ".join(dict.fromkeys(show_shape(tuple(shape)) for shape in shapes))
        say(call, f"{call.input_label(index)} must have shape {wanted}, not {show_shape(found)}")
    elif found and say is refuse and call.demands is not None:
        alike = [shape for shape in shapes if len(shape) == len(found)]
        for size, *choices in zip(found, *alike, strict=True):
            if size is not None and None not in choices:
                call.demand_unless_empty(*[(size, "==", each) for each in choices])


def has_rank(call: NodeCall, index: int, *ranks: int, say: Say = refuse) -> None:
    if (rank := call.fact(index).rank) is not None and rank not in ranks:
        allowed = " or ".join(map(str, ranks))
        say(call, f"{call.input_label(index)} must have rank {allowed}, not {rank}")


def expect(call: NodeCall, index: int, *wanted: Size | None) -> Shape:
    """The shape of an input that must be as `wanted`, if it is given. None is any size."""
    found = call.fact(index).shape
    if found is None:
        return tuple([fresh() if size is None else size for size in wanted])
    if len(found) != len(wanted) or any(map(differ, found, wanted)):
        shapes = f"must have shape {show_shape(wanted)}, not {show_shape(found)}"
        call.fail("shape", f"{call.input_label(index)} {shapes}")
    pairs = zip(call.need_shape(index), wanted, strict=True)
    return tuple([size if other is None else call.unify(other, size) for size, other in pairs])


def shape_of_rank(call: NodeCall, index: int, *ranks: int) -> Shape:
    """The shape of an input that must have one of these ranks. Ends the rule if it is unknown."""
    has_rank(call, index, *ranks)
    return call.need_shape(index)


def single(call: NodeCall, *indices: int, say: Say = refuse) -> None:
    """Checks that each of these inputs, if it is given, has one element."""
    for index in indices:
        if any(differ(size, 1) for size in call.fact(index).shape or ()):
            say(call, f"{call.input_label(index)} must have exactly one element")


def scalars(call: NodeCall, *indices: int) -> None:
    """As `single`, for inputs of which ONNX's inference demands rank 0 if it can read them."""
    single(call, *indices)
    given = [index for index in indices if call.has(index)]
    if not call.doubt and all(call.fact(index).constant for index in given):
        for index in given:
            has_rank(call, index, 0, say=reject)
        names = tuple(call.node.input[index] for index in given)
        call.doubt = call.doubt and call.doubt._replace(stored=names)


def together(call: NodeCall, one: int, other: int) -> None:
    if call.has(one) != call.has(other):
        both = f"{call.input_label(one)} and {call.input_label(other)}"
        call.fail("arity", f"{both} must be given together")


def within(
    call: NodeCall, what: str, values: Iterable[object], low: Size, high: Size, say: Say = refuse
) -> None:
    """Checks that those of `values` that are numbers lie from `low` to `high`, inclusive."""
    least, most = lower(low), upper(high)
    for value in values:
        if isinstance(value, (int, float)) and not least <= value <= most:
            limit = f"at least {text(low)}" if value < least else f"at most {text(high)}"
            return say(call, f"each element of {what} must be {limit}, but one is {value}")


def stored_within(call: NodeCall, index: int, low: Size, high: Size, say: Say = refuse) -> None:
    """`within`, for those of an input's elements that are known."""
    within(call, call.input_label(index), call.fact(index).values or (), low, high, say)
    if say is refuse:
        call.demand_within(index, low, high)


def check_axis(call: NodeCall, axis: int, shape: Shape, is_harmless: bool = False) -> None:
    """For an axis that nothing looks at if the input is empty."""
    if (is_harmless or 0 in shape) and not -len(shape) <= axis < len(shape):
        return doubt(call, f"axis {axis} is out of range for rank {len(shape)}")
    call.axis(axis, len(shape))


def at_most(call: NodeCall, size: Size, limit: Size, what: str, of: str, say: Say = refuse) -> None:
    if upper(limit - size) < 0:
        say(call, f"{what} ({text(size)}) must not exceed {of} ({text(limit)})")
    elif say is refuse:
        call.demand_unless_empty((size, "<=", limit))


def elements_of(call: NodeCall, index: int, count: int | None = None) -> tuple[Size | None, ...]:
    """The sizes that a vector holds, of which there must be `count`, if that is given."""
    expect(call, index, count)
    sizes = call.sizes(index)
    if sizes is None:
        sizes = (None,) * call.need(count)
    for size in sizes:
        if size is not None:
            call.at_least(size, 0, f"each element of {call.input_label(index)}")
    return sizes


def positive(call: NodeCall, name: str, least: int = 1, say: Say = refuse) -> int:
    """An attribute that must be `least` or more."""
    value = call.get_int(name)
    if value < least:
        found = f"is {value}" if name in call.attributes else "is missing"
        say(call, f"the attribute {quote(name)} must be at least {least}, but {found}")
    return value


def choice(call: NodeCall, name: str, choices: Collection[_Choice], say: Say = refuse) -> _Choice:
    """An attribute that must be one of `choices`. Any other value ends the rule."""
    value: _Choice = call.attribute(name, type(next(iter(choices)))())
    if value not in choices:
        found, *allowed = (quote(c) if isinstance(c, str) else str(c) for c in (value, *choices))
        listed = ", ".join(option for option in allowed if option != "''")
        say(call, f"the attribute {quote(name)} is {found}, not one of {listed}")
        call.need(None)
    return value


def flag(call: NodeCall, name: str, say: Say = doubt) -> bool:
    """An attribute that must be 0 or 1. Runtimes differ on what another number means."""
    return bool(choice(call, name, (0, 1), say))


def stated_dtype(call: NodeCall, name: str, default: DataType = DataType.UNDEFINED) -> DataType:
    """As `get_dtype`, for an attribute in which 0 does not stand for the default."""
    if call.attribute(name) == 0:
        refuse(call, f"the attribute {quote(name)} is 0: no element type")
    return call.get_dtype(name, default)


def check_precision(call: NodeCall, name: str) -> None:
    """For an attribute that names the type in which to compute."""
    floats = (0, DataType.FLOAT, DataType.FLOAT16, DataType.DOUBLE, DataType.BFLOAT16)
    if (found := call.get_int(name)) not in floats:
        doubt(call, f"the attribute {quote(name)} is {found}: no floating-point type")


def length_of(call: NodeCall, name: str, *counts: int, say: Say = refuse) -> int:
    """The length of an attribute's list, which must be one of `counts`. 0 if it is absent."""
    if (count := len(call.attribute(name, ()))) not in counts:
        wanted = " or ".join(str(each) for each in dict.fromkeys(counts) if each or not any(counts))
        say(call, f"the attribute {quote(name)} must have length {wanted}, not {count}")
    return count


def stated_shape(call: NodeCall) -> tuple[int, ...]:
    """The attribute `shape`."""
    shape = call.get_ints("shape") or ()
    if any(size < 0 for size in shape):
        call.fail("attribute", f"the attribute 'shape', {list(shape)}, has a negative size")
    return shape


def divided(call: NodeCall, size: Size, parts: Size, what: str, by: str) -> Size:
    """`size // parts`, where nothing may be left over. `what` and `by` name the two."""
    if parts == 0:
        return fresh()
    if isinstance(rest := size % parts, int) and rest:
        call.fail("shape", f"{what} ({text(size)}) must be a multiple of {by} ({text(parts)})")
    if rest != 0:
        call.demand_unless_empty((size, "%", parts))
    return size // parts


def agreed(specified: Size, computed: Size) -> Size | None:
    """A size on which the specification and onnxruntime may differ, if they do not."""
    return specified if equal(specified, computed) else None


def concat_shape(call: NodeCall, shapes: Sequence[Shape], axis: int) -> Shape:
    """The shape of the concatenation. `axis` is counted from the front."""
    # onnxruntime does not look at the other sizes of an empty input, so they count for least.
    result, *others = sorted(shapes, key=lambda shape: any(lower(size) < 1 for size in shape))
    first = result
    for shape in others:
        pairs = list(enumerate(zip(result, shape, strict=False)))
        if len(shape) != len(result) or any(i != axis and differ(*pair) for i, pair in pairs):
            both = f"{show_shape(result)} and {show_shape(shape)}"
            call.fail("shape", f"{both} must be equal on every axis but {axis}")
        if call.demands is not None and (ways_out := is_empty(first, shape)):
            for a, b in ((first[i], b) for i, (_, b) in pairs if i != axis and first[i] != b):
                call.demand((a, "==", b), *ways_out)
            if is_empty(first):
                result = tuple([a if a == b else fresh() for _, (a, b) in pairs])
        else:
            result = tuple([a if i == axis else call.unify(a, b) for i, (a, b) in pairs])
    return (*result[:axis], total(shape[axis] for shape in shapes), *result[axis + 1 :])
