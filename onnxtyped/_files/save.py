"""Writes models and values."""

import errno
import os
from pathlib import PurePath

from onnxtyped._files.atomic import Replacement, replacing
from onnxtyped._files.load import load
from onnxtyped._files.opening import StrPath, absolute
from onnxtyped._files.side_files import Plan, movable, normal
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors import external
from onnxtyped._tensors.containers import Data
from onnxtyped._tensors.layout import is_external
from onnxtyped._views.model import Model
from onnxtyped._wire import codec
from onnxtyped._wire.message import Message
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import Payload, write_chunks
from onnxtyped._wire.source import FileSource
from onnxtyped.errors import EncodeError, ExternalDataError, OnnxError
from onnxtyped.proto import TensorProto

_OPEN_FILES_ARE_LOCKED = os.name == "nt"

_Reference = tuple[Origin, str]


def _location(plan: Plan, name: StrPath) -> str:
    """`external_data` as a location: relative to the model's folder, and inside it."""
    text = os.fspath(name)
    if os.path.isabs(text):
        path = PurePath(os.path.realpath(os.path.dirname(text)), os.path.basename(text))
        if path.is_relative_to(plan.folder):
            text = path.relative_to(plan.folder).as_posix()
    if not external.is_plain(text) or normal(text) == os.path.basename(plan.path):
        raise ExternalDataError(
            f"{printable(plan.path)}: external_data={quote(text)} must name a file inside the "
            "model's folder, other than the model itself"
        )
    return normal(text)


def _owned(path: str) -> set[str]:
    """The locations that the model now at `path` uses."""
    try:
        with load(path, lazy=True) as model:
            tensors = [t.proto for t in model.tensors()]
    except (OSError, OnnxError):
        try:
            with open(path, "rb") as file:
                tensors = [codec.decode(TensorProto, file.read(1 << 16))]
        except (OSError, OnnxError):
            return set()
    return {normal(external.location_of(tensor)) for tensor in tensors if is_external(tensor)}


def _check_targets(plan: Plan, references: set[_Reference], overwrite: bool) -> None:
    existing = [name for name in plan.files if os.path.lexists(plan.target(name))]
    owned = _owned(plan.path) if existing and not overwrite else set()
    owned |= {
        normal(name)
        for origin, name in references
        if name in origin.pinned and plan.is_over(origin)
    }
    # The source model's file still needs its data, even if the destination shares it.
    owned -= {
        normal(name)
        for origin, name in references
        if plan.is_beside(origin) and not plan.is_over(origin)
    }
    for name in existing:
        subject = f"{printable(plan.path)}: the side file {quote(name)}"
        if os.path.isdir(plan.target(name)):
            raise ExternalDataError(f"{subject} is a folder")
        if name not in owned and not overwrite:
            raise ExternalDataError(
                f"{subject} already exists and may belong to another model; choose another "
                "external_data name, or pass overwrite_data=True to replace it"
            )


def _pins(plan: Plan, references: set[_Reference]) -> dict[_Reference, FileSource]:
    """Handles on the side files that the open model reads and this save will replace."""
    targets = set(map(plan.target, plan.files))
    pins = {}
    for origin, location in references:
        if origin.folder is None or location in origin.pinned or "\0" in location:
            continue
        folder, name = os.path.split(external.join(origin.folder, location))
        entry = os.path.join(os.path.realpath(folder), name)
        is_replaced = os.path.realpath(entry) in targets
        if os.path.exists(entry) and (is_replaced or entry in targets):
            pins[origin, location] = external.open_side(origin, location, hold=is_replaced)
    return pins


def _reading(path: str, *contents: list[bytes | Payload]) -> list[FileSource]:
    """The handles through which `contents` are read from the file at `path`."""
    payloads = (c for chunks in contents for c in chunks if isinstance(c, Payload))
    sources = {c.source for c in payloads if isinstance(c.source, FileSource)}
    here = os.path.realpath(path)
    return [s for s in sources if os.path.realpath(s.path) == here]


def _write(plan: Plan, chunks: list[bytes | Payload], references: set[_Reference]) -> None:
    pins = _pins(plan, references)
    with Replacement() as replacement:
        for location, content in plan.files.items():
            replacement.make_folder(os.path.dirname(plan.target(location)))
            replacement.stage(plan.target(location), content)
        replacement.stage(plan.path, chunks)
        if _OPEN_FILES_ARE_LOCKED:
            for source in (*_reading(plan.path, chunks, *plan.files.values()), *pins.values()):
                source.release()
        replacement.commit()
    for (origin, location), source in pins.items():
        origin.pinned[location] = source


def save(
    item: Model | Data | Message,
    path: StrPath,
    *,
    external_data: StrPath | None = None,
    inline: bool = False,
    threshold: int = 1024,
    overwrite_data: bool = False,
) -> None:
    """Writes a model, a value or a message. If it fails, the old files are as they were.

    External data comes along. `external_data` names a side file, relative to the model's folder,
    for all of it and for every weight of `threshold` bytes or more; a model over 2 GiB gets
    `<name>.data` unasked. `inline` moves external data into the model instead. `item` itself is
    never changed.

    Raises `EncodeError` for a bad value, `OSError`, and `ExternalDataError` if data is missing or
    a side file that is not the destination model's is in the way (see `overwrite_data`).
    """
    if inline and external_data is not None:
        raise ValueError("pass either external_data or inline=True, not both")
    message = item.proto if isinstance(item, Model | Data) else item
    destination = absolute(path)
    if not os.path.isdir(os.path.dirname(destination)):
        raise FileNotFoundError(errno.ENOENT, "the folder does not exist", os.fspath(path))
    encoded = codec.to_chunks(message)
    outside = [tensor for tensor in encoded.tensors if is_external(tensor)]
    plan = Plan(destination)
    default_name = f"{os.path.basename(destination)}.data"
    if inline:
        for tensor in outside:
            plan.inline(tensor)
    elif external_data is not None or encoded.size > codec.MAX_SIZE:
        location = _location(plan, default_name if external_data is None else external_data)
        plan.pack(location, [*outside, *movable(message, threshold)])
    elif not plan.carry(outside):
        plan = Plan(destination)
        plan.pack(default_name, outside)
    if plan.stand_ins:
        encoded = codec.to_chunks(message, plan.stand_ins)
    if encoded.size > codec.MAX_SIZE:
        remedy = "its weights must stay in a side file" if inline else "too little of it can move"
        raise EncodeError(
            f"{printable(os.fspath(path))}: {encoded.size:,} bytes is over protobuf's limit of "
            f"2 GiB; {remedy} as external data"
        )
    if os.path.exists(destination) and not os.path.isfile(destination):
        if plan.files and not os.path.isdir(destination):
            raise ExternalDataError(f"{printable(destination)}: a stream can have no side file")
        with replacing(destination) as stream:
            write_chunks(encoded.chunks, stream)
        return
    references = {(tensor._origin, external.location_of(tensor)) for tensor in outside}
    _check_targets(plan, references, overwrite_data)
    _write(plan, encoded.chunks, references)
