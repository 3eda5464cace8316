# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Copiers. Each gives a message that shares nothing changeable with the original."""

from typing import Any

from onnxtyped._wire.structure import JOINT, Memo, copy_stored
from onnxtyped_generated.messages import (
    AttributeProto,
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
    SequenceProto,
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

_new = object.__new__


def copy_AttributeProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(AttributeProto)
    copy._name = m._name
    copy._f = m._f
    copy._i = m._i
    copy._s = None if m._s is None else copy_stored(m._s, memo)
    copy._t = (
        None
        if m._t is None
        else copy_TensorProto(m._t, memo)
        if type(m._t) is TensorProto
        else copy_stored(m._t, memo)
    )
    copy._g = (
        None
        if m._g is None
        else copy_GraphProto(m._g, memo)
        if type(m._g) is GraphProto
        else copy_stored(m._g, memo)
    )
    copy._floats = (
        None
        if m._floats is None
        else m._floats[:]
        if type(m._floats) is list
        else copy_stored(m._floats, memo)
    )
    copy._ints = (
        None
        if m._ints is None
        else m._ints[:]
        if type(m._ints) is list
        else copy_stored(m._ints, memo)
    )
    copy._strings = (
        None
        if m._strings is None
        else m._strings[:]
        if type(m._strings) is list
        else copy_stored(m._strings, memo)
    )
    copy._tensors = None if m._tensors is None else copy_stored(m._tensors, memo)
    copy._graphs = None if m._graphs is None else copy_stored(m._graphs, memo)
    copy.doc_string = m.doc_string
    copy._tp = (
        None
        if m._tp is None
        else copy_TypeProto(m._tp, memo)
        if type(m._tp) is TypeProto
        else copy_stored(m._tp, memo)
    )
    copy._type_protos = None if m._type_protos is None else copy_stored(m._type_protos, memo)
    copy._type = m._type
    copy._ref_attr_name = m._ref_attr_name
    copy._sparse_tensor = (
        None
        if m._sparse_tensor is None
        else copy_SparseTensorProto(m._sparse_tensor, memo)
        if type(m._sparse_tensor) is SparseTensorProto
        else copy_stored(m._sparse_tensor, memo)
    )
    copy._sparse_tensors = (
        None if m._sparse_tensors is None else copy_stored(m._sparse_tensors, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_ValueInfoProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(ValueInfoProto)
    copy._name = m._name
    copy._type = None if m._type is None else copy_stored(m._type, memo)
    copy.doc_string = m.doc_string
    copy._metadata_props = (
        None if m._metadata_props is None else copy_stored(m._metadata_props, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_NodeProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(NodeProto)
    copy._input = m._input[:] if type(m._input) is list else copy_stored(m._input, memo)
    copy._output = m._output[:] if type(m._output) is list else copy_stored(m._output, memo)
    copy._name = m._name
    copy._op_type = m._op_type
    copy._attribute = copy_stored(m._attribute, memo)
    copy.doc_string = m.doc_string
    copy._domain = m._domain
    copy._overload = m._overload
    copy._metadata_props = (
        None if m._metadata_props is None else copy_stored(m._metadata_props, memo)
    )
    copy._device_configurations = (
        None if m._device_configurations is None else copy_stored(m._device_configurations, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._made_for = m._made_for
    return copy


def copy_IntIntListEntryProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(IntIntListEntryProto)
    copy.key = m.key
    copy.value = m.value[:] if type(m.value) is list else copy_stored(m.value, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_NodeDeviceConfigurationProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(NodeDeviceConfigurationProto)
    copy.configuration_id = m.configuration_id
    copy._sharding_spec = copy_stored(m._sharding_spec, memo)
    copy.pipeline_stage = m.pipeline_stage
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_ShardingSpecProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(ShardingSpecProto)
    copy._tensor_name = m._tensor_name
    copy.device = m.device[:] if type(m.device) is list else copy_stored(m.device, memo)
    copy.index_to_device_group_map = copy_stored(m.index_to_device_group_map, memo)
    copy.sharded_dim = copy_stored(m.sharded_dim, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_ShardedDimProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(ShardedDimProto)
    copy.axis = m.axis
    copy.simple_sharding = copy_stored(m.simple_sharding, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_SimpleShardedDimProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(SimpleShardedDimProto)
    copy.dim_value = m.dim_value
    copy.dim_param = m.dim_param
    copy.num_shards = m.num_shards
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TrainingInfoProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TrainingInfoProto)
    copy._initialization = (
        None
        if m._initialization is None
        else copy_GraphProto(m._initialization, memo)
        if type(m._initialization) is GraphProto
        else copy_stored(m._initialization, memo)
    )
    copy._algorithm = (
        None
        if m._algorithm is None
        else copy_GraphProto(m._algorithm, memo)
        if type(m._algorithm) is GraphProto
        else copy_stored(m._algorithm, memo)
    )
    copy._initialization_binding = copy_stored(m._initialization_binding, memo)
    copy._update_binding = copy_stored(m._update_binding, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_ModelProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(ModelProto)
    copy.ir_version = m.ir_version
    copy.producer_name = m.producer_name
    copy.producer_version = m.producer_version
    copy.domain = m.domain
    copy.model_version = m.model_version
    copy.doc_string = m.doc_string
    copy.graph = (
        None
        if m.graph is None
        else copy_GraphProto(m.graph, memo)
        if type(m.graph) is GraphProto
        else copy_stored(m.graph, memo)
    )
    copy.opset_import = copy_stored(m.opset_import, memo)
    copy.metadata_props = copy_stored(m.metadata_props, memo)
    copy._training_info = copy_stored(m._training_info, memo)
    copy._functions = copy_stored(m._functions, memo)
    copy.configuration = copy_stored(m.configuration, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._index = None
    return copy


def copy_DeviceConfigurationProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(DeviceConfigurationProto)
    copy.name = m.name
    copy.num_devices = m.num_devices
    copy.device = m.device[:] if type(m.device) is list else copy_stored(m.device, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_StringStringEntryProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(StringStringEntryProto)
    copy._key = m._key
    copy._value = m._value
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TensorAnnotation(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TensorAnnotation)
    copy._tensor_name = m._tensor_name
    copy._quant_parameter_tensor_names = copy_stored(m._quant_parameter_tensor_names, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_GraphProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(GraphProto)
    copy._node = copy_stored(m._node, memo)
    copy.name = m.name
    copy._initializer = copy_stored(m._initializer, memo)
    copy.doc_string = m.doc_string
    copy._input = copy_stored(m._input, memo)
    copy._output = copy_stored(m._output, memo)
    copy._value_info = copy_stored(m._value_info, memo)
    copy._quantization_annotation = copy_stored(m._quantization_annotation, memo)
    copy._sparse_initializer = copy_stored(m._sparse_initializer, memo)
    copy.metadata_props = copy_stored(m.metadata_props, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._index = None
    return copy


def copy_TensorProtoSegment(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TensorProtoSegment)
    copy._begin = m._begin
    copy._end = m._end
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TensorProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TensorProto)
    if JOINT in memo and memo.setdefault(id(m), copy) is not copy:
        return memo[id(m)]
    copy._dims = m._dims[:] if type(m._dims) is list else copy_stored(m._dims, memo)
    copy._data_type = m._data_type
    copy.segment = (
        None
        if m.segment is None
        else copy_TensorProtoSegment(m.segment, memo)
        if type(m.segment) is TensorProtoSegment
        else copy_stored(m.segment, memo)
    )
    copy._float_data = (
        None
        if m._float_data is None
        else m._float_data[:]
        if type(m._float_data) is list
        else copy_stored(m._float_data, memo)
    )
    copy._int32_data = (
        None
        if m._int32_data is None
        else m._int32_data[:]
        if type(m._int32_data) is list
        else copy_stored(m._int32_data, memo)
    )
    copy._string_data = (
        None
        if m._string_data is None
        else m._string_data[:]
        if type(m._string_data) is list
        else copy_stored(m._string_data, memo)
    )
    copy._int64_data = (
        None
        if m._int64_data is None
        else m._int64_data[:]
        if type(m._int64_data) is list
        else copy_stored(m._int64_data, memo)
    )
    copy._name = m._name
    copy._raw_data = None if m._raw_data is None else copy_stored(m._raw_data, memo)
    copy._double_data = (
        None
        if m._double_data is None
        else m._double_data[:]
        if type(m._double_data) is list
        else copy_stored(m._double_data, memo)
    )
    copy._uint64_data = (
        None
        if m._uint64_data is None
        else m._uint64_data[:]
        if type(m._uint64_data) is list
        else copy_stored(m._uint64_data, memo)
    )
    copy.doc_string = m.doc_string
    copy._external_data = None if m._external_data is None else copy_stored(m._external_data, memo)
    copy._data_location = m._data_location
    copy._metadata_props = (
        None if m._metadata_props is None else copy_stored(m._metadata_props, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._origin = m._origin
    return copy


def copy_SparseTensorProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(SparseTensorProto)
    if JOINT in memo and memo.setdefault(id(m), copy) is not copy:
        return memo[id(m)]
    copy._values = (
        None
        if m._values is None
        else copy_TensorProto(m._values, memo)
        if type(m._values) is TensorProto
        else copy_stored(m._values, memo)
    )
    copy._indices = (
        None
        if m._indices is None
        else copy_TensorProto(m._indices, memo)
        if type(m._indices) is TensorProto
        else copy_stored(m._indices, memo)
    )
    copy._dims = m._dims[:] if type(m._dims) is list else copy_stored(m._dims, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TensorShapeProtoDimension(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TensorShapeProtoDimension)
    copy._dim_value = m._dim_value
    copy._dim_param = m._dim_param
    copy.denotation = m.denotation
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TensorShapeProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TensorShapeProto)
    copy._dim = copy_stored(m._dim, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoTensor(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoTensor)
    copy._elem_type = m._elem_type
    copy._shape = (
        None
        if m._shape is None
        else copy_TensorShapeProto(m._shape, memo)
        if type(m._shape) is TensorShapeProto
        else copy_stored(m._shape, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoSequence(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoSequence)
    copy._elem_type = (
        None
        if m._elem_type is None
        else copy_TypeProto(m._elem_type, memo)
        if type(m._elem_type) is TypeProto
        else copy_stored(m._elem_type, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoMap(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoMap)
    copy._key_type = m._key_type
    copy._value_type = (
        None
        if m._value_type is None
        else copy_TypeProto(m._value_type, memo)
        if type(m._value_type) is TypeProto
        else copy_stored(m._value_type, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoOptional(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoOptional)
    copy._elem_type = (
        None
        if m._elem_type is None
        else copy_TypeProto(m._elem_type, memo)
        if type(m._elem_type) is TypeProto
        else copy_stored(m._elem_type, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoSparseTensor(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoSparseTensor)
    copy._elem_type = m._elem_type
    copy._shape = (
        None
        if m._shape is None
        else copy_TensorShapeProto(m._shape, memo)
        if type(m._shape) is TensorShapeProto
        else copy_stored(m._shape, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProtoOpaque(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProtoOpaque)
    copy._domain = m._domain
    copy._name = m._name
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_TypeProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(TypeProto)
    copy._tensor_type = (
        None
        if m._tensor_type is None
        else copy_TypeProtoTensor(m._tensor_type, memo)
        if type(m._tensor_type) is TypeProtoTensor
        else copy_stored(m._tensor_type, memo)
    )
    copy._sequence_type = (
        None
        if m._sequence_type is None
        else copy_TypeProtoSequence(m._sequence_type, memo)
        if type(m._sequence_type) is TypeProtoSequence
        else copy_stored(m._sequence_type, memo)
    )
    copy._map_type = (
        None
        if m._map_type is None
        else copy_TypeProtoMap(m._map_type, memo)
        if type(m._map_type) is TypeProtoMap
        else copy_stored(m._map_type, memo)
    )
    copy.denotation = m.denotation
    copy._opaque_type = (
        None
        if m._opaque_type is None
        else copy_TypeProtoOpaque(m._opaque_type, memo)
        if type(m._opaque_type) is TypeProtoOpaque
        else copy_stored(m._opaque_type, memo)
    )
    copy._sparse_tensor_type = (
        None
        if m._sparse_tensor_type is None
        else copy_TypeProtoSparseTensor(m._sparse_tensor_type, memo)
        if type(m._sparse_tensor_type) is TypeProtoSparseTensor
        else copy_stored(m._sparse_tensor_type, memo)
    )
    copy._optional_type = (
        None
        if m._optional_type is None
        else copy_TypeProtoOptional(m._optional_type, memo)
        if type(m._optional_type) is TypeProtoOptional
        else copy_stored(m._optional_type, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._is_shared, copy._meaning = False, None
    return copy


def copy_OperatorSetIdProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(OperatorSetIdProto)
    copy._domain = m._domain
    copy._version = m._version
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_FunctionProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(FunctionProto)
    copy._name = m._name
    copy._input = m._input[:] if type(m._input) is list else copy_stored(m._input, memo)
    copy._output = m._output[:] if type(m._output) is list else copy_stored(m._output, memo)
    copy._attribute = (
        m._attribute[:] if type(m._attribute) is list else copy_stored(m._attribute, memo)
    )
    copy._node = copy_stored(m._node, memo)
    copy.doc_string = m.doc_string
    copy._opset_import = copy_stored(m._opset_import, memo)
    copy._domain = m._domain
    copy._attribute_proto = copy_stored(m._attribute_proto, memo)
    copy._value_info = copy_stored(m._value_info, memo)
    copy._overload = m._overload
    copy.metadata_props = copy_stored(m.metadata_props, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    copy._index = None
    return copy


def copy_SequenceProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(SequenceProto)
    copy.name = m.name
    copy.elem_type = m.elem_type
    copy.tensor_values = copy_stored(m.tensor_values, memo)
    copy.sparse_tensor_values = copy_stored(m.sparse_tensor_values, memo)
    copy.sequence_values = copy_stored(m.sequence_values, memo)
    copy.map_values = copy_stored(m.map_values, memo)
    copy.optional_values = copy_stored(m.optional_values, memo)
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_MapProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(MapProto)
    copy.name = m.name
    copy.key_type = m.key_type
    copy.keys = m.keys[:] if type(m.keys) is list else copy_stored(m.keys, memo)
    copy.string_keys = (
        m.string_keys[:] if type(m.string_keys) is list else copy_stored(m.string_keys, memo)
    )
    copy.values = (
        None
        if m.values is None
        else copy_SequenceProto(m.values, memo)
        if type(m.values) is SequenceProto
        else copy_stored(m.values, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy


def copy_OptionalProto(m: Any, memo: Memo) -> Any:
    copy: Any = _new(OptionalProto)
    copy.name = m.name
    copy.elem_type = m.elem_type
    copy.tensor_value = (
        None
        if m.tensor_value is None
        else copy_TensorProto(m.tensor_value, memo)
        if type(m.tensor_value) is TensorProto
        else copy_stored(m.tensor_value, memo)
    )
    copy.sparse_tensor_value = (
        None
        if m.sparse_tensor_value is None
        else copy_SparseTensorProto(m.sparse_tensor_value, memo)
        if type(m.sparse_tensor_value) is SparseTensorProto
        else copy_stored(m.sparse_tensor_value, memo)
    )
    copy.sequence_value = (
        None
        if m.sequence_value is None
        else copy_SequenceProto(m.sequence_value, memo)
        if type(m.sequence_value) is SequenceProto
        else copy_stored(m.sequence_value, memo)
    )
    copy.map_value = (
        None
        if m.map_value is None
        else copy_MapProto(m.map_value, memo)
        if type(m.map_value) is MapProto
        else copy_stored(m.map_value, memo)
    )
    copy.optional_value = (
        None
        if m.optional_value is None
        else copy_OptionalProto(m.optional_value, memo)
        if type(m.optional_value) is OptionalProto
        else copy_stored(m.optional_value, memo)
    )
    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""
    copy._watcher = None
    return copy
