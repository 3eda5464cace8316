"""Checks tensors, and the side files that hold their data."""

import os
from collections.abc import Iterator
from itertools import compress
from pathlib import PureWindowsPath

from onnxtyped._check.declarations import element_flaws
from onnxtyped._check.flaws import Context, Flaw, Gravity, doubtful, formal, invalid
from onnxtyped._files.side_files import raw_payload, sha1
from onnxtyped._support.text import quote
from onnxtyped._tensors import external
from onnxtyped._tensors.layout import check_layout, element_count, is_external
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import TYPED_FIELDS, ElementFormat, as_data_type
from onnxtyped._types.versions import FIRST_IR_VERSIONS
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource
from onnxtyped._wire.structure import shallow_copy
from onnxtyped._wire.survey import peeker
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto, TensorProtoSegment

_FIELDS = ("raw_data", *TYPED_FIELDS)
_stored_data = peeker(TensorProto, *_FIELDS)
_layout = peeker(TensorProto, "data_type", "dims", *_FIELDS, "segment", "data_location")
_WITH_BARRED_BITS = {DataType.BOOL, DataType.FLOAT6E2M3, DataType.FLOAT6E3M2}
_EXTERNAL_KEYS = ("location", "offset", "length", "checksum", "basepath")
_SAVE_AGAIN = "load the model and save it in a new place"


def _unreadable(tensor: TensorProto, error: TensorError) -> Flaw:
    message = str(error).removeprefix(tensor._origin.prefix)
    location = external.location_of(tensor)
    is_about_file = f"side file {quote(location)}" in message
    return Flaw(Gravity.UNREADABLE, message, ("file", location) if is_about_file else None)


def _path_flaw(folder: str, location: str) -> str | None:
    """Why `onnx` would refuse a side file that we can read."""
    path = os.path.join(folder, location)
    if not external.is_plain(location):
        return "is absolute or has a '..' step"
    if any(not part.strip(". ") for part in PureWindowsPath(location).parts):
        return "has a step of only dots and spaces"
    if not os.path.lexists(path):
        return "is written with backslashes" if "\\" in location else None
    if os.path.islink(path):
        return "is a symbolic link"
    return "has several hard links" if os.stat(path).st_nlink > 1 else None


def _external_flaws(context: Context, tensor: TensorProto, data: Payload) -> Iterator[Flaw]:
    report, fields, folder = context.report, external.entries(tensor), tensor._origin.folder
    location = fields["location"]
    name = f"the side file {quote(location)}"
    is_first = folder is not None and report.is_new("path", folder, location)
    if is_first and (cause := _path_flaw(folder or "", location)):
        yield doubtful(f"{name} {cause}, which the onnx package refuses; {_SAVE_AGAIN}")
    for key, text in fields.items():
        if key not in _EXTERNAL_KEYS:
            yield doubtful(f"its external data has the unknown key {quote(key)}", ("key", key))
        elif key in ("offset", "length") and not text.isdigit():
            yield formal(f"its external {key} {quote(text)} is not a plain number; {_SAVE_AGAIN}")
        elif key == "length" and int(text) != data.length:
            yield formal(f"its external length is 0, not {data.length:,}; {_SAVE_AGAIN}", "length")
    stated = fields.get("checksum", "").lower()
    if stated and isinstance(source := data.source, FileSource):
        if source.path not in report.checksums:
            report.checksums[source.path] = sha1([Payload(source, 0, source.stamp.size)])
        if stated != report.checksums[source.path]:
            yield doubtful(
                f"the checksum of {name} is wrong; "
                "the file is damaged or belongs to another version of the model",
                ("checksum", location),
            )


def _has_padding(tensor: TensorProto) -> bool:
    """Whether bits are set after the last six-bit element."""
    used, data = element_count(tensor.dims) * 6 % 8, raw_payload(tensor)
    return bool(used and data.part(data.length - 1, 1).read()[0] >> used)


def is_utf8(text: bytes) -> bool:
    return text.decode(errors="ignore").encode() == text


def _segment_flaws(
    context: Context, tensor: TensorProto, segment: TensorProtoSegment
) -> list[Flaw]:
    begin, end, count = segment.begin, segment.end, element_count(tensor.dims)
    subject = f"tensor {quote(tensor.name)}"
    if begin is None or end is None or not 0 <= begin <= end <= count:
        return [invalid(f"{subject} has a segment from {begin} to {end} of {count:,} elements")]
    part = shallow_copy(tensor)
    part.segment, part.dims = None, [end - begin]
    cause = f"{subject} holds only a segment of its elements, which few readers take"
    return tensor_flaws(context, part) or [doubtful(cause)]


def _range_flaws(tensor: TensorProto, element: ElementFormat) -> list[Flaw]:
    """Runtimes wrap an entry that its type cannot hold, and `onnx.checker` minds only six bits."""
    try:
        Tensor(tensor).numpy()
    except TensorError as error:
        flaw = _unreadable(tensor, error)
        return [flaw if element.bits == 6 else flaw._replace(gravity=Gravity.DOUBTFUL)]
    return []


def _tensor_flaws(context: Context, tensor: TensorProto) -> list[Flaw]:
    if tensor.segment is not None:
        return _segment_flaws(context, tensor, tensor.segment)
    dtype = as_data_type(tensor.data_type)
    flaws = element_flaws(context, dtype) if dtype in FIRST_IR_VERSIONS else []
    used = list(compress(_FIELDS, _stored_data(tensor)))
    try:
        element = check_layout(tensor)
        if is_external(tensor):
            flaws += _external_flaws(context, tensor, external.locate(tensor))
            used.append("a side file")
    except TensorError as error:
        return [*flaws, _unreadable(tensor, error)]
    if "int32_data" in used or "uint64_data" in used or dtype == DataType.BOOL:
        flaws += _range_flaws(tensor, element)
    if len(used) > 1:
        places = " and ".join(used)
        flaws.append(invalid(f"tensor {quote(tensor.name)} has data in both {places}; keep one"))
    elif element.bits == 6 and used == ["raw_data"] and _has_padding(tensor):
        flaws.append(formal(f"tensor {quote(tensor.name)} has padding bits that are not zero"))
    elif used == ["string_data"] and not all(map(is_utf8, tensor.string_data)):
        flaws.append(doubtful(f"tensor {quote(tensor.name)} holds text that is not valid UTF-8"))
    return flaws


def tensor_flaws(context: Context, tensor: TensorProto) -> list[Flaw]:
    """Most tensors are raw bytes that may hold anything, so one that is sound clears its like."""
    dtype, dims, raw, *others = _layout(tensor)
    if raw is None or any(others) or dtype in _WITH_BARRED_BITS:
        return _tensor_flaws(context, tensor)
    outline = dtype, len(raw), *dims
    if outline in context.lookups.sound_tensors:
        return []
    if not (flaws := _tensor_flaws(context, tensor)):
        context.lookups.sound_tensors.add(outline)
    return flaws


def sparse_flaws(context: Context, sparse: SparseTensorProto) -> list[Flaw]:
    from onnxtyped._tensors.sparse import positions

    if sparse.values is None:
        return [Flaw(Gravity.UNREADABLE, "the sparse tensor has no values")]
    values, indices = sparse.values, SparseTensor(sparse).indices.proto
    flaws = [
        flaw._replace(part=part)
        for part, tensor in ((".values", values), (".indices", indices))
        for flaw in tensor_flaws(context, tensor)
    ]
    if any(flaw.gravity is Gravity.UNREADABLE for flaw in flaws):
        return flaws
    try:
        positions(values, indices, sparse.dims)
    except TensorError as error:
        return [*flaws, _unreadable(values, error)]
    if indices.data_type != DataType.INT64:
        flaws.append(invalid("the indices of a sparse tensor must be INT64"))
    if not sparse.dims or 0 in sparse.dims:
        flaws.append(invalid("a sparse tensor needs at least one dimension, and none of size 0"))
    return flaws
