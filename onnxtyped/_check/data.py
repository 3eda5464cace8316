"""Checks tensors and declared types."""

from onnxtyped._check.report import Report
from onnxtyped._files.side_files import sha1
from onnxtyped._support.text import quote
from onnxtyped._tensors import external
from onnxtyped._tensors.layout import check_layout, is_external
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import ELEMENTS, TYPED_FIELDS
from onnxtyped._types.value_types import (
    MapType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    read_type,
)
from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto, TypeProto, ValueInfoProto


def check_data_types(report: Report, where: str, message: TensorProto | TypeProto | None) -> None:
    for dtype in data_types_in(message):
        needed = FIRST_IR_VERSIONS.get(dtype, 0)
        if dtype and dtype not in ELEMENTS and isinstance(message, TypeProto):
            report.error(where, f"unknown element type {int(dtype)}")
        elif 0 < report.ir_version < needed:
            report.error(
                where,
                f"{dtype} needs IR version {needed}, but the model's is {report.ir_version}; "
                "raise ir_version",
            )


def _cause(tensor: TensorProto, error: TensorError) -> str:
    return str(error).removeprefix(tensor._origin.prefix)


def _check_checksum(report: Report, where: str, tensor: TensorProto, data: Payload) -> None:
    stated = external.entries(tensor).get("checksum", "").lower()
    if stated and isinstance(source := data.source, FileSource):
        if source.path not in report.checksums:
            report.checksums[source.path] = sha1([Payload(source, 0, source.stamp.size)])
        if stated != report.checksums[source.path]:
            report.warning(
                where,
                f"the checksum of the side file {quote(external.location_of(tensor))} is wrong; "
                "the file is damaged or belongs to another version of the model",
            )


def check_tensor(report: Report, where: str, tensor: TensorProto) -> bool:
    """Whether the tensor can be read."""
    check_data_types(report, where, tensor)
    try:
        check_layout(tensor)
        if is_external(tensor):
            _check_checksum(report, where, tensor, external.locate(tensor))
        if tensor._int32_data or tensor._uint64_data or tensor.data_type == DataType.BOOL:
            Tensor(tensor).numpy()  # only these can hold a value that is out of range
    except TensorError as error:
        report.unreadable(where, _cause(tensor, error))
        return False
    used = [name for name in ("raw_data", *TYPED_FIELDS) if getattr(tensor, f"_{name}")]
    if len(used) + is_external(tensor) > 1:
        places = " and ".join(used + ["a side file"] * is_external(tensor))
        report.error(where, f"tensor {quote(tensor.name)} has data in both {places}; keep one")
    return True


def check_sparse(report: Report, where: str, sparse: SparseTensorProto) -> None:
    from onnxtyped._tensors.sparse import positions

    values, indices = SparseTensor(sparse).values.proto, SparseTensor(sparse).indices.proto
    readable = check_tensor(report, f"{where}.values", values)
    if check_tensor(report, f"{where}.indices", indices) and readable:
        try:
            positions(values, indices, sparse.dims)
        except TensorError as error:
            report.unreadable(where, _cause(values, error))
            return
        if indices.data_type != DataType.INT64:
            report.error(where, "the indices of a sparse tensor must be INT64")
        if not sparse.dims or 0 in sparse.dims:
            report.error(where, "a sparse tensor needs at least one dimension, and none of size 0")


def check_signature_type(report: Report, where: str, info: ValueInfoProto) -> None:
    """What only the main graph's inputs and outputs must declare."""
    match read_type(info.type):
        case None:
            missing = "type"
        case TensorType(DataType.UNDEFINED) | SparseTensorType(DataType.UNDEFINED):
            missing = "element type"
        case TensorType(shape=None) | SparseTensorType(shape=None):
            missing = "shape (its dimensions may be unknown, but not its rank)"
        case SequenceType() | OptionalType() if not _has_item_type(info.type):
            missing = "item type"
        case MapType(key) if not (key and _has_item_type(info.type)):
            missing = "key type or no value type"
        case _:
            return
    report.error(where, f"{quote(info.name)} has no {missing}; declare it, or run infer_shapes")


def _has_item_type(declared: TypeProto | None) -> bool:
    wrapper = declared and (declared.sequence_type or declared.optional_type)
    mapping = declared and declared.map_type
    return bool((wrapper and wrapper.elem_type) or (mapping and mapping.value_type))
