"""Turns a path, bytes or a file object into content to decode."""

import os
import stat
from collections.abc import Iterable
from typing import Protocol, TypeAlias

from onnxtyped._files import foreign
from onnxtyped._support.text import printable
from onnxtyped._tensors import external
from onnxtyped._wire.codec import M, read_message
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.origin import Origin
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
Source: TypeAlias = StrPath | bytes | bytearray | memoryview | BinaryReader

_SMALL = 1 << 18  # read whole even when lazy, so that a small model holds no descriptor
_HUGE = 1 << 27  # worth a look at the first bytes before reading it all


def absolute(path: StrPath) -> str:
    """Not `abspath`, which drops `link/..` without following the link."""
    text = os.fspath(path)
    return text if os.path.isabs(text) else os.path.join(os.getcwd(), text)


def _path_of(file: object) -> str | None:
    """The path of a file object, if its name really is one."""
    name = getattr(file, "name", None)
    try:
        number = getattr(file, "fileno", int)()
        if isinstance(name, str) and os.path.samestat(os.fstat(number), os.stat(name)):
            return name
    except (OSError, AttributeError):
        pass
    return None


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
        folders = [allow_dirs] if isinstance(allow_dirs, (str, os.PathLike)) else allow_dirs
        self.origin = Origin(limits=limits, allowed=tuple(map(os.path.realpath, folders)))
        if isinstance(source, (str, os.PathLike)):
            self._place(os.fspath(source))
            self.content = self._read(os.fspath(source), lazy)
        elif isinstance(source, (bytes, bytearray, memoryview)):
            self.content = Payload.of(bytes(source))
        elif hasattr(source, "read") and not hasattr(source, "encoding"):
            if path := _path_of(source):
                self._place(path)
            self.content = Payload.of(source.read())
        else:
            found = type(source).__name__
            raise TypeError(f"expected a path, bytes or a file opened with 'rb', found {found}")
        if base_dir is not None:
            self.origin.folder = absolute(base_dir)
            self.origin.roots += (os.path.realpath(base_dir),)

    def _place(self, path: str) -> None:
        origin = self.origin
        origin.label, origin.path = printable(path), absolute(path)
        origin.stamp = Stamp.find(path)
        # In a Hugging Face cache the model and its data are both links into one other folder.
        origin.folder = os.path.dirname(origin.path)
        origin.roots = os.path.realpath(origin.folder), os.path.dirname(os.path.realpath(path))

    def _read(self, path: str, lazy: bool) -> Payload:
        with open(path, "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > (_SMALL if lazy else _HUGE):
                source = FileSource(absolute(path), self.origin.label, hold=True)
                self.content = Payload(source, 0, source.stamp.size)
                if lazy:
                    source.stamp.settle()
                    return self.content
                self.refuse_foreign()
            return Payload.of(file.readall())

    def wrong_file(self, kind: str, remedy: str) -> WrongFileError:
        error = WrongFileError(f"{self.origin.prefix}this is {kind}, not {self.expected}; {remedy}")
        error.offset = 0
        return error

    def refuse_foreign(self) -> None:
        if found := foreign.describe(self.content):
            raise self.wrong_file(*found) from None

    def refuse_empty(self) -> None:
        if not self.content.length:
            raise self.wrong_file(
                "an empty file (0 bytes)", "a failed download or write leaves one"
            )

    def decode(self, cls: type[M]) -> M:
        reader, origin = Reader(self.origin), self.origin
        message = read_message(cls, self.content, reader)
        tensors = (t for t in reader.external.values() if isinstance(t, TensorProto))
        for location in set(map(external.location_of, tensors)):
            is_near = origin.folder and external.is_plain(location)
            if is_near and (stamp := Stamp.find(external.join(origin.folder or "", location))):
                origin.side_stamps[location] = stamp
        return message
