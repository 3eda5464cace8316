"""Keeps new weights on disk when the ones that they came from were there."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from numpy.typing import NDArray

from onnxtyped._tensors.from_numpy import from_array
from onnxtyped._tensors.layout import is_external
from onnxtyped._types.elements import TYPED_FIELDS
from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.source import FileSource, Stamp
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.proto import TensorProto

_CAN_DELETE_OPEN_FILES = os.name != "nt"


@contextmanager
def in_temporary_folder() -> Iterator[None]:
    """Makes an `OSError` about one of our temporary files, which is soon gone, name the folder."""
    try:
        yield
    except OSError as error:
        folder = tempfile.gettempdir()
        ours = os.path.join(folder, "onnxtyped-")
        if error.errno is None or not str(error.filename or ours).startswith(ours):
            raise
        cause = f"{error.strerror} for a temporary file (set TMPDIR to use another folder)"
        raise OSError(error.errno, cause, folder) from error


def is_on_disk(tensor: TensorProto) -> bool:
    """Whether the elements are in a side file, or still in a lazy model's own."""
    slots = [tensor._raw_data, *(getattr(tensor, f"_{field}") for field in TYPED_FIELDS)]
    held = (slot.data if isinstance(slot, Undecoded) else slot for slot in slots)
    return is_external(tensor) or any(
        isinstance(data, Payload) and isinstance(data.source, FileSource) for data in held
    )


class Scratch:
    """A temporary file without a name, which lasts as long as a tensor in it. Use one for a pass:
    a copy of the model would not follow later additions."""

    def __init__(self) -> None:
        self._source: FileSource | None = None

    def tensor(self, array: NDArray[Any], name: str, like: Iterable[TensorProto]) -> TensorProto:
        """A tensor that holds `array`: in the file if it is large and one of `like` is on disk."""
        tensor = from_array(array, name, True)
        data = tensor._raw_data
        if data and len(data) >= LARGE and _CAN_DELETE_OPEN_FILES and any(map(is_on_disk, like)):
            tensor._raw_data = self._append(Payload.of(data))
        return tensor

    @in_temporary_folder()
    def _append(self, data: Payload) -> Payload:
        if self._source is None:
            self._file = tempfile.NamedTemporaryFile(prefix="onnxtyped-", delete=False)  # noqa: SIM115
            self._source = FileSource(self._file.name, "a temporary file of weights", hold=True)
            os.unlink(self._file.name)
        offset = self._file.tell()
        self._file.write(data.view())
        self._file.flush()
        self._source.stamp = Stamp.of(self._file.fileno())
        return Payload(self._source, offset, len(data))

    def __del__(self) -> None:
        if self._source:
            with suppress(OSError):  # it tries once more to write what found no room
                self._file.close()
