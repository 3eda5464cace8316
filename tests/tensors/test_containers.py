import numpy as np
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import DataType, errors, proto
from tests.support import PAIR, SAMPLE, floats


def test_nested_python_values_round_trip(tmp_path):
    value = {"a": [floats(1, 2), None], "b": [None]}
    ot.save(ot.from_python(value, name="v"), tmp_path / "v.pb")
    data = ot.load_data(tmp_path / "v.pb")
    assert (type(data), data.name, data.key_type) == (ot.MapData, "v", DataType.STRING)
    assert repr(ot.to_python(data)) == repr(value)


def test_onnx_reads_our_containers():
    sequence = ot.SequenceData.from_items([floats(1), floats(2, 3)])
    assert [a.tolist() for a in numpy_helper.to_list(ot.to_onnx(sequence))] == [[1], [2, 3]]
    mapping = ot.MapData.from_mapping({-1: floats(4)})
    assert numpy_helper.to_dict(ot.to_onnx(mapping))[-1].tolist() == [4]
    assert numpy_helper.to_optional(ot.to_onnx(ot.OptionalData.from_value(None))) is None


def test_the_declared_type_shapes_python_values():
    assert ot.from_python([1, 2], PAIR).numpy(np.float32).tolist() == [1, 2]
    assert ot.from_python([1, 2], ot.OptionalType(PAIR)).value.dtype == DataType.FLOAT
    empty = ot.from_python([], ot.SequenceType(ot.MapType(DataType.INT64, PAIR)))
    assert empty.proto.elem_type == proto.SequenceProtoDataType.MAP
    for value, declared in (
        (300, ot.TensorType(DataType.UINT8)),
        (1e300, PAIR),
        (1, ot.SequenceType(PAIR)),
    ):
        with pytest.raises(errors.TensorError):
            ot.from_python(value, declared)


@pytest.mark.parametrize(
    ("mapping", "key_type", "cause"),
    [
        ({1: 1.0, "a": 2.0}, None, "every key"),
        ({2**63: 1.0}, None, "out of range"),
        ({128: 1.0}, DataType.INT8, "out of range"),
        ({1: 1.0}, DataType.FLOAT, "not a type for keys"),
        ({1: 1.0, 2: {1: 1.0}}, None, "one kind"),
    ],
)
def test_bad_maps_are_refused(mapping, key_type, cause):
    with pytest.raises(errors.TensorError, match=cause):
        ot.MapData.from_mapping(mapping, key_type=key_type)


def test_unsigned_keys_keep_their_top_bit():
    data = ot.MapData.from_mapping({2**64 - 1: 1.0}, key_type=DataType.UINT64)
    assert list(ot.load_data(ot.encode(data))) == [2**64 - 1]


def test_ambiguous_bytes_name_the_candidates():
    data = ot.encode(ot.SequenceData.from_items([floats(1, 2)]))
    with pytest.raises(
        errors.AmbiguousDataError, match="declared=SequenceData or OptionalData"
    ) as e:
        ot.load_data(data)
    assert e.value.candidates == ("SequenceData", "OptionalData")
    assert len(ot.load_data(data, ot.SequenceType(PAIR))) == 1
    assert ot.load_data(data, ot.OptionalData).value.shape == (2,)


def test_a_declared_type_never_misreads():
    two = ot.encode(ot.SequenceData.from_items([floats(1), floats(2)]))
    assert len(ot.load_data(two)) == 2
    tensor = ot.encode(ot.Tensor.from_numpy(floats(1, 2)))
    for data, declared, cause in (
        (two, ot.OptionalData, "is a sequence, not an optional"),
        (two, ot.Tensor, "is a sequence, not a tensor"),
        (two, ot.MapData, "is a sequence, not a map"),
        (two, ot.SequenceType(ot.SequenceType(PAIR)), "holds a tensor where"),
        (tensor, ot.SequenceData, "is a tensor, not a sequence"),
        (SAMPLE, ot.Tensor, "is a model, not a tensor"),
        (SAMPLE, None, "is a model"),
        (SAMPLE, ot.SequenceData, "is a model"),
        (tensor[:-10], None, "needs 2 entries"),
    ):
        with pytest.raises(ot.OnnxError, match=cause):
            ot.load_data(data, declared)


def test_a_tensor_from_a_newer_release_opens_and_keeps_its_bytes():
    known = ot.encode(ot.Tensor.from_numpy(floats(1))) + b"\xf8\x01\x07"
    future = bytes(proto.TensorProto(data_type=DataType(99), raw_data=b"?"))
    assert [ot.encode(ot.load_data(data)) for data in (known, future)] == [known, future]
