# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Decoders. Each reads `data[pos:end]` into a new message, or into `into`."""

from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.reader import (
    MOST_REMEMBERED,
    SHORT,
    Damaged,
    EnumTable,
    Reader,
    read_head,
    read_short_ints,
)
from onnxtyped._wire.scalars import read_float, to_int32
from onnxtyped._wire.structure import Memo
from onnxtyped_generated.copiers import copy_AttributeProto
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

_new = object.__new__
_NO_FILES: Memo = {}

_AttributeType = EnumTable(AttributeType)
_DataLocation = EnumTable(DataLocation)
_DataType = EnumTable(DataType)
_OptionalProtoDataType = EnumTable(OptionalProtoDataType)
_SequenceProtoDataType = EnumTable(SequenceProtoDataType)


def read_AttributeProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: AttributeProto | None
) -> AttributeProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(AttributeProto)
        m._name = None
        m._f = None
        m._i = None
        m._s = None
        m._t = None
        m._g = None
        m._floats = None
        m._ints = None
        m._strings = None
        m._tensors = None
        m._graphs = None
        m.doc_string = None
        m._tp = None
        m._type_protos = None
        m._type = None
        m._ref_attr_name = None
        m._sparse_tensor = None
        m._sparse_tensors = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            if tag == 160 and n == 1 and data[at] in _AttributeType:
                m._type = _AttributeType[data[at]]
                pos = at + 1
                continue
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 64:  # ints
            ints = m._ints
            if type(ints) is list:
                ints.append(n)
                pos = at
            elif ints is None and end - pos < LARGE:
                m._ints = [n]
                pos = at
            else:
                pos = r.read_other(m, data, pos, end, depth)
        elif tag == 24:  # i
            m._i = n
            pos = at
        elif tag == 42:  # t
            pos = at + n
            m._t = read_TensorProto(r, data, at, pos, depth - 1, m._t)
        elif tag == 21:  # f
            m._f = read_float(data, at - 1)
            pos = at + 3
        elif tag == 34:  # s
            pos = at + n
            m._s = data[at:pos] if n < LARGE else Payload(data, at, n)
        elif tag == 50:  # g
            r.budget -= 1
            pos = at + n
            m._g = read_GraphProto(r, data, at, pos, depth - 1, m._g)
        elif tag == 61:  # floats
            floats = m._floats
            if type(floats) is list:
                floats.append(read_float(data, at - 1))
                pos = at + 3
            elif floats is None and end - pos < LARGE:
                m._floats = [read_float(data, at - 1)]
                pos = at + 3
            else:
                pos = r.read_other(m, data, pos, end, depth)
        elif tag == 74:  # strings
            strings = m._strings
            if type(strings) is list:
                strings.append(data[at : at + n])
                pos = at + n
            elif strings is None and end - pos < LARGE:
                m._strings = [data[at : at + n]]
                pos = at + n
            else:
                pos = r.read_other(m, data, pos, end, depth)
        elif tag == 82:  # tensors
            pos = at + n
            if m._tensors is None:
                m._tensors = []
            m._tensors.append(read_TensorProto(r, data, at, pos, depth - 1, None))
        elif tag == 90:  # graphs
            r.budget -= 1
            pos = at + n
            if m._graphs is None:
                m._graphs = []
            m._graphs.append(read_GraphProto(r, data, at, pos, depth - 1, None))
        elif tag == 106:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 114:  # tp
            pos = at + n
            m._tp = read_TypeProto(r, data, at, pos, depth - 1, m._tp)
        elif tag == 122:  # type_protos
            pos = at + n
            if m._type_protos is None:
                m._type_protos = []
            m._type_protos.append(read_TypeProto(r, data, at, pos, depth - 1, None))
        elif tag == 160 and n in _AttributeType:  # type
            m._type = _AttributeType[n]
            pos = at
        elif tag == 170:  # ref_attr_name
            pos = at + n
            try:
                m._ref_attr_name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._ref_attr_name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 178:  # sparse_tensor
            pos = at + n
            m._sparse_tensor = read_SparseTensorProto(r, data, at, pos, depth - 1, m._sparse_tensor)
        elif tag == 186:  # sparse_tensors
            pos = at + n
            if m._sparse_tensors is None:
                m._sparse_tensors = []
            m._sparse_tensors.append(read_SparseTensorProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_ValueInfoProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: ValueInfoProto | None
) -> ValueInfoProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(ValueInfoProto)
        m._name = None
        m._type = None
        m.doc_string = None
        m._metadata_props = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    tag = data[pos] if pos < end else 0
    if tag == 10 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._name = data[at:pos].decode()
        except UnicodeDecodeError:
            m._name = data[at:pos].decode("utf-8", "surrogateescape")
        tag = data[pos] if pos < end else 0
    if tag == 18 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        key = data[at:pos] if n < 256 and m._type is None else b""
        if (seen := r.shared.get(key)) and seen[1] <= depth and seen[2] <= r.budget:
            m._type = seen[0]
            r.budget -= seen[2]
        else:
            left = r.budget + r.reserve
            m._type = first = read_TypeProto(r, data, at, pos, depth - 1, m.type)
            if key:
                first._is_shared = True
                r.shared[key] = first, depth, left - r.budget - r.reserve
        tag = data[pos] if pos < end else 0
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 18:  # type
            pos = at + n
            key = data[at:pos] if n < 256 and m._type is None else b""
            if (seen := r.shared.get(key)) and seen[1] <= depth and seen[2] <= r.budget:
                m._type = seen[0]
                r.budget -= seen[2]
            else:
                left = r.budget + r.reserve
                m._type = first = read_TypeProto(r, data, at, pos, depth - 1, m.type)
                if key:
                    first._is_shared = True
                    r.shared[key] = first, depth, left - r.budget - r.reserve
        elif tag == 26:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 34:  # metadata_props
            pos = at + n
            if m._metadata_props is None:
                m._metadata_props = []
            m._metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_NodeProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: NodeProto | None
) -> NodeProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(NodeProto)
        m._input = []
        m._output = []
        m._name = None
        m._op_type = None
        m._attribute = []
        m.doc_string = None
        m._domain = None
        m._overload = None
        m._metadata_props = None
        m._device_configurations = None
        m._unknown_fields = b""
        m._watcher = None
        m._made_for = None
    else:
        m = into
    tag = data[pos] if pos < end else 0
    while tag == 10 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._input.append(data[at:pos].decode())
        except UnicodeDecodeError:
            m._input.append(data[at:pos].decode("utf-8", "surrogateescape"))
        tag = data[pos] if pos < end else 0
    while tag == 18 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._output.append(data[at:pos].decode())
        except UnicodeDecodeError:
            m._output.append(data[at:pos].decode("utf-8", "surrogateescape"))
        tag = data[pos] if pos < end else 0
    if tag == 26 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._name = data[at:pos].decode()
        except UnicodeDecodeError:
            m._name = data[at:pos].decode("utf-8", "surrogateescape")
        tag = data[pos] if pos < end else 0
    if tag == 34 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._op_type = data[at:pos].decode()
        except UnicodeDecodeError:
            m._op_type = data[at:pos].decode("utf-8", "surrogateescape")
        tag = data[pos] if pos < end else 0
    while tag == 42 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        key = data[at:pos] if n < 128 else b""
        if (seen := r.attributes.get(key)) and seen[1] <= depth and seen[2] <= r.budget:
            m._attribute.append(copy_AttributeProto(seen[0], _NO_FILES))
            r.budget -= seen[2]
        else:
            left = r.budget + r.reserve
            first = read_AttributeProto(r, data, at, pos, depth - 1, None)
            m._attribute.append(first)
            if key and len(r.attributes) < MOST_REMEMBERED:
                r.attributes[key] = first, depth, left - r.budget - r.reserve
        tag = data[pos] if pos < end else 0
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # input
            pos = at + n
            try:
                m._input.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m._input.append(data[at:pos].decode("utf-8", "surrogateescape"))
        elif tag == 18:  # output
            pos = at + n
            try:
                m._output.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m._output.append(data[at:pos].decode("utf-8", "surrogateescape"))
        elif tag == 34:  # op_type
            pos = at + n
            try:
                m._op_type = data[at:pos].decode()
            except UnicodeDecodeError:
                m._op_type = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 42:  # attribute
            pos = at + n
            key = data[at:pos] if n < 128 else b""
            if (seen := r.attributes.get(key)) and seen[1] <= depth and seen[2] <= r.budget:
                m._attribute.append(copy_AttributeProto(seen[0], _NO_FILES))
                r.budget -= seen[2]
            else:
                left = r.budget + r.reserve
                first = read_AttributeProto(r, data, at, pos, depth - 1, None)
                m._attribute.append(first)
                if key and len(r.attributes) < MOST_REMEMBERED:
                    r.attributes[key] = first, depth, left - r.budget - r.reserve
        elif tag == 26:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 50:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 58:  # domain
            pos = at + n
            try:
                m._domain = data[at:pos].decode()
            except UnicodeDecodeError:
                m._domain = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 66:  # overload
            pos = at + n
            try:
                m._overload = data[at:pos].decode()
            except UnicodeDecodeError:
                m._overload = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 74:  # metadata_props
            pos = at + n
            if m._metadata_props is None:
                m._metadata_props = []
            m._metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        elif tag == 82:  # device_configurations
            pos = at + n
            if m._device_configurations is None:
                m._device_configurations = []
            m._device_configurations.append(
                read_NodeDeviceConfigurationProto(r, data, at, pos, depth - 1, None)
            )
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_IntIntListEntryProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: IntIntListEntryProto | None
) -> IntIntListEntryProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(IntIntListEntryProto)
        m.key = None
        m.value = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # key
            m.key = n
            pos = at
        elif tag == 16:  # value
            m.value.append(n)
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_NodeDeviceConfigurationProto(
    r: Reader,
    data: bytes,
    pos: int,
    end: int,
    depth: int,
    into: NodeDeviceConfigurationProto | None,
) -> NodeDeviceConfigurationProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(NodeDeviceConfigurationProto)
        m.configuration_id = None
        m._sharding_spec = []
        m.pipeline_stage = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # configuration_id
            pos = at + n
            try:
                m.configuration_id = data[at:pos].decode()
            except UnicodeDecodeError:
                m.configuration_id = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 18:  # sharding_spec
            pos = at + n
            m._sharding_spec.append(read_ShardingSpecProto(r, data, at, pos, depth - 1, None))
        elif tag == 24:  # pipeline_stage
            m.pipeline_stage = to_int32(n)
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_ShardingSpecProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: ShardingSpecProto | None
) -> ShardingSpecProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(ShardingSpecProto)
        m._tensor_name = None
        m.device = []
        m.index_to_device_group_map = []
        m.sharded_dim = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # tensor_name
            pos = at + n
            try:
                m._tensor_name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._tensor_name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # device
            m.device.append(n)
            pos = at
        elif tag == 26:  # index_to_device_group_map
            pos = at + n
            m.index_to_device_group_map.append(
                read_IntIntListEntryProto(r, data, at, pos, depth - 1, None)
            )
        elif tag == 34:  # sharded_dim
            pos = at + n
            m.sharded_dim.append(read_ShardedDimProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_ShardedDimProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: ShardedDimProto | None
) -> ShardedDimProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(ShardedDimProto)
        m.axis = None
        m.simple_sharding = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # axis
            m.axis = n
            pos = at
        elif tag == 18:  # simple_sharding
            pos = at + n
            m.simple_sharding.append(read_SimpleShardedDimProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_SimpleShardedDimProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: SimpleShardedDimProto | None
) -> SimpleShardedDimProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(SimpleShardedDimProto)
        m.dim_value = None
        m.dim_param = None
        m.num_shards = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # dim_value
            m.dim_value = n
            m.dim_param = None
            pos = at
        elif tag == 18:  # dim_param
            pos = at + n
            try:
                m.dim_param = data[at:pos].decode()
                m.dim_value = None
            except UnicodeDecodeError:
                m.dim_param = data[at:pos].decode("utf-8", "surrogateescape")
                m.dim_value = None
        elif tag == 24:  # num_shards
            m.num_shards = n
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TrainingInfoProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TrainingInfoProto | None
) -> TrainingInfoProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TrainingInfoProto)
        m._initialization = None
        m._algorithm = None
        m._initialization_binding = []
        m._update_binding = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # initialization
            r.budget -= 1
            pos = at + n
            m._initialization = read_GraphProto(r, data, at, pos, depth - 1, m._initialization)
        elif tag == 18:  # algorithm
            r.budget -= 1
            pos = at + n
            m._algorithm = read_GraphProto(r, data, at, pos, depth - 1, m._algorithm)
        elif tag == 26:  # initialization_binding
            pos = at + n
            m._initialization_binding.append(
                read_StringStringEntryProto(r, data, at, pos, depth - 1, None)
            )
        elif tag == 34:  # update_binding
            pos = at + n
            m._update_binding.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_ModelProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: ModelProto | None
) -> ModelProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(ModelProto)
        m.ir_version = None
        m.producer_name = None
        m.producer_version = None
        m.domain = None
        m.model_version = None
        m.doc_string = None
        m.graph = None
        m.opset_import = []
        m.metadata_props = []
        m._training_info = []
        m._functions = []
        m.configuration = []
        m._unknown_fields = b""
        m._watcher = None
        m._index = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # ir_version
            m.ir_version = n
            pos = at
        elif tag == 18:  # producer_name
            pos = at + n
            try:
                m.producer_name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.producer_name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 26:  # producer_version
            pos = at + n
            try:
                m.producer_version = data[at:pos].decode()
            except UnicodeDecodeError:
                m.producer_version = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 34:  # domain
            pos = at + n
            try:
                m.domain = data[at:pos].decode()
            except UnicodeDecodeError:
                m.domain = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 40:  # model_version
            m.model_version = n
            pos = at
        elif tag == 50:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 58:  # graph
            pos = at + n
            m.graph = read_GraphProto(r, data, at, pos, depth - 1, m.graph)
        elif tag == 66:  # opset_import
            pos = at + n
            m.opset_import.append(read_OperatorSetIdProto(r, data, at, pos, depth - 1, None))
        elif tag == 114:  # metadata_props
            pos = at + n
            m.metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        elif tag == 162:  # training_info
            pos = at + n
            m._training_info.append(read_TrainingInfoProto(r, data, at, pos, depth - 1, None))
        elif tag == 202:  # functions
            r.budget -= 1
            pos = at + n
            m._functions.append(read_FunctionProto(r, data, at, pos, depth - 1, None))
        elif tag == 210:  # configuration
            pos = at + n
            m.configuration.append(read_DeviceConfigurationProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_DeviceConfigurationProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: DeviceConfigurationProto | None
) -> DeviceConfigurationProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(DeviceConfigurationProto)
        m.name = None
        m.num_devices = None
        m.device = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m.name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # num_devices
            m.num_devices = to_int32(n)
            pos = at
        elif tag == 26:  # device
            pos = at + n
            try:
                m.device.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m.device.append(data[at:pos].decode("utf-8", "surrogateescape"))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_StringStringEntryProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: StringStringEntryProto | None
) -> StringStringEntryProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(StringStringEntryProto)
        m._key = None
        m._value = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # key
            pos = at + n
            try:
                m._key = data[at:pos].decode()
            except UnicodeDecodeError:
                m._key = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 18:  # value
            pos = at + n
            try:
                m._value = data[at:pos].decode()
            except UnicodeDecodeError:
                m._value = data[at:pos].decode("utf-8", "surrogateescape")
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TensorAnnotation(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TensorAnnotation | None
) -> TensorAnnotation:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TensorAnnotation)
        m._tensor_name = None
        m._quant_parameter_tensor_names = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # tensor_name
            pos = at + n
            try:
                m._tensor_name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._tensor_name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 18:  # quant_parameter_tensor_names
            pos = at + n
            m._quant_parameter_tensor_names.append(
                read_StringStringEntryProto(r, data, at, pos, depth - 1, None)
            )
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_GraphProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: GraphProto | None
) -> GraphProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(GraphProto)
        m._node = []
        m.name = None
        m._initializer = []
        m.doc_string = None
        m._input = []
        m._output = []
        m._value_info = []
        m._quantization_annotation = []
        m._sparse_initializer = []
        m.metadata_props = []
        m._unknown_fields = b""
        m._watcher = None
        m._index = None
    else:
        m = into
    nodes = m._node
    initializers = m._initializer
    value_infos = m._value_info
    inputs = m._input
    while True:
        if pos >= end:
            break
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            if tag & 0x87 == 2 and data[at] < 128:
                n += (data[at] << 7) - 128
                at += 1
            else:
                tag, n, at = read_head(data, pos, end)
        if tag == 10:  # node
            pos = at + n
            nodes.append(read_NodeProto(r, data, at, pos, depth - 1, None))
        elif tag == 42:  # initializer
            pos = at + n
            initializers.append(read_TensorProto(r, data, at, pos, depth - 1, None))
        elif tag == 106:  # value_info
            pos = at + n
            value_infos.append(read_ValueInfoProto(r, data, at, pos, depth - 1, None))
        elif tag == 90:  # input
            pos = at + n
            inputs.append(read_ValueInfoProto(r, data, at, pos, depth - 1, None))
        elif tag == 18:  # name
            pos = at + n
            try:
                m.name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 82:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 98:  # output
            pos = at + n
            m._output.append(read_ValueInfoProto(r, data, at, pos, depth - 1, None))
        elif tag == 114:  # quantization_annotation
            pos = at + n
            m._quantization_annotation.append(
                read_TensorAnnotation(r, data, at, pos, depth - 1, None)
            )
        elif tag == 122:  # sparse_initializer
            pos = at + n
            m._sparse_initializer.append(read_SparseTensorProto(r, data, at, pos, depth - 1, None))
        elif tag == 130:  # metadata_props
            pos = at + n
            m.metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TensorProtoSegment(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TensorProtoSegment | None
) -> TensorProtoSegment:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TensorProtoSegment)
        m._begin = None
        m._end = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # begin
            m._begin = n
            pos = at
        elif tag == 16:  # end
            m._end = n
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TensorProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TensorProto | None
) -> TensorProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TensorProto)
        m._dims = []
        m._data_type = None
        m.segment = None
        m._float_data = None
        m._int32_data = None
        m._string_data = None
        m._int64_data = None
        m._name = None
        m._raw_data = None
        m._double_data = None
        m._uint64_data = None
        m.doc_string = None
        m._external_data = None
        m._data_location = None
        m._metadata_props = None
        m._unknown_fields = b""
        m._watcher = None
        m._origin = r.origin
    else:
        m = into
    tag = data[pos] if pos < end else 0
    while tag == 8 and (n := data[pos + 1]) < 128:
        at = pos + 2
        m._dims.append(n)
        pos = at
        tag = data[pos] if pos < end else 0
    if tag == 16 and (n := data[pos + 1]) < 128:
        at = pos + 2
        m._data_type = _DataType[n]
        pos = at
        tag = data[pos] if pos < end else 0
    if tag == 66 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        try:
            m._name = data[at:pos].decode()
        except UnicodeDecodeError:
            m._name = data[at:pos].decode("utf-8", "surrogateescape")
        tag = data[pos] if pos < end else 0
    if tag == 74 and (n := data[pos + 1]) < 128:
        at = pos + 2
        pos = at + n
        m._raw_data = data[at:pos] if n < LARGE else Payload(data, at, n)
        tag = data[pos] if pos < end else 0
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # dims
            m._dims.append(n)
            pos = at
        elif tag == 16:  # data_type
            m._data_type = _DataType[n]
            pos = at
        elif tag == 66:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 74:  # raw_data
            pos = at + n
            m._raw_data = data[at:pos] if n < LARGE else Payload(data, at, n)
        elif tag == 26:  # segment
            pos = at + n
            m.segment = read_TensorProtoSegment(r, data, at, pos, depth - 1, m.segment)
        elif tag == 50:  # string_data
            string_data = m._string_data
            if type(string_data) is list:
                string_data.append(data[at : at + n])
                pos = at + n
            elif string_data is None and end - pos < LARGE:
                m._string_data = [data[at : at + n]]
                pos = at + n
            else:
                pos = r.read_other(m, data, pos, end, depth)
        elif tag == 98:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 106:  # external_data
            pos = at + n
            if m._external_data is None:
                m._external_data = []
            m._external_data.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
            r.external[id(m)] = m
        elif tag == 112 and n in _DataLocation:  # data_location
            m._data_location = _DataLocation[n]
            pos = at
        elif tag == 130:  # metadata_props
            pos = at + n
            if m._metadata_props is None:
                m._metadata_props = []
            m._metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        elif tag == 34 and n == 4 and m._float_data is None:  # float_data
            pos = at + n
            m._float_data = [read_float(data, at)]
        elif tag == 42 and 0 < n <= SHORT and m._int32_data is None:  # int32_data
            pos = at + n
            m._int32_data = read_short_ints(data[at:pos], "int32")
        elif tag == 58 and 0 < n <= SHORT and m._int64_data is None:  # int64_data
            pos = at + n
            m._int64_data = read_short_ints(data[at:pos], "int64")
        elif tag == 90 and 0 < n <= SHORT and m._uint64_data is None:  # uint64_data
            pos = at + n
            m._uint64_data = read_short_ints(data[at:pos], "uint64")
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_SparseTensorProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: SparseTensorProto | None
) -> SparseTensorProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(SparseTensorProto)
        m._values = None
        m._indices = None
        m._dims = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # values
            pos = at + n
            m._values = read_TensorProto(r, data, at, pos, depth - 1, m._values)
        elif tag == 18:  # indices
            pos = at + n
            m._indices = read_TensorProto(r, data, at, pos, depth - 1, m._indices)
        elif tag == 24:  # dims
            m._dims.append(n)
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TensorShapeProtoDimension(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TensorShapeProtoDimension | None
) -> TensorShapeProtoDimension:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TensorShapeProtoDimension)
        m._dim_value = None
        m._dim_param = None
        m.denotation = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # dim_value
            m._dim_value = n
            m._dim_param = None
            pos = at
        elif tag == 18:  # dim_param
            pos = at + n
            try:
                m._dim_param = data[at:pos].decode()
                m._dim_value = None
            except UnicodeDecodeError:
                m._dim_param = data[at:pos].decode("utf-8", "surrogateescape")
                m._dim_value = None
        elif tag == 26:  # denotation
            pos = at + n
            try:
                m.denotation = data[at:pos].decode()
            except UnicodeDecodeError:
                m.denotation = data[at:pos].decode("utf-8", "surrogateescape")
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TensorShapeProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TensorShapeProto | None
) -> TensorShapeProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TensorShapeProto)
        m._dim = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # dim
            pos = at + n
            m._dim.append(read_TensorShapeProtoDimension(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoTensor(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoTensor | None
) -> TypeProtoTensor:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoTensor)
        m._elem_type = None
        m._shape = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # elem_type
            m._elem_type = _DataType[n]
            pos = at
        elif tag == 18:  # shape
            pos = at + n
            m._shape = read_TensorShapeProto(r, data, at, pos, depth - 1, m._shape)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoSequence(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoSequence | None
) -> TypeProtoSequence:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoSequence)
        m._elem_type = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # elem_type
            pos = at + n
            m._elem_type = read_TypeProto(r, data, at, pos, depth - 1, m._elem_type)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoMap(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoMap | None
) -> TypeProtoMap:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoMap)
        m._key_type = None
        m._value_type = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # key_type
            m._key_type = _DataType[n]
            pos = at
        elif tag == 18:  # value_type
            pos = at + n
            m._value_type = read_TypeProto(r, data, at, pos, depth - 1, m._value_type)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoOptional(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoOptional | None
) -> TypeProtoOptional:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoOptional)
        m._elem_type = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # elem_type
            pos = at + n
            m._elem_type = read_TypeProto(r, data, at, pos, depth - 1, m._elem_type)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoSparseTensor(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoSparseTensor | None
) -> TypeProtoSparseTensor:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoSparseTensor)
        m._elem_type = None
        m._shape = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 8:  # elem_type
            m._elem_type = _DataType[n]
            pos = at
        elif tag == 18:  # shape
            pos = at + n
            m._shape = read_TensorShapeProto(r, data, at, pos, depth - 1, m._shape)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProtoOpaque(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProtoOpaque | None
) -> TypeProtoOpaque:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProtoOpaque)
        m._domain = None
        m._name = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # domain
            pos = at + n
            try:
                m._domain = data[at:pos].decode()
            except UnicodeDecodeError:
                m._domain = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 18:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_TypeProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: TypeProto | None
) -> TypeProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(TypeProto)
        m._tensor_type = None
        m._sequence_type = None
        m._map_type = None
        m.denotation = None
        m._opaque_type = None
        m._sparse_tensor_type = None
        m._optional_type = None
        m._unknown_fields = b""
        m._watcher = None
        m._is_shared, m._meaning = False, None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # tensor_type
            pos = at + n
            m._tensor_type = read_TypeProtoTensor(r, data, at, pos, depth - 1, m._tensor_type)
            m._sequence_type = None
            m._map_type = None
            m._opaque_type = None
            m._sparse_tensor_type = None
            m._optional_type = None
        elif tag == 34:  # sequence_type
            pos = at + n
            m._sequence_type = read_TypeProtoSequence(r, data, at, pos, depth - 1, m._sequence_type)
            m._tensor_type = None
            m._map_type = None
            m._opaque_type = None
            m._sparse_tensor_type = None
            m._optional_type = None
        elif tag == 42:  # map_type
            pos = at + n
            m._map_type = read_TypeProtoMap(r, data, at, pos, depth - 1, m._map_type)
            m._tensor_type = None
            m._sequence_type = None
            m._opaque_type = None
            m._sparse_tensor_type = None
            m._optional_type = None
        elif tag == 50:  # denotation
            pos = at + n
            try:
                m.denotation = data[at:pos].decode()
            except UnicodeDecodeError:
                m.denotation = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 58:  # opaque_type
            pos = at + n
            m._opaque_type = read_TypeProtoOpaque(r, data, at, pos, depth - 1, m._opaque_type)
            m._tensor_type = None
            m._sequence_type = None
            m._map_type = None
            m._sparse_tensor_type = None
            m._optional_type = None
        elif tag == 66:  # sparse_tensor_type
            pos = at + n
            m._sparse_tensor_type = read_TypeProtoSparseTensor(
                r, data, at, pos, depth - 1, m._sparse_tensor_type
            )
            m._tensor_type = None
            m._sequence_type = None
            m._map_type = None
            m._opaque_type = None
            m._optional_type = None
        elif tag == 74:  # optional_type
            pos = at + n
            m._optional_type = read_TypeProtoOptional(r, data, at, pos, depth - 1, m._optional_type)
            m._tensor_type = None
            m._sequence_type = None
            m._map_type = None
            m._opaque_type = None
            m._sparse_tensor_type = None
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_OperatorSetIdProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: OperatorSetIdProto | None
) -> OperatorSetIdProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(OperatorSetIdProto)
        m._domain = None
        m._version = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # domain
            pos = at + n
            try:
                m._domain = data[at:pos].decode()
            except UnicodeDecodeError:
                m._domain = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # version
            m._version = n
            pos = at
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_FunctionProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: FunctionProto | None
) -> FunctionProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(FunctionProto)
        m._name = None
        m._input = []
        m._output = []
        m._attribute = []
        m._node = []
        m.doc_string = None
        m._opset_import = []
        m._domain = None
        m._attribute_proto = []
        m._value_info = []
        m._overload = None
        m.metadata_props = []
        m._unknown_fields = b""
        m._watcher = None
        m._index = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m._name = data[at:pos].decode()
            except UnicodeDecodeError:
                m._name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 34:  # input
            pos = at + n
            try:
                m._input.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m._input.append(data[at:pos].decode("utf-8", "surrogateescape"))
        elif tag == 42:  # output
            pos = at + n
            try:
                m._output.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m._output.append(data[at:pos].decode("utf-8", "surrogateescape"))
        elif tag == 50:  # attribute
            pos = at + n
            try:
                m._attribute.append(data[at:pos].decode())
            except UnicodeDecodeError:
                m._attribute.append(data[at:pos].decode("utf-8", "surrogateescape"))
        elif tag == 58:  # node
            pos = at + n
            m._node.append(read_NodeProto(r, data, at, pos, depth - 1, None))
        elif tag == 66:  # doc_string
            pos = at + n
            try:
                m.doc_string = data[at:pos].decode()
            except UnicodeDecodeError:
                m.doc_string = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 74:  # opset_import
            pos = at + n
            m._opset_import.append(read_OperatorSetIdProto(r, data, at, pos, depth - 1, None))
        elif tag == 82:  # domain
            pos = at + n
            try:
                m._domain = data[at:pos].decode()
            except UnicodeDecodeError:
                m._domain = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 90:  # attribute_proto
            pos = at + n
            m._attribute_proto.append(read_AttributeProto(r, data, at, pos, depth - 1, None))
        elif tag == 98:  # value_info
            pos = at + n
            m._value_info.append(read_ValueInfoProto(r, data, at, pos, depth - 1, None))
        elif tag == 106:  # overload
            pos = at + n
            try:
                m._overload = data[at:pos].decode()
            except UnicodeDecodeError:
                m._overload = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 114:  # metadata_props
            pos = at + n
            m.metadata_props.append(read_StringStringEntryProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_SequenceProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: SequenceProto | None
) -> SequenceProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(SequenceProto)
        m.name = None
        m.elem_type = None
        m.tensor_values = []
        m.sparse_tensor_values = []
        m.sequence_values = []
        m.map_values = []
        m.optional_values = []
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m.name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # elem_type
            m.elem_type = _SequenceProtoDataType[n]
            pos = at
        elif tag == 26:  # tensor_values
            pos = at + n
            m.tensor_values.append(read_TensorProto(r, data, at, pos, depth - 1, None))
        elif tag == 34:  # sparse_tensor_values
            pos = at + n
            m.sparse_tensor_values.append(read_SparseTensorProto(r, data, at, pos, depth - 1, None))
        elif tag == 42:  # sequence_values
            pos = at + n
            m.sequence_values.append(read_SequenceProto(r, data, at, pos, depth - 1, None))
        elif tag == 50:  # map_values
            pos = at + n
            m.map_values.append(read_MapProto(r, data, at, pos, depth - 1, None))
        elif tag == 58:  # optional_values
            pos = at + n
            m.optional_values.append(read_OptionalProto(r, data, at, pos, depth - 1, None))
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_MapProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: MapProto | None
) -> MapProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(MapProto)
        m.name = None
        m.key_type = None
        m.keys = []
        m.string_keys = []
        m.values = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m.name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # key_type
            m.key_type = _DataType[n]
            pos = at
        elif tag == 24:  # keys
            m.keys.append(n)
            pos = at
        elif tag == 34:  # string_keys
            m.string_keys.append(data[at : at + n])
            pos = at + n
        elif tag == 42:  # values
            pos = at + n
            m.values = read_SequenceProto(r, data, at, pos, depth - 1, m.values)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m


def read_OptionalProto(
    r: Reader, data: bytes, pos: int, end: int, depth: int, into: OptionalProto | None
) -> OptionalProto:
    r.budget -= 1
    if depth < 0 or r.budget < 0:
        r.overdrawn(pos, depth)
    if into is None:
        m = _new(OptionalProto)
        m.name = None
        m.elem_type = None
        m.tensor_value = None
        m.sparse_tensor_value = None
        m.sequence_value = None
        m.map_value = None
        m.optional_value = None
        m._unknown_fields = b""
        m._watcher = None
    else:
        m = into
    while pos < end:
        tag = data[pos]
        n = data[pos + 1]
        at = pos + 2
        if tag > 127 or n > 127:
            tag, n, at = read_head(data, pos, end)
        if tag == 10:  # name
            pos = at + n
            try:
                m.name = data[at:pos].decode()
            except UnicodeDecodeError:
                m.name = data[at:pos].decode("utf-8", "surrogateescape")
        elif tag == 16:  # elem_type
            m.elem_type = _OptionalProtoDataType[n]
            pos = at
        elif tag == 26:  # tensor_value
            pos = at + n
            m.tensor_value = read_TensorProto(r, data, at, pos, depth - 1, m.tensor_value)
        elif tag == 34:  # sparse_tensor_value
            pos = at + n
            m.sparse_tensor_value = read_SparseTensorProto(
                r, data, at, pos, depth - 1, m.sparse_tensor_value
            )
        elif tag == 42:  # sequence_value
            pos = at + n
            m.sequence_value = read_SequenceProto(r, data, at, pos, depth - 1, m.sequence_value)
        elif tag == 50:  # map_value
            pos = at + n
            m.map_value = read_MapProto(r, data, at, pos, depth - 1, m.map_value)
        elif tag == 58:  # optional_value
            pos = at + n
            m.optional_value = read_OptionalProto(r, data, at, pos, depth - 1, m.optional_value)
        else:
            pos = r.read_other(m, data, pos, end, depth)
    if pos != end:
        raise Damaged
    return m
