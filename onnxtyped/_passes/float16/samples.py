"""Keeps what overflows or loses the answer on real inputs.

onnxruntime's CPU provider computes most 16-bit operators in float32, and so hides both. Hence the
original is measured, and then run with a rounding wherever the conversion would have one.
"""

from collections.abc import Mapping, Sequence
from contextlib import closing

import numpy as np

from onnxtyped._edit.targets import editing, every_scope
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._passes.float16.borders import settle_borders
from onnxtyped._passes.float16.flow import Flow, Reason, Unit
from onnxtyped._passes.float16.magnitudes import WeighedRanges
from onnxtyped._passes.float16.rewriting import insert_cast
from onnxtyped._run.feeds import choices_of
from onnxtyped._run.inputs import Request, first_run
from onnxtyped._run.measuring import value_ranges
from onnxtyped._run.probe import Probe
from onnxtyped._support.progress import Progress
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.numbers import widened
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

_HEADROOM = 4
"""Real inputs may be so many times larger or smaller than the samples."""
_ROUNDINGS = 10
"""An output may be off by so many gaps between floats at its largest element: 1% in float16."""
_MOST_TRIALS = 100
"""After these, what has not been cleared stays in float32."""


class Samples:
    def __init__(
        self, model: Model, given: Sequence[Mapping[str, object]], flow: Flow, sizes: WeighedRanges
    ) -> None:
        self._model, self._flow, self._sizes = model, flow, sizes
        self._feeds: list[Mapping[str, PythonValue]] = []
        self._answers: list[list[PythonValue]] = []
        with closing(self._probe(model)) as probe:
            for number, feeds in enumerate(given):
                try:
                    request = Request(feeds)
                    choices = choices_of(model, request)
                    self._feeds.append(first_run(probe.run, choices, model, request)[0])
                except OnnxError as error:
                    raise OnnxError(f"sample {number}: {error}") from None
        with closing(self._probe(model)) as probe:  # a new one draws what the trials will draw
            self._answers = [list(probe.run(feeds).values()) for feeds in self._feeds]

    @staticmethod
    def _probe(model: Model) -> Probe:
        return Probe(model, list(dict.fromkeys(model.outputs.keys())), shared=())

    def keep_out_of_range(self) -> None:
        flow, form = self._flow, self._sizes.format
        for slot, seen in value_ranges(self._model, self._feeds).items():
            peak = max(abs(seen.min or 0), abs(seen.max or 0))
            is_out = peak > form.largest / _HEADROOM or 0 < peak < form.smallest * _HEADROOM
            if is_out and flow.is_real(slot) and (unit := flow.writer.get(slot)):
                reads = (read for read in flow.readers[slot] if read.role != "type_only")
                for each in (unit, *(read.unit for read in reads)):
                    each.keep(Reason.SAMPLES)

    def keep_the_answers(self, progress: Progress) -> None:
        """If the answers are lost, keeps every unit, and clears them again by halves."""
        flow = self._flow
        free = [u for u in flow.units if u.converts and u.kind != "stored"]
        free = [
            u for u in free if any(map(flow.is_old, (*u.writes, *(r.slot for r in u.operands))))
        ]
        # A kept unit may still read a rounded weight.
        free += [u for u in flow.units if not (u.converts or u.is_exact) and u.operands]
        kept, pending = set(free), [free] if free else []
        for trial in range(_MOST_TRIALS):
            if not pending:
                break
            progress(f"running the samples, trial {trial + 1}")
            part = pending.pop(0)
            if self._holds(kept.difference(part)):
                kept.difference_update(part)
            elif len(part) > 1:
                pending += part[: len(part) // 2], part[len(part) // 2 :]
        for unit in kept:
            unit.keep(Reason.SAMPLES, exact=True)

    def _holds(self, kept: set[Unit]) -> bool:
        flow = self._flow
        before = [(unit.reason, unit.is_exact) for unit in flow.units]
        for unit in kept:
            unit.keep(Reason.SAMPLES, exact=True)
        settle_borders(flow, self._sizes, saves_casts=False)
        rounded = self._rounded()
        for unit, state in zip(flow.units, before, strict=True):
            unit.reason, unit.is_exact = state
        tolerance = _ROUNDINGS * self._sizes.format.epsilon
        with closing(self._probe(rounded)) as probe:
            try:
                found = [list(probe.run(feeds).values()) for feeds in self._feeds]
            except OnnxError:  # the rounding has changed a size or an index
                return False
        return _is_near(found, self._answers, tolerance)

    def _rounded(self) -> Model:
        """A copy in which each value that would have the new type is cast to it and back."""
        flow, copy = self._flow, self._model.copy()
        scopes = every_scope(copy)
        pairs = zip(flow.scopes, scopes, strict=True)
        entries = {a: b for old, new in pairs for a, b in zip(old.nodes, new.nodes, strict=True)}
        twins: dict[Slot, Slot] = {}
        with editing(copy) as editor:
            for read in (read for unit in flow.units for read in unit.operands):
                source, place = flow.writer.get(read.slot), read.place
                is_tensor = flow.is_old(read.slot) and flow.fact(read.slot).kind == "tensor"
                is_new = read.wants_new or (source and source.converts)
                if is_tensor and is_new and isinstance(place, Entry):
                    if read.slot not in twins and (slot := entries[place].inputs[read.position]):
                        narrow = insert_cast(editor, copy.proto, slot, slot, flow.new)
                        twins[read.slot] = insert_cast(editor, copy.proto, narrow, narrow, flow.old)
                    editor.set_input(entries[place], read.position, twins[read.slot])
        return copy


@np.errstate(all="ignore")
def _is_near(found: object, expected: object, tolerance: float) -> bool:
    if isinstance(found, dict) and isinstance(expected, dict):
        found, expected = np.array([*found.values()]), np.array([*expected.values()])
    if isinstance(found, list) and isinstance(expected, list):
        pairs = zip(found, expected, strict=False)
        return len(found) == len(expected) and all(_is_near(a, b, tolerance) for a, b in pairs)
    one, other = widened(np.asarray(found)), widened(np.asarray(expected))
    if one.shape != other.shape or other.dtype.kind != "f":
        return one.shape == other.shape and int(np.sum(one != other)) <= tolerance * one.size
    peak = float(np.abs(other[np.isfinite(other)]).max(initial=0))
    return bool(np.allclose(one, other, 0, tolerance * peak, equal_nan=True))
