"""Bridges to the official `onnx` package, which the `onnx` extra installs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, overload

from onnxtyped import proto
from onnxtyped._files.opening import Opened, StrPath
from onnxtyped._support.extras import require
from onnxtyped._tensors.containers import (
    MESSAGES,
    Data,
    MapData,
    OptionalData,
    SequenceData,
    view_of,
)
from onnxtyped._tensors.layout import is_external
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped._wire import codec
from onnxtyped._wire.limits import DEFAULT_LIMITS
from onnxtyped._wire.payload import LARGE
from onnxtyped._wire.structure import shallow_copy, walk
from onnxtyped.errors import OnnxError

if TYPE_CHECKING:
    import onnx
    from google.protobuf.message import Message as OnnxMessage


def _tensors(message: proto.Message) -> Iterator[proto.TensorProto]:
    return (part for part in walk(message) if isinstance(part, proto.TensorProto))


def _their_tensors(message: Any) -> Iterator[Any]:
    """In the order of `_tensors`. It never touches `raw_data`, which protobuf copies."""
    if message.DESCRIPTOR.name == "TensorProto":
        yield message
        return
    for field in sorted(message.DESCRIPTOR.fields, key=lambda field: field.number):
        value = getattr(message, field.name) if field.message_type else ()
        if not hasattr(value, "DESCRIPTOR"):
            for item in value:
                yield from _their_tensors(item)
        elif message.HasField(field.name):
            yield from _their_tensors(value)


def _serialized(message: Any) -> tuple[bytes, dict[int, bytes]]:
    """The bytes, and any `raw_data` that had to be left out of them, by tensor number."""
    from google.protobuf.message import EncodeError

    try:
        return message.SerializeToString(), {}
    except (EncodeError, ValueError):  # over 2 GiB
        light, left_out = type(message)(), {}
    light.CopyFrom(message)
    for number, tensor in enumerate(_their_tensors(light)):
        if tensor.HasField("raw_data"):
            left_out[number] = tensor.raw_data
            tensor.ClearField("raw_data")
    return light.SerializeToString(), left_out


@overload
def from_onnx(message: onnx.ModelProto, *, base_dir: StrPath | None = None) -> Model: ...
@overload
def from_onnx(message: onnx.TensorProto, *, base_dir: StrPath | None = None) -> Tensor: ...
@overload
def from_onnx(
    message: onnx.SparseTensorProto, *, base_dir: StrPath | None = None
) -> SparseTensor: ...
@overload
def from_onnx(message: onnx.SequenceProto, *, base_dir: StrPath | None = None) -> SequenceData: ...
@overload
def from_onnx(message: onnx.OptionalProto, *, base_dir: StrPath | None = None) -> OptionalData: ...
@overload
def from_onnx(message: onnx.MapProto, *, base_dir: StrPath | None = None) -> MapData: ...
@overload
def from_onnx(message: onnx.GraphProto, *, base_dir: StrPath | None = None) -> proto.GraphProto: ...
@overload
def from_onnx(message: onnx.NodeProto, *, base_dir: StrPath | None = None) -> proto.NodeProto: ...
@overload
def from_onnx(
    message: OnnxMessage, *, base_dir: StrPath | None = None
) -> Model | Data | proto.Message: ...
def from_onnx(
    message: OnnxMessage, *, base_dir: StrPath | None = None
) -> Model | Data | proto.Message:
    """A copy of one of the `onnx` package's messages, of any size.

    A model or a value comes as its view, anything else as its class in `proto`. `base_dir` is the
    folder of any external data that `onnx` has not loaded.
    """
    name = getattr(getattr(message, "DESCRIPTOR", None), "full_name", "")
    cls = getattr(proto, name.removeprefix("onnx.").replace(".", ""), None)
    if cls is None:
        raise TypeError(f"expected a message of the onnx package, found {type(message)}")
    data, left_out = _serialized(message)
    file = Opened(data, name, lazy=False, base_dir=base_dir, allow_dirs=(), limits=DEFAULT_LIMITS)
    ours: proto.Message = file.decode(cls)
    for number, tensor in enumerate(_tensors(ours) if left_out else ()):
        tensor.raw_data = left_out.get(number)
    if isinstance(ours, proto.ModelProto):
        return Model(ours)
    return view_of(ours) if cls in MESSAGES.values() else ours


def _their_class(message: proto.Message) -> Any:
    import onnx

    name = type(message).__name__
    parent = next(
        (p for p in ("TensorShapeProto", "TypeProto", "TensorProto") if name.startswith(p)), name
    )
    top = getattr(onnx, parent, None) or getattr(onnx.onnx_pb, parent)
    return top if parent == name else getattr(top, name.removeprefix(parent))


@overload
def to_onnx(item: Model | proto.ModelProto, *, inline: bool = True) -> onnx.ModelProto: ...
@overload
def to_onnx(item: Tensor | proto.TensorProto, *, inline: bool = True) -> onnx.TensorProto: ...
@overload
def to_onnx(
    item: SparseTensor | proto.SparseTensorProto, *, inline: bool = True
) -> onnx.SparseTensorProto: ...
@overload
def to_onnx(
    item: SequenceData | proto.SequenceProto, *, inline: bool = True
) -> onnx.SequenceProto: ...
@overload
def to_onnx(
    item: OptionalData | proto.OptionalProto, *, inline: bool = True
) -> onnx.OptionalProto: ...
@overload
def to_onnx(item: MapData | proto.MapProto, *, inline: bool = True) -> onnx.MapProto: ...
@overload
def to_onnx(item: Graph | proto.GraphProto, *, inline: bool = True) -> onnx.GraphProto: ...
@overload
def to_onnx(item: Node | proto.NodeProto, *, inline: bool = True) -> onnx.NodeProto: ...
@overload
def to_onnx(item: Function | proto.FunctionProto, *, inline: bool = True) -> onnx.FunctionProto: ...
@overload
def to_onnx(item: proto.Message, *, inline: bool = True) -> OnnxMessage: ...
def to_onnx(item: codec.View | proto.Message, *, inline: bool = True) -> OnnxMessage:
    """A copy as one of the `onnx` package's messages, of any size.

    External data is read into it, as `onnx.load` does, unless `inline` is false.
    """
    from onnxtyped._files.side_files import raw_payload, without_data

    require("onnx", "onnx", "to_onnx")
    from google.protobuf.message import DecodeError

    message = item if isinstance(item, proto.Message) else item.proto
    encoded = codec.to_chunks(message)
    stand_ins: dict[int, object] = {}
    for tensor in encoded.tensors:  # these are set one by one, since protobuf parses 2 GiB at most
        if is_external(tensor):
            if inline:
                stand_ins[id(tensor)] = without_data(tensor)
        elif len(tensor._raw_data or b"") >= LARGE:
            light = stand_ins[id(tensor)] = shallow_copy(tensor)
            light.raw_data = None
        elif encoded.size > codec.MAX_SIZE and tensor.data_type != proto.DataType.STRING:
            stand_ins[id(tensor)] = without_data(tensor)
    chunks = codec.to_chunks(message, stand_ins).chunks if stand_ins else encoded.chunks
    try:
        theirs: OnnxMessage = _their_class(message).FromString(codec.join(chunks))
    except DecodeError as error:
        raise OnnxError(f"the onnx package cannot read the message: {error}") from None
    for tensor, target in (
        zip(_tensors(message), _their_tensors(theirs), strict=True) if stand_ins else ()
    ):
        if id(tensor) in stand_ins:
            target.raw_data = raw_payload(tensor).read()
    return theirs
