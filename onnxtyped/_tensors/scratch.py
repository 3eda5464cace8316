"""Keeps new weights on disk when the ones that they came from were there."""

import io
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from numpy.typing import NDArray

from onnxtyped._tensors.from_numpy import data_type_of, from_array, raw_pieces
from onnxtyped._tensors.layout import element_count, is_on_disk
from onnxtyped._tensors.shadow import array_slices
from onnxtyped._tensors.to_numpy import numpy_dtype, slices
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.source import FileSource, Stamp
from onnxtyped.proto import DataType, TensorProto

_CAN_DELETE_OPEN_FILES = os.name != "nt"
_FULL = 256 << 20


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


class Scratch:
    """Temporary files without a name, each of which lasts as long as a tensor in it."""

    def __init__(self) -> None:
        self._source: FileSource | None = None
        self._process = 0

    def tensor(self, array: NDArray[Any], name: str, like: Iterable[TensorProto]) -> TensorProto:
        """A tensor that holds `array`: in the file if it is large and one of `like` is on disk."""
        dtype = data_type_of(array.dtype)
        if dtype is None or dtype == DataType.STRING or array.nbytes < LARGE:
            return from_array(array, name, True)
        tensor = self.filled(array_slices(array), dtype, array.shape, like)
        tensor.name = name or None
        return tensor

    def filled(
        self,
        arrays: Iterable[NDArray[Any]],
        dtype: DataType,
        shape: Sequence[int],
        like: Iterable[TensorProto],
    ) -> TensorProto:
        """Likewise, without a name, for elements that come in order."""
        tensor = TensorProto(data_type=dtype, dims=list(shape))
        is_large = ELEMENTS[dtype].byte_count(element_count(shape)) >= LARGE
        tensor._raw_data = self.joined(arrays, is_large and any(map(is_on_disk, like)))
        return tensor

    def converted(self, tensor: TensorProto, dtype: DataType) -> bytes | Payload:
        """The raw data of `tensor` in another element type, worked out a slice at a time."""
        arrays = (each.astype(numpy_dtype(ELEMENTS[dtype])) for each in slices(tensor))
        return self.filled(arrays, dtype, tensor.dims, [tensor])._raw_data or b""

    def joined(self, arrays: Iterable[NDArray[Any]], on_disk: bool) -> bytes | Payload:
        """The raw data of the arrays, one after another. Making them must not use this scratch."""
        if not (on_disk and _CAN_DELETE_OPEN_FILES):
            joined = io.BytesIO()  # whose value is not copied again
            joined.writelines(raw_pieces(arrays))
            return joined.getvalue()
        with in_temporary_folder():
            source = self._open()
            offset = self._file.tell()
            self._file.writelines(raw_pieces(arrays))
            self._file.flush()
            source.stamp = Stamp.of(self._file.fileno())
        return Payload(source, offset, source.stamp.size - offset)

    def _open(self) -> FileSource:
        """A full file is left, so that its room is freed once its tensors have been replaced."""
        if not self._source or self._source.stamp.size >= _FULL or self._process != os.getpid():
            self._close()
            self._file = tempfile.NamedTemporaryFile(prefix="onnxtyped-", delete=False)  # noqa: SIM115
            self._source = FileSource(self._file.name, "a temporary file of weights", hold=True)
            self._source.grows, self._process = True, os.getpid()
            os.unlink(self._file.name)
        return self._source

    def _close(self) -> None:
        if self._source:
            self._source = None
            with suppress(OSError):  # it tries once more to write what found no room
                self._file.close()

    __del__ = _close
