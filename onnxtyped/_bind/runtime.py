"""The part of a binding that is the same for every model. Its source is copied into each one.

So it may use only the standard library and numpy, under the names that a binding imports them by.
"""

import typing as _typing

import numpy as _np

# Copied from here on.

_Shape = _typing.TypeVar("_Shape", bound=tuple[_typing.Any, ...])
_Scalar = _typing.TypeVar("_Scalar", bound=_np.generic)
# No array is of the second kind. Without it, mypy would infer `np.zeros(..., np.float64)` from the
# parameter, fall back to an untyped overload, and accept it.
Array: _typing.TypeAlias = (
    _np.ndarray[_Shape, _np.dtype[_Scalar]] | _np.ndarray[tuple[_typing.Never], _np.dtype[_np.void]]
)


class Session(_typing.Protocol):
    """Anything with the `run` method of `onnxruntime.InferenceSession`."""

    def run(
        self, output_names: list[str], input_feed: dict[str, _typing.Any], /
    ) -> _typing.Sequence[_typing.Any]: ...


def _checked(where: str, value: _typing.Any, spec: tuple[_typing.Any, ...]) -> _typing.Any:
    """`value` as a session takes it. Raises `TypeError` or `ValueError` if it does not fit."""
    kind, found = spec[0], type(value).__name__
    if kind == "optional":
        return None if value is None else _checked(where, value, spec[1])
    if kind == "sequence":
        if not isinstance(value, (list, tuple)):
            raise TypeError(f"{where} must be a list, not {found}")
        items: _typing.Any = _typing.cast(object, value)
        return [_checked(f"{where}[{i}]", item, spec[1]) for i, item in enumerate(items)]
    if kind == "map":
        if not isinstance(value, _typing.Mapping):
            raise TypeError(f"{where} must be a dict, not {found}")
        entries: _typing.Any = _typing.cast(object, value)
        return {
            _checked(f"each key of {where}", key, spec[1]): _checked(
                f"{where}[{key!r}]", item, spec[2]
            )
            for key, item in entries.items()
        }
    if kind == "scalar":
        item = _np.asarray(value).item() if isinstance(value, _np.generic) else value
        allowed: dict[str, tuple[type, ...]] = {"int": (int,), "float": (int, float), "str": (str,)}
        if not isinstance(item, allowed[spec[1]]):
            raise TypeError(f"{where} must be {spec[1]}, not {found}")
        return float(item) if spec[1] == "float" and isinstance(item, int) else item
    return _checked_array(where, value, spec[1], spec[2]) if kind == "tensor" else value


def _checked_array(
    where: str, value: object, dtype: str, shape: tuple[int | None, ...] | None
) -> object:
    if not isinstance(value, (_np.ndarray, _np.generic)):
        raise TypeError(f"{where} must be a numpy array of {dtype}, not {type(value).__name__}")
    array = _np.asarray(_typing.cast(object, value))
    if dtype and array.dtype.name != dtype and not (dtype == "object" and array.dtype.kind == "U"):
        raise TypeError(
            f"{where} must have dtype {dtype}, not {array.dtype}; convert it with astype"
        )
    if shape is not None and array.ndim != len(shape):
        raise ValueError(f"{where} must have rank {len(shape)}, but its shape is {array.shape}")
    for axis, size in enumerate(shape or ()):
        if size is not None and array.shape[axis] != size:
            raise ValueError(
                f"{where} must have size {size} on axis {axis}, but its shape is {array.shape}"
            )
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _feed(*inputs: tuple[str, str, object, tuple[_typing.Any, ...], bool]) -> dict[str, object]:
    """The checked inputs under the model's names. An optional one that is None is left out."""
    return {
        name: _checked(f"input {argument}", value, spec)
        for name, argument, value, spec, is_optional in inputs
        if not (is_optional and value is None)
    }
