"""Turns a path, bytes or a file object into content to decode."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable
from typing import Protocol, TypeAlias

from onnxtyped._files import formats
from onnxtyped._support.text import printable
from onnxtyped._tensors import external
from onnxtyped._tensors.layout import is_external
from onnxtyped._wire.codec import M, read_message
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.origin import OUTDATED, Origin
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.reader import Reader
from onnxtyped._wire.source import FileSource, Stamp
from onnxtyped.errors import WrongFileError
from onnxtyped.proto import TensorProto


class BinaryReader(Protocol):
    """A file opened for reading bytes."""

    def read(self) -> bytes:
        """All the remaining bytes."""
        ...


StrPath: TypeAlias = str | os.PathLike[str]
"""A file's path."""
Source: TypeAlias = StrPath | bytes | bytearray | memoryview | BinaryReader
"""A path, the bytes of a file, or an open file."""

UNLIMITED = Limits(depth=sys.maxsize, messages=sys.maxsize)
"""For reading again what has been let in before."""

_SMALL = 1 << 18  # read whole even when lazy, so that a small model holds no descriptor
_HUGE = 1 << 27  # worth a look at the first bytes before reading it all


def absolute(path: StrPath) -> str:
    """Not `abspath`, which drops `link/..` without following the link."""
    text = os.fspath(path)
    return text if os.path.isabs(text) else os.path.join(os.getcwd(), text)


def _path_of(file: object) -> tuple[str, int] | None:
    """The path and the descriptor of a file object, if it has both."""
    name = getattr(file, "name", None)
    with contextlib.suppress(OSError, AttributeError):
        if isinstance(name, str) and os.path.exists(name) and hasattr(file, "fileno"):
            return name, file.fileno()
    return None


def _stamp(number: int) -> Stamp | None:
    return Stamp.of(number) if stat.S_ISREG(os.fstat(number).st_mode) else None


class Opened:
    """The content of a source, and where its external data may be."""

    def __init__(
        self,
        source: Source,
        expected: str,
        *,
        lazy: bool,
        base_dir: StrPath | None,
        allow_dirs: Iterable[StrPath],
        limits: Limits,
    ) -> None:
        self.expected = expected
        self.format: formats.Format = "protobuf"
        self.is_outdated = False
        """Whether the file was replaced before its side files had been identified."""
        folders = [allow_dirs] if isinstance(allow_dirs, (str, os.PathLike)) else allow_dirs
        self.origin = Origin(limits=limits, allowed=tuple(map(os.path.realpath, folders)))
        if isinstance(source, (str, os.PathLike)):
            self._place(os.fspath(source))
            self.content = self._read(os.fspath(source), lazy)
        elif isinstance(source, (bytes, bytearray, memoryview)):
            self.content = Payload.of(bytes(source))
        elif hasattr(source, "read") and not hasattr(source, "encoding"):
            if found_at := _path_of(source):
                self._place(found_at[0])
                self.origin.stamp = _stamp(found_at[1])
            self.content = Payload.of(source.read())
        else:
            found = type(source).__name__
            raise TypeError(f"expected a path, bytes or a file opened with 'rb', found {found}")
        if base_dir is not None:
            self.origin.folder = absolute(base_dir)
            self.origin.roots += (os.path.realpath(base_dir),)
        self.format = formats.format_of(self.content)

    def _place(self, path: str) -> None:
        origin = self.origin
        origin.label, origin.path = printable(path), absolute(path)
        origin.target = os.path.realpath(path)
        # In a Hugging Face cache the model and its data are both links into one other folder.
        origin.folder = os.path.dirname(origin.path)
        origin.roots = os.path.realpath(origin.folder), os.path.dirname(origin.target)

    def _read(self, path: str, lazy: bool) -> Payload:
        with open(path, "rb", buffering=0) as file:
            stamp = self.origin.stamp = _stamp(file.fileno())
            if stamp and stamp.size > (_SMALL if lazy else _HUGE):
                source = FileSource(absolute(path), self.origin.label, hold=True)
                self.content = Payload(source, 0, source.stamp.size)
                if lazy:
                    self.origin.stamp = source.stamp
                    source.stamp.settle()
                    return self.content
                self.refuse_foreign()
            return Payload.of(file.readall())

    def wrong_file(self, kind: str, remedy: str) -> WrongFileError:
        error = WrongFileError(f"{self.origin.prefix}this is {kind}, not {self.expected}; {remedy}")
        error.offset = 0
        return error

    def refuse_foreign(self) -> None:
        from onnxtyped._files import foreign

        if self.format == "protobuf" and (found := foreign.describe(self.content)):
            raise self.wrong_file(*found) from None

    def refuse_empty(self) -> None:
        if not self.content.length:
            raise self.wrong_file(
                "an empty file (0 bytes)", "a failed download or write leaves one"
            )

    def decode(self, cls: type[M]) -> M:
        content, reader = self.content, Reader(self.origin)
        if self.format != "protobuf":
            from onnxtyped._files import parsing

            try:
                data = parsing.to_binary(content.read(), self.format, cls, self.origin.prefix)
                content = Payload.of(data)
            except parsing.OtherMessage as other:
                raise self.wrong_file(*other.args) from None
        message = read_message(cls, content, reader)
        tensors = (t for t in reader.external.values() if isinstance(t, TensorProto))
        if locations := set(map(external.location_of, filter(is_external, tensors))):
            self._identify(locations)
        return message

    def _identify(self, locations: set[str]) -> None:
        """Notes the side files, then confirms that the file which named them is still there."""
        origin = self.origin
        stamps = {location: external.stamp_of(origin, location) for location in locations}
        if external.is_replaced(origin):
            self.is_outdated = True
            stamps = dict.fromkeys(locations, OUTDATED)
        origin.side_stamps |= stamps
        max(stamps.values(), key=lambda stamp: stamp.modified).settle()
