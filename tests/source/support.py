import runpy
from importlib.util import find_spec

import numpy as np
import onnxruntime

import onnxtyped as ot
from tests.support import ROOT, python


def session(model):
    """Without fusions, which depend on the shapes that a file declares, and change last bits."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(ot.encode(model), options, ["CPUExecutionProvider"])


def built(path):
    return runpy.run_path(str(path))["build"]()


def rebuilt(model, path):
    ot.write_source(model, path)
    return built(path)


def about(model):
    """What must be the same in a model that was built again."""
    ends = [
        [(v.name, v.declared, v.proto.doc_string or "", v.proto.metadata_props) for v in values]
        for values in (model.inputs, model.outputs)
    ]
    notes = [(view.doc_string, dict(view.metadata)) for view in (model, model.graph)]
    maker = model.producer_name, model.producer_version, model.domain, model.model_version
    return ends, notes, maker, model.graph.name


def assert_equal(found, expected, **tolerances):
    if isinstance(expected, list):
        assert len(found) == len(expected)
        for pair in zip(found, expected, strict=True):
            assert_equal(*pair, **tolerances)
    elif not isinstance(expected, np.ndarray):
        assert found == expected
    elif tolerances and expected.dtype.kind == "f":
        np.testing.assert_allclose(found, expected, strict=True, **tolerances)
    else:
        np.testing.assert_array_equal(found, expected, strict=True)


def assert_same(model, again, *feeds, **tolerances):
    assert about(again) == about(model)
    ours, theirs = session(again), session(model)
    for feed in feeds:
        assert_equal(ours.run(None, feed), theirs.run(None, feed), **tolerances)


def assert_clean(folder):
    """mypy, ruff and its formatter accept each module, with their own settings and with ours.

    CI's runs on other versions have only the `test` extra, and so only compare the answers.
    """
    if not find_spec("mypy"):
        return
    runs = [["mypy", "--strict", str(folder)]]
    for settings in (["--isolated"], ["--config", str(ROOT / "pyproject.toml")]):
        for command in (["check", "--output-format", "concise"], ["format", "--diff"]):
            runs.append(["ruff", *command, "--no-cache", *settings, str(folder)])
    for arguments in runs:
        done = python("-m", *arguments, cwd=ROOT, check=False)
        assert done.returncode == 0, (done.stdout + done.stderr)[:3000]
