"""An onnxruntime session that takes and returns every element type as `to_python` spells it."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from onnxtyped._run.narrow import NarrowSession
from onnxtyped._support.extras import require
from onnxtyped._support.text import printable, shorten
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.errors import OnnxError

NARROW = {e.numpy_name: (int(dtype), e.bits) for dtype, e in ELEMENTS.items() if not e.in_numpy}
"""The element types that numpy lacks, as `NarrowSession` takes them."""

_NARROW_TENSORS = {
    f"tensor({dtype.name.lower()})": element.numpy_name
    for dtype, element in ELEMENTS.items()
    if not element.in_numpy
}
# onnxruntime has one status, FAIL, for much that it lacks and much that is wrong with a model.
_INVALID = re.compile(
    r"INVALID_(GRAPH|ARGUMENT|PROTOBUF)|NO_SUCHFILE|(Shape|Type)InferenceError|Type Error"
)
_LACKING = re.compile(r"No Op registered|not (currently registered or )?supported")
# Its timings are meant as JSON, with an event on each line, but names in them are not escaped.
_EVENT = re.compile(r'"dur" ?: ?(\d+),.*?"name" ?: ?"([^"]*)"')


@contextmanager
def _translated(*, is_loading: bool) -> Iterator[None]:
    try:
        yield
    except (NotImplementedError, MemoryError):
        raise
    except UnicodeError as error:
        raise NotImplementedError("onnxruntime cannot pass text that is not UTF-8") from error
    except Exception as error:  # its exceptions share no base class
        text = str(error)
        is_lacking = _LACKING.search(text) or not _INVALID.search(text)
        if "NOT_IMPLEMENTED" in text or (is_loading and is_lacking):
            raise NotImplementedError(text) from error
        raise OnnxError(text) from error


def refusal_text(text: str, path: str) -> str:
    """onnxruntime's message on one line, without the `path` of the temporary model."""
    return printable(shorten(" ".join(text.replace(path, "a copy").split()), 500))


def _prepared(value: Any) -> object:
    if isinstance(value, Mapping):  # it takes a map's values as plain numbers
        return {key: np.asarray(_prepared(item)).item() for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_prepared(item) for item in value]
    if not isinstance(value, (np.ndarray, np.generic)):
        return value
    array = np.asarray(value)
    if array.dtype.kind in "OSUT":  # it would call str() on bytes, and on None
        return Tensor.from_numpy(array).numpy()
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


class RuntimeSession:
    """A model on onnxruntime's CPU provider. It needs the `run` extra.

    Making and running one raise `NotImplementedError` for what onnxruntime does not support, and
    `OnnxError` with its message for a model or an input that it finds wrong.
    """

    outputs: tuple[str, ...]
    """The names of the model's outputs."""

    def __init__(
        self,
        model: str | os.PathLike[str] | bytes,
        *,
        optimize: bool = True,
        threads: int = 0,
        is_timed: bool = False,
    ) -> None:
        """A model with side files must be given as a path. 0 `threads` is one for each core.
        A session that `is_timed` writes its timings beside that path."""
        require("onnxruntime", "run", "running a model")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.intra_op_num_threads = threads
        if not optimize:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        source = model if isinstance(model, bytes) else os.fspath(model)
        if is_timed:
            options.enable_profiling, options.profile_file_prefix = True, source
        with _translated(is_loading=True):
            session = onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])
        ports = session.get_outputs()
        self.outputs = tuple(port.name for port in ports)
        narrow = {
            port.name: dtype
            for port in ports
            for text, dtype in _NARROW_TENSORS.items()
            if text in port.type
        }
        self._session = NarrowSession(session, NARROW, narrow)
        self._native = session

    def timings(self) -> list[dict[str, float]]:
        """Stops the timing. Returns for each run the seconds of each node, by name."""
        runs: list[dict[str, float]] = [{}]
        with open(self._native.end_profiling(), errors="replace") as file:
            for event in filter(None, map(_EVENT.search, file)):
                if (name := event[2].removesuffix("_kernel_time")) != event[2]:
                    runs[-1][name] = runs[-1].get(name, 0.0) + int(event[1]) / 1e6
                elif name == "model_run":
                    runs.append({})
        return runs[:-1]

    def run(self, feeds: Mapping[str, object], names: Sequence[str] | None = None) -> list[Any]:
        """The outputs called `names`, by default all. A map's values are plain numbers."""
        feed = {name: _prepared(value) for name, value in feeds.items()}
        wanted = list(self.outputs if names is None else names)
        with _translated(is_loading=False):
            return self._session.run(wanted, feed) if wanted else []
