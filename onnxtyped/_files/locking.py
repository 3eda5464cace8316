"""Makes the writers of one path take turns, and has each tidy up after a killed one.

The lock is the system's, on a hidden file beside the path, so it ends with its process. The file
is removed after use; one that is still there holds the notes of a writer that was killed.
"""

import contextlib
import errno
import os
import sys
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from onnxtyped._files.atomic import Replacement, about, is_stream, matching, remove, stem
from onnxtyped._wire.source import Stamp

if sys.platform == "win32":
    import msvcrt

    def _acquire(file: BinaryIO) -> None:
        while True:
            try:
                return msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # it gives up every ten seconds
                    raise

    def _release(file: BinaryIO, litter: list[str]) -> None:
        file.seek(0)
        msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
        file.close()
        remove(litter)  # fails while the next writer has it open

    def _is_abandoned(name: str) -> bool:
        with open(name, "r+b") as file:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            return bool(file.read(1))

else:
    import fcntl

    def _acquire(file: BinaryIO) -> None:
        try:
            fcntl.flock(file, fcntl.LOCK_EX)
        except OSError as error:  # a file system without locks can still be saved to
            if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP):
                raise

    def _release(file: BinaryIO, litter: list[str]) -> None:
        remove(litter)
        with contextlib.suppress(OSError):  # closing is not enough if a fork shares the descriptor
            fcntl.flock(file, fcntl.LOCK_UN)

    def _is_abandoned(name: str) -> bool:
        """Raises `OSError` while the lock is held. Its holder writes to it only once it is."""
        if os.lstat(os.path.dirname(name)).st_uid != os.getuid():
            return False
        with open(name, "rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return bool(file.read(1))


class Turn:
    """One writer's turn, and what it knows of the unfinished turns before it."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        notes = [line.partition(b"\t") for line in file.read().splitlines()]
        self._earlier = {stamp for stamp, _, _ in notes}
        self.follows_a_kill = bool(notes)
        self.disposable = {name.decode("unicode_escape", "replace") for *_, name in notes if name}
        """The locations that killed writers would have had removed once they are unused."""
        file.write(b"\n")

    def note(self, path: str, disposable: str = "") -> None:
        """Records a file as this writer's own. The record follows it through a rename."""
        name = disposable.encode("unicode_escape")
        self._file.write(f"{tuple(Stamp.of(path))}\t".encode() + name + b"\n")

    def was_left(self, path: str) -> bool:
        """Whether a killed writer noted the file that is now at `path`."""
        return str(tuple(Stamp.find(path) or ())).encode() in self._earlier


def _open(name: str, flags: int) -> int:
    return os.open(name, flags | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o600)


def _is_at(file: BinaryIO, name: str) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), os.stat(name))
    except FileNotFoundError:
        return False


def _locked_file(name: str) -> BinaryIO:
    while True:
        with contextlib.ExitStack() as stack:
            file = stack.enter_context(open(name, "r+b", buffering=0, opener=_open))
            if hasattr(os, "fchmod"):
                with contextlib.suppress(OSError):  # whoever may write in the folder may lock
                    os.fchmod(file.fileno(), os.stat(os.path.dirname(name) or ".").st_mode & 0o666)
            _acquire(file)
            if _is_at(file, name):  # else the writer before us has removed this one
                stack.pop_all()
                return file


@contextlib.contextmanager
def turn(path: str, role: str) -> Iterator[Turn]:
    """Waits until no other thread or process is writing `path` in this `role`."""
    name = os.path.join(os.path.dirname(path), f".{stem(path)}.{role}-lock.tmp")
    with about(path):
        file = _locked_file(name)
    with file:
        litter = [name]
        try:
            with about(path):
                ours = Turn(file)
            if ours.follows_a_kill:
                litter = []  # its notes are needed until a writer succeeds
            yield ours
            litter = [name]
        finally:
            if litter:
                file.truncate(0)
            _release(file, litter)


def clear(folders: Iterable[str], role: str) -> None:
    """Removes the locks that killed writers left in `folders`, by taking a turn at each."""
    ending = f".{role}-lock.tmp"
    for folder, name in map(os.path.split, matching(folders, rf"\..+{ending}")):
        with contextlib.suppress(OSError), turn(os.path.join(folder, name[1 : -len(ending)]), role):
            pass


@contextlib.contextmanager
def replacement_of(path: str, role: str = "model") -> Iterator[Replacement]:
    """A turn at `path`, with what killed writers left beside it removed."""
    with turn(path, role), Replacement(path) as replacement:
        replacement.sweep([os.path.dirname(path)])
        yield replacement


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that replaces `path` if the block succeeds. A device or a pipe is written to."""
    if is_stream(path):
        with open(path, "wb") as stream:
            yield stream
        return
    with replacement_of(os.fspath(path)) as replacement:
        with replacement.open(os.fspath(path)) as (staged, file):
            yield file
        replacement.commit([staged])


@contextlib.contextmanager
def temporary_model() -> Iterator[str]:
    """A path in a new temporary folder. The folders of killed processes are removed first."""
    import tempfile

    from onnxtyped._tensors.scratch import in_temporary_folder

    for folder in matching([tempfile.gettempdir()], r"onnxtyped-\w+\.tmp"):
        with contextlib.suppress(OSError):
            if _is_abandoned(os.path.join(folder, ".model.onnx.use-lock.tmp")):
                remove([folder])
    with in_temporary_folder(), contextlib.ExitStack() as stack:
        stack.callback(remove, [folder := tempfile.mkdtemp(".tmp", "onnxtyped-")])
        with turn(path := os.path.join(folder, "model.onnx"), "use"):
            yield path
