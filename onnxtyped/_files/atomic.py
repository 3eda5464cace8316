"""Replaces several files, all or none."""

import contextlib
import os
import stat
from collections.abc import Iterable, Iterator
from typing import BinaryIO, Self

from onnxtyped._wire.payload import Payload, write_chunks


def _sibling(path: str, suffix: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name[:48]}.{os.urandom(4).hex()}.{suffix}")


@contextlib.contextmanager
def _about(path: str) -> Iterator[None]:
    """Makes an `OSError` name the destination instead of a temporary file."""
    try:
        yield
    except OSError as error:
        if error.errno is not None and (error.filename or ".tmp").endswith(".tmp"):
            raise OSError(error.errno, error.strerror, path) from error
        raise


class Replacement:
    """Stages files beside their destinations. Leaving the block removes all that is left over.

    A destination that is a link is replaced, never written through: its target may be a blob
    that other models share.
    """

    def __init__(self) -> None:
        self._staged: list[tuple[str, str]] = []
        self._litter: list[str] = []
        self._new_folders: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for path in self._litter:
            with contextlib.suppress(OSError):
                os.unlink(path)
        for folder in reversed(self._new_folders):
            with contextlib.suppress(OSError):
                os.rmdir(folder)

    def make_folder(self, folder: str) -> None:
        if not os.path.isdir(folder):
            self.make_folder(os.path.dirname(folder))
            os.mkdir(folder)
            self._new_folders.append(folder)

    def stage(self, path: str, chunks: Iterable[bytes | Payload]) -> None:
        with self.open(path) as file:
            write_chunks(chunks, file)

    @contextlib.contextmanager
    def open(self, path: str) -> Iterator[BinaryIO]:
        temporary = _sibling(path, "tmp")
        with _about(path), open(temporary, "xb", buffering=1 << 16) as file:
            self._litter.append(temporary)
            if os.path.exists(path):
                old = os.stat(path)
                if hasattr(os, "chown"):
                    with contextlib.suppress(OSError):  # only root may give a file away
                        os.chown(temporary, old.st_uid, old.st_gid)
                os.chmod(temporary, stat.S_IMODE(old.st_mode))
            yield file
        self._staged.append((temporary, path))

    def commit(self) -> None:
        """Renames in staging order. If a rename fails, the earlier ones are undone."""
        undo: list[tuple[str, str | None]] = []
        try:
            for position, (temporary, path) in enumerate(self._staged, 1):
                if position < len(self._staged):
                    undo.append((path, _keep(path) if os.path.lexists(path) else None))
                with _about(path):
                    os.replace(temporary, path)
        except BaseException:
            if os.path.lexists(self._staged[-1][0]):  # else only an interrupt came after the end
                for path, backup in reversed(undo):
                    _restore(path, backup)
            raise
        self._litter = [backup for _, backup in undo if backup]
        self._new_folders = []


def _keep(path: str) -> str:
    backup = _sibling(path, "old")
    try:
        os.link(path, backup, follow_symlinks=False)
    except (OSError, NotImplementedError):  # a file system without hard links
        os.rename(path, backup)
    return backup


def _restore(path: str, backup: str | None) -> None:
    with contextlib.suppress(OSError):  # a backup that cannot be moved back is left in place
        if backup is None:
            os.unlink(path)
        elif os.path.lexists(path) and os.path.samestat(os.lstat(path), os.lstat(backup)):
            os.unlink(backup)
        else:
            (os.replace if os.name == "nt" else os.rename)(backup, path)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that replaces `path` if the block succeeds. A device or a pipe is written to."""
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as stream:
            yield stream
        return
    with Replacement() as replacement:
        with replacement.open(os.fspath(path)) as file:
            yield file
        replacement.commit()
