"""Writes weights as `.npz` or safetensors, a slice at a time."""

import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import IO, Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from onnxtyped._files import safetensors
from onnxtyped._files.formats import suffix_of
from onnxtyped._files.opening import StrPath
from onnxtyped._graph.weights import all_weights
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.progress import Progress, percentages
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors.from_numpy import raw_pieces
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError, TensorError
from onnxtyped.proto import DataType

_Weights = Mapping[str, Tensor | SparseTensor]
_Advance = Callable[[int], object]

# What could make an unzipped member land outside its folder.
_UNSAFE_IN_ZIP = re.compile(r"^/|(?<=/)/|/$|\\|(?<=^[A-Za-z]):|(?<![^/])\.(?=[. ]*(?:/|$))")


def _escape(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode("utf-8", "surrogatepass"))


def _member_names(keys: Iterable[str], is_zip: bool) -> dict[str, str]:
    wanted = {}
    for key in keys:
        name = "".join(c if c.isprintable() else _escape(c) for c in key) or "_"
        if is_zip:
            name = _UNSAFE_IN_ZIP.sub(lambda found: _escape(found[0]), name[:4000])
        wanted[key] = "%5F_metadata__" if name == safetensors.RESERVED else name
    taken = {key for key, name in wanted.items() if key == name}
    for key, name in wanted.items():
        while key != name and name in taken:
            name += "_"
        wanted[key] = name
        taken.add(name)
    for key, name in wanted.items() if is_zip else ():
        # Asked for "a.npy", numpy.load gives the member of that full name, which is "a".
        if name.endswith(".npy") and name.removesuffix(".npy") in taken:
            while name in taken or f"{name}.npy" in taken:
                name += "_"
            wanted[key] = name
            taken.add(name)
    return wanted


def _slices(tensor: Tensor | SparseTensor, advance: _Advance) -> Iterator[NDArray[Any]]:
    whole, count, told = tensor.nbytes, 0, 0
    for array in tensor._slices():
        yield array
        count += array.size
        advance(step := whole * count // (tensor.size or 1) - told)
        told += step


def write_npy(
    file: IO[bytes], name: str, tensor: Tensor | SparseTensor, advance: _Advance = bool
) -> None:
    for position, array in enumerate(map(widened, _slices(tensor, advance))):
        if array.dtype == object:  # an object array would need pickle to load
            if any(str(text).endswith("\0") for text in array.flat):
                raise TensorError(f"{quote(name)}: .npz cannot hold a string that ends in NUL")
            array = array.astype(str)
        if not position:
            header = {"descr": array.dtype.str, "fortran_order": False, "shape": tensor.shape}
            np.lib.format.write_array_header_1_0(file, header)
        file.write(array.tobytes())


def _write_npz(file: BinaryIO, weights: _Weights, advance: _Advance) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for name, tensor in weights.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as member:
                write_npy(member, name, tensor, advance)


def _stored_type(name: str, dtype: DataType) -> DataType:
    if dtype in safetensors.TYPE_NAMES:
        return dtype
    for wider in (DataType.FLOAT, DataType.INT8, DataType.UINT8):
        if dtype.name.startswith(wider.name.rstrip("8")):
            return wider
    raise TensorError(f"{quote(name)}: safetensors cannot hold {dtype}; use .npz, or leave it out")


def _write_safetensors(file: BinaryIO, weights: _Weights, advance: _Advance) -> None:
    types = {name: _stored_type(name, tensor.dtype) for name, tensor in weights.items()}
    start, order = safetensors.header({name: (types[name], weights[name].shape) for name in types})
    file.write(start)
    for name in order:
        arrays = _slices(weights[name], advance)
        is_kept = types[name] == weights[name].dtype
        file.writelines(raw_pieces(arrays if is_kept else map(widened, arrays)))


@bounded_depth()
def export_weights(
    weights: Model | Mapping[str, Tensor | SparseTensor],
    path: StrPath,
    *,
    progress: Progress | None = None,
) -> dict[str, str]:
    """Writes weights to a `.npz` or `.safetensors` file, and returns the name that each got.

    Characters that are unsafe in the format become `%XX`. A narrow type that it lacks is widened
    without loss, and sparse weights are expanded. Raises `TensorError` for a weight that cannot be
    read or stored.
    """
    from onnxtyped._files.locking import replacing

    suffix = suffix_of(path)
    if suffix not in (".npz", ".safetensors"):
        raise OnnxError(f"{printable(os.fspath(path))}: the name must end in .npz or .safetensors")
    chosen = all_weights(weights.proto) if isinstance(weights, Model) else weights
    members = _member_names(chosen, suffix == ".npz")
    write = _write_npz if suffix == ".npz" else _write_safetensors
    advance = percentages(
        progress, "writing the weights", sum(each.nbytes for each in chosen.values())
    )
    with replacing(path) as file:
        write(file, {members[key]: tensor for key, tensor in chosen.items()}, advance)
    return members
