"""No element that onnxruntime computes lies outside its value's range."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper
from onnxruntime.capi import onnxruntime_pybind11_state as runtime

from onnxtyped._semantics.ranges import analysis
from tests.ranges.random_graphs import RandomGraph
from tests.ranges.support import escapes

REFUSALS = (runtime.Fail, runtime.InvalidArgument, runtime.InvalidGraph, runtime.NotImplemented)


@pytest.fixture(autouse=True)
def _no_rule_may_raise(monkeypatch):
    monkeypatch.setattr(analysis, "_UNDECIDED", (analysis.Undecided,))


@pytest.mark.parametrize(
    ("dtype", "steps", "count", "least"),
    [
        ("float32", 14, 20, 20),
        ("float32", 1, 150, 150),
        ("float16", 3, 30, 27),
        ("float64", 2, 60, 25),
        ("int32", 4, 25, 25),
        ("int64", 4, 25, 25),
    ],
)
def test_random_graphs_on_extreme_inputs(dtype, steps, count, least):
    ran = 0
    for seed in range(count):
        graph = RandomGraph(seed, dtype, steps)
        try:
            assert escapes(graph.model(), graph.feeds)[0] == [], seed
        except (runtime.NotImplemented, runtime.InvalidGraph):  # it lacks the element type
            continue
        ran += 1
    assert ran >= least


@pytest.mark.sweep
def test_the_shared_exports(exports):
    found, values = [], 0
    for path in exports:
        feeds = [dict(np.load(each)) for each in sorted(path.parent.glob(f"{path.stem}.?.npz"))]
        wrong, count = escapes(onnx.load(path), feeds[:2])
        found, values = found + wrong, values + count
    assert (found, values) == ([], 4283)


@pytest.mark.sweep
def test_the_backend_cases(backend_models):
    found, ran = [], 0
    for path in backend_models:
        model = onnx.load(path)
        weights = {tensor.name for tensor in model.graph.initializer}
        fed = [info for info in model.graph.input if info.name not in weights]
        files = [path.parent / "test_data_set_0" / f"input_{i}.pb" for i in range(len(fed))]
        if not all(info.type.HasField("tensor_type") for info in fed):
            continue
        if "_expanded" in path.parent.name or not all(file.exists() for file in files):
            continue
        arrays = [numpy_helper.to_array(onnx.load_tensor(file)) for file in files]
        feed = {info.name: array for info, array in zip(fed, arrays, strict=True)}
        try:
            wrong, _ = escapes(model, [feed], [info.name for info in model.graph.output])
        except (*REFUSALS, RuntimeError, runtime.RuntimeException):
            continue
        found, ran = found + [f"{path.parent.name}: {each}" for each in wrong], ran + 1
    assert found == []
    assert ran > 1000
