"""Opens the tensors of a safetensors or `.npz` file, which are read only when they are needed."""

import json
import math
import os
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import IO, Any, Self

import numpy as np
from numpy.typing import NDArray

from onnxtyped._files import foreign, safetensors
from onnxtyped._support.text import printable, quote, shorten
from onnxtyped._tensors.external import is_plain
from onnxtyped._tensors.from_numpy import data_type_of, from_array
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._tensors.shadow import Shadow
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import slices, to_array
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._wire.payload import BLOCK, Payload
from onnxtyped._wire.source import FileSource
from onnxtyped.errors import DecodeError, OnnxError, WrongFileError
from onnxtyped.proto import DataType, TensorProto

_LONGEST_HEADER = 100_000_000
"""The format's own limit."""
_TYPES = {name: dtype for dtype, name in safetensors.TYPE_NAMES.items()}


class Deferred(Tensor):
    """The tensor that `read` gives, with its axes reversed if `is_flipped`."""

    def __init__(
        self, dtype: int, shape: Sequence[int], read: Callable[[], TensorProto], is_flipped: bool
    ) -> None:
        super().__init__(TensorProto(data_type=DataType(dtype), dims=list(shape)))
        self.stored, self._is_flipped = read, is_flipped and len(shape) > 1

    @classmethod
    def of(cls, tensor: TensorProto) -> Self:
        return cls(tensor.data_type or 0, tensor.dims, lambda: tensor, False)

    def transposed(self) -> Self:
        return type(self)(self.dtype, self.shape[::-1], self.stored, not self._is_flipped)

    def with_axes(self, count: int) -> Self:
        """With so many more axes of size 1 at the end."""
        return type(self)(self.dtype, self.shape + (1,) * count, self.stored, self._is_flipped)

    def corner(self, size: int) -> NDArray[Any]:
        """The first rows and columns of a matrix."""
        shadow = Shadow(self.stored())
        return shadow.load((shadow.array.T if self._is_flipped else shadow.array)[:size, :size])

    def _array(self) -> NDArray[np.generic]:
        array = to_array(self.stored())
        return (array.T if self._is_flipped else array).reshape(self.shape)

    def _slices(self) -> Iterable[NDArray[np.generic]]:
        if not self._is_flipped:
            return slices(self.stored())
        shadow = Shadow(self.stored())
        return shadow.slices(shadow.array.T)


@contextmanager
def _damage(place: str) -> Iterator[None]:
    """JSON, zip and numpy's headers each refuse bad bytes with exceptions of their own."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OnnxError) or getattr(error, "filename", None):
            raise
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        cause = printable(shorten(cause or type(error).__name__, 200))
        raise DecodeError(f"{place} is damaged or cut short: {cause}") from None


def _safetensors(content: Payload, label: str) -> dict[str, Deferred]:
    length = int.from_bytes(content.part(0, 8).read(), "little")
    with _damage(f"{label}: the header"):
        if length > min(len(content) - 8, _LONGEST_HEADER):
            raise ValueError(f"it claims {length:,} bytes")
        header = json.loads(content.part(8, length).read())
        notes = dict(header.pop(safetensors.RESERVED, None) or {})
        order = sorted(header, key=lambda name: header[name]["data_offsets"])
    data, found, reached = content.part(8 + length, len(content)), {}, 0
    for name in order:
        with _damage(f"{label}: tensor {quote(name)}"):
            (start, end), shape = header[name]["data_offsets"], header[name]["shape"]
            if not all(type(size) is int and 0 <= size < 1 << 63 for size in (start, end, *shape)):
                raise ValueError("its shape or its offsets are not counts")
            if start != reached or not start <= end <= len(data):
                raise ValueError(f"it claims bytes {start:,} to {end:,} of {len(data):,}")
            dtype = _TYPES.get(header[name]["dtype"], DataType.UNDEFINED)
            if dtype and ELEMENTS[dtype].byte_count(math.prod(shape[:65])) != end - start:
                raise ValueError(f"its type and shape do not fit its {end - start:,} bytes")
        tensor = TensorProto(name=name, data_type=dtype, dims=list(shape))
        tensor._raw_data, reached = data.part(start, end - start), end
        found[name] = Deferred.of(tensor)
    if reached != len(data):
        raise DecodeError(f"{label} is damaged: {len(data) - reached:,} bytes belong to no tensor")
    # torch's writer stores tied weights once, and notes the names that it left out.
    ties = {name: found[to] for name, to in notes.items() if isinstance(to, str) and to in found}
    return {name: tensor for name, tensor in ties.items() if "." in name} | found


def _npy_header(file: IO[bytes]) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    if np.lib.format.read_magic(file) == (1, 0):
        return np.lib.format.read_array_header_1_0(file)
    return np.lib.format.read_array_header_2_0(file)


def _npy_tensor(archive: zipfile.ZipFile, name: str, place: str, scratch: Scratch) -> TensorProto:
    """Copied out of the archive, which checks it, since it may be compressed."""
    with _damage(place), archive.open(name) as file:
        shape, is_flipped, dtype = _npy_header(file)
        dims, kind = shape[::-1] if is_flipped else shape, data_type_of(dtype)
        if kind == DataType.STRING:
            return from_array(np.frombuffer(file.read(), dtype).reshape(dims), None, True)
        size = math.prod(shape) * dtype.itemsize
        if archive.getinfo(name).file_size - file.tell() != size:
            raise ValueError(f"its type and shape need {size:,} bytes")
        arrays = (np.frombuffer(data, dtype) for data in iter(partial(file.read, BLOCK), b""))
        tensor = TensorProto(name=name.removesuffix(".npy"), data_type=kind, dims=list(dims))
        tensor._raw_data = scratch.joined(arrays, size > BLOCK)
        return tensor


def _npz(archive: zipfile.ZipFile, label: str) -> dict[str, Deferred]:
    found, scratch = {}, Scratch()
    for member in archive.namelist():
        place = f"{label}: tensor {quote(name := member.removesuffix('.npy'))}"
        with _damage(place), archive.open(member) as file:
            shape, is_flipped, dtype = _npy_header(file)
        if dtype.hasobject:
            raise DecodeError(f"{place} holds pickled objects, which are never opened")
        read = partial(_npy_tensor, archive, member, place, scratch)
        is_small = math.prod(shape) * dtype.itemsize <= BLOCK
        kind = data_type_of(dtype) or DataType.UNDEFINED
        found[name] = Deferred(kind, shape, read if is_small else cache(read), is_flipped)
    return found


def open_checkpoint(path: str, stack: ExitStack) -> dict[str, Deferred]:
    """The tensors by name, which can be read until `stack` closes. The content says the format."""
    label = printable(path)
    file = stack.enter_context(open(path, "rb"))  # noqa: SIM115
    stack.callback((source := FileSource(path, label, hold=True)).close)
    content = Payload(source, 0, source.stamp.size)
    kind, remedy = foreign.describe(content) or ("another kind of file", "")
    if kind == "a zip archive":
        with _damage(f"{label}: the archive"):
            archive = stack.enter_context(zipfile.ZipFile(file))
        return _npz(archive, label)
    if kind == "a safetensors file" or (content and not remedy and path.endswith(".safetensors")):
        return _safetensors(content, label)
    if path.endswith(".safetensors.index.json"):
        with _damage(f"{label}: the index"):
            shards = sorted(set(json.load(file)["weight_map"].values()))
            if not all(is_plain(name) and name.endswith(".safetensors") for name in shards):
                raise ValueError("it must name .safetensors files in its own folder")
        opened = (open_checkpoint(os.path.join(os.path.dirname(path), s), stack) for s in shards)
        return {name: tensor for each in opened for name, tensor in each.items()}
    remedy = "save its state_dict as safetensors" if "PyTorch" in kind else remedy
    raise WrongFileError(
        f"{label}: this is {kind if len(content) else 'an empty file'}, not a .safetensors or "
        f".npz file{'; ' * bool(remedy)}{remedy}"
    )
