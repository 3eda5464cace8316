"""Asserts that a pass left a model valid and its answers alone."""

import pickle
import subprocess
import sys

import numpy as np
import onnx
import onnxruntime

import onnxtyped as ot


def session(model):
    """Runs the graph as it is written, on one thread."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    source = ot.encode(model) if isinstance(model, ot.Model) else str(model)
    return onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])


def parse(text, opset=18, ir_version=9, **weights):
    """A model from a graph in ONNX's text syntax, with `weights` as further initializers.
    Functions of the domain `local` may follow the graph."""
    imports = f'["": {opset}, "local": 1]' if "local" in text else f'["": {opset}]'
    model = onnx.parser.parse_model(f"<ir_version: {ir_version}, opset_import: {imports}>\n{text}")
    for name, array in weights.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(array), name))
    return ot.load(model.SerializeToString())


def stored_feeds(path):
    """The inputs in `NAME.0.npz`, `NAME.1.npz` and so on, beside the model."""
    return [dict(np.load(each)) for each in sorted(path.parent.glob(f"{path.stem}.*.npz"))]


def assert_close(found, expected, rtol=1e-4, atol=1e-5):
    """Compares two results of onnxruntime: arrays, or lists and maps of them."""
    if isinstance(expected, dict):
        assert list(found) == list(expected)
        found, expected = list(found.values()), list(expected.values())
    if isinstance(expected, list):
        for each, wanted in zip(found, expected, strict=True):
            assert_close(each, wanted, rtol, atol)
        return
    found, expected = np.asarray(found), np.asarray(expected)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind == "f":
        np.testing.assert_allclose(found, expected, rtol=rtol, atol=atol)
    else:
        np.testing.assert_array_equal(found, expected)


def assert_same_answers(original, changed, feeds, rtol=1e-4, atol=1e-5):
    """`changed` passes onnx's full check, and has the inputs, the outputs and, for each of
    `feeds`, the answers of `original`."""
    assert feeds
    onnx.checker.check_model(ot.encode(changed), full_check=True)
    before, after = session(original), session(changed)
    for side in ("get_inputs", "get_outputs"):
        was, now = (
            [(each.name, each.type) for each in getattr(s, side)()] for s in (before, after)
        )
        assert now == was
    for feed in feeds:
        assert_close(after.run(None, feed), before.run(None, feed), rtol, atol)


def checked(run_pass, original, feeds, **tolerances):
    """A copy of `original` after `run_pass`, which must have kept its answers."""
    changed = original.copy()
    run_pass(changed)
    assert_same_answers(original, changed, feeds, **tolerances)
    return changed


def operators(model):
    """The operators of the main graph, in order."""
    return [node.op_type for node in model.graph.nodes]


def dtype_of(model, name):
    return ot.infer_shapes(model).graph.value(name).declared.dtype


_DEFAULT_SESSIONS = """
import pickle, sys, onnxruntime
for number, (model, feeds) in enumerate(pickle.load(sys.stdin.buffer)):
    print(number, flush=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    onnxruntime.InferenceSession(model, options).run(None, feeds)
"""


def assert_default_sessions_run(runs, folder):
    """Each model loads with every optimisation, and runs on its feeds. That can crash, so it is
    tried in a child process."""
    data = pickle.dumps([(ot.encode(model), feeds) for model, feeds in runs])
    command = [sys.executable, "-c", _DEFAULT_SESSIONS]
    child = subprocess.run(command, input=data, capture_output=True, cwd=folder)
    assert not child.returncode, (child.stdout.split()[-1:], child.stderr[-400:])
