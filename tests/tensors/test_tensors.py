import tracemalloc

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import DataType, errors, proto

NUMERIC = [t for t in DataType if t not in (DataType.UNDEFINED, DataType.STRING)]


def sample(dtype, shape):
    numpy_type = onnx.helper.tensor_dtype_to_np_dtype(dtype)
    values = np.random.default_rng(0).integers(-100, 100, shape)
    return np.asarray(np.abs(values) + 1 if "E8M0" in dtype.name else values).astype(numpy_type)


@pytest.mark.parametrize("dtype", NUMERIC, ids=str)
@pytest.mark.parametrize("raw", [True, False])
@pytest.mark.parametrize("shape", [(), (0, 3), (7,), (3, 5), (1001, 3)], ids=str)
def test_every_type_agrees_with_onnx(dtype, raw, shape):
    array = sample(dtype, shape)
    tensor = ot.Tensor.from_numpy(array, "t", raw=raw)
    assert (tensor.name, tensor.dtype, tensor.shape) == ("t", dtype, shape)
    for each in (tensor, ot.load_tensor(ot.encode(tensor))):
        back = each.numpy(array.dtype.type)
        assert (back.dtype, back.shape) == (array.dtype, shape)
        np.testing.assert_array_equal(back, array)
    np.testing.assert_array_equal(numpy_helper.to_array(ot.to_onnx(tensor)), array)
    if raw:
        assert tensor.proto.raw_data == numpy_helper.from_array(array).raw_data
        assert tensor.nbytes == len(tensor.proto.raw_data)


@pytest.mark.parametrize(
    "dtype", ["i2", "f2", "f8", "c8", "u8", ml_dtypes.bfloat16, ml_dtypes.int4]
)
def test_any_byte_order_and_layout_is_taken(dtype):
    array = (np.arange(24).reshape(4, 6) % 7).astype(dtype)
    swapped = array.byteswap().view(array.dtype.newbyteorder()) if array.itemsize > 1 else array
    for variant, expected in (
        (swapped, array),
        (np.asfortranarray(array), array),
        (array[::-2, 1::2], array[::-2, 1::2].copy()),
    ):
        np.testing.assert_array_equal(ot.Tensor.from_numpy(variant).numpy(), expected)


def test_strings_keep_nuls_and_stray_bytes():
    tensor = ot.Tensor.from_numpy(["a\0", "", "é", "\udcff"])
    assert tensor.proto.string_data == [b"a\0", b"", "é".encode(), b"\xff"]
    assert tensor.numpy(np.object_).tolist() == ["a\0", "", "é", "\udcff"]
    variable = getattr(np.dtypes, "StringDType", np.dtypes.ObjectDType)()  # numpy 1 lacks it
    for array in (np.array(["x"]), np.array([b"x"]), np.array(["x"], variable)):
        assert ot.Tensor.from_numpy(array).numpy().tolist() == ["x"]


@pytest.mark.parametrize(
    "array",
    [
        np.array([1], object),
        np.array([0], "datetime64[s]"),
        [[1], [2, 3]],
        np.ma.array([1], mask=[True]),
    ],
    ids=["object", "date", "ragged", "masked"],
)
def test_arrays_that_onnx_cannot_hold_are_refused(array):
    with pytest.raises(errors.TensorError, match="tensor 'w'"):
        ot.Tensor.from_numpy(array, "w")


def test_a_type_is_never_cast_unasked():
    tensor = ot.Tensor.from_numpy(np.ones(2, np.float16), "w")
    with pytest.raises(errors.TensorError, match=r"'w'.*FLOAT16.*not float32"):
        tensor.numpy(np.float32)
    assert np.asarray(tensor, np.float32).dtype == np.float32


def test_arrays_are_aligned_copies():
    source = np.arange(2000, dtype=np.float64)
    tensor = ot.load_tensor(ot.encode(ot.Tensor.from_numpy(source, "odd")))
    source[0] = array = 5
    array = tensor.numpy()
    assert array.flags.aligned
    array[:] = 9
    assert tensor.numpy()[:2].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("dtype", "fields", "cause"),
    [
        ("FLOAT", {"dims": [2], "raw_data": bytes(12)}, "needs 8 bytes of raw_data, but has 12"),
        ("FLOAT", {"dims": [2**40], "float_data": [1.0]}, "entries in float_data, but has 1"),
        ("INT8", {"dims": [2**40], "int32_data": [1] * 20}, "entries in int32_data, but has 20"),
        ("INT8", {"dims": [1], "int32_data": [1] * 20}, "needs 1 entries"),
        ("FLOAT", {"dims": [-1], "float_data": [1.0]}, "negative dimension"),
        ("FLOAT", {"dims": [0, 2**62, 2**62]}, "numpy cannot represent"),
        ("FLOAT", {"dims": [1] * 65, "float_data": [1.0]}, "over 64 dimensions"),
        ("INT4", {"dims": [2], "raw_data": bytes(2)}, "needs 1 bytes"),
        ("UINT4", {"dims": [2], "int32_data": [-1]}, "out of range"),
        ("FLOAT6E2M3", {"int32_data": [64]}, "out of range"),
        ("FLOAT16", {"int32_data": [65536]}, "out of range"),
        ("UINT32", {"uint64_data": [2**32]}, "out of range"),
        ("BOOL", {"raw_data": b"\x02"}, "out of range"),
        ("INT64", {"int32_data": [1]}, "belong in int64_data, not in int32_data"),
        ("STRING", {"raw_data": b"a"}, "string_data"),
        ("UNDEFINED", {}, "no element type"),
    ],
)
def test_data_that_does_not_fit_is_refused(dtype, fields, cause):
    built = proto.TensorProto(name="w", data_type=DataType[dtype], **fields)
    for message in (built, proto.TensorProto.parse(bytes(built))):
        with pytest.raises(errors.TensorError, match=cause):
            ot.Tensor(message).numpy()


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
def test_typed_weights_never_become_python_objects(dtype):
    array = np.arange(500_000).astype(dtype)
    data = ot.encode(ot.Tensor.from_numpy(array, raw=False))
    tracemalloc.start()
    tensor = ot.Tensor(ot.decode(proto.TensorProto, data))
    assert tensor.numpy()[-1] == 499_999
    assert ot.encode(tensor) == data
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * array.nbytes


@pytest.mark.parametrize("coordinates", [False, True])
@pytest.mark.parametrize(
    "array",
    [
        np.array([[0, 1.5, 0], [-0.0, 0, 3]]),
        np.zeros((2, 2), np.int8),
        np.array([["", "a"]], object),
    ],
)
def test_sparse_tensors_round_trip(array, coordinates):
    sparse = ot.SparseTensor.from_numpy(array, "s", coordinates=coordinates)
    onnx.checker.check_sparse_tensor(ot.to_onnx(sparse))
    assert len(sparse.indices.shape) == 1 + coordinates
    assert repr(ot.load_data(ot.encode(sparse), ot.SparseTensor).numpy()) == repr(array)


def sparse_with(indices, dims=(2, 3)):
    values = ot.Tensor.from_numpy([1.0, 2.0], "s").proto
    index = ot.Tensor.from_numpy(indices).proto
    return ot.SparseTensor(proto.SparseTensorProto(values=values, indices=index, dims=list(dims)))


@pytest.mark.parametrize(
    ("indices", "cause"),
    [
        ([0, 6], "out of range"),
        ([-1, 2], "out of range"),
        ([[0, 3], [1, 0]], "out of range"),
        ([2, 2], "duplicates"),
        ([3, 1], "ascending"),
        ([1], "need the shape"),
        ([0.0, 1.0], "must be integers"),
    ],
)
def test_bad_sparse_indices_are_refused(indices, cause):
    with pytest.raises(errors.TensorError, match=cause):
        sparse_with(indices).numpy()


def test_densifying_has_a_limit():
    with pytest.raises(errors.LimitError, match="dense_bytes"):
        sparse_with([0, 1], (2**30, 2**30)).numpy()
    data = ot.encode(sparse_with([0, 1]))
    assert ot.load_data(data, ot.SparseTensor, limits=ot.Limits(dense_bytes=48)).numpy().sum() == 3
    with pytest.raises(errors.LimitError):
        ot.load_data(data, ot.SparseTensor, limits=ot.Limits(dense_bytes=47)).numpy()
