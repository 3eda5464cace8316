import copy
import dataclasses
import gc
import math
import pickle
import struct

import betterproto2
import numpy as np
import onnx
import pytest
from google.protobuf.message import DecodeError as TheirError

import onnxtyped as ot
from onnxtyped import errors, proto
from tests.support import SAMPLE, nested, varint


def test_backend_models_round_trip_byte_for_byte(backend_models):
    for path in backend_models:
        data = path.read_bytes()
        assert ot.encode(ot.decode(proto.ModelProto, data)) == data, path


def test_real_models_come_back_as_onnx_writes_them(real_models):
    for path in real_models:
        data = path.read_bytes()
        expected = onnx.ModelProto.FromString(data).SerializeToString()
        assert bytes(proto.ModelProto.parse(data)) == expected, path


ODD = {
    "zeros are present": ("AttributeProto", "0a00 1500000000 1800 2200 a00100"),
    "unknown enum value": ("AttributeProto", "a00163 0a0161 a00101"),
    "enum wider than 32 bits": ("AttributeProto", "a0018180808010"),
    "signalling NaNs": ("AttributeProto", "150100807f 3d010080ff"),
    "packed ints": ("AttributeProto", "4203018002 4005"),
    "padded tag and length": ("TensorProto", "8880808000 01 428180808000 61"),
    "padded packed entry": ("TensorProto", "3a03 818000"),
    "five-byte negative int32": ("TensorProto", "10ffffffff0f 2a05ffffffff0f"),
    "bits past 64": ("TensorProto", "08ffffffffffffffffff7f"),
    "unpacked data": ("TensorProto", "250000803f 250100807f 2801 5801 51000000000000f03f"),
    "empty packed list": ("TensorProto", "2200 0a00"),
    "wrong wire type": ("TensorProto", "4001 0d00000000 0801"),
    "nested groups": ("TensorProto", "fb01 0b 0801 0c fc01 0802"),
    "merged message": ("TensorProto", "1a020801 1a021002"),
    "last oneof member wins": ("TypeProto", "0a020801 2200 0a021200"),
    "merged shared type": ("ValueInfoProto", "12040a020801 12040a021200"),
    "a node's fields out of order": ("NodeProto", "220141 1a016e 120162 0a0161 220142 0a0163"),
    "text that is not UTF-8": ("NodeProto", "1a03ffc328"),
}


@pytest.mark.parametrize(("name", "text"), ODD.values(), ids=ODD)
def test_odd_encodings_come_back_as_onnx_writes_them(name, text):
    data = bytes.fromhex(text)
    expected = getattr(onnx, name).FromString(data).SerializeToString()
    message = ot.decode(getattr(proto, name), data)
    assert ot.encode(message) == expected
    for field in dataclasses.fields(message):  # the same once every field has been touched
        setattr(message, field.name, getattr(message, field.name))
    clones = copy.copy(message), copy.deepcopy(message), pickle.loads(pickle.dumps(message))
    for clone in (message, *clones, dataclasses.replace(message)):
        assert bytes(clone) == expected
        assert clone == message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0000", "number 0"),
        ("0e00", "wire type 6"),
        ("0c", "never began"),
        ("fb01 0800 fc02", "never began"),
        ("fb01 0800", "truncated"),
        ("08ffffffffffffffffffff01", "more than 10 bytes"),
        ("8880808010 01", "out of range"),
        ("42818080808000 61", "more than 5 bytes"),
        ("2203000000", "whole number of float"),
        ("3a0180", "whole number of int64"),
        ("3a0b" + "80" * 10 + "01", "whole number of int64"),
        ("420561", "truncated"),
        ("25000080", "truncated"),
        ("1a01 0801", "past the end of the message"),
    ],
)
def test_what_onnx_refuses_is_refused_with_its_cause(text, cause):
    with pytest.raises(TheirError):
        onnx.TensorProto.FromString(bytes.fromhex(text))
    with pytest.raises(errors.DecodeError, match=cause):
        ot.decode(proto.TensorProto, bytes.fromhex(text))


@pytest.mark.parametrize("inner", ["2a2001", "222000000000", "0a2001"])
def test_a_list_in_a_message_that_overruns_the_data_is_refused(inner):
    with pytest.raises(errors.DecodeError, match="truncated"):
        ot.decode(proto.SparseTensorProto, bytes.fromhex("0a7f" + inner))


def test_damage_is_reported_with_offset_and_path():
    data = nested(7, nested(1, b"") + nested(1, nested(5, b"\x18\x01\x0f")))
    with pytest.raises(errors.DecodeError, match=r"at byte 10, in graph\.node\[1\]") as caught:
        ot.decode(proto.ModelProto, data)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.offset, error.path) == (10, "graph.node[1].attribute[0]")


def test_every_truncation_agrees_with_onnx():
    data = SAMPLE.read_bytes()
    for size in range(len(data)):
        try:
            onnx.ModelProto.FromString(data[:size])
        except TheirError:
            with pytest.raises(errors.DecodeError, match="truncated"):
                ot.decode(proto.ModelProto, data[:size])
        else:
            assert ot.encode(ot.decode(proto.ModelProto, data[:size])) == data[:size]


@pytest.mark.parametrize("field", ["int32_data", "int64_data", "uint64_data"])
@pytest.mark.parametrize("padded", [False, True])
@pytest.mark.parametrize("packed", [False, True])
def test_long_varint_lists_equal_onnx(field, padded, packed):
    random = np.random.default_rng(1)
    numbers = random.integers(-(2**63), 2**63, 40_000) >> random.integers(0, 64, 40_000)
    if field == "int32_data" and not padded:
        numbers = numbers.astype(np.int32)
    items = [varint(int(n)) for n in numbers] + [b"\x81\x80\x00"] * padded
    number = onnx.TensorProto.DESCRIPTOR.fields_by_name[field].number
    tag = varint(number << 3)
    data = nested(number, b"".join(items)) if packed else tag + tag.join(items)
    theirs, ours = onnx.TensorProto.FromString(data), ot.decode(proto.TensorProto, data)
    assert ot.encode(ours) == theirs.SerializeToString()
    assert getattr(ours, field) == list(getattr(theirs, field))


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("ints", [i * 64 % 9001 - 5 for i in range(9000)]),
        ("ints", [64] * 9000),
        ("ints", [i * 64 % 9001 - 5 for i in range(90_000)]),
        ("strings", [b"LEAF", b""] * 40_000 + [b"J\x00", b"x" * 200, b"J" * 74] + [b"a"] * 9000),
        ("floats", [i / 4 for i in range(9000)]),
        ("strings", [b"LEAF", b"", b"BRANCH_LEQ"] * 3000),
        ("strings", [b"J\x01J", b"J" * 74, b"x" * 200, b"a"] * 900),
    ],
)
def test_long_unpacked_attributes_equal_onnx(field, values):
    data = onnx.AttributeProto(name="a", doc_string="@@", **{field: values}).SerializeToString()
    data += varint(1032 << 3) + b"\x01"  # an unknown tag whose last byte is the tag of `ints`
    ours = ot.decode(proto.AttributeProto, data)
    assert ot.encode(ours) == data
    assert getattr(ours, field) == values
    assert ot.encode(ours) == data


@pytest.mark.parametrize("odd", [None, -129, 128, 255, -(2**31), -(2**14) - 1, 2**31 - 1])
def test_one_entry_outside_int8_among_many_is_read_right(odd):
    values = [*range(-128, 128)] * 20
    values[3000] = odd or 0
    data = onnx.TensorProto(int32_data=values).SerializeToString()
    assert ot.decode(proto.TensorProto, data).int32_data == values


@pytest.mark.parametrize("item", [b"\x40" + b"\x80" * 10 + b"\x00", b"\x40\x80", b"\x4a\x05a"])
def test_a_damaged_item_after_a_long_unpacked_run_is_refused(item):
    run = b"\x40\x81\x01" if item[0] == 0x40 else b"\x4a\x02ab"
    with pytest.raises(errors.DecodeError):
        ot.decode(proto.AttributeProto, run * 50_000 + item)


def test_nan_payloads_survive_a_list():
    data = nested(4, struct.pack("<3I", 0x7F800001, 0xFFC12345, 0x3F800000))
    tensor = ot.decode(proto.TensorProto, data)
    assert math.isnan(tensor.float_data[0])
    tensor.float_data[2] = 2.0
    assert ot.encode(tensor) == data[:-4] + struct.pack("<f", 2.0)


def test_equal_types_do_not_alias():
    info = nested(13, nested(2, nested(1, b"\x08\x01")))
    graph = ot.decode(proto.GraphProto, info * 3)
    clone = copy.deepcopy(graph)
    graph.value_info[1].type.tensor_type.elem_type = ot.DataType.INT8
    assert [i.type.tensor_type.elem_type for i in graph.value_info] == [1, 3, 1]
    assert bytes(clone) == info * 3


def test_equal_attributes_do_not_alias():
    tensor, graph = nested(5, b"\x08\x01\xf8\x01\x07"), nested(6, nested(1, nested(1, b"x")))
    node = nested(1, nested(5, tensor + graph + b"\x40\x02"))
    decoded = ot.decode(proto.GraphProto, node * 3)
    for changed in (0, 1):
        attribute = decoded.node[changed].attribute[0]
        attribute.ints.append(3)
        attribute.t.dims.append(5)
        attribute.g.node[0].input[0] = "y"
        assert nested(1, bytes(decoded.node[changed + 1])) == node


def test_equal_attributes_each_find_their_side_file(tmp_path):
    where = [proto.StringStringEntryProto(key="location", value="w")]
    tensor = proto.TensorProto(dims=[1], data_type=1, data_location=1, external_data=where)
    node = proto.NodeProto(attribute=[proto.AttributeProto(name="value", t=tensor)])
    (tmp_path / "w").write_bytes(struct.pack("<f", 2.5))
    (tmp_path / "m").write_bytes(bytes(proto.ModelProto(graph=proto.GraphProto(node=[node] * 2))))
    nodes = ot.load(tmp_path / "m").graph.nodes
    assert [node.attributes["value"].value.numpy().tolist() for node in nodes] == [[2.5], [2.5]]


@pytest.mark.parametrize(
    ("message", "path", "cause"),
    [
        (
            proto.GraphProto(node=[proto.NodeProto(), proto.NodeProto(name=3)]),
            "node[1].name",
            "expected str",
        ),
        (proto.NodeProto(input="abc"), "input", "expected a list"),
        (proto.NodeProto(input=["a", None]), "input[1]", "expected str"),
        (proto.NodeProto(name="\ud800"), "name", "surrogate"),
        (proto.NodeProto(attribute=[proto.NodeProto()]), "attribute[0]", "expected AttributeProto"),
        (proto.TensorProto(int32_data=[0, 2**31]), "int32_data[1]", "out of range"),
        (proto.TensorProto(uint64_data=[-1]), "uint64_data[0]", "out of range"),
        (proto.TensorProto(dims=[1.0]), "dims[0]", "expected int"),
        (proto.TensorProto(float_data=[1.0, "2"]), "float_data[1]", "expected float"),
        (proto.TensorProto(raw_data="text"), "raw_data", "expected bytes"),
        (proto.TensorProto(data_type=ot.AttributeType.FLOAT), "data_type", "expected DataType"),
        (proto.AttributeProto(f=1e39), "f", "out of range"),
        (proto.AttributeProto(type=ot.AttributeType(99)), "type", "out of range"),
        (
            proto.TensorShapeProto(
                dim=[proto.TensorShapeProto.Dimension(dim_value=1, dim_param="n")]
            ),
            "dim[0]",
            "oneof",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_value_is_refused_with_its_path(message, path, cause):
    with pytest.raises(errors.EncodeError, match=cause) as caught:
        ot.encode(message)
    assert caught.value.path == path
    assert path in str(caught.value)


def test_a_message_that_contains_itself_is_refused():
    sequence = proto.SequenceProto()
    sequence.sequence_values.append(sequence)
    with pytest.raises(errors.EncodeError, match="contains itself"):
        ot.encode(sequence)


def test_messages_behave_like_plain_dataclasses():
    tensor = proto.TensorProto(name="w", raw_data=b"secret" * 1000, data_type=ot.DataType(99))
    assert proto.TensorShapeProto()
    assert isinstance(tensor, betterproto2.Message)
    assert repr(tensor) == "TensorProto(data_type=UNKNOWN(99), name='w', raw_data=<6,000 bytes>)"
    assert type(proto.TensorProto.parse(bytes(tensor)).raw_data) is bytes
    assert proto.TensorProto.parse(bytes(tensor)) == tensor
    assert tensor != proto.TensorProto.parse(bytes(tensor) + b"\xf8\x01\x00")
    assert (tensor.is_set("name"), tensor.is_set("float_data")) == (True, False)
    dimension = proto.TensorShapeProto.Dimension(dim_value=0)
    assert betterproto2.which_one_of(dimension, "value") == ("dim_value", 0)
    with pytest.raises(AttributeError):
        tensor.nmae = "x"


def test_enums_go_by_name_and_number():
    assert ot.DataType["FLOAT16"] is ot.DataType(10)
    assert f"{ot.DataType.INT64} {ot.AttributeType(7)}" == "INT64 INTS"
    assert {t.name: int(t) for t in ot.DataType} == dict(onnx.TensorProto.DataType.items())


def sequences(depth):
    data = b""
    for _ in range(depth):
        data = nested(5, data)
    return data


def test_nesting_stops_at_the_limit():
    assert bytes(ot.decode(proto.SequenceProto, sequences(100))) == sequences(100)
    with pytest.raises(errors.LimitError, match=r"limit of 100.*Limits\(depth"):
        ot.decode(proto.SequenceProto, sequences(101))
    deep = ot.decode(proto.SequenceProto, sequences(150), limits=ot.Limits(depth=150))
    assert bytes(pickle.loads(pickle.dumps(deep))) == sequences(150)
    with pytest.raises(errors.LimitError):
        ot.decode(proto.TensorProto, b"\x0b" * 101 + b"\x0c" * 101)


def test_no_depth_limit_is_high_enough_to_crash():
    heads, size = [], 0
    for _ in range(200_000):
        heads.append(b"\x2a" + varint(size))
        size += len(heads[-1])
    with pytest.raises(errors.LimitError, match="recursion limit"):
        ot.decode(proto.SequenceProto, b"".join(reversed(heads)), limits=ot.Limits(depth=10**9))


def test_the_message_count_includes_repeated_types():
    data = nested(13, nested(2, nested(1, b""))) * 10
    assert len(ot.decode(proto.GraphProto, data, limits=ot.Limits(messages=31)).value_info) == 10
    with pytest.raises(errors.LimitError, match="30 messages"):
        ot.decode(proto.GraphProto, data, limits=ot.Limits(messages=30))
    assert gc.isenabled()


def test_the_message_count_includes_repeated_attributes():
    data = nested(1, nested(5, nested(5, b"\x10\x01"))) * 10
    assert len(ot.decode(proto.GraphProto, data, limits=ot.Limits(messages=31)).node) == 10
    with pytest.raises(errors.LimitError, match="30 messages"):
        ot.decode(proto.GraphProto, data, limits=ot.Limits(messages=30))


def test_a_repeated_attribute_does_not_pass_the_depth_limit():
    node = nested(1, nested(5, nested(5, b"")))
    data = node + nested(1, nested(5, nested(6, node)))
    assert bytes(ot.decode(proto.GraphProto, data, limits=ot.Limits(depth=6))) == data
    with pytest.raises(errors.LimitError, match="limit of 5"):
        ot.decode(proto.GraphProto, data, limits=ot.Limits(depth=5))


@pytest.mark.parametrize(("name", "field"), [("AttributeProto", 11), ("ModelProto", 25)])
def test_nested_graphs_and_functions_count_twice(name, field):
    data = nested(field, b"") * 10
    assert bytes(ot.decode(getattr(proto, name), data, limits=ot.Limits(messages=21))) == data
    with pytest.raises(errors.LimitError, match="20 messages"):
        ot.decode(getattr(proto, name), data, limits=ot.Limits(messages=20))


def test_a_flood_of_empty_messages_is_refused_before_it_is_built():
    data, limits = b"\x0a\x00" * 800_000, ot.Limits(messages=800_000)
    gc.collect()
    before = len(gc.get_objects())
    with pytest.raises(errors.LimitError, match="800,000 messages") as caught:
        ot.decode(proto.TensorShapeProto, data, limits=limits)
    assert caught.value.__traceback__  # which keeps all that was built alive
    assert len(gc.get_objects()) - before < 250_000
    assert len(ot.decode(proto.TensorShapeProto, data[2:], limits=limits).dim) == 799_999
