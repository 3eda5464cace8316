import pickle

import numpy as np

import onnxtyped as ot
from onnxtyped._tensors.layout import is_on_disk
from onnxtyped._tensors.scratch import Scratch
from tests.support import adder


def test_new_weights_go_where_their_sources_were(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="m.data")
    lazy, scratch = ot.load(tmp_path / "m.onnx", lazy=True), Scratch()
    stored, ramp = lazy.graph.proto.initializer, np.arange(4096, dtype=np.float32)
    assert not is_on_disk(scratch.tensor(ramp, "w", adder().graph.proto.initializer))
    assert not is_on_disk(scratch.tensor(ramp[:8], "w", stored))
    stored[:] = [scratch.tensor(-ramp, "w", stored), scratch.tensor(2 * ramp, "v", stored)]
    del scratch
    assert all(map(is_on_disk, stored))
    ot.save(lazy, tmp_path / "m.onnx")
    for model in (
        lazy,
        lazy.copy(),
        pickle.loads(pickle.dumps(lazy)),
        ot.load(tmp_path / "m.onnx"),
    ):
        np.testing.assert_array_equal(model.weights["w"].numpy(), -ramp)
        np.testing.assert_array_equal(model.weights["v"].numpy(), 2 * ramp)
