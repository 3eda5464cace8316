"""Compares two results of a run, through sequences, maps and optionals."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._support.text import shape_text
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.numbers import Difference

Finding: TypeAlias = tuple[float | None, str]
"""For one part of a value, the largest difference, and what is wrong with it, if anything."""
Measure: TypeAlias = Callable[[NDArray[Any], NDArray[Any]], Difference]
"""Takes the array that was found and the one that was expected."""


def is_float(dtype: np.dtype[Any]) -> bool:
    return "float" in dtype.name


def findings(
    where: str, found: Any, expected: PythonValue, measure: Measure, *, any_float: bool = False
) -> Iterator[Finding]:
    """One for each tensor. With `any_float`, one kind of float may stand for another."""
    if expected is None or found is None:
        state = "absent" if found is None else "present"
        yield None, "" if found is expected else f"{where} is {state}"
    elif isinstance(expected, list):
        if not isinstance(found, (list, tuple)) or len(found) != len(expected):
            yield None, f"{where} is not a sequence of {len(expected)}"
            return
        for place, item in enumerate(expected):
            inner = f"{where}[{place}]"
            yield from findings(inner, found[place], item, measure, any_float=any_float)
    elif isinstance(expected, dict):
        if not isinstance(found, Mapping) or found.keys() != expected.keys():
            yield None, f"{where} is not a map with the expected keys"
            return
        for key, item in expected.items():
            inner = f"{where}[{key!r}]"
            yield from findings(inner, found[key], item, measure, any_float=any_float)
    else:
        wanted = np.asarray(expected, object if isinstance(expected, str) else None)
        is_plain = wanted.dtype == object or not hasattr(found, "dtype")
        array = np.asarray(found, wanted.dtype if is_plain else None)
        are_floats = any_float and is_float(array.dtype) and is_float(wanted.dtype)
        if (array.dtype != wanted.dtype and not are_floats) or array.shape != wanted.shape:
            shown = (f"{each.dtype}{shape_text(each.shape)}" for each in (array, wanted))
            yield None, f"{where} is {next(shown)}, not {next(shown)}"
            return
        count, largest = measure(array, wanted)
        yield largest, f"{where}: {count:,} of {array.size:,} values differ" if count else ""
