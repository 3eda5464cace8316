"""What rules commonly demand of a node's inputs and attributes."""

from collections.abc import Collection

from onnxtyped._semantics.inference.call import Call
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import differ, equal
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh

RUNTIME = "com.microsoft"
"""The domain of onnxruntime's own operators."""


def expect(call: Call, index: int, *wanted: Size | None) -> Shape:
    """The shape of an input that must be as `wanted`, if it is given. None is any size."""
    found = call.fact(index).shape
    if found is None:
        return tuple([fresh() if size is None else size for size in wanted])
    if len(found) != len(wanted) or any(map(differ, found, wanted)):
        shapes = f"must have shape {show_shape(wanted)}, not {show_shape(found)}"
        call.fail("shape", f"{call.input_label(index)} {shapes}")
    pairs = zip(call.need_shape(index), wanted, strict=True)
    return tuple([size if other is None else call.unify(other, size) for size, other in pairs])


def shape_of_rank(call: Call, index: int, *ranks: int) -> Shape:
    """The shape of an input that must have one of these ranks. Ends the rule if it is unknown."""
    shape = call.need_shape(index)
    if len(shape) not in ranks:
        allowed = " or ".join(map(str, ranks))
        call.fail("shape", f"{call.input_label(index)} must have rank {allowed}, not {len(shape)}")
    return shape


def single(call: Call, *indices: int) -> None:
    """Checks that each of these inputs, if it is given, has one element."""
    for index in indices:
        if any(differ(size, 1) for size in call.fact(index).shape or ()):
            call.fail("shape", f"{call.input_label(index)} must have exactly one element")


def elements_of(call: Call, index: int, count: int | None = None) -> tuple[Size | None, ...]:
    """The sizes that a vector holds, of which there must be `count`, if that is given."""
    expect(call, index, count)
    sizes = call.sizes(index)
    if sizes is None:
        sizes = (None,) * call.need(count)
    for size in sizes:
        if size is not None:
            call.at_least(size, 0, f"each element of {call.input_label(index)}")
    return sizes


def positive(call: Call, name: str) -> int:
    """An attribute that must be 1 or more."""
    value = call.get_int(name)
    if value < 1:
        found = f"is {value}" if name in call.attributes else "is missing"
        call.fail("attribute", f"the attribute {quote(name)} must be at least 1, but {found}")
    return value


def choice(call: Call, name: str, choices: Collection[str]) -> str:
    """An attribute that must be one of `choices`."""
    value = call.get_text(name)
    if value not in choices:
        allowed = ", ".join(quote(option) for option in choices if option)
        call.fail(
            "attribute", f"the attribute {quote(name)} is {quote(value)}, not one of {allowed}"
        )
    return value


def stated_shape(call: Call) -> tuple[int, ...]:
    """The attribute `shape`."""
    shape = call.get_ints("shape") or ()
    if any(size < 0 for size in shape):
        call.fail("attribute", f"the attribute 'shape', {list(shape)}, has a negative size")
    return shape


def divided(call: Call, size: Size, parts: Size, what: str, by: str) -> Size:
    """`size // parts`, where nothing may be left over. `what` and `by` name the two."""
    if parts == 0:
        return fresh()
    if isinstance(rest := size % parts, int) and rest:
        call.fail("shape", f"{what} ({text(size)}) must be a multiple of {by} ({text(parts)})")
    return size // parts


def agreed(specified: Size, computed: Size) -> Size | None:
    """A size on which the specification and onnxruntime may differ, if they do not."""
    return specified if equal(specified, computed) else None
