"""Reads ranges of a file that must not change meanwhile.

Not mmap: a mapped file that is truncated kills the process with SIGBUS.
"""

import contextlib
import os
import threading
import time
import weakref
from collections.abc import Iterable
from typing import NamedTuple, Self

from onnxtyped.errors import SourceError

_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
CLOCK_TICK = 0.011
"""In seconds: the longest that the clock behind files' times stands still."""


class Stamp(NamedTuple):
    """Tells one state of one file from any other."""

    device: int
    inode: int
    size: int
    modified: int

    @classmethod
    def of(cls, file: str | int) -> Self:
        status = os.stat(file)
        return cls(status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns)

    @classmethod
    def find(cls, path: str) -> Self | None:
        try:
            return cls.of(path)
        except (OSError, ValueError):
            return None

    def settle(self) -> None:
        """Waits out a very recent write: another in the same clock tick would leave no trace."""
        age = time.time() - self.modified / 1e9
        if 0 <= age < CLOCK_TICK:
            time.sleep(CLOCK_TICK - age)


class _Descriptor:
    """Closes when its last user lets go, so a read in another thread never meets a reused one."""

    number = -1

    def __init__(self, path: str) -> None:
        self.close = os.close  # still there when the interpreter shuts down
        self.number = os.open(path, _FLAGS)
        self.process = os.getpid()
        self.lock = threading.Lock()

    def __del__(self) -> None:
        if self.number >= 0:
            self.close(self.number)

    def read(self, offset: int, length: int) -> bytes:
        if hasattr(os, "pread"):
            return os.pread(self.number, length, offset)
        with self.lock:
            os.lseek(self.number, offset, os.SEEK_SET)
            return os.read(self.number, length)

    def read_into(self, offset: int, buffer: memoryview) -> int:
        if hasattr(os, "pread") and hasattr(os, "preadv"):
            return os.preadv(self.number, [buffer[: 1 << 30]], offset)
        data = self.read(offset, min(len(buffer), 1 << 21))
        buffer[: len(data)] = data
        return len(data)


_HOLDERS: "weakref.WeakValueDictionary[int, FileSource]" = weakref.WeakValueDictionary()


class FileSource:
    """One state of one file. With `hold`, it stays readable even if it is renamed or replaced."""

    grows = False
    """Whether it is a file of our own, to which we only add."""

    def __init__(self, path: str, label: str, *, hold: bool) -> None:
        self.path = path
        self.label = label
        self._closed = False
        self._content: bytes | None = None
        self._held = _Descriptor(path) if hold else None
        self.stamp = Stamp.of(self._held.number if self._held else path)
        if hold:
            _HOLDERS[id(self)] = self

    def close(self) -> None:
        self._closed = True
        self._held = self._content = None

    def fork(self) -> Self:
        """A second handle, which closing this one does not affect."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        _HOLDERS[id(twin)] = twin
        return twin

    def __getstate__(self) -> dict[str, object]:
        return {**self.__dict__, "_held": None, "_content": self.read(0, self.stamp.size)}

    def _descriptor(self) -> _Descriptor:
        held = self._held
        if self._closed:
            raise SourceError(
                f"{self.label}: the lazy model was closed; read its weights before closing it"
            )
        # Without pread, a forked child would share the parent's file position.
        if held and (hasattr(os, "pread") or held.process == os.getpid()):
            return held
        try:
            return _Descriptor(self.path)
        except FileNotFoundError:
            raise self._changed() from None

    def _has_changed(self, descriptor: _Descriptor) -> bool:
        return not self.grows and Stamp.of(descriptor.number) != self.stamp

    def _changed(self) -> SourceError:
        return SourceError(f"{self.label}: the file has changed since it was opened; load it again")

    def read(self, offset: int, length: int) -> bytes:
        if (content := self._content) is not None:
            return content[offset : offset + length]
        descriptor = self._descriptor()
        data = descriptor.read(offset, length)
        while len(data) < length and (
            more := descriptor.read(offset + len(data), length - len(data))
        ):
            data += more
        if len(data) < length or self._has_changed(descriptor):
            raise self._changed()
        return data

    def read_into(self, offset: int, buffer: memoryview) -> None:
        if (content := self._content) is not None:
            buffer[:] = memoryview(content)[offset : offset + len(buffer)]
            return
        descriptor = self._descriptor()
        done = 0
        while done < len(buffer) and (count := descriptor.read_into(offset + done, buffer[done:])):
            done += count
        if done < len(buffer) or self._has_changed(descriptor):
            raise self._changed()


def release_handles(paths: Iterable[str]) -> None:
    """Moves each source that holds one of these files to memory, so that none is open."""
    doomed = {stamp[:2] for stamp in map(Stamp.find, paths) if stamp}
    contents: dict[Stamp, bytes] = {}
    for reference in _HOLDERS.valuerefs():
        source = reference()
        if source and source._held and source.stamp[:2] in doomed:
            with contextlib.suppress(SourceError):  # it has changed, and will say so when read
                if source.stamp not in contents:
                    contents[source.stamp] = source.read(0, source.stamp.size)
                source._content = contents[source.stamp]
            source._held = None
