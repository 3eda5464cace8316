"""The codec against the onnx package, in both directions, for every message."""

import json
import struct

import onnx
import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as F
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass
from hypothesis import given
from hypothesis import strategies as st

import onnxtyped as ot
from onnxtyped import errors, proto
from tests.support import nested, varint


def _descriptors(descriptors):
    for descriptor in descriptors:
        yield descriptor
        yield from _descriptors(descriptor.nested_types)


FILES = onnx.ModelProto.DESCRIPTOR.file, onnx.MapProto.DESCRIPTOR.file
MESSAGES = [d for file in FILES for d in _descriptors(file.message_types_by_name.values())]
every_message = pytest.mark.parametrize("descriptor", MESSAGES, ids=lambda d: d.full_name)

SCALARS = {
    F.TYPE_INT32: st.integers(-(2**31), 2**31 - 1),
    F.TYPE_INT64: st.integers(-(2**63), 2**63 - 1),
    F.TYPE_UINT64: st.integers(0, 2**64 - 1),
    F.TYPE_FLOAT: st.floats(width=32, allow_nan=False),
    F.TYPE_DOUBLE: st.floats(allow_nan=False),
    F.TYPE_STRING: st.text(max_size=5),
    F.TYPE_BYTES: st.binary(max_size=5),
}


def our_class(descriptor):
    return getattr(proto, descriptor.full_name.removeprefix("onnx.").replace(".", ""))


@st.composite
def twins(draw, descriptor, depth=2):
    """The same message, built field by field with each library."""
    ours, theirs, oneofs = {}, {}, set()
    for field in draw(st.lists(st.sampled_from([*descriptor.fields]), unique=True, max_size=5)):
        if field.containing_oneof in oneofs or (field.message_type and not depth):
            continue
        oneofs |= {field.containing_oneof} - {None}
        if field.message_type:
            item = twins(field.message_type, depth - 1)
        else:
            numbers = field.enum_type and st.sampled_from(list(field.enum_type.values_by_number))
            item = (numbers if field.enum_type else SCALARS[field.type]).map(lambda v: (v, v))
        if field.is_repeated:
            pairs = draw(st.lists(item, max_size=3))
            ours[field.name], theirs[field.name] = [p[0] for p in pairs], [p[1] for p in pairs]
        else:
            ours[field.name], theirs[field.name] = draw(item)
    return our_class(descriptor)(**ours), GetMessageClass(descriptor)(**theirs)


@st.composite
def padded(draw, value, most=10):
    data = varint(value)
    extra = min(draw(st.sampled_from([0, 0, 0, 1, 4])), most - len(data))
    return (
        data[:-1] + bytes([data[-1] | 128]) + b"\x80" * (extra - 1) + b"\0" if extra > 0 else data
    )


@st.composite
def wire_data(draw, descriptor, depth=2):
    """Fields in any order, repeated, padded, of wrong wire types, and unknown."""
    numbers = st.one_of(st.integers(0, 30), st.integers(0, 2**64 - 1)).flatmap(padded)
    data = b""
    for field in draw(st.lists(st.sampled_from([*descriptor.fields, None]), max_size=6)):
        number = field.number if field else draw(st.sampled_from([30, 1000, 2**29 - 1]))
        wire_type = draw(st.sampled_from([0, 0, 1, 2, 2, 2, 2, 3, 5]))
        data += draw(padded(number << 3 | wire_type, 5))
        if wire_type == 0:
            data += draw(numbers)
        elif wire_type == 3:
            data += nested(1, b"group") + varint(number << 3 | 4)
        elif wire_type != 2:
            data += struct.pack("<Q", draw(st.integers(0, 2**64 - 1)))[: 8 if wire_type == 1 else 4]
        else:
            content = st.one_of(st.binary(max_size=8), st.lists(numbers, max_size=4).map(b"".join))
            if field and field.message_type:
                content = wire_data(field.message_type, depth - 1) if depth else st.just(b"")
            body = draw(content)
            data += draw(padded(len(body), 5)) + body
    return data


@every_message
@given(data=st.data())
def test_built_messages_agree_with_onnx(descriptor, data):
    ours, theirs = data.draw(twins(descriptor))
    encoded = theirs.SerializeToString()
    assert ot.encode(ours) == encoded
    assert ot.decode(type(ours), encoded) == ours
    assert ot.to_onnx(ours, inline=False) == theirs
    assert ot.encode(ot.from_onnx(theirs)) == encoded
    assert bytes(type(ours).from_json(json_format.MessageToJson(theirs))) == encoded
    assert json.loads(ours.to_json()).keys() == json_format.MessageToDict(theirs).keys()
    assert json_format.Parse(ours.to_json(), type(theirs)()).SerializeToString() == encoded


@every_message
@given(data=st.data())
def test_any_bytes_come_back_as_onnx_writes_them(descriptor, data):
    encoded = data.draw(wire_data(descriptor))
    encoded = encoded[: data.draw(st.sampled_from([None, None, None, -1, -3]))]
    try:
        expected = GetMessageClass(descriptor).FromString(encoded).SerializeToString()
    except DecodeError:
        with pytest.raises(errors.DecodeError):
            ot.decode(our_class(descriptor), encoded)
    else:
        assert ot.encode(ot.decode(our_class(descriptor), encoded)) == expected
