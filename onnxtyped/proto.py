"""The ONNX messages as dataclasses, under ONNX's names. A field that is not set is `None`."""

from typing import TYPE_CHECKING

if not TYPE_CHECKING:  # it attaches the codec to the classes, and has nothing for a checker
    import onnxtyped_generated.codec  # noqa: F401
from onnxtyped._wire.message import JsonValue, Message
from onnxtyped_generated.messages import (
    AttributeProto,
    AttributeType,
    DataLocation,
    DataType,
    DeviceConfigurationProto,
    FunctionProto,
    GraphProto,
    IntIntListEntryProto,
    MapProto,
    ModelProto,
    NodeDeviceConfigurationProto,
    NodeProto,
    OperatorSetIdProto,
    OperatorStatus,
    OptionalProto,
    OptionalProtoDataType,
    SequenceProto,
    SequenceProtoDataType,
    ShardedDimProto,
    ShardingSpecProto,
    SimpleShardedDimProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorAnnotation,
    TensorProto,
    TensorProtoSegment,
    TensorShapeProto,
    TensorShapeProtoDimension,
    TrainingInfoProto,
    TypeProto,
    TypeProtoMap,
    TypeProtoOpaque,
    TypeProtoOptional,
    TypeProtoSequence,
    TypeProtoSparseTensor,
    TypeProtoTensor,
    ValueInfoProto,
    Version,
)

__all__ = [
    "AttributeProto",
    "AttributeType",
    "DataLocation",
    "DataType",
    "DeviceConfigurationProto",
    "FunctionProto",
    "GraphProto",
    "IntIntListEntryProto",
    "JsonValue",
    "MapProto",
    "Message",
    "ModelProto",
    "NodeDeviceConfigurationProto",
    "NodeProto",
    "OperatorSetIdProto",
    "OperatorStatus",
    "OptionalProto",
    "OptionalProtoDataType",
    "SequenceProto",
    "SequenceProtoDataType",
    "ShardedDimProto",
    "ShardingSpecProto",
    "SimpleShardedDimProto",
    "SparseTensorProto",
    "StringStringEntryProto",
    "TensorAnnotation",
    "TensorProto",
    "TensorProtoSegment",
    "TensorShapeProto",
    "TensorShapeProtoDimension",
    "TrainingInfoProto",
    "TypeProto",
    "TypeProtoMap",
    "TypeProtoOpaque",
    "TypeProtoOptional",
    "TypeProtoSequence",
    "TypeProtoSparseTensor",
    "TypeProtoTensor",
    "ValueInfoProto",
    "Version",
]

if not TYPE_CHECKING:
    import builtins  # noqa: F401  # the messages' annotations name these two
    from typing import ClassVar  # noqa: F401

    from onnxtyped._support.exports import publish as _publish
    from onnxtyped._wire import origin as _origin
    from onnxtyped._wire import pickling as _pickling

    _publish(globals(), _pickling.restore, _pickling.assemble, _origin.Origin, _origin.Stamp)
