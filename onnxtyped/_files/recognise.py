"""Works out which message a file holds. ONNX files have no magic number."""

from onnxtyped._files.opening import Opened
from onnxtyped._tensors.containers import (
    KIND_NAMES,
    MESSAGES,
    Data,
    MapData,
    OptionalData,
    SequenceData,
    children,
    view_of,
)
from onnxtyped._tensors.layout import check_layout, is_external
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._wire.codec import M
from onnxtyped._wire.structure import walk
from onnxtyped.errors import DecodeError, TensorError
from onnxtyped.proto import ModelProto, SequenceProto

_LAST_KIND = max(KIND_NAMES)
NOUNS: dict[type[Data], str] = {
    Tensor: "a tensor",
    SparseTensor: "a sparse tensor",
    SequenceData: "a sequence",
    MapData: "a map",
    OptionalData: "an optional",
}


def attempt(file: Opened, cls: type[M]) -> M | None:
    try:
        return file.decode(cls)
    except DecodeError:
        return None


def check_structure(data: Data) -> None:
    """Raises `TensorError` unless every part of `data` fits its own declarations."""
    if isinstance(data, Tensor):
        check_layout(data.proto)
    elif isinstance(data, SparseTensor):
        check_layout(data.values.proto)
        check_layout(data.indices.proto)
    for child in children(data):
        check_structure(child)


def holds_several(file: Opened) -> bool:
    """Read as an optional, the items of a sequence would silently merge into one."""
    sequence = attempt(file, SequenceProto)
    return sequence is not None and len(SequenceData(sequence)) > 1


def strict_reading(file: Opened, kind: type[Data]) -> Data | None:
    """The file as `kind`, if it has only that message's fields and everything fits."""
    message = attempt(file, MESSAGES[kind])
    if message is None or any(part._unknown_fields for part in walk(message)):
        return None
    data = view_of(message)
    try:
        check_structure(data)
        if isinstance(data, Tensor) and data.proto._int32_data and not is_external(data.proto):
            data.numpy()  # the entries must be in range too
        if isinstance(data, OptionalData) and holds_several(file):
            return None
    except TensorError:
        return None
    if isinstance(data, MapData) and data.proto.values is None:
        return None
    if isinstance(data, SequenceData | OptionalData) and (data.proto.elem_type or 0) > _LAST_KIND:
        return None
    return data


def readings(file: Opened) -> list[Data]:
    """The strict tensor reading if there is one, otherwise those of the other kinds."""
    if tensor := strict_reading(file, Tensor):
        return [tensor]
    found = (strict_reading(file, kind) for kind in MESSAGES if kind is not Tensor)
    return [data for data in found if data is not None]


def nouns(found: list[Data]) -> str:
    return " or ".join(NOUNS[type(data)] for data in found)


def refuse_model(file: Opened) -> None:
    model = attempt(file, ModelProto)
    if model and model.graph and (model.ir_version or model.opset_import or model.graph.node):
        raise file.wrong_file("a model", "open it with load()") from None
