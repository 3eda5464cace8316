"""Replaces files in a given order, durably, and all or none."""

import contextlib
import io
import os
import re
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, Self

from onnxtyped._wire.payload import Payload, write_chunks

if TYPE_CHECKING:
    from typing_extensions import Buffer

_STRIDE = 1 << 23


class _Streaming(io.FileIO):
    """Sets the disk going while the rest is written, so that `fsync` has little to wait for."""

    _sent = 0

    def write(self, data: "Buffer", /) -> int:
        count = super().write(memoryview(data)[:_STRIDE])
        if sys.platform == "linux" and (waiting := self.tell() - self._sent) >= _STRIDE:
            # There this advice starts the write-back, and drops no page that is still on its way.
            with contextlib.suppress(OSError):
                os.posix_fadvise(self.fileno(), self._sent, waiting, os.POSIX_FADV_DONTNEED)
            self._sent += waiting
        return count


def digest(name: str) -> str:
    return f"{zlib.crc32(os.fsencode(name)):08x}"


def stem(path: str) -> str:
    """The file's name, made short enough to build other names from."""
    name = os.path.basename(path)
    return name if len(name) <= 48 else name[:40] + digest(name)


def matching(folders: Iterable[str], pattern: str) -> Iterator[str]:
    """The paths in `folders` whose names fit `pattern`."""
    for folder in folders:
        with contextlib.suppress(OSError):
            names = filter(
                re.compile(pattern, re.DOTALL).fullmatch, os.listdir(folder or os.curdir)
            )
            yield from (os.path.join(folder, name) for name in names)


def remove(paths: Iterable[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            if stat.S_ISDIR(os.lstat(path).st_mode) and path.endswith(".tmp"):
                import shutil

                shutil.rmtree(path)
            else:
                os.unlink(path)


@contextlib.contextmanager
def about(path: str, suffix: str = ".tmp") -> Iterator[None]:
    """Makes an `OSError` name the destination instead of a temporary file."""
    try:
        yield
    except OSError as error:
        if error.errno is not None and str(error.filename or suffix).endswith(suffix):
            raise OSError(error.errno, error.strerror, path) from error
        raise


class Staged(NamedTuple):
    temporary: str
    path: str


class Replacement:
    """Stages files beside their destinations. Leaving the block removes all that is left over.

    A destination that is a link is replaced, never written through: its target may be a blob
    that other models share.
    """

    def __init__(self, main: str) -> None:
        self._main = main
        self._litter: list[str] = []
        self._new_folders: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        remove(self._litter)
        for folder in reversed(self._new_folders):
            with contextlib.suppress(OSError):
                os.rmdir(folder)

    def _temporary(self, path: str) -> str:
        name = f".{stem(self._main)}.{os.urandom(4).hex()}.tmp"
        return os.path.join(os.path.dirname(path), name)

    def sweep(self, folders: Iterable[str]) -> None:
        """Removes what a killed replacement of the same file left in `folders`."""
        remove(matching(folders, rf"\.{re.escape(stem(self._main))}\.[0-9a-f]{{8}}\.tmp"))

    def staging_folder(self) -> str:
        """An empty folder beside the main file, which is removed with all that it then holds."""
        self._litter.append(folder := self._temporary(self._main))
        with about(self._main):
            os.mkdir(folder)
        return folder

    def make_folder(self, folder: str) -> None:
        if not os.path.isdir(folder):
            self.make_folder(os.path.dirname(folder))
            os.makedirs(folder, exist_ok=True)
            self._new_folders.append(folder)
            _sync_folder(os.path.dirname(folder))

    def stage(
        self, path: str, chunks: Iterable[bytes | Payload], *, within: Staged | None = None
    ) -> Staged:
        """Writes the next `path`, which nobody may read who may not read `within`."""
        with self.open(path, within) as (staged, file):
            write_chunks(chunks, file)
        return staged

    @contextlib.contextmanager
    def open(self, path: str, within: Staged | None = None) -> Iterator[tuple[Staged, BinaryIO]]:
        temporary = self._temporary(path)
        with about(path):
            ceiling = os.stat(within.temporary) if within else None
            old = os.stat(path) if os.path.exists(path) else ceiling

            def create(name: str, flags: int) -> int:
                return os.open(name, flags, 0o600 if old else 0o666)

            self._litter.append(temporary)
            with io.BufferedWriter(_Streaming(temporary, "xb", opener=create), 1 << 16) as file:
                if old:
                    _take_over_access(temporary, old, ceiling)
                yield Staged(temporary, path), file
                file.flush()
                os.fsync(file.fileno())

    def commit(self, *steps: Sequence[Staged]) -> None:
        """Renames, with each step on the disk before the next. A failure undoes them in reverse."""
        last = steps[-1][-1]
        undo: list[tuple[str, str | None]] = []
        try:
            for step in steps:
                for staged in step:
                    if staged is not last:
                        undo.append((staged.path, self._keep(staged.path)))
                    with about(staged.path):
                        os.replace(staged.temporary, staged.path)
                for folder in {os.path.dirname(staged.path) for staged in step}:
                    _sync_folder(folder)
        except BaseException:
            if os.path.lexists(last.temporary):  # else only an interrupt came after the end
                self._undo(undo)
            raise
        self._new_folders = []

    def _keep(self, path: str) -> str | None:
        if not os.path.lexists(path):
            return None
        backup = self._temporary(path)
        self._litter.append(backup)
        try:
            os.link(path, backup, follow_symlinks=False)
        except (OSError, NotImplementedError):  # a file system without hard links
            if path == self._main:  # it must never be absent
                import shutil

                shutil.copy2(path, backup, follow_symlinks=False)
            else:
                os.rename(path, backup)
        return backup

    def _undo(self, undo: list[tuple[str, str | None]]) -> None:
        """Stops at a failure, since each earlier state is whole only with the later ones undone."""
        with contextlib.suppress(OSError):
            while undo:
                path, backup = undo[-1]
                if backup is None:
                    with contextlib.suppress(FileNotFoundError):
                        os.unlink(path)
                elif not (os.path.lexists(path) and _is_same_entry(path, backup)):
                    os.replace(backup, path)
                _sync_folder(os.path.dirname(path))
                undo.pop()
        needed = {backup for _, backup in undo}
        self._litter = [path for path in self._litter if path not in needed]


def _is_same_entry(path: str, other: str) -> bool:
    return os.path.samestat(os.lstat(path), os.lstat(other))


def _take_over_access(path: str, old: os.stat_result, ceiling: os.stat_result | None) -> None:
    if hasattr(os, "chown"):
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):
            with contextlib.suppress(OSError):  # only root may give a file away
                os.chown(path, *owner)
    mode = stat.S_IMODE(old.st_mode)
    if ceiling:
        is_same_group = os.stat(path).st_gid == ceiling.st_gid
        others = ceiling.st_mode & 0o007
        mode &= 0o700 | (ceiling.st_mode & 0o070 if is_same_group else others << 3) | others
    os.chmod(path, mode)


def _sync_folder(folder: str) -> None:
    with contextlib.suppress(OSError):  # Windows and some network file systems cannot
        number = os.open(folder or os.curdir, os.O_RDONLY)
        try:
            os.fsync(number)
        finally:
            os.close(number)


def is_stream(path: str | os.PathLike[str]) -> bool:
    """Whether `path` can only be written to, not replaced: a device, a pipe or a descriptor."""
    is_descriptor = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    return is_descriptor or (os.path.exists(path) and not os.path.isfile(path))
