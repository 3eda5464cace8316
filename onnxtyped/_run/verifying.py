"""Tries whether the result of a pass can stand in for its original."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._run.agreement import findings, is_float
from onnxtyped._run.inputs import Request, attempts, first_run
from onnxtyped._run.isolated import failures
from onnxtyped._run.probe import Probe
from onnxtyped._run.values import computed, tolerant_difference, usual_size
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.numbers import Difference, widened
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

_Values: TypeAlias = dict[str, PythonValue]

_LEAST_SECONDS = 5.0
"""A run may take this long, and 50 times the ordinary one. At an edge a loop may never end."""
_MOST_APART = 6
"""Further inputs, such as a cache's, go to their edges together."""


def _edges(feeds: _Values, made: list[str]) -> Iterator[tuple[str, _Values]]:
    arrays = {
        name: value
        for name in made
        if isinstance(value := feeds[name], np.ndarray) and value.size and value.dtype != object
    }
    names = list(arrays)
    for group in filter(None, [*([name] for name in names[:_MOST_APART]), names[_MOST_APART:]]):
        label = quote(group[0]) + " and the inputs after it" * (len(group) > 1)
        for number in (0, 1):
            edge: _Values = {name: np.full_like(arrays[name], number) for name in group}
            yield f"{label} all {number}", feeds | edge
    for name, array in arrays.items():
        if (array.dtype == bool or "mask" in name.lower()) and array.ndim > 1 and len(array) > 1:
            for number in (0, 1):  # either may be what masks
                (masked := np.full_like(array, 1 - number))[-1] = number
                yield f"a row of {quote(name)} all {number}", feeds | {name: masked}


class Trial:
    """Making one runs the original, to find inputs that it takes. Raises `OnnxError`."""

    def __init__(self, original: Model, result: Model, request: Request) -> None:
        self._original, self._result = original, result
        request = request._replace(suits_both=False)  # a result that takes less is at fault
        self._outputs = list(original.outputs.keys())
        with closing(Probe(original, self._outputs, "the first model")) as probe:
            choices, start = attempts(original, result, request), time.perf_counter()
            self.feeds, self._usual = first_run(probe.run, choices, original, request)
        self._limit = _LEAST_SECONDS + 50 * (time.perf_counter() - start)
        made = [value.name for value in original.inputs if value.name not in request.feeds]
        self.edges = dict(_edges(self.feeds, made))
        """Inputs by a description such as `'x' all 0`. The original runs on each."""
        labels, runs = list(self.edges), list(self.edges.values())
        for failure in failures(original, runs, self._limit, optimize=False) if runs else ():
            del self.edges[labels[failure.run or 0]]

    def try_default_session(self) -> str:
        """Raises `OnnxError` if only the result fails there. If both do, returns a note on it."""
        labels, runs = ["", *self.edges], [self.feeds, *self.edges.values()]
        for run, cause in failures(self._result, runs, self._limit):
            verb, edge = "load" if run is None else "run", labels[run or 0]
            own = list(failures(self._original, [] if run is None else [runs[run]], self._limit))
            if not own:
                raise OnnxError(
                    f"onnxruntime's default session cannot {verb} the result"
                    f"{edge and f' with {edge}'}, though it can {verb} the original: {cause}"
                )
            if own[0].run is None or not edge:
                return (
                    f"onnxruntime's default session cannot {verb} the result, nor the original, "
                    f"so they are only compared unoptimised: {own[0].cause}"
                )
        return ""

    def differing_edge(self, rtol: float, atol: float | None) -> str | None:
        """The first on which an output differs."""
        if not self.edges:
            return None
        shared = computed(self._original).keys() & computed(self._result)
        with closing(Probe(self._original, self._outputs, "the first model", shared)) as probe:
            expected = {edge: probe.run(feeds) for edge, feeds in self.edges.items()}
        with closing(Probe(self._result, self._outputs, "the second model", shared)) as probe:
            for edge, feeds in self.edges.items():
                for name, found in probe.run(feeds).items():
                    measure = partial(_measure, rtol=rtol, atol=atol, usual=self._usual[name])
                    parts = findings(name, found, expected[edge][name], measure, any_float=True)
                    if any(fault for _, fault in parts):
                        return edge
        return None


def _measure(
    found: NDArray[Any], expected: NDArray[Any], rtol: float, atol: float | None, usual: PythonValue
) -> Difference:
    """Where the original gives no number, any will do. An edge may make an output all but 0, which
    does not make its rounding errors smaller than they usually are."""
    if is_float(expected.dtype):
        found, expected = widened(found), widened(expected)
        found = np.where(np.isfinite(expected), found, expected)
        if atol is None and isinstance(usual, np.ndarray):
            atol = rtol * max(usual_size(usual), usual_size(expected))
    return tolerant_difference(found, expected, rtol, atol)
