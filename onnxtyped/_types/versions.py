"""The IR version that each element type needs."""

from collections.abc import Iterator

from onnxtyped._types.elements import as_data_type
from onnxtyped._wire.message import Message
from onnxtyped.proto import DataType, TensorProto, TypeProto

FIRST_IR_VERSIONS = {
    DataType[name]: version
    for version, names in {
        4: "BFLOAT16",
        9: "FLOAT8E4M3FN FLOAT8E4M3FNUZ FLOAT8E5M2 FLOAT8E5M2FNUZ",
        10: "INT4 UINT4",
        11: "FLOAT4E2M1",
        12: "FLOAT8E8M0",
        13: "INT2 UINT2",
        14: "FLOAT6E2M3 FLOAT6E3M2",
    }.items()
    for name in names.split()
}


def data_types_in(message: Message | None) -> Iterator[DataType]:
    """The element types that a tensor or a type mentions."""
    if isinstance(message, TensorProto):
        yield as_data_type(message.data_type)
    elif isinstance(message, TypeProto):
        if tensor := message.tensor_type or message.sparse_tensor_type:
            yield as_data_type(tensor.elem_type)
        elif wrapper := message.sequence_type or message.optional_type:
            yield from data_types_in(wrapper.elem_type)
        elif message.map_type:
            yield as_data_type(message.map_type.key_type)
            yield from data_types_in(message.map_type.value_type)
