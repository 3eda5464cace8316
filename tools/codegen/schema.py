"""The messages as the generators see them, with our decisions about each field."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from google.protobuf import descriptor_pb2 as pb

RENAMED = {
    "AttributeProto.AttributeType": "AttributeType",
    "TensorProto.DataLocation": "DataLocation",
    "TensorProto.DataType": "DataType",
}

# int32 in the schema, typed as the enum that they hold. Unlike real enums they keep any number.
OPEN_ENUMS = {
    "TensorProto.data_type": "DataType",
    "TypeProto.Tensor.elem_type": "DataType",
    "TypeProto.SparseTensor.elem_type": "DataType",
    "TypeProto.Map.key_type": "DataType",
    "MapProto.key_type": "DataType",
    "SequenceProto.elem_type": "SequenceProtoDataType",
    "OptionalProto.elem_type": "OptionalProtoDataType",
}

# A model has thousands of these messages, and most of their lists are empty. So each list or
# bytes field sits behind a property, and its slot holds None or undecoded bytes until it is read.
_NUMEROUS = {"AttributeProto", "NodeProto", "TensorProto", "ValueInfoProto"}
_NEARLY_ALWAYS_USED = {"input", "output", "attribute", "dims"}

# A model repeats a few types thousands of times. Equal ones are decoded once, and a property
# gives each owner its own copy when the field is first read.
_SHARED = {"ValueInfoProto.type"}

# The graph core hears of hand edits to whatever names a value or a function, or decides a type.
# That is every field of these messages, less the notes.
_ALL_WATCHED = {
    *("AttributeProto", "FunctionProto", "NodeProto", "OperatorSetIdProto", "SparseTensorProto"),
    *("StringStringEntryProto", "TensorAnnotation", "TensorProto", "TensorShapeProto"),
    *("TrainingInfoProto", "TypeProto", "ValueInfoProto"),
}
_NOTES = ("doc_string", "metadata_props", "denotation", "segment")
_WATCHED = {
    "GraphProto": "node initializer sparse_initializer input output value_info "
    "quantization_annotation",
    "ModelProto": "training_info functions",
    "NodeDeviceConfigurationProto": "sharding_spec",
    "ShardingSpecProto": "tensor_name",
}

BASES = {
    "NodeProto": "MadeMessage",
    "AttributeType": "DistinctEnum",
    "TypeProto": "SharedMessage",
    "TensorProto": "LocatedMessage",
    "GraphProto": "IndexedMessage",
    "FunctionProto": "IndexedMessage",
    "ModelProto": "IndexedMessage",
}

_PYTHON_TYPES = {
    "bytes": "bytes",
    "double": "float",
    "float": "float",
    "int32": "int",
    "int64": "int",
    "string": "str",
    "uint64": "int",
}


def class_name(proto_name: str) -> str:
    """The Python name of a message or enum, given a name such as `TypeProto.Tensor`."""
    return RENAMED.get(proto_name, proto_name.replace(".", ""))


@dataclass(frozen=True)
class Field:
    name: str
    number: int
    kind: str
    target: str | None
    repeated: bool
    packed: bool
    oneof: str | None
    deferred: bool
    watched: bool

    @property
    def slot(self) -> str:
        return f"_{self.name}" if self.deferred or self.watched else self.name

    @property
    def item_type(self) -> str:
        return self.target or _PYTHON_TYPES[self.kind]

    @property
    def wire_type(self) -> int:
        return {"double": 1, "float": 5, "string": 2, "bytes": 2, "message": 2}.get(self.kind, 0)

    @property
    def tag(self) -> int:
        return self.number << 3 | self.wire_type


@dataclass(frozen=True)
class Message:
    proto_name: str
    fields: tuple[Field, ...]

    @property
    def name(self) -> str:
        return class_name(self.proto_name)


def _field(owner: str, message: pb.DescriptorProto, field: pb.FieldDescriptorProto) -> Field:
    kind = field.Type.Name(field.type)[5:].lower()
    repeated = field.label == field.LABEL_REPEATED
    if kind not in (*_PYTHON_TYPES, "message", "enum") or (repeated and kind == "enum"):
        raise SystemExit(f"{owner}.{field.name}: the codec has no support for this {kind} field")
    target = class_name(field.type_name.removeprefix(".onnx.")) if field.type_name else None
    in_oneof = field.HasField("oneof_index")
    is_bulky = owner in _NUMEROUS and (repeated or kind == "bytes")
    is_mostly_unread = is_bulky and field.name not in _NEARLY_ALWAYS_USED
    return Field(
        name=field.name,
        number=field.number,
        kind=kind,
        target=OPEN_ENUMS.get(f"{owner}.{field.name}", target),
        repeated=repeated,
        packed=field.options.packed,
        oneof=message.oneof_decl[field.oneof_index].name if in_oneof else None,
        deferred=is_mostly_unread or f"{owner}.{field.name}" in _SHARED,
        watched=field.name in _WATCHED.get(owner, "").split()
        or (owner.split(".")[0] in _ALL_WATCHED and field.name not in _NOTES),
    )


def _messages(prefix: str, messages: Iterable[pb.DescriptorProto]) -> Iterator[Message]:
    for message in messages:
        name = prefix + message.name
        yield from _messages(f"{name}.", message.nested_type)
        fields = sorted(message.field, key=lambda field: field.number)
        yield Message(name, tuple(_field(name, message, field) for field in fields))


def read_messages(files: Iterable[pb.FileDescriptorProto]) -> list[Message]:
    """Every message, nested ones before their parent, with fields in number order."""
    return [message for file in files for message in _messages("", file.message_type)]


def extra_state(message: str, target: str, origin: str, made_for: str) -> list[str]:
    """The lines that set what a message's base class adds. The arguments after it are code."""
    lines = {
        "IndexedMessage": f"{target}._index = None",
        "LocatedMessage": f"{target}._origin = {origin}",
        "MadeMessage": f"{target}._made_for = {made_for}",
        "SharedMessage": f"{target}._is_shared, {target}._meaning = False, None",
    }
    return [lines[BASES[message]]] if message in BASES else []
