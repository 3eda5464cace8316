"""The part of a binding that is the same for every model. Its source is copied into each one.

So it may use only the standard library and numpy, under the names that a binding imports them by.
"""

import collections.abc as _abc
import typing as _typing

import numpy as _np

# Copied from here on.

# An array of unknown rank fits any rank, and a session may declare what it likes of its inputs.
_AnyShape: _typing.TypeAlias = tuple[_typing.Any, ...]
_Feed: _typing.TypeAlias = dict[str, _typing.Any]
_Shape = _typing.TypeVar("_Shape", bound=_AnyShape)
_Scalar = _typing.TypeVar("_Scalar", bound=_np.generic)
# No array is of the last two kinds. Without them, mypy would infer `np.zeros(..., np.float64)` and
# `x.astype(np.float64)` from the parameter, fall back to an untyped overload, and accept them.
Array: _typing.TypeAlias = (
    _np.ndarray[_Shape, _np.dtype[_Scalar]]
    | _np.ndarray[_Shape, _np.dtype[_np.void]]
    | _np.ndarray[tuple[_typing.Never], _np.dtype[_np.void]]
)
# numpy's stubs call `float32_array / 255` a float64 array of unknown rank. Only such an array is of
# the last two kinds, and its dtype is left to the check at run time. There are two so that, again,
# mypy infers no shape from the parameter.
_FloatArray: _typing.TypeAlias = (
    Array[_Shape, _Scalar]
    | _np.ndarray[tuple[_typing.Never], _np.dtype[_np.float64]]
    | _np.ndarray[tuple[_typing.Never, _typing.Never], _np.dtype[_np.float64]]
)
_Checked: _typing.TypeAlias = _np.ndarray[tuple[int, ...], _np.dtype[_np.generic]]
_Spec: _typing.TypeAlias = tuple[object, ...]
_Sizes: _typing.TypeAlias = tuple[int | str | None, ...]


class Session(_typing.Protocol):
    """Anything with the `run` method of `onnxruntime.InferenceSession`."""

    def run(self, output_names: list[str], input_feed: _Feed, /) -> _abc.Sequence[object]: ...


class _Port(_typing.Protocol):
    name: str
    type: str
    shape: _Sizes


def _check_session(session: object, *ports: tuple[str, str, str, _Sizes | None]) -> None:
    """Raises `ValueError` if a session that describes its model describes another one."""
    found: dict[tuple[str, str], _Port] = {}
    for role, method in (
        ("input", "get_inputs"),
        ("default", "get_overridable_initializers"),
        ("output", "get_outputs"),
    ):
        describe: _abc.Callable[[], object] = getattr(session, method, lambda: None)
        if not isinstance(listed := describe(), list) and role != "default":
            return
        found |= {(role, port.name): port for port in _typing.cast(list[_Port], listed) or ()}
    fed = {name for role, name, _, _ in ports if role != "output"}
    faults = [f"it needs the input {n!r}" for role, n in found if role == "input" and n not in fed]
    for role, name, type_text, sizes in ports:
        port = found.get((role, name)) or (
            found.get(("default", name)) if role == "input" else None
        )
        if not port:
            faults += [f"it has no {role} {name!r}"] * (role != "default")
        elif type_text and port.type != type_text:
            faults.append(f"its {name!r} is {port.type}, not {type_text}")
        elif sizes is not None and port.shape and not _may_match(sizes, port.shape):
            faults.append(f"its {name!r} has the shape {port.shape}, not {list(sizes)}")
    if faults:
        raise ValueError(f"the session runs another model: {'; '.join(faults[:3])}")


def _may_match(sizes: _Sizes, others: _Sizes) -> bool:
    return len(sizes) == len(others) and not any(
        isinstance(a, int) and isinstance(b, int) and 0 < b != a
        for a, b in zip(sizes, others, strict=True)
    )


def _checked(where: str, value: object, spec: object) -> object:
    """`value` as a session takes it. Raises `TypeError` or `ValueError` if it does not fit."""
    (kind, *parts), found = _typing.cast(_Spec, spec), type(value).__name__
    if kind == "optional":
        return None if value is None else _checked(where, value, parts[0])
    if kind == "sequence":
        if not isinstance(value, (list, tuple)):
            raise TypeError(f"{where} must be a list, not {found}")
        items = _typing.cast(_abc.Sequence[object], value)
        return [_checked(f"{where}[{i}]", item, parts[0]) for i, item in enumerate(items)]
    if kind == "map":
        if not isinstance(value, _abc.Mapping):
            raise TypeError(f"{where} must be a dict, not {found}")
        return {
            _checked(f"each key of {where}", key, parts[0]): _checked(
                f"{where}[{key!r}]", item, parts[1]
            )
            for key, item in _typing.cast(_abc.Mapping[object, object], value).items()
        }
    if kind == "scalar":
        item: object = value.item() if isinstance(value, _np.generic) else value
        allowed: dict[str, tuple[type, ...]] = {"int": (int,), "float": (int, float), "str": (str,)}
        if not isinstance(item, allowed[str(parts[0])]):
            raise TypeError(f"{where} must be {parts[0]}, not {found}")
        return float(item) if parts[0] == "float" and isinstance(item, int) else item
    if kind == "tensor":
        return _checked_array(where, value, str(parts[0]), _typing.cast(_Sizes | None, parts[1]))
    return value


def _checked_array(where: str, value: object, dtype: str, shape: _Sizes | None) -> object:
    if not isinstance(value, (_np.ndarray, _np.generic)):
        raise TypeError(f"{where} must be a numpy array of {dtype}, not {type(value).__name__}")
    array: _Checked = _np.asarray(_typing.cast(object, value))
    is_text = dtype == "object" and array.dtype.kind in "OSUT"
    if dtype and array.dtype.name != dtype and not is_text:
        raise TypeError(
            f"{where} must have dtype {dtype}, not {array.dtype}; convert it with astype"
        )
    if shape is not None and array.ndim != len(shape):
        raise ValueError(f"{where} must have rank {len(shape)}, but its shape is {array.shape}")
    for axis, size in enumerate(shape or ()):
        if isinstance(size, int) and array.shape[axis] != size:
            raise ValueError(
                f"{where} must have size {size} on axis {axis}, but its shape is {array.shape}"
            )
    if is_text:
        items = _typing.cast(_abc.Sequence[object], array.reshape(-1).tolist())
        return _np.array([_text(where, item) for item in items], object).reshape(array.shape)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _text(where: str, item: object) -> str:
    """onnxruntime would call `str` on anything else, and so pass on `"b'a'"` or `"None"`."""
    if isinstance(item, str):
        return item
    if not isinstance(item, bytes):
        raise TypeError(f"{where} must hold str or bytes, not {type(item).__name__}")
    try:
        return item.decode()
    except UnicodeDecodeError:
        raise ValueError(f"{where} holds bytes that are not UTF-8; decode them first") from None


def _feed(match_dims: bool, *inputs: tuple[str, str, object, _Spec, bool]) -> dict[str, object]:
    """The checked inputs under the model's names. An optional one that is None is left out."""
    feed: dict[str, object] = {}
    seen: dict[str, tuple[int, int, str]] = {}
    for name, argument, value, spec, is_optional in inputs:
        if is_optional and value is None:
            continue
        feed[name] = _checked(f"input {argument}", value, spec)
        held = _typing.cast(_Spec, spec[1]) if spec[0] == "optional" else spec
        dims = _typing.cast(_Sizes | None, held[2]) if match_dims and held[0] == "tensor" else None
        for axis, dim in enumerate(dims or ()):
            if isinstance(dim, str):
                size = _typing.cast(_Checked, feed[name]).shape[axis]
                first = seen.setdefault(dim, (size, axis, argument))
                if size != first[0]:
                    raise ValueError(
                        f"the dimension {dim!r} is {first[0]} on axis {first[1]} of input "
                        + f"{first[2]}, but {size} on axis {axis} of input {argument}; if the "
                        + "model means that, pass match_dims=False with the session"
                    )
    return feed
