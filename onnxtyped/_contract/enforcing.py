"""Holds arrays to conditions that are plain data. Its source is copied into bindings.

So it may use only the standard library, under the names that a binding imports it by.
"""

import collections.abc as _abc
import typing as _typing

if _typing.TYPE_CHECKING:
    import numpy as _np

# Copied from here on.

_Term: _typing.TypeAlias = int | str | tuple[object, ...]
"""A number, the name of a dimension, or an operator followed by its operands."""
_Axes: _typing.TypeAlias = _abc.Mapping[str, tuple[int, tuple[tuple[str, int], ...]]]
"""For each dimension, the least size that the conditions speak of, and the axes that have it."""
_Cut: _typing.TypeAlias = tuple[int, int, int | None, int]
"""An axis, and the start, the end and the step of a slice along it."""
_Step: _typing.TypeAlias = tuple[str, int, str]
"""`cast`, `!=` a number, or `cumsum` or `cumsum *` along an axis, and the type of the result."""
_Bounded: _typing.TypeAlias = tuple[str, _Cut | None, tuple[_Step, ...], _Term, _Term]
"""An input, the part of it, what is done to that, and the least and the greatest result."""
_Rule: _typing.TypeAlias = tuple[str, tuple[str, ...], _Term, _Bounded | None]
"""A condition's text and dimensions. It is met if the term is true, or else the bounds."""
_Numbers: _typing.TypeAlias = "_np.ndarray[tuple[int, ...], _np.dtype[_np.int64]]"
"""An input that a condition speaks of. Its elements may be numbers of any type."""
_Size = _typing.TypeVar("_Size")

# These take numbers and arrays alike.
_OPERATORS: dict[str, _abc.Callable[[int, int], int]] = {
    "+": lambda a, b: a + b,
    "*": lambda a, b: a * b,
    "//": lambda a, b: a // (b + (b == 0)),
    "%": lambda a, b: a % (b + (b == 0)),
    "min": lambda a, b: a + (b - a) * (b < a),
    "max": lambda a, b: a + (b - a) * (b > a),
    "==": lambda a, b: a == b,
    "<=": lambda a, b: a <= b,
    "or": lambda a, b: a | b,
}


def _value(term: object, sizes: _abc.Mapping[str, _Size]) -> _Size:
    if not isinstance(term, tuple):
        return sizes[term] if isinstance(term, str) else _typing.cast(_Size, term)
    name, *operands = _typing.cast("tuple[object, ...]", term)
    numbers = _typing.cast("_abc.Mapping[str, int]", sizes)
    result = _value(operands[0], numbers)
    for operand in operands[1:]:
        result = _OPERATORS[str(name)](result, _value(operand, numbers))
    return _typing.cast(_Size, result)


def _sizes(axes: _Axes, feed: _abc.Mapping[str, object]) -> dict[str, int] | None:
    """None if the conditions say nothing: an input is empty, or one name has two sizes."""
    sizes: dict[str, int] = {}
    for name, (least, places) in axes.items():
        for held, axis in (place for place in places if place[0] in feed):
            size = _typing.cast(_Numbers, feed[held]).shape[axis]
            if size < least or sizes.setdefault(name, size) != size:
                return None
    return sizes


def _stray(fed: object, bounded: _Bounded, sizes: dict[str, int]) -> str:
    """An element that is out of range, in words, if there is one."""
    _, cut, steps, low, high = bounded
    array = _typing.cast(_Numbers, fed)
    if cut:
        array = array[(slice(None),) * cut[0] + (slice(*cut[1:]),)]
    if array.dtype.kind == "f":  # what a cast makes of any other float is not defined
        array = array[abs(array.astype("float64")) < 2**31]
    verb, shown = "holds", array
    for kind, number, dtype in steps:
        array = (_typing.cast(_Numbers, array != number) if kind == "!=" else array).astype(dtype)
        if kind.startswith("cumsum"):
            array = array.cumsum(number, dtype) * (1 if kind == "cumsum" else array)
            verb, shown = "counts up to", array
    if array.size and int(_typing.cast(float, array.max())) > _value(high, sizes):
        return f"{verb} {shown.flat[array.argmax()]}"
    is_low = array.size and int(_typing.cast(float, array.min())) < _value(low, sizes)
    return f"{verb} {shown.flat[array.argmin()]}" if is_low else ""


def _breach(
    rule: _Rule, axes: _Axes, sizes: dict[str, int], feed: _abc.Mapping[str, object]
) -> str:
    """What was fed, in words, if that breaks the condition."""
    _, names, term, bounded = rule
    if any(name not in sizes for name in names) or _value(term, sizes):
        return ""
    found: list[str] = []
    if bounded:
        stray = _stray(feed[bounded[0]], bounded, sizes) if bounded[0] in feed else ""
        if not stray:
            return ""
        found.append(f"the input {bounded[0]!r} {stray}")
    for name in names:
        held, axis = next(place for place in axes[name][1] if place[0] in feed)
        found.append(f"{name!r} is {sizes[name]} on axis {axis} of the input {held!r}")
    return " and ".join(found) or "the inputs make no difference"


def _enforce(axes: _Axes, rules: tuple[_Rule, ...], feed: dict[str, object]) -> dict[str, object]:
    """`feed`, if it meets the conditions. Raises `ValueError` for the first that it does not."""
    sizes = _sizes(axes, feed)
    for rule in rules:
        if sizes is not None and (found := _breach(rule, axes, sizes, feed)):
            raise ValueError(f"{found}, but the model needs {rule[0]}")
    return feed
