"""Runs expressions in onnxruntime."""

import numpy as np
import onnxruntime

import onnxtyped as ot
from onnxtyped import expr
from tests.support import assert_valid


def run(model, **feeds):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(ot.encode(model), options).run(None, feeds)


def assert_claim_holds(declared, array):
    assert declared.dtype == ot.Tensor.from_numpy(array).dtype
    assert len(declared.shape) == array.ndim
    assert all(
        d == size for d, size in zip(declared.shape, array.shape, strict=True) if type(d) is int
    )


def evaluate(*values, opset=None, **feeds):
    """The values, from a model that must be valid and must declare them truly."""
    model = expr.model({f"out{i}": value for i, value in enumerate(values)}, opset=opset)
    assert_valid(model, full=True)
    results = run(model, **{name: np.asarray(feeds[name]) for name in model.inputs.keys()})  # noqa: SIM118
    for value, result in zip(values, results, strict=True):
        if isinstance(result, np.ndarray):
            assert_claim_holds(value.type, result)
    return results if len(values) > 1 else results[0]


def operators(model):
    return [node.op_type for node in model.walk()]
