"""Passes bfloat16, float8 and smaller elements to and from onnxruntime, whose `run` cannot.

Its source is copied into the bindings that need it. So it may import only the standard library and
numpy, under the names that a binding imports them by.
"""

import collections.abc as _abc
import ctypes as _ctypes
import importlib as _importlib
import math as _math
import typing as _typing

import numpy as _np

# Copied from here on.

_Elements: _typing.TypeAlias = _np.ndarray[tuple[int, ...], _np.dtype[_np.generic]]


class _OrtValue(_typing.Protocol):
    """What is used of onnxruntime's class."""

    def ortvalue_from_numpy(self, array: object, /) -> _typing.Self: ...
    def ortvalue_from_shape_and_type(self, shape: list[int], dtype: int, /) -> _typing.Self: ...
    def data_ptr(self) -> int: ...
    def has_value(self) -> bool: ...
    def is_tensor(self) -> bool: ...
    def numpy(self) -> _Elements: ...
    def shape(self) -> list[int]: ...


class _OrtSession(_typing.Protocol):
    def run(self, names: list[str], feed: object, /) -> list[object]: ...
    def run_with_ort_values(self, names: list[str], feed: object, /) -> list[_OrtValue]: ...


def _dtype_of(value: object) -> _np.dtype[_np.generic] | None:
    return getattr(value, "dtype", None)


@_typing.final
class NarrowSession:
    """A session that takes and returns the element types that numpy lacks as `ml_dtypes` arrays."""

    def __init__(
        self,
        session: object,
        elements: _abc.Mapping[str, tuple[int, int]],
        outputs: _abc.Mapping[str, str],
    ) -> None:
        """`elements` gives each such dtype's number in ONNX and its width in bits. `outputs` gives
        the dtype of each output that holds one."""
        self._session = _typing.cast(_OrtSession, session)
        self._elements = elements
        self._outputs = outputs

    def run(self, names: list[str], feed: dict[str, object], /) -> list[object]:
        """Raises `NotImplementedError` for a mix of values that onnxruntime cannot pass."""
        session = self._session
        if not hasattr(session, "run_with_ort_values"):  # some other runtime, or a wrapper
            results = session.run(names, feed)
        elif any(name in self._outputs for name in names):
            values = {name: self._value(name, v) for name, v in feed.items() if v is not None}
            results = [*map(self._array, names, session.run_with_ort_values(names, values))]
        else:
            narrow = {name: self._value(name, v) for name, v in feed.items() if self._is_narrow(v)}
            results = session.run(names, feed | narrow)
        return list(map(self._typed, names, results))

    def _is_narrow(self, value: object) -> bool:
        return (dtype := _dtype_of(value)) is not None and dtype.name in self._elements

    def _refusal(self, what: str) -> NotImplementedError:
        return NotImplementedError(
            f"onnxruntime cannot pass {what} in a run that returns "
            + f"{' or '.join(sorted({*self._outputs.values()}))}; cast that to float in the model"
        )

    def _value(self, name: str, fed: object) -> _OrtValue:
        if (dtype := _dtype_of(fed)) is None or dtype.kind in "OSU":
            raise self._refusal(f"the input {name!r}")
        ort_value = _typing.cast(_OrtValue, _importlib.import_module("onnxruntime").OrtValue)
        array: _Elements = _np.asarray(fed, order="C")
        if not self._is_narrow(array):
            return ort_value.ortvalue_from_numpy(array)
        number, bits = self._elements[array.dtype.name]
        data = array.reshape(-1).view(_np.uint8)
        if bits < 8:
            spread = _np.unpackbits(data[:, None], axis=1, count=bits, bitorder="little")
            data = _np.packbits(spread, bitorder="little")
        value = ort_value.ortvalue_from_shape_and_type(list(array.shape), number)
        _ = _ctypes.memmove(value.data_ptr(), data.ctypes.data, data.size)
        return value

    def _array(self, name: str, value: _OrtValue) -> _Elements | None:
        if not value.has_value():
            return None
        if not value.is_tensor():
            raise self._refusal(f"the output {name!r}")
        if name not in self._outputs:
            return value.numpy().copy()  # it may share memory with an input
        bits, count = self._elements[self._outputs[name]][1], _math.prod(value.shape())
        data: _np.ndarray[tuple[int, ...], _np.dtype[_np.uint8]] = _np.empty(
            (count * bits + 7) // 8, _np.uint8
        )
        _ = _ctypes.memmove(data.ctypes.data, value.data_ptr(), data.size)
        if bits < 8:
            spread = _np.unpackbits(data, count=count * bits, bitorder="little")
            data = _np.packbits(spread.reshape(count, bits), axis=1, bitorder="little")
        return data.view(self._dtype(name)).reshape(value.shape())

    def _dtype(self, name: str) -> type[_np.generic]:
        ml_dtypes = _importlib.import_module("ml_dtypes")
        return _typing.cast(type[_np.generic], getattr(ml_dtypes, self._outputs[name]))

    def _typed(self, name: str, result: object) -> object:
        """onnxruntime's own `run` gives one kind of float8 as its bits."""
        dtype = self._outputs.get(name)
        if dtype is None or result is None:
            return result
        if (found := _dtype_of(result)) is None:
            return [self._typed(name, item) for item in _typing.cast(list[object], result)]
        if found.name == "uint8" and self._elements[dtype][1] == 8:
            return _typing.cast(_Elements, result).view(self._dtype(name))
        if found.name != dtype:
            raise TypeError(f"the session returned {name!r} as {found}, not as {dtype}")
        return result
