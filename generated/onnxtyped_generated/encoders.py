# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Encoders. Each appends a message's chunks to the writer and returns their size."""

from typing import Any

from onnxtyped._wire.writer import Invalid, Writer, as_list, heads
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
)

_HEADS_1 = heads(b"\x0a")
_HEADS_10 = heads(b"\x52")
_HEADS_12 = heads(b"\x62")
_HEADS_13 = heads(b"\x6a")
_HEADS_2 = heads(b"\x12")
_HEADS_3 = heads(b"\x1a")
_HEADS_4 = heads(b"\x22")
_HEADS_5 = heads(b"\x2a")
_HEADS_6 = heads(b"\x32")
_HEADS_7 = heads(b"\x3a")
_HEADS_8 = heads(b"\x42")


def write_AttributeProto(w: Writer, message: object) -> int:
    if not isinstance(message, AttributeProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m._f is not None:
        size += w.put_float(b"\x15", m._f)
    if m._i is not None:
        size += w.put_int64(b"\x18", m._i)
    if m._s is not None:
        size += w.put_bytes(b"\x22", m._s)
    if m._t is not None:
        size += w.close(w.open(), b"\x2a", write_TensorProto(w, m._t))
    if m._g is not None:
        size += w.close(w.open(), b"\x32", write_GraphProto(w, m._g))
    if m._floats is not None:
        size += w.put_list(b"\x3d", m._floats, "float", False)
    if m._ints is not None:
        size += w.put_list(b"\x40", m._ints, "int64", False)
    if m._strings is not None:
        size += w.put_list(b"\x4a", m._strings, "bytes", False)
    if m._tensors is not None:
        for item in as_list(m._tensors):
            size += w.close(w.open(), b"\x52", write_TensorProto(w, item))
    if m._graphs is not None:
        for item in as_list(m._graphs):
            size += w.close(w.open(), b"\x5a", write_GraphProto(w, item))
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_13[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x6a", text)
    if m._tp is not None:
        size += w.close(w.open(), b"\x72", write_TypeProto(w, m._tp))
    if m._type_protos is not None:
        for item in as_list(m._type_protos):
            size += w.close(w.open(), b"\x7a", write_TypeProto(w, item))
    if m._type is not None:
        size += w.put_enum(b"\xa0\x01", m._type, AttributeType, True)
    if m._ref_attr_name is not None:
        size += w.put_string(b"\xaa\x01", m._ref_attr_name)
    if m._sparse_tensor is not None:
        size += w.close(w.open(), b"\xb2\x01", write_SparseTensorProto(w, m._sparse_tensor))
    if m._sparse_tensors is not None:
        for item in as_list(m._sparse_tensors):
            size += w.close(w.open(), b"\xba\x01", write_SparseTensorProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_ValueInfoProto(w: Writer, message: object) -> int:
    if not isinstance(message, ValueInfoProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m._type is not None:
        size += w.put_shared(b"\x12", m._type, write_TypeProto)
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_3[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x1a", text)
    if m._metadata_props is not None:
        for item in as_list(m._metadata_props):
            size += w.close(w.open(), b"\x22", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_NodeProto(w: Writer, message: object) -> int:
    if not isinstance(message, NodeProto):
        raise Invalid
    m: Any = message
    size = 0
    for item in as_list(m._input):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    for item in as_list(m._output):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_3[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x1a", text)
    if m._op_type is not None:
        text = m._op_type
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_4[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x22", text)
    for item in as_list(m._attribute):
        size += w.close(w.open(), b"\x2a", write_AttributeProto(w, item))
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_6[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x32", text)
    if m._domain is not None:
        text = m._domain
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_7[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x3a", text)
    if m._overload is not None:
        text = m._overload
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_8[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x42", text)
    if m._metadata_props is not None:
        for item in as_list(m._metadata_props):
            size += w.close(w.open(), b"\x4a", write_StringStringEntryProto(w, item))
    if m._device_configurations is not None:
        for item in as_list(m._device_configurations):
            size += w.close(w.open(), b"\x52", write_NodeDeviceConfigurationProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_IntIntListEntryProto(w: Writer, message: object) -> int:
    if not isinstance(message, IntIntListEntryProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.key is not None:
        size += w.put_int64(b"\x08", m.key)
    size += w.put_list(b"\x10", m.value, "int64", False)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_NodeDeviceConfigurationProto(w: Writer, message: object) -> int:
    if not isinstance(message, NodeDeviceConfigurationProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.configuration_id is not None:
        text = m.configuration_id
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    for item in as_list(m._sharding_spec):
        size += w.close(w.open(), b"\x12", write_ShardingSpecProto(w, item))
    if m.pipeline_stage is not None:
        size += w.put_int32(b"\x18", m.pipeline_stage)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_ShardingSpecProto(w: Writer, message: object) -> int:
    if not isinstance(message, ShardingSpecProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._tensor_name is not None:
        text = m._tensor_name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    size += w.put_list(b"\x10", m.device, "int64", False)
    for item in as_list(m.index_to_device_group_map):
        size += w.close(w.open(), b"\x1a", write_IntIntListEntryProto(w, item))
    for item in as_list(m.sharded_dim):
        size += w.close(w.open(), b"\x22", write_ShardedDimProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_ShardedDimProto(w: Writer, message: object) -> int:
    if not isinstance(message, ShardedDimProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.axis is not None:
        size += w.put_int64(b"\x08", m.axis)
    for item in as_list(m.simple_sharding):
        size += w.close(w.open(), b"\x12", write_SimpleShardedDimProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_SimpleShardedDimProto(w: Writer, message: object) -> int:
    if not isinstance(message, SimpleShardedDimProto):
        raise Invalid
    m: Any = message
    if (m.dim_value is not None) + (m.dim_param is not None) > 1:
        raise Invalid
    size = 0
    if m.dim_value is not None:
        size += w.put_int64(b"\x08", m.dim_value)
    if m.dim_param is not None:
        text = m.dim_param
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m.num_shards is not None:
        size += w.put_int64(b"\x18", m.num_shards)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TrainingInfoProto(w: Writer, message: object) -> int:
    if not isinstance(message, TrainingInfoProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._initialization is not None:
        size += w.close(w.open(), b"\x0a", write_GraphProto(w, m._initialization))
    if m._algorithm is not None:
        size += w.close(w.open(), b"\x12", write_GraphProto(w, m._algorithm))
    for item in as_list(m._initialization_binding):
        size += w.close(w.open(), b"\x1a", write_StringStringEntryProto(w, item))
    for item in as_list(m._update_binding):
        size += w.close(w.open(), b"\x22", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_ModelProto(w: Writer, message: object) -> int:
    if not isinstance(message, ModelProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.ir_version is not None:
        size += w.put_int64(b"\x08", m.ir_version)
    if m.producer_name is not None:
        text = m.producer_name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m.producer_version is not None:
        text = m.producer_version
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_3[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x1a", text)
    if m.domain is not None:
        text = m.domain
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_4[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x22", text)
    if m.model_version is not None:
        size += w.put_int64(b"\x28", m.model_version)
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_6[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x32", text)
    if m.graph is not None:
        size += w.close(w.open(), b"\x3a", write_GraphProto(w, m.graph))
    for item in as_list(m.opset_import):
        size += w.close(w.open(), b"\x42", write_OperatorSetIdProto(w, item))
    for item in as_list(m.metadata_props):
        size += w.close(w.open(), b"\x72", write_StringStringEntryProto(w, item))
    for item in as_list(m._training_info):
        size += w.close(w.open(), b"\xa2\x01", write_TrainingInfoProto(w, item))
    for item in as_list(m._functions):
        size += w.close(w.open(), b"\xca\x01", write_FunctionProto(w, item))
    for item in as_list(m.configuration):
        size += w.close(w.open(), b"\xd2\x01", write_DeviceConfigurationProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_DeviceConfigurationProto(w: Writer, message: object) -> int:
    if not isinstance(message, DeviceConfigurationProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.name is not None:
        text = m.name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m.num_devices is not None:
        size += w.put_int32(b"\x10", m.num_devices)
    for item in as_list(m.device):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_3[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x1a", text)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_StringStringEntryProto(w: Writer, message: object) -> int:
    if not isinstance(message, StringStringEntryProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._key is not None:
        text = m._key
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m._value is not None:
        text = m._value
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TensorAnnotation(w: Writer, message: object) -> int:
    if not isinstance(message, TensorAnnotation):
        raise Invalid
    m: Any = message
    size = 0
    if m._tensor_name is not None:
        text = m._tensor_name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    for item in as_list(m._quant_parameter_tensor_names):
        size += w.close(w.open(), b"\x12", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_GraphProto(w: Writer, message: object) -> int:
    if not isinstance(message, GraphProto):
        raise Invalid
    m: Any = message
    size = 0
    for item in as_list(m._node):
        size += w.close(w.open(), b"\x0a", write_NodeProto(w, item))
    if m.name is not None:
        text = m.name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    for item in as_list(m._initializer):
        size += w.close(w.open(), b"\x2a", write_TensorProto(w, item))
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_10[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x52", text)
    for item in as_list(m._input):
        size += w.close(w.open(), b"\x5a", write_ValueInfoProto(w, item))
    for item in as_list(m._output):
        size += w.close(w.open(), b"\x62", write_ValueInfoProto(w, item))
    for item in as_list(m._value_info):
        size += w.close(w.open(), b"\x6a", write_ValueInfoProto(w, item))
    for item in as_list(m._quantization_annotation):
        size += w.close(w.open(), b"\x72", write_TensorAnnotation(w, item))
    for item in as_list(m._sparse_initializer):
        size += w.close(w.open(), b"\x7a", write_SparseTensorProto(w, item))
    for item in as_list(m.metadata_props):
        size += w.close(w.open(), b"\x82\x01", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TensorProtoSegment(w: Writer, message: object) -> int:
    if not isinstance(message, TensorProtoSegment):
        raise Invalid
    m: Any = message
    size = 0
    if m._begin is not None:
        size += w.put_int64(b"\x08", m._begin)
    if m._end is not None:
        size += w.put_int64(b"\x10", m._end)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TensorProto(w: Writer, message: object) -> int:
    message = w.meet_tensor(message)
    if not isinstance(message, TensorProto):
        raise Invalid
    m: Any = message
    size = 0
    size += w.put_list(b"\x08", m._dims, "int64", False)
    if m._data_type is not None:
        size += w.put_enum(b"\x10", m._data_type, DataType, False)
    if m.segment is not None:
        size += w.close(w.open(), b"\x1a", write_TensorProtoSegment(w, m.segment))
    if m._float_data is not None:
        size += w.put_list(b"\x22", m._float_data, "float", True)
    if m._int32_data is not None:
        size += w.put_list(b"\x2a", m._int32_data, "int32", True)
    if m._string_data is not None:
        size += w.put_list(b"\x32", m._string_data, "bytes", False)
    if m._int64_data is not None:
        size += w.put_list(b"\x3a", m._int64_data, "int64", True)
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_8[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x42", text)
    if m._raw_data is not None:
        size += w.put_bytes(b"\x4a", m._raw_data)
    if m._double_data is not None:
        size += w.put_list(b"\x52", m._double_data, "double", True)
    if m._uint64_data is not None:
        size += w.put_list(b"\x5a", m._uint64_data, "uint64", True)
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_12[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x62", text)
    if m._external_data is not None:
        for item in as_list(m._external_data):
            size += w.close(w.open(), b"\x6a", write_StringStringEntryProto(w, item))
    if m._data_location is not None:
        size += w.put_enum(b"\x70", m._data_location, DataLocation, True)
    if m._metadata_props is not None:
        for item in as_list(m._metadata_props):
            size += w.close(w.open(), b"\x82\x01", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_SparseTensorProto(w: Writer, message: object) -> int:
    if not isinstance(message, SparseTensorProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._values is not None:
        size += w.close(w.open(), b"\x0a", write_TensorProto(w, m._values))
    if m._indices is not None:
        size += w.close(w.open(), b"\x12", write_TensorProto(w, m._indices))
    size += w.put_list(b"\x18", m._dims, "int64", False)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TensorShapeProtoDimension(w: Writer, message: object) -> int:
    if not isinstance(message, TensorShapeProtoDimension):
        raise Invalid
    m: Any = message
    if (m._dim_value is not None) + (m._dim_param is not None) > 1:
        raise Invalid
    size = 0
    if m._dim_value is not None:
        size += w.put_int64(b"\x08", m._dim_value)
    if m._dim_param is not None:
        text = m._dim_param
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m.denotation is not None:
        text = m.denotation
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_3[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x1a", text)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TensorShapeProto(w: Writer, message: object) -> int:
    if not isinstance(message, TensorShapeProto):
        raise Invalid
    m: Any = message
    size = 0
    for item in as_list(m._dim):
        size += w.close(w.open(), b"\x0a", write_TensorShapeProtoDimension(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoTensor(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoTensor):
        raise Invalid
    m: Any = message
    size = 0
    if m._elem_type is not None:
        size += w.put_enum(b"\x08", m._elem_type, DataType, False)
    if m._shape is not None:
        size += w.close(w.open(), b"\x12", write_TensorShapeProto(w, m._shape))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoSequence(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoSequence):
        raise Invalid
    m: Any = message
    size = 0
    if m._elem_type is not None:
        size += w.close(w.open(), b"\x0a", write_TypeProto(w, m._elem_type))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoMap(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoMap):
        raise Invalid
    m: Any = message
    size = 0
    if m._key_type is not None:
        size += w.put_enum(b"\x08", m._key_type, DataType, False)
    if m._value_type is not None:
        size += w.close(w.open(), b"\x12", write_TypeProto(w, m._value_type))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoOptional(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoOptional):
        raise Invalid
    m: Any = message
    size = 0
    if m._elem_type is not None:
        size += w.close(w.open(), b"\x0a", write_TypeProto(w, m._elem_type))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoSparseTensor(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoSparseTensor):
        raise Invalid
    m: Any = message
    size = 0
    if m._elem_type is not None:
        size += w.put_enum(b"\x08", m._elem_type, DataType, False)
    if m._shape is not None:
        size += w.close(w.open(), b"\x12", write_TensorShapeProto(w, m._shape))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProtoOpaque(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProtoOpaque):
        raise Invalid
    m: Any = message
    size = 0
    if m._domain is not None:
        text = m._domain
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_2[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x12", text)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_TypeProto(w: Writer, message: object) -> int:
    if not isinstance(message, TypeProto):
        raise Invalid
    m: Any = message
    if (m._tensor_type is not None) + (m._sequence_type is not None) + (m._map_type is not None) + (
        m._opaque_type is not None
    ) + (m._sparse_tensor_type is not None) + (m._optional_type is not None) > 1:
        raise Invalid
    size = 0
    if m._tensor_type is not None:
        size += w.close(w.open(), b"\x0a", write_TypeProtoTensor(w, m._tensor_type))
    if m._sequence_type is not None:
        size += w.close(w.open(), b"\x22", write_TypeProtoSequence(w, m._sequence_type))
    if m._map_type is not None:
        size += w.close(w.open(), b"\x2a", write_TypeProtoMap(w, m._map_type))
    if m.denotation is not None:
        text = m.denotation
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_6[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x32", text)
    if m._opaque_type is not None:
        size += w.close(w.open(), b"\x3a", write_TypeProtoOpaque(w, m._opaque_type))
    if m._sparse_tensor_type is not None:
        size += w.close(w.open(), b"\x42", write_TypeProtoSparseTensor(w, m._sparse_tensor_type))
    if m._optional_type is not None:
        size += w.close(w.open(), b"\x4a", write_TypeProtoOptional(w, m._optional_type))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_OperatorSetIdProto(w: Writer, message: object) -> int:
    if not isinstance(message, OperatorSetIdProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._domain is not None:
        text = m._domain
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m._version is not None:
        size += w.put_int64(b"\x10", m._version)
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_FunctionProto(w: Writer, message: object) -> int:
    if not isinstance(message, FunctionProto):
        raise Invalid
    m: Any = message
    size = 0
    if m._name is not None:
        text = m._name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    for item in as_list(m._input):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_4[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x22", text)
    for item in as_list(m._output):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_5[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x2a", text)
    for item in as_list(m._attribute):
        text = item
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_6[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x32", text)
    for item in as_list(m._node):
        size += w.close(w.open(), b"\x3a", write_NodeProto(w, item))
    if m.doc_string is not None:
        text = m.doc_string
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_8[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x42", text)
    for item in as_list(m._opset_import):
        size += w.close(w.open(), b"\x4a", write_OperatorSetIdProto(w, item))
    if m._domain is not None:
        text = m._domain
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_10[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x52", text)
    for item in as_list(m._attribute_proto):
        size += w.close(w.open(), b"\x5a", write_AttributeProto(w, item))
    for item in as_list(m._value_info):
        size += w.close(w.open(), b"\x62", write_ValueInfoProto(w, item))
    if m._overload is not None:
        text = m._overload
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_13[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x6a", text)
    for item in as_list(m.metadata_props):
        size += w.close(w.open(), b"\x72", write_StringStringEntryProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_SequenceProto(w: Writer, message: object) -> int:
    if not isinstance(message, SequenceProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.name is not None:
        text = m.name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m.elem_type is not None:
        size += w.put_enum(b"\x10", m.elem_type, SequenceProtoDataType, False)
    for item in as_list(m.tensor_values):
        size += w.close(w.open(), b"\x1a", write_TensorProto(w, item))
    for item in as_list(m.sparse_tensor_values):
        size += w.close(w.open(), b"\x22", write_SparseTensorProto(w, item))
    for item in as_list(m.sequence_values):
        size += w.close(w.open(), b"\x2a", write_SequenceProto(w, item))
    for item in as_list(m.map_values):
        size += w.close(w.open(), b"\x32", write_MapProto(w, item))
    for item in as_list(m.optional_values):
        size += w.close(w.open(), b"\x3a", write_OptionalProto(w, item))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_MapProto(w: Writer, message: object) -> int:
    if not isinstance(message, MapProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.name is not None:
        text = m.name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m.key_type is not None:
        size += w.put_enum(b"\x10", m.key_type, DataType, False)
    size += w.put_list(b"\x18", m.keys, "int64", False)
    size += w.put_list(b"\x22", m.string_keys, "bytes", False)
    if m.values is not None:
        size += w.close(w.open(), b"\x2a", write_SequenceProto(w, m.values))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size


def write_OptionalProto(w: Writer, message: object) -> int:
    if not isinstance(message, OptionalProto):
        raise Invalid
    m: Any = message
    size = 0
    if m.name is not None:
        text = m.name
        if type(text) is str and (length := len(text)) < 128 and text.isascii():
            w.chunks.append(_HEADS_1[length] + text.encode())
            size += length + 2
        else:
            size += w.put_string(b"\x0a", text)
    if m.elem_type is not None:
        size += w.put_enum(b"\x10", m.elem_type, OptionalProtoDataType, False)
    if m.tensor_value is not None:
        size += w.close(w.open(), b"\x1a", write_TensorProto(w, m.tensor_value))
    if m.sparse_tensor_value is not None:
        size += w.close(w.open(), b"\x22", write_SparseTensorProto(w, m.sparse_tensor_value))
    if m.sequence_value is not None:
        size += w.close(w.open(), b"\x2a", write_SequenceProto(w, m.sequence_value))
    if m.map_value is not None:
        size += w.close(w.open(), b"\x32", write_MapProto(w, m.map_value))
    if m.optional_value is not None:
        size += w.close(w.open(), b"\x3a", write_OptionalProto(w, m.optional_value))
    if m._unknown_fields:
        size += w.put_raw(bytes(m._unknown_fields))
    return size
