# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The ONNX messages as dataclasses, and their enums."""

from __future__ import annotations

import builtins
import dataclasses
from typing import TYPE_CHECKING, ClassVar

from onnxtyped._wire import betterproto as betterproto2
from onnxtyped._wire.enums import DistinctEnum
from onnxtyped._wire.message import (
    IndexedMessage,
    LocatedMessage,
    MadeMessage,
    Message,
    SharedMessage,
)
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.undecoded import Undecoded

__all__ = [
    "AttributeProto",
    "AttributeType",
    "DeviceConfigurationProto",
    "FunctionProto",
    "GraphProto",
    "IntIntListEntryProto",
    "MapProto",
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
    "DataLocation",
    "DataType",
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


class AttributeType(DistinctEnum):
    """The kind of value that an attribute holds. Not an element type: that is `DataType`."""

    UNDEFINED = 0
    FLOAT = 1
    INT = 2
    STRING = 3
    TENSOR = 4
    GRAPH = 5
    SPARSE_TENSOR = 11
    TYPE_PROTO = 13
    FLOATS = 6
    INTS = 7
    STRINGS = 8
    TENSORS = 9
    GRAPHS = 10
    SPARSE_TENSORS = 12
    TYPE_PROTOS = 14


class OperatorStatus(betterproto2.Enum):
    """Whether an operator is settled. No message of a model uses it."""

    EXPERIMENTAL = 0
    STABLE = 1


class OptionalProtoDataType(betterproto2.Enum):
    """The kind of value in an optional."""

    UNDEFINED = 0
    TENSOR = 1
    SPARSE_TENSOR = 2
    SEQUENCE = 3
    MAP = 4
    OPTIONAL = 5


class SequenceProtoDataType(betterproto2.Enum):
    """The kind of item in a sequence value."""

    UNDEFINED = 0
    TENSOR = 1
    SPARSE_TENSOR = 2
    SEQUENCE = 3
    MAP = 4
    OPTIONAL = 5


class DataLocation(betterproto2.Enum):
    """Whether a tensor's elements are in the message or in a side file."""

    DEFAULT = 0
    EXTERNAL = 1


class DataType(betterproto2.Enum):
    """A tensor's element type. Open: `DataType(99)` keeps a number from a newer release."""

    UNDEFINED = 0
    FLOAT = 1
    UINT8 = 2
    INT8 = 3
    UINT16 = 4
    INT16 = 5
    INT32 = 6
    INT64 = 7
    STRING = 8
    BOOL = 9
    FLOAT16 = 10
    DOUBLE = 11
    UINT32 = 12
    UINT64 = 13
    COMPLEX64 = 14
    COMPLEX128 = 15
    BFLOAT16 = 16
    FLOAT8E4M3FN = 17
    FLOAT8E4M3FNUZ = 18
    FLOAT8E5M2 = 19
    FLOAT8E5M2FNUZ = 20
    UINT4 = 21
    INT4 = 22
    FLOAT4E2M1 = 23
    FLOAT8E8M0 = 24
    UINT2 = 25
    INT2 = 26
    FLOAT6E2M3 = 27
    FLOAT6E3M2 = 28


class Version(betterproto2.Enum):
    """IR versions, as `ModelProto.ir_version` holds them. `IR_VERSION` is the newest."""

    _START_VERSION = 0
    IR_VERSION_2017_10_10 = 1
    IR_VERSION_2017_10_30 = 2
    IR_VERSION_2017_11_3 = 3
    IR_VERSION_2019_1_22 = 4
    IR_VERSION_2019_3_18 = 5
    IR_VERSION_2019_9_19 = 6
    IR_VERSION_2020_5_8 = 7
    IR_VERSION_2021_7_30 = 8
    IR_VERSION_2023_5_5 = 9
    IR_VERSION_2024_3_25 = 10
    IR_VERSION_2025_05_12 = 11
    IR_VERSION_2025_08_26 = 12
    IR_VERSION_2025_11_06 = 13
    IR_VERSION = 14


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class AttributeProto(Message):
    """A named setting of a node. `type` says which one of the value fields applies."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The attribute's name in the operator's signature."""

    ref_attr_name: str | None = betterproto2.field(21, betterproto2.TYPE_STRING, optional=True)
    """Inside a function: the function's attribute that supplies this value at each call."""

    doc_string: str | None = betterproto2.field(13, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    type: AttributeType | None = betterproto2.field(20, betterproto2.TYPE_ENUM, optional=True)
    """Which value field applies. Unset in IR 1 files, and when the number is unknown to us."""

    f: float | None = betterproto2.field(2, betterproto2.TYPE_FLOAT, optional=True)
    """The value of a FLOAT attribute, stored in 32 bits."""

    i: int | None = betterproto2.field(3, betterproto2.TYPE_INT64, optional=True)
    """The value of an INT attribute."""

    s: bytes | None = betterproto2.field(4, betterproto2.TYPE_BYTES, optional=True)
    """The value of a STRING attribute, normally UTF-8."""

    t: TensorProto | None = betterproto2.field(5, betterproto2.TYPE_MESSAGE, optional=True)
    """The value of a TENSOR attribute."""

    g: GraphProto | None = betterproto2.field(6, betterproto2.TYPE_MESSAGE, optional=True)
    """The value of a GRAPH attribute, such as a branch or a loop body."""

    sparse_tensor: SparseTensorProto | None = betterproto2.field(
        22, betterproto2.TYPE_MESSAGE, optional=True
    )
    """The value of a SPARSE_TENSOR attribute."""

    tp: TypeProto | None = betterproto2.field(14, betterproto2.TYPE_MESSAGE, optional=True)
    """The value of a TYPE_PROTO attribute."""

    floats: list[float] = betterproto2.field(7, betterproto2.TYPE_FLOAT, repeated=True)
    """The values of a FLOATS attribute, stored in 32 bits each."""

    ints: list[int] = betterproto2.field(8, betterproto2.TYPE_INT64, repeated=True)
    """The values of an INTS attribute."""

    strings: list[bytes] = betterproto2.field(9, betterproto2.TYPE_BYTES, repeated=True)
    """The values of a STRINGS attribute."""

    tensors: list[TensorProto] = betterproto2.field(10, betterproto2.TYPE_MESSAGE, repeated=True)
    """The values of a TENSORS attribute."""

    graphs: list[GraphProto] = betterproto2.field(11, betterproto2.TYPE_MESSAGE, repeated=True)
    """The values of a GRAPHS attribute."""

    sparse_tensors: list[SparseTensorProto] = betterproto2.field(
        23, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The values of a SPARSE_TENSORS attribute."""

    type_protos: list[TypeProto] = betterproto2.field(15, betterproto2.TYPE_MESSAGE, repeated=True)
    """The values of a TYPE_PROTOS attribute."""

    if TYPE_CHECKING:
        _name: str | None = dataclasses.field(init=False)
        _f: float | None = dataclasses.field(init=False)
        _i: int | None = dataclasses.field(init=False)
        _s: bytes | Payload | None = dataclasses.field(init=False)
        _t: TensorProto | None = dataclasses.field(init=False)
        _g: GraphProto | None = dataclasses.field(init=False)
        _floats: list[float] | Undecoded | None = dataclasses.field(init=False)
        _ints: list[int] | Undecoded | None = dataclasses.field(init=False)
        _strings: list[bytes] | Undecoded | None = dataclasses.field(init=False)
        _tensors: list[TensorProto] | None = dataclasses.field(init=False)
        _graphs: list[GraphProto] | None = dataclasses.field(init=False)
        _tp: TypeProto | None = dataclasses.field(init=False)
        _type_protos: list[TypeProto] | None = dataclasses.field(init=False)
        _type: AttributeType | None = dataclasses.field(init=False)
        _ref_attr_name: str | None = dataclasses.field(init=False)
        _sparse_tensor: SparseTensorProto | None = dataclasses.field(init=False)
        _sparse_tensors: list[SparseTensorProto] | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class ValueInfoProto(Message):
    """The declared type of one named value."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The value that this describes."""

    type: TypeProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """Its type. The main graph's inputs and outputs must have one."""

    doc_string: str | None = betterproto2.field(3, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the value."""

    if TYPE_CHECKING:
        _name: str | None = dataclasses.field(init=False)
        _type: TypeProto | None = dataclasses.field(init=False)
        _metadata_props: list[StringStringEntryProto] | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class NodeProto(MadeMessage):
    """One call of an operator or a function."""

    input: list[str] = betterproto2.field(1, betterproto2.TYPE_STRING, repeated=True)
    """Names of the values read, by position. An empty name skips an optional input."""

    output: list[str] = betterproto2.field(2, betterproto2.TYPE_STRING, repeated=True)
    """Names of the values written, by position. An empty name skips an optional output."""

    name: str | None = betterproto2.field(3, betterproto2.TYPE_STRING, optional=True)
    """A label for the node. Edges never refer to it."""

    op_type: str | None = betterproto2.field(4, betterproto2.TYPE_STRING, optional=True)
    """The operator or function called, such as `Conv`."""

    domain: str | None = betterproto2.field(7, betterproto2.TYPE_STRING, optional=True)
    """The operator's domain. Unset or empty means `ai.onnx`."""

    overload: str | None = betterproto2.field(8, betterproto2.TYPE_STRING, optional=True)
    """Chooses among functions that share a domain and a name."""

    attribute: list[AttributeProto] = betterproto2.field(
        5, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The node's settings."""

    doc_string: str | None = betterproto2.field(6, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        9, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the node."""

    device_configurations: list[NodeDeviceConfigurationProto] = betterproto2.field(
        10, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """How the node is spread over devices."""

    if TYPE_CHECKING:
        _input: list[str] = dataclasses.field(init=False)
        _output: list[str] = dataclasses.field(init=False)
        _name: str | None = dataclasses.field(init=False)
        _op_type: str | None = dataclasses.field(init=False)
        _attribute: list[AttributeProto] = dataclasses.field(init=False)
        _domain: str | None = dataclasses.field(init=False)
        _overload: str | None = dataclasses.field(init=False)
        _metadata_props: list[StringStringEntryProto] | None = dataclasses.field(init=False)
        _device_configurations: list[NodeDeviceConfigurationProto] | None = dataclasses.field(
            init=False
        )


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class IntIntListEntryProto(Message):
    """One entry of a map from an integer to a list of integers."""

    key: int | None = betterproto2.field(1, betterproto2.TYPE_INT64, optional=True)
    """The entry's key."""

    value: list[int] = betterproto2.field(2, betterproto2.TYPE_INT64, repeated=True)
    """The integers under that key."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class NodeDeviceConfigurationProto(Message):
    """How one node runs under one of the model's device configurations."""

    configuration_id: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The name of an entry in `ModelProto.configuration`."""

    sharding_spec: list[ShardingSpecProto] = betterproto2.field(
        2, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """How the node's inputs and outputs are split."""

    pipeline_stage: int | None = betterproto2.field(3, betterproto2.TYPE_INT32, optional=True)
    """The node's stage when the model runs as a pipeline."""

    if TYPE_CHECKING:
        _sharding_spec: list[ShardingSpecProto] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class ShardingSpecProto(Message):
    """How one input or output of a node is split over devices."""

    tensor_name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The input or output that is split."""

    device: list[int] = betterproto2.field(2, betterproto2.TYPE_INT64, repeated=True)
    """The device, or device group, of each shard."""

    index_to_device_group_map: list[IntIntListEntryProto] = betterproto2.field(
        3, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The members of each group that `device` mentions."""

    sharded_dim: list[ShardedDimProto] = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The split along each axis."""

    if TYPE_CHECKING:
        _tensor_name: str | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class ShardedDimProto(Message):
    """The split of a tensor along one axis."""

    axis: int | None = betterproto2.field(1, betterproto2.TYPE_INT64, optional=True)
    """The axis; a negative one counts from the end."""

    simple_sharding: list[SimpleShardedDimProto] = betterproto2.field(
        2, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The split, in several parts if the axis fuses several."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class SimpleShardedDimProto(Message):
    """A dimension and the number of shards that it is cut into."""

    dim_value: int | None = betterproto2.field(
        1, betterproto2.TYPE_INT64, optional=True, group="dim"
    )
    """The dimension's size. Excludes `dim_param`."""

    dim_param: str | None = betterproto2.field(
        2, betterproto2.TYPE_STRING, optional=True, group="dim"
    )
    """The dimension's symbolic name. Excludes `dim_value`."""

    num_shards: int | None = betterproto2.field(3, betterproto2.TYPE_INT64, optional=True)
    """The number of shards."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TrainingInfoProto(Message):
    """One stage of training: a graph that sets state up and a graph that advances it."""

    initialization: GraphProto | None = betterproto2.field(
        1, betterproto2.TYPE_MESSAGE, optional=True
    )
    """A graph without inputs that computes starting values."""

    algorithm: GraphProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """One training step. It can read every value of the main graph."""

    initialization_binding: list[StringStringEntryProto] = betterproto2.field(
        3, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Initializer name to the output of `initialization` that sets it."""

    update_binding: list[StringStringEntryProto] = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Initializer name to the output that replaces it after a step."""

    if TYPE_CHECKING:
        _initialization: GraphProto | None = dataclasses.field(init=False)
        _algorithm: GraphProto | None = dataclasses.field(init=False)
        _initialization_binding: list[StringStringEntryProto] = dataclasses.field(init=False)
        _update_binding: list[StringStringEntryProto] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class ModelProto(IndexedMessage):
    """A whole `.onnx` file: a graph, the opsets that it uses, and metadata."""

    ir_version: int | None = betterproto2.field(1, betterproto2.TYPE_INT64, optional=True)
    """The version of the file format."""

    opset_import: list[OperatorSetIdProto] = betterproto2.field(
        8, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The version in force for each operator domain."""

    producer_name: str | None = betterproto2.field(2, betterproto2.TYPE_STRING, optional=True)
    """The tool that wrote the model."""

    producer_version: str | None = betterproto2.field(3, betterproto2.TYPE_STRING, optional=True)
    """That tool's version."""

    domain: str | None = betterproto2.field(4, betterproto2.TYPE_STRING, optional=True)
    """The model's own namespace, such as `com.example`."""

    model_version: int | None = betterproto2.field(5, betterproto2.TYPE_INT64, optional=True)
    """The author's version number for the model."""

    doc_string: str | None = betterproto2.field(6, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    graph: GraphProto | None = betterproto2.field(7, betterproto2.TYPE_MESSAGE, optional=True)
    """The computation."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        14, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the model."""

    training_info: list[TrainingInfoProto] = betterproto2.field(
        20, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Training stages, in order."""

    functions: list[FunctionProto] = betterproto2.field(
        25, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Functions that the model defines for its nodes to call."""

    configuration: list[DeviceConfigurationProto] = betterproto2.field(
        26, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Device configurations that nodes can refer to."""

    if TYPE_CHECKING:
        _training_info: list[TrainingInfoProto] = dataclasses.field(init=False)
        _functions: list[FunctionProto] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class DeviceConfigurationProto(Message):
    """A named set of devices."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The name that nodes refer to."""

    num_devices: int | None = betterproto2.field(2, betterproto2.TYPE_INT32, optional=True)
    """The number of devices."""

    device: list[str] = betterproto2.field(3, betterproto2.TYPE_STRING, repeated=True)
    """The devices' names, if given."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class StringStringEntryProto(Message):
    """One entry of a map from text to text."""

    key: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The entry's key."""

    value: str | None = betterproto2.field(2, betterproto2.TYPE_STRING, optional=True)
    """The text under that key."""

    if TYPE_CHECKING:
        _key: str | None = dataclasses.field(init=False)
        _value: str | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TensorAnnotation(Message):
    """Links a tensor to the tensors that hold its quantization parameters."""

    tensor_name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The quantized tensor."""

    quant_parameter_tensor_names: list[StringStringEntryProto] = betterproto2.field(
        2, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Role, such as `SCALE_TENSOR`, to the name of the tensor that fills it."""

    if TYPE_CHECKING:
        _tensor_name: str | None = dataclasses.field(init=False)
        _quant_parameter_tensor_names: list[StringStringEntryProto] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class GraphProto(IndexedMessage):
    """Nodes joined by named values, with the graph's weights, inputs and outputs."""

    node: list[NodeProto] = betterproto2.field(1, betterproto2.TYPE_MESSAGE, repeated=True)
    """The nodes, each after those whose outputs it reads."""

    name: str | None = betterproto2.field(2, betterproto2.TYPE_STRING, optional=True)
    """The graph's name."""

    initializer: list[TensorProto] = betterproto2.field(5, betterproto2.TYPE_MESSAGE, repeated=True)
    """Named weights. One that is also an input is that input's default."""

    sparse_initializer: list[SparseTensorProto] = betterproto2.field(
        15, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Named weights in sparse form."""

    doc_string: str | None = betterproto2.field(10, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    input: list[ValueInfoProto] = betterproto2.field(11, betterproto2.TYPE_MESSAGE, repeated=True)
    """What the caller supplies."""

    output: list[ValueInfoProto] = betterproto2.field(12, betterproto2.TYPE_MESSAGE, repeated=True)
    """What the graph returns."""

    value_info: list[ValueInfoProto] = betterproto2.field(
        13, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Declared types of inner values."""

    quantization_annotation: list[TensorAnnotation] = betterproto2.field(
        14, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Quantization parameters of tensors."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        16, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the graph."""

    if TYPE_CHECKING:
        _node: list[NodeProto] = dataclasses.field(init=False)
        _initializer: list[TensorProto] = dataclasses.field(init=False)
        _input: list[ValueInfoProto] = dataclasses.field(init=False)
        _output: list[ValueInfoProto] = dataclasses.field(init=False)
        _value_info: list[ValueInfoProto] = dataclasses.field(init=False)
        _quantization_annotation: list[TensorAnnotation] = dataclasses.field(init=False)
        _sparse_initializer: list[SparseTensorProto] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TensorProtoSegment(Message):
    """The range of a larger tensor's elements that a message holds."""

    begin: int | None = betterproto2.field(1, betterproto2.TYPE_INT64, optional=True)
    """Where the range starts."""

    end: int | None = betterproto2.field(2, betterproto2.TYPE_INT64, optional=True)
    """Where the range ends."""

    if TYPE_CHECKING:
        _begin: int | None = dataclasses.field(init=False)
        _end: int | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TensorProto(LocatedMessage):
    """A dense array. Its elements are in `raw_data`, in one typed field, or in a side file."""

    dims: list[int] = betterproto2.field(1, betterproto2.TYPE_INT64, repeated=True)
    """The shape. No dimensions means one element."""

    data_type: DataType | None = betterproto2.field(2, betterproto2.TYPE_INT32, optional=True)
    """The element type."""

    segment: TensorProtoSegment | None = betterproto2.field(
        3, betterproto2.TYPE_MESSAGE, optional=True
    )
    """Set when this message holds only a range of a larger tensor."""

    float_data: list[float] = betterproto2.field(4, betterproto2.TYPE_FLOAT, repeated=True)
    """FLOAT elements, or COMPLEX64 as real and imaginary pairs."""

    int32_data: list[int] = betterproto2.field(5, betterproto2.TYPE_INT32, repeated=True)
    """Integers up to INT32, BOOL, and the bit patterns of floats under 32 bits."""

    string_data: list[bytes] = betterproto2.field(6, betterproto2.TYPE_BYTES, repeated=True)
    """STRING elements."""

    int64_data: list[int] = betterproto2.field(7, betterproto2.TYPE_INT64, repeated=True)
    """INT64 elements."""

    name: str | None = betterproto2.field(8, betterproto2.TYPE_STRING, optional=True)
    """The tensor's name. An initializer is read by this name."""

    doc_string: str | None = betterproto2.field(12, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    raw_data: bytes | None = betterproto2.field(9, betterproto2.TYPE_BYTES, optional=True)
    """The elements as little-endian bytes. A large one is copied out at each access."""

    external_data: list[StringStringEntryProto] = betterproto2.field(
        13, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Where the bytes are: `location`, and optionally `offset`, `length`, `checksum`."""

    data_location: DataLocation | None = betterproto2.field(
        14, betterproto2.TYPE_ENUM, optional=True
    )
    """EXTERNAL when `external_data` applies."""

    double_data: list[float] = betterproto2.field(10, betterproto2.TYPE_DOUBLE, repeated=True)
    """DOUBLE elements, or COMPLEX128 as real and imaginary pairs."""

    uint64_data: list[int] = betterproto2.field(11, betterproto2.TYPE_UINT64, repeated=True)
    """UINT32 and UINT64 elements."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        16, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the tensor."""

    Segment: ClassVar[builtins.type[TensorProtoSegment]] = TensorProtoSegment

    if TYPE_CHECKING:
        _dims: list[int] = dataclasses.field(init=False)
        _data_type: DataType | None = dataclasses.field(init=False)
        _float_data: list[float] | Undecoded | None = dataclasses.field(init=False)
        _int32_data: list[int] | Undecoded | None = dataclasses.field(init=False)
        _string_data: list[bytes] | Undecoded | None = dataclasses.field(init=False)
        _int64_data: list[int] | Undecoded | None = dataclasses.field(init=False)
        _name: str | None = dataclasses.field(init=False)
        _raw_data: bytes | Payload | None = dataclasses.field(init=False)
        _double_data: list[float] | Undecoded | None = dataclasses.field(init=False)
        _uint64_data: list[int] | Undecoded | None = dataclasses.field(init=False)
        _external_data: list[StringStringEntryProto] | None = dataclasses.field(init=False)
        _data_location: DataLocation | None = dataclasses.field(init=False)
        _metadata_props: list[StringStringEntryProto] | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class SparseTensorProto(Message):
    """An array given by its non-zero elements."""

    values: TensorProto | None = betterproto2.field(1, betterproto2.TYPE_MESSAGE, optional=True)
    """The listed elements, of shape [count]. Its name is the sparse tensor's."""

    indices: TensorProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """Their ascending positions: [count] flat ones, or [count, rank] coordinates."""

    dims: list[int] = betterproto2.field(3, betterproto2.TYPE_INT64, repeated=True)
    """The shape of the dense array."""

    if TYPE_CHECKING:
        _values: TensorProto | None = dataclasses.field(init=False)
        _indices: TensorProto | None = dataclasses.field(init=False)
        _dims: list[int] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TensorShapeProtoDimension(Message):
    """One dimension: a size, a name, or neither when it is unknown."""

    dim_value: int | None = betterproto2.field(
        1, betterproto2.TYPE_INT64, optional=True, group="value"
    )
    """The size. Excludes `dim_param`."""

    dim_param: str | None = betterproto2.field(
        2, betterproto2.TYPE_STRING, optional=True, group="value"
    )
    """A name for a size that is known only at run time. Excludes `dim_value`."""

    denotation: str | None = betterproto2.field(3, betterproto2.TYPE_STRING, optional=True)
    """What the axis means, such as `DATA_BATCH`."""

    if TYPE_CHECKING:
        _dim_value: int | None = dataclasses.field(init=False)
        _dim_param: str | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TensorShapeProto(Message):
    """A declared shape. Present and empty, it is a scalar's."""

    dim: list[TensorShapeProtoDimension] = betterproto2.field(
        1, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The dimensions, outermost first."""

    Dimension: ClassVar[builtins.type[TensorShapeProtoDimension]] = TensorShapeProtoDimension

    if TYPE_CHECKING:
        _dim: list[TensorShapeProtoDimension] = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoTensor(Message):
    """The type of a dense tensor."""

    elem_type: DataType | None = betterproto2.field(1, betterproto2.TYPE_INT32, optional=True)
    """The element type."""

    shape: TensorShapeProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """The shape. Unset when even the rank is unknown."""

    if TYPE_CHECKING:
        _elem_type: DataType | None = dataclasses.field(init=False)
        _shape: TensorShapeProto | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoSequence(Message):
    """The type of a sequence."""

    elem_type: TypeProto | None = betterproto2.field(1, betterproto2.TYPE_MESSAGE, optional=True)
    """The type of each item."""

    if TYPE_CHECKING:
        _elem_type: TypeProto | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoMap(Message):
    """The type of a map."""

    key_type: DataType | None = betterproto2.field(1, betterproto2.TYPE_INT32, optional=True)
    """The keys' type: an integer type or STRING."""

    value_type: TypeProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """The values' type."""

    if TYPE_CHECKING:
        _key_type: DataType | None = dataclasses.field(init=False)
        _value_type: TypeProto | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoOptional(Message):
    """The type of a value that may be absent."""

    elem_type: TypeProto | None = betterproto2.field(1, betterproto2.TYPE_MESSAGE, optional=True)
    """The value's type when it is present."""

    if TYPE_CHECKING:
        _elem_type: TypeProto | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoSparseTensor(Message):
    """The type of a sparse tensor."""

    elem_type: DataType | None = betterproto2.field(1, betterproto2.TYPE_INT32, optional=True)
    """The element type."""

    shape: TensorShapeProto | None = betterproto2.field(2, betterproto2.TYPE_MESSAGE, optional=True)
    """The dense shape. Unset when even the rank is unknown."""

    if TYPE_CHECKING:
        _elem_type: DataType | None = dataclasses.field(init=False)
        _shape: TensorShapeProto | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProtoOpaque(Message):
    """A type that ONNX knows only by name."""

    domain: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The namespace of the name."""

    name: str | None = betterproto2.field(2, betterproto2.TYPE_STRING, optional=True)
    """The type's name."""

    if TYPE_CHECKING:
        _domain: str | None = dataclasses.field(init=False)
        _name: str | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class TypeProto(SharedMessage):
    """The type of a value. At most one of the `*_type` fields is set."""

    tensor_type: TypeProtoTensor | None = betterproto2.field(
        1, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a dense tensor."""

    sequence_type: TypeProtoSequence | None = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a sequence."""

    map_type: TypeProtoMap | None = betterproto2.field(
        5, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a map."""

    optional_type: TypeProtoOptional | None = betterproto2.field(
        9, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a value that may be absent."""

    sparse_tensor_type: TypeProtoSparseTensor | None = betterproto2.field(
        8, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a sparse tensor."""

    opaque_type: TypeProtoOpaque | None = betterproto2.field(
        7, betterproto2.TYPE_MESSAGE, optional=True, group="value"
    )
    """Set for a type that only a runtime understands."""

    denotation: str | None = betterproto2.field(6, betterproto2.TYPE_STRING, optional=True)
    """What the value means, such as `IMAGE`."""

    Tensor: ClassVar[builtins.type[TypeProtoTensor]] = TypeProtoTensor
    Sequence: ClassVar[builtins.type[TypeProtoSequence]] = TypeProtoSequence
    Map: ClassVar[builtins.type[TypeProtoMap]] = TypeProtoMap
    Optional: ClassVar[builtins.type[TypeProtoOptional]] = TypeProtoOptional
    SparseTensor: ClassVar[builtins.type[TypeProtoSparseTensor]] = TypeProtoSparseTensor
    Opaque: ClassVar[builtins.type[TypeProtoOpaque]] = TypeProtoOpaque

    if TYPE_CHECKING:
        _tensor_type: TypeProtoTensor | None = dataclasses.field(init=False)
        _sequence_type: TypeProtoSequence | None = dataclasses.field(init=False)
        _map_type: TypeProtoMap | None = dataclasses.field(init=False)
        _opaque_type: TypeProtoOpaque | None = dataclasses.field(init=False)
        _sparse_tensor_type: TypeProtoSparseTensor | None = dataclasses.field(init=False)
        _optional_type: TypeProtoOptional | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class OperatorSetIdProto(Message):
    """The version in force for one operator domain."""

    domain: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The domain. Unset or empty means `ai.onnx`."""

    version: int | None = betterproto2.field(2, betterproto2.TYPE_INT64, optional=True)
    """The opset version."""

    if TYPE_CHECKING:
        _domain: str | None = dataclasses.field(init=False)
        _version: int | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class FunctionProto(IndexedMessage):
    """An operator that a model defines from other operators."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The `op_type` that calls it."""

    input: list[str] = betterproto2.field(4, betterproto2.TYPE_STRING, repeated=True)
    """Names of its parameters."""

    output: list[str] = betterproto2.field(5, betterproto2.TYPE_STRING, repeated=True)
    """Names of its results."""

    attribute: list[str] = betterproto2.field(6, betterproto2.TYPE_STRING, repeated=True)
    """Names of its attributes that have no default."""

    attribute_proto: list[AttributeProto] = betterproto2.field(
        11, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Its attributes that have a default."""

    node: list[NodeProto] = betterproto2.field(7, betterproto2.TYPE_MESSAGE, repeated=True)
    """The body, each node after those whose outputs it reads."""

    doc_string: str | None = betterproto2.field(8, betterproto2.TYPE_STRING, optional=True)
    """Free text for people."""

    opset_import: list[OperatorSetIdProto] = betterproto2.field(
        9, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The opsets in force in the body."""

    domain: str | None = betterproto2.field(10, betterproto2.TYPE_STRING, optional=True)
    """The `domain` that calls it."""

    overload: str | None = betterproto2.field(13, betterproto2.TYPE_STRING, optional=True)
    """Tells it from other functions of the same domain and name."""

    value_info: list[ValueInfoProto] = betterproto2.field(
        12, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Declared types of values in the body."""

    metadata_props: list[StringStringEntryProto] = betterproto2.field(
        14, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """Key and value notes on the function."""

    if TYPE_CHECKING:
        _name: str | None = dataclasses.field(init=False)
        _input: list[str] = dataclasses.field(init=False)
        _output: list[str] = dataclasses.field(init=False)
        _attribute: list[str] = dataclasses.field(init=False)
        _node: list[NodeProto] = dataclasses.field(init=False)
        _opset_import: list[OperatorSetIdProto] = dataclasses.field(init=False)
        _domain: str | None = dataclasses.field(init=False)
        _attribute_proto: list[AttributeProto] = dataclasses.field(init=False)
        _value_info: list[ValueInfoProto] = dataclasses.field(init=False)
        _overload: str | None = dataclasses.field(init=False)


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class SequenceProto(Message):
    """A sequence value. `elem_type` says which one of the lists applies."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The value's name."""

    elem_type: SequenceProtoDataType | None = betterproto2.field(
        2, betterproto2.TYPE_INT32, optional=True
    )
    """The kind of each item."""

    tensor_values: list[TensorProto] = betterproto2.field(
        3, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The items, when they are tensors."""

    sparse_tensor_values: list[SparseTensorProto] = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The items, when they are sparse tensors."""

    sequence_values: list[SequenceProto] = betterproto2.field(
        5, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The items, when they are sequences."""

    map_values: list[MapProto] = betterproto2.field(6, betterproto2.TYPE_MESSAGE, repeated=True)
    """The items, when they are maps."""

    optional_values: list[OptionalProto] = betterproto2.field(
        7, betterproto2.TYPE_MESSAGE, repeated=True
    )
    """The items, when they are optionals."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class MapProto(Message):
    """A map value, as parallel lists of keys and values."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The value's name."""

    key_type: DataType | None = betterproto2.field(2, betterproto2.TYPE_INT32, optional=True)
    """The keys' type: an integer type or STRING."""

    keys: list[int] = betterproto2.field(3, betterproto2.TYPE_INT64, repeated=True)
    """The keys, when they are integers."""

    string_keys: list[bytes] = betterproto2.field(4, betterproto2.TYPE_BYTES, repeated=True)
    """The keys, when they are strings."""

    values: SequenceProto | None = betterproto2.field(5, betterproto2.TYPE_MESSAGE, optional=True)
    """One value for each key."""


@dataclasses.dataclass(eq=False, repr=False, slots=True, kw_only=True)
class OptionalProto(Message):
    """A value that may be absent. `elem_type` says which one of the fields applies."""

    name: str | None = betterproto2.field(1, betterproto2.TYPE_STRING, optional=True)
    """The value's name."""

    elem_type: OptionalProtoDataType | None = betterproto2.field(
        2, betterproto2.TYPE_INT32, optional=True
    )
    """The kind of value."""

    tensor_value: TensorProto | None = betterproto2.field(
        3, betterproto2.TYPE_MESSAGE, optional=True
    )
    """The value, when it is a tensor."""

    sparse_tensor_value: SparseTensorProto | None = betterproto2.field(
        4, betterproto2.TYPE_MESSAGE, optional=True
    )
    """The value, when it is a sparse tensor."""

    sequence_value: SequenceProto | None = betterproto2.field(
        5, betterproto2.TYPE_MESSAGE, optional=True
    )
    """The value, when it is a sequence."""

    map_value: MapProto | None = betterproto2.field(6, betterproto2.TYPE_MESSAGE, optional=True)
    """The value, when it is a map."""

    optional_value: OptionalProto | None = betterproto2.field(
        7, betterproto2.TYPE_MESSAGE, optional=True
    )
    """The value, when it is another optional."""
