# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Gives each message class its fields and its codec."""

from onnxtyped._wire.fields import Field, register
from onnxtyped_generated import copiers, decoders, encoders, messages

register(
    messages.AttributeProto,
    decoders.read_AttributeProto,
    encoders.write_AttributeProto,
    copiers.copy_AttributeProto,
    Field("name", 1, "string", watched=True),
    Field("f", 2, "float", watched=True),
    Field("i", 3, "int64", watched=True),
    Field("s", 4, "bytes", deferred=True, watched=True),
    Field("t", 5, "message", messages.TensorProto, watched=True),
    Field("g", 6, "message", messages.GraphProto, watched=True),
    Field("floats", 7, "float", repeated=True, deferred=True, watched=True),
    Field("ints", 8, "int64", repeated=True, deferred=True, watched=True),
    Field("strings", 9, "bytes", repeated=True, deferred=True, watched=True),
    Field(
        "tensors", 10, "message", messages.TensorProto, repeated=True, deferred=True, watched=True
    ),
    Field("graphs", 11, "message", messages.GraphProto, repeated=True, deferred=True, watched=True),
    Field("doc_string", 13, "string"),
    Field("tp", 14, "message", messages.TypeProto, watched=True),
    Field(
        "type_protos", 15, "message", messages.TypeProto, repeated=True, deferred=True, watched=True
    ),
    Field("type", 20, "enum", messages.AttributeType, watched=True),
    Field("ref_attr_name", 21, "string", watched=True),
    Field("sparse_tensor", 22, "message", messages.SparseTensorProto, watched=True),
    Field(
        "sparse_tensors",
        23,
        "message",
        messages.SparseTensorProto,
        repeated=True,
        deferred=True,
        watched=True,
    ),
)
register(
    messages.ValueInfoProto,
    decoders.read_ValueInfoProto,
    encoders.write_ValueInfoProto,
    copiers.copy_ValueInfoProto,
    Field("name", 1, "string", watched=True),
    Field("type", 2, "message", messages.TypeProto, deferred=True, watched=True),
    Field("doc_string", 3, "string"),
    Field(
        "metadata_props",
        4,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        deferred=True,
    ),
)
register(
    messages.NodeProto,
    decoders.read_NodeProto,
    encoders.write_NodeProto,
    copiers.copy_NodeProto,
    Field("input", 1, "string", repeated=True, watched=True),
    Field("output", 2, "string", repeated=True, watched=True),
    Field("name", 3, "string", watched=True),
    Field("op_type", 4, "string", watched=True),
    Field("attribute", 5, "message", messages.AttributeProto, repeated=True, watched=True),
    Field("doc_string", 6, "string"),
    Field("domain", 7, "string", watched=True),
    Field("overload", 8, "string", watched=True),
    Field(
        "metadata_props",
        9,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        deferred=True,
    ),
    Field(
        "device_configurations",
        10,
        "message",
        messages.NodeDeviceConfigurationProto,
        repeated=True,
        deferred=True,
        watched=True,
    ),
)
register(
    messages.IntIntListEntryProto,
    decoders.read_IntIntListEntryProto,
    encoders.write_IntIntListEntryProto,
    copiers.copy_IntIntListEntryProto,
    Field("key", 1, "int64"),
    Field("value", 2, "int64", repeated=True),
)
register(
    messages.NodeDeviceConfigurationProto,
    decoders.read_NodeDeviceConfigurationProto,
    encoders.write_NodeDeviceConfigurationProto,
    copiers.copy_NodeDeviceConfigurationProto,
    Field("configuration_id", 1, "string"),
    Field("sharding_spec", 2, "message", messages.ShardingSpecProto, repeated=True, watched=True),
    Field("pipeline_stage", 3, "int32"),
)
register(
    messages.ShardingSpecProto,
    decoders.read_ShardingSpecProto,
    encoders.write_ShardingSpecProto,
    copiers.copy_ShardingSpecProto,
    Field("tensor_name", 1, "string", watched=True),
    Field("device", 2, "int64", repeated=True),
    Field("index_to_device_group_map", 3, "message", messages.IntIntListEntryProto, repeated=True),
    Field("sharded_dim", 4, "message", messages.ShardedDimProto, repeated=True),
)
register(
    messages.ShardedDimProto,
    decoders.read_ShardedDimProto,
    encoders.write_ShardedDimProto,
    copiers.copy_ShardedDimProto,
    Field("axis", 1, "int64"),
    Field("simple_sharding", 2, "message", messages.SimpleShardedDimProto, repeated=True),
)
register(
    messages.SimpleShardedDimProto,
    decoders.read_SimpleShardedDimProto,
    encoders.write_SimpleShardedDimProto,
    copiers.copy_SimpleShardedDimProto,
    Field("dim_value", 1, "int64", oneof="dim"),
    Field("dim_param", 2, "string", oneof="dim"),
    Field("num_shards", 3, "int64"),
)
register(
    messages.TrainingInfoProto,
    decoders.read_TrainingInfoProto,
    encoders.write_TrainingInfoProto,
    copiers.copy_TrainingInfoProto,
    Field("initialization", 1, "message", messages.GraphProto, watched=True),
    Field("algorithm", 2, "message", messages.GraphProto, watched=True),
    Field(
        "initialization_binding",
        3,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        watched=True,
    ),
    Field(
        "update_binding", 4, "message", messages.StringStringEntryProto, repeated=True, watched=True
    ),
)
register(
    messages.ModelProto,
    decoders.read_ModelProto,
    encoders.write_ModelProto,
    copiers.copy_ModelProto,
    Field("ir_version", 1, "int64"),
    Field("producer_name", 2, "string"),
    Field("producer_version", 3, "string"),
    Field("domain", 4, "string"),
    Field("model_version", 5, "int64"),
    Field("doc_string", 6, "string"),
    Field("graph", 7, "message", messages.GraphProto),
    Field("opset_import", 8, "message", messages.OperatorSetIdProto, repeated=True),
    Field("metadata_props", 14, "message", messages.StringStringEntryProto, repeated=True),
    Field("training_info", 20, "message", messages.TrainingInfoProto, repeated=True, watched=True),
    Field("functions", 25, "message", messages.FunctionProto, repeated=True, watched=True),
    Field("configuration", 26, "message", messages.DeviceConfigurationProto, repeated=True),
)
register(
    messages.DeviceConfigurationProto,
    decoders.read_DeviceConfigurationProto,
    encoders.write_DeviceConfigurationProto,
    copiers.copy_DeviceConfigurationProto,
    Field("name", 1, "string"),
    Field("num_devices", 2, "int32"),
    Field("device", 3, "string", repeated=True),
)
register(
    messages.StringStringEntryProto,
    decoders.read_StringStringEntryProto,
    encoders.write_StringStringEntryProto,
    copiers.copy_StringStringEntryProto,
    Field("key", 1, "string", watched=True),
    Field("value", 2, "string", watched=True),
)
register(
    messages.TensorAnnotation,
    decoders.read_TensorAnnotation,
    encoders.write_TensorAnnotation,
    copiers.copy_TensorAnnotation,
    Field("tensor_name", 1, "string", watched=True),
    Field(
        "quant_parameter_tensor_names",
        2,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        watched=True,
    ),
)
register(
    messages.GraphProto,
    decoders.read_GraphProto,
    encoders.write_GraphProto,
    copiers.copy_GraphProto,
    Field("node", 1, "message", messages.NodeProto, repeated=True, watched=True),
    Field("name", 2, "string"),
    Field("initializer", 5, "message", messages.TensorProto, repeated=True, watched=True),
    Field("doc_string", 10, "string"),
    Field("input", 11, "message", messages.ValueInfoProto, repeated=True, watched=True),
    Field("output", 12, "message", messages.ValueInfoProto, repeated=True, watched=True),
    Field("value_info", 13, "message", messages.ValueInfoProto, repeated=True, watched=True),
    Field(
        "quantization_annotation",
        14,
        "message",
        messages.TensorAnnotation,
        repeated=True,
        watched=True,
    ),
    Field(
        "sparse_initializer", 15, "message", messages.SparseTensorProto, repeated=True, watched=True
    ),
    Field("metadata_props", 16, "message", messages.StringStringEntryProto, repeated=True),
)
register(
    messages.TensorProtoSegment,
    decoders.read_TensorProtoSegment,
    encoders.write_TensorProtoSegment,
    copiers.copy_TensorProtoSegment,
    Field("begin", 1, "int64", watched=True),
    Field("end", 2, "int64", watched=True),
)
register(
    messages.TensorProto,
    decoders.read_TensorProto,
    encoders.write_TensorProto,
    copiers.copy_TensorProto,
    Field("dims", 1, "int64", repeated=True, watched=True),
    Field("data_type", 2, "int32", messages.DataType, watched=True),
    Field("segment", 3, "message", messages.TensorProtoSegment),
    Field("float_data", 4, "float", repeated=True, deferred=True, watched=True),
    Field("int32_data", 5, "int32", repeated=True, deferred=True, watched=True),
    Field("string_data", 6, "bytes", repeated=True, deferred=True, watched=True),
    Field("int64_data", 7, "int64", repeated=True, deferred=True, watched=True),
    Field("name", 8, "string", watched=True),
    Field("raw_data", 9, "bytes", deferred=True, watched=True),
    Field("double_data", 10, "double", repeated=True, deferred=True, watched=True),
    Field("uint64_data", 11, "uint64", repeated=True, deferred=True, watched=True),
    Field("doc_string", 12, "string"),
    Field(
        "external_data",
        13,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        deferred=True,
        watched=True,
    ),
    Field("data_location", 14, "enum", messages.DataLocation, watched=True),
    Field(
        "metadata_props",
        16,
        "message",
        messages.StringStringEntryProto,
        repeated=True,
        deferred=True,
    ),
)
register(
    messages.SparseTensorProto,
    decoders.read_SparseTensorProto,
    encoders.write_SparseTensorProto,
    copiers.copy_SparseTensorProto,
    Field("values", 1, "message", messages.TensorProto, watched=True),
    Field("indices", 2, "message", messages.TensorProto, watched=True),
    Field("dims", 3, "int64", repeated=True, watched=True),
)
register(
    messages.TensorShapeProtoDimension,
    decoders.read_TensorShapeProtoDimension,
    encoders.write_TensorShapeProtoDimension,
    copiers.copy_TensorShapeProtoDimension,
    Field("dim_value", 1, "int64", oneof="value", watched=True),
    Field("dim_param", 2, "string", oneof="value", watched=True),
    Field("denotation", 3, "string"),
)
register(
    messages.TensorShapeProto,
    decoders.read_TensorShapeProto,
    encoders.write_TensorShapeProto,
    copiers.copy_TensorShapeProto,
    Field("dim", 1, "message", messages.TensorShapeProtoDimension, repeated=True, watched=True),
)
register(
    messages.TypeProtoTensor,
    decoders.read_TypeProtoTensor,
    encoders.write_TypeProtoTensor,
    copiers.copy_TypeProtoTensor,
    Field("elem_type", 1, "int32", messages.DataType, watched=True),
    Field("shape", 2, "message", messages.TensorShapeProto, watched=True),
)
register(
    messages.TypeProtoSequence,
    decoders.read_TypeProtoSequence,
    encoders.write_TypeProtoSequence,
    copiers.copy_TypeProtoSequence,
    Field("elem_type", 1, "message", messages.TypeProto, watched=True),
)
register(
    messages.TypeProtoMap,
    decoders.read_TypeProtoMap,
    encoders.write_TypeProtoMap,
    copiers.copy_TypeProtoMap,
    Field("key_type", 1, "int32", messages.DataType, watched=True),
    Field("value_type", 2, "message", messages.TypeProto, watched=True),
)
register(
    messages.TypeProtoOptional,
    decoders.read_TypeProtoOptional,
    encoders.write_TypeProtoOptional,
    copiers.copy_TypeProtoOptional,
    Field("elem_type", 1, "message", messages.TypeProto, watched=True),
)
register(
    messages.TypeProtoSparseTensor,
    decoders.read_TypeProtoSparseTensor,
    encoders.write_TypeProtoSparseTensor,
    copiers.copy_TypeProtoSparseTensor,
    Field("elem_type", 1, "int32", messages.DataType, watched=True),
    Field("shape", 2, "message", messages.TensorShapeProto, watched=True),
)
register(
    messages.TypeProtoOpaque,
    decoders.read_TypeProtoOpaque,
    encoders.write_TypeProtoOpaque,
    copiers.copy_TypeProtoOpaque,
    Field("domain", 1, "string", watched=True),
    Field("name", 2, "string", watched=True),
)
register(
    messages.TypeProto,
    decoders.read_TypeProto,
    encoders.write_TypeProto,
    copiers.copy_TypeProto,
    Field("tensor_type", 1, "message", messages.TypeProtoTensor, oneof="value", watched=True),
    Field("sequence_type", 4, "message", messages.TypeProtoSequence, oneof="value", watched=True),
    Field("map_type", 5, "message", messages.TypeProtoMap, oneof="value", watched=True),
    Field("denotation", 6, "string"),
    Field("opaque_type", 7, "message", messages.TypeProtoOpaque, oneof="value", watched=True),
    Field(
        "sparse_tensor_type",
        8,
        "message",
        messages.TypeProtoSparseTensor,
        oneof="value",
        watched=True,
    ),
    Field("optional_type", 9, "message", messages.TypeProtoOptional, oneof="value", watched=True),
)
register(
    messages.OperatorSetIdProto,
    decoders.read_OperatorSetIdProto,
    encoders.write_OperatorSetIdProto,
    copiers.copy_OperatorSetIdProto,
    Field("domain", 1, "string", watched=True),
    Field("version", 2, "int64", watched=True),
)
register(
    messages.FunctionProto,
    decoders.read_FunctionProto,
    encoders.write_FunctionProto,
    copiers.copy_FunctionProto,
    Field("name", 1, "string", watched=True),
    Field("input", 4, "string", repeated=True, watched=True),
    Field("output", 5, "string", repeated=True, watched=True),
    Field("attribute", 6, "string", repeated=True, watched=True),
    Field("node", 7, "message", messages.NodeProto, repeated=True, watched=True),
    Field("doc_string", 8, "string"),
    Field("opset_import", 9, "message", messages.OperatorSetIdProto, repeated=True, watched=True),
    Field("domain", 10, "string", watched=True),
    Field("attribute_proto", 11, "message", messages.AttributeProto, repeated=True, watched=True),
    Field("value_info", 12, "message", messages.ValueInfoProto, repeated=True, watched=True),
    Field("overload", 13, "string", watched=True),
    Field("metadata_props", 14, "message", messages.StringStringEntryProto, repeated=True),
)
register(
    messages.SequenceProto,
    decoders.read_SequenceProto,
    encoders.write_SequenceProto,
    copiers.copy_SequenceProto,
    Field("name", 1, "string"),
    Field("elem_type", 2, "int32", messages.SequenceProtoDataType),
    Field("tensor_values", 3, "message", messages.TensorProto, repeated=True),
    Field("sparse_tensor_values", 4, "message", messages.SparseTensorProto, repeated=True),
    Field("sequence_values", 5, "message", messages.SequenceProto, repeated=True),
    Field("map_values", 6, "message", messages.MapProto, repeated=True),
    Field("optional_values", 7, "message", messages.OptionalProto, repeated=True),
)
register(
    messages.MapProto,
    decoders.read_MapProto,
    encoders.write_MapProto,
    copiers.copy_MapProto,
    Field("name", 1, "string"),
    Field("key_type", 2, "int32", messages.DataType),
    Field("keys", 3, "int64", repeated=True),
    Field("string_keys", 4, "bytes", repeated=True),
    Field("values", 5, "message", messages.SequenceProto),
)
register(
    messages.OptionalProto,
    decoders.read_OptionalProto,
    encoders.write_OptionalProto,
    copiers.copy_OptionalProto,
    Field("name", 1, "string"),
    Field("elem_type", 2, "int32", messages.OptionalProtoDataType),
    Field("tensor_value", 3, "message", messages.TensorProto),
    Field("sparse_tensor_value", 4, "message", messages.SparseTensorProto),
    Field("sequence_value", 5, "message", messages.SequenceProto),
    Field("map_value", 6, "message", messages.MapProto),
    Field("optional_value", 7, "message", messages.OptionalProto),
)
