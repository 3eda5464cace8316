"""Opens models and value files."""

import os
from collections.abc import Iterable
from typing import Any, TypeVar, overload

from onnxtyped._files import formats, recognise
from onnxtyped._files.opening import Opened, Source, StrPath
from onnxtyped._tensors.containers import MESSAGES, Data, OptionalData, children, view_of
from onnxtyped._tensors.conversion import DATA_CLASSES, inner_type
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.model import Model
from onnxtyped._wire.limits import DEFAULT_LIMITS, Limits
from onnxtyped._wire.source import FileSource
from onnxtyped.errors import AmbiguousDataError, DecodeError, TensorError
from onnxtyped.proto import ModelProto

_D = TypeVar("_D", bound=Data)

_ATTEMPTS = 4


def _refuse_other_than_model(file: Opened) -> None:
    file.refuse_foreign()
    if found := recognise.readings(file):
        opener = "load_tensor" if isinstance(found[0], Tensor) else "load_data"
        raise file.wrong_file(
            f"{recognise.nouns(found)} value", f"open it with {opener}()"
        ) from None


def _read_model(file: Opened) -> ModelProto:
    file.refuse_empty()
    try:
        proto = file.decode(ModelProto)
    except DecodeError:
        _refuse_other_than_model(file)
        raise
    if proto.graph is None or proto._unknown_fields:
        _refuse_other_than_model(file)
    if proto.graph is None and file.format != "protobuf":
        raise file.wrong_file(
            f"{formats.NAMES[file.format]} without a graph", "it may be cut short"
        )
    if proto.graph is None:
        error = DecodeError(
            f"{file.origin.prefix}at byte {file.content.length}, in graph: the data ends without a "
            "graph; it is truncated, or not an ONNX model"
        )
        error.offset, error.path = file.content.length, "graph"
        raise error
    return proto


def load(
    source: Source,
    *,
    lazy: bool = False,
    base_dir: StrPath | None = None,
    allow_dirs: Iterable[StrPath] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> Model:
    """The model at a path, in bytes, or in a binary file.

    The content says whether it is binary, JSON, textproto or ONNX's text syntax; the last two
    need the `onnx` extra. The file is read once and not kept open. With `lazy`, a binary
    file's weights stay on disk until you read them; use the model in a `with` block. External
    data is always read on demand, from the model's folder or `base_dir`. A location elsewhere
    must lie in one of `allow_dirs`.

    Raises `DecodeError` for a damaged file, `WrongFileError` for another kind of file,
    `LimitError`, `MissingExtraError` and `OSError`.
    """
    folders = [allow_dirs] if isinstance(allow_dirs, (str, os.PathLike)) else list(allow_dirs)
    for _ in range(_ATTEMPTS if isinstance(source, (str, os.PathLike)) else 1):
        file = Opened(
            source, "an ONNX model", lazy=lazy, base_dir=base_dir, allow_dirs=folders, limits=limits
        )
        proto = _read_model(file)
        if not file.is_outdated:  # a save came between reading it and finding its side files
            break
    model = Model(proto)
    if file.origin.side_stamps:
        model._origin = file.origin
    if isinstance(file.content.source, FileSource):
        model._source = file.content.source
    return model


def _refuse_other_than(file: Opened, kind: type[Data]) -> None:
    file.refuse_foreign()
    recognise.refuse_model(file)
    found = recognise.readings(file)
    if found and not any(isinstance(data, kind) for data in found):
        raise file.wrong_file(recognise.nouns(found), "load_data() opens any kind") from None


def _is_of_newer_type(data: Data) -> bool:
    """Such a tensor opens, so that it can be saved again. Reading its elements is refused."""
    if not isinstance(data, Tensor) or data.proto._unknown_fields:
        return False
    return data.dtype > 0 and data.dtype not in ELEMENTS


def _read_as(file: Opened, kind: type[Data]) -> Data:
    try:
        data = view_of(file.decode(MESSAGES[kind]))
        if not _is_of_newer_type(data):
            recognise.check_structure(data)
    except (DecodeError, TensorError):
        _refuse_other_than(file, kind)
        raise
    if kind is OptionalData and recognise.holds_several(file):
        raise file.wrong_file("a sequence", "load_data() opens any kind")
    if data.proto._unknown_fields:
        _refuse_other_than(file, kind)
        spec, first = data.proto._spec, data.proto._unknown_fields[0]
        if first < 128 and first >> 3 in spec.by_number and kind is not Tensor:
            raise file.wrong_file("some other message", "its fields have the wrong types")
    return data


def _check_kinds(file: Opened, data: Data, declared: ValueType | None) -> None:
    expected = DATA_CLASSES.get(type(declared))
    if expected and not isinstance(data, expected):
        raise TensorError(
            f"{file.origin.prefix}the file holds {recognise.NOUNS[type(data)]} where the declared "
            f"type has {declared}"
        )
    for child in children(data) if expected else ():
        _check_kinds(file, child, inner_type(declared))


def _read_undeclared(file: Opened) -> Data:
    file.refuse_empty()
    found = recognise.readings(file)
    if len(found) > 1:
        names = tuple(type(data).__name__ for data in found)
        error = AmbiguousDataError(
            f"{file.origin.prefix}the bytes fit {recognise.nouns(found)}; choose by passing the "
            f"type that the model declares, or declared={' or '.join(names)}"
        )
        error.candidates = names
        raise error
    # With no strict reading, the likeliest file is a tensor with a fault or with newer fields.
    return found[0] if found else _read_as(file, Tensor)


@overload
def load_data(
    source: Source,
    declared: type[_D],
    *,
    base_dir: StrPath | None = None,
    allow_dirs: Iterable[StrPath] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> _D: ...
@overload
def load_data(
    source: Source,
    declared: ValueType | None = None,
    *,
    base_dir: StrPath | None = None,
    allow_dirs: Iterable[StrPath] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> Data: ...
def load_data(
    source: Source,
    declared: type[_D] | ValueType | None = None,
    *,
    base_dir: StrPath | None = None,
    allow_dirs: Iterable[StrPath] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> Data:
    """The value in a `.pb` file, JSON or textproto: a tensor (sparse too) or a container.

    The file does not say which. `declared` does: pass the value's type from the model, or a class
    such as `SequenceData`. Without it the bytes decide, and a tensor is tried first.

    Raises `AmbiguousDataError` if they fit several containers, `TensorError` if the data does not
    fit its shape, and otherwise what `load` raises.
    """
    kind: Any = declared if isinstance(declared, type) else DATA_CLASSES.get(type(declared))
    if kind not in MESSAGES and not isinstance(declared, ValueType | None):
        raise TypeError("declared must be a value's type, or a class such as SequenceData")
    expected = recognise.NOUNS[kind] if kind else "an ONNX value"
    file = Opened(
        source, expected, lazy=False, base_dir=base_dir, allow_dirs=allow_dirs, limits=limits
    )
    if kind is None:
        return _read_undeclared(file)
    if "tensor" in expected:  # a container with nothing set really is no bytes
        file.refuse_empty()
    data = _read_as(file, kind)
    if not isinstance(declared, type):
        _check_kinds(file, data, declared)
    return data


def load_tensor(
    source: Source,
    *,
    base_dir: StrPath | None = None,
    allow_dirs: Iterable[StrPath] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> Tensor:
    """The tensor in a `.pb` file. Raises `WrongFileError` if the file holds something else."""
    return load_data(source, Tensor, base_dir=base_dir, allow_dirs=allow_dirs, limits=limits)
