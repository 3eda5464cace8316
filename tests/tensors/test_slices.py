"""Large tensors are read and written a slice at a time."""

import ml_dtypes
import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._tensors import shadow, to_numpy
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._wire.payload import Payload

TYPES = [np.float32, np.int64, bool, np.complex128, ml_dtypes.bfloat16, ml_dtypes.int4]


@pytest.fixture
def small_slices(monkeypatch):
    for module, name, size in [
        (to_numpy, "BLOCK", 100),
        (shadow, "BLOCK", 112),
        (shadow, "_GATHERED", 600),
        (shadow, "_GAP", 30),
    ]:
        monkeypatch.setattr(module, name, size)


@pytest.mark.parametrize("dtype", [*TYPES, ml_dtypes.float6_e2m3fn, ml_dtypes.uint2])
@pytest.mark.parametrize("raw", [True, False])
def test_slices_join_to_the_same_bytes(small_slices, dtype, raw):
    array = np.random.default_rng(0).integers(0, 4, (7, 19)).astype(dtype)
    pieces = list(to_numpy.slices(ot.Tensor.from_numpy(array, raw=raw).proto))
    assert len(pieces) == 6 and np.array_equal(np.concatenate(pieces), array.ravel())
    for on_disk in (True, False):
        joined = Payload.of(Scratch().joined(pieces, on_disk))
        assert joined.read() == ot.Tensor.from_numpy(array).proto.raw_data


@pytest.mark.parametrize("dtype", TYPES)
def test_any_view_of_a_shadow_reads_as_numpy_does(small_slices, dtype):
    random = np.random.default_rng(0)
    for _ in range(40):
        shape = random.integers(1, 9, random.integers(0, 5))
        array = np.asarray(random.integers(-7, 8, shape)).astype(dtype)
        order = random.permutation(array.ndim)
        steps = random.choice([1, 1, 1, 2, -1, -3], array.ndim)
        cut = [slice(random.choice([None, None, 1]), None, step) for step in steps]
        stored = shadow.Shadow(ot.Tensor.from_numpy(array).proto)
        view, expected = (each[*cut, ...].transpose(order) for each in (stored.array, array))
        assert np.array_equal(np.concatenate(list(stored.slices(view))), expected.ravel())
        wide = (3, *view.shape)
        found = stored.load(np.broadcast_to(view, wide))
        assert np.array_equal(found, np.broadcast_to(expected, wide))
