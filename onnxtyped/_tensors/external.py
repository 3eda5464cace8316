"""Finds a tensor's bytes in its side file, and refuses locations that lead elsewhere."""

import os
import stat
from pathlib import PurePath, PureWindowsPath

from onnxtyped._support.text import printable, quote
from onnxtyped._tensors.layout import check_layout, description, element_count, subject
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._wire.origin import ABSENT, Origin
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource, Stamp
from onnxtyped.errors import ExternalDataError
from onnxtyped.proto import TensorProto

LFS_POINTER = b"version https://git-lfs"


def entries(tensor: TensorProto) -> dict[str, str]:
    return {entry.key or "": entry.value or "" for entry in tensor._external_data or ()}


def location_of(tensor: TensorProto) -> str:
    return entries(tensor).get("location", "")


def is_inside(path: str, folders: tuple[str, ...]) -> bool:
    return any(PurePath(path).is_relative_to(folder) for folder in folders)


def is_plain(location: str) -> bool:
    """Whether `location` names something below a folder, on every system."""
    path = PureWindowsPath(location)
    return bool(path.parts) and not (path.anchor or ".." in path.parts or "\0" in location)


def join(folder: str, location: str) -> str:
    """The path that `location` means. Windows exporters write backslashes."""
    literal = os.path.join(folder, location)
    if "\\" in location and not os.path.lexists(literal):
        return os.path.join(folder, location.replace("\\", "/"))
    return literal


def side_path(origin: Origin, location: str) -> str:
    """The resolved side file. Raises `ExternalDataError`, without the tensor's name."""
    if not location or "\0" in location:
        raise ExternalDataError("its external data has no usable location")
    name = f"the side file {quote(location)}"
    if origin.folder is None:
        raise ExternalDataError(
            f"{name} cannot be found, since the model did not come from a path; "
            "load it by path, or pass base_dir"
        )
    path = os.path.realpath(join(origin.folder, location))
    if not is_inside(path, origin.allowed):
        remedy = "if you trust the model, pass the file's folder in allow_dirs"
        if not is_plain(location):
            raise ExternalDataError(
                f"{name} is absolute or has a '..' step, which can lead outside the model's "
                f"folder; {remedy}"
            )
        if not is_inside(path, origin.roots):
            raise ExternalDataError(
                f"{name} is a link that leads outside the model's folder; {remedy}"
            )
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        if is_replaced(origin):
            check_current(origin, location, None)
        raise ExternalDataError(
            f"{name} is missing from {printable(origin.folder)}; it must be copied or downloaded "
            "along with the model"
        ) from None
    except OSError as error:
        raise ExternalDataError(f"{name} cannot be read: {error.strerror}") from None
    if not stat.S_ISREG(mode):
        raise ExternalDataError(f"{name} is not a regular file")
    return path


def open_side(origin: Origin, location: str, *, hold: bool = False) -> FileSource:
    if pinned := origin.pinned.get(location):
        return pinned
    path = side_path(origin, location)
    name = f"the side file {quote(location)}"
    if not os.access(path, os.R_OK) and os.path.exists(path):
        raise ExternalDataError(f"{name} cannot be read: permission denied")
    try:
        source = FileSource(path, f"{origin.prefix}{name}", hold=hold)
    except FileNotFoundError:
        raise _changed(location) from None
    check_current(origin, location, source.stamp)
    return source


def _may_look_at(origin: Origin, location: str) -> bool:
    """A path that is sure to be refused is not even looked at."""
    return is_plain(location) or (bool(origin.allowed) and "\0" not in location)


def stamp_of(origin: Origin, location: str) -> Stamp:
    if origin.folder is None or not _may_look_at(origin, location):
        return ABSENT
    return Stamp.find(join(origin.folder, location)) or ABSENT


def is_replaced(origin: Origin) -> bool:
    """Whether the model's own file is no longer the one that was read."""
    return bool(origin.path and origin.stamp and Stamp.find(origin.path) != origin.stamp)


def _changed(location: str) -> ExternalDataError:
    return ExternalDataError(
        f"the side file {quote(location)} has changed since the model was opened; load it again"
    )


def check_current(origin: Origin, location: str, now: Stamp | None) -> None:
    """Raises `ExternalDataError` unless the side file is the one that the model was opened with.

    One that has arrived since counts as that, while the model's own file is the same.
    """
    then = origin.side_stamps.setdefault(location, now or ABSENT)
    if then == ABSENT and now and not (is_replaced(origin) and _may_look_at(origin, location)):
        origin.side_stamps[location] = now
    elif then != (now or ABSENT):
        raise _changed(location)


def _number(fields: dict[str, str], key: str) -> int:
    text = fields.get(key, "").strip() or "0"
    if not (text.isascii() and text.isdigit() and len(text) < 30):
        raise ExternalDataError(f"its external {key} is {quote(text)}, not a count of bytes")
    return int(text)


def locate(tensor: TensorProto) -> Payload:
    """The range of the side file that holds `tensor`. Its bytes are not read."""
    fields = entries(tensor)
    location = fields.get("location", "")
    # Data of an element type that we do not know can still be carried along by a save.
    is_opaque = tensor.data_type not in ELEMENTS and "length" in fields
    element = None if is_opaque else check_layout(tensor)
    try:
        offset, length = _number(fields, "offset"), _number(fields, "length")
        needed = element.byte_count(element_count(tensor.dims)) if element else length
        if length not in (0, needed):  # like onnxruntime, take a missing length from the shape
            raise ExternalDataError(
                f"{description(tensor)} needs {needed:,} bytes, "
                f"but its external length is {length:,}"
            )
        source = open_side(tensor._origin, location)
        size = source.stamp.size
        if 100 < size < 1024 and source.read(0, len(LFS_POINTER)) == LFS_POINTER:
            raise ExternalDataError(
                f"the side file {quote(location)} is a Git LFS pointer; run `git lfs pull`"
            )
        if offset + needed > size:
            raise ExternalDataError(
                f"the side file {quote(location)} is truncated: it has {size:,} bytes, and this "
                f"tensor ends at byte {offset + needed:,}; an incomplete download does this"
            )
    except ExternalDataError as error:
        raise ExternalDataError(f"{subject(tensor)}: {error}") from None
    return Payload(source, offset, needed)
