import itertools
import random
import shutil

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import DataType, build, ops
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.meaning import difference, misfit
from onnxtyped._schema.unaffected import RULES
from tests.support import ROOT, run, unchecked
from tools.codegen.operator_changes import read_changes
from tools.codegen.operator_model import read_catalog

Y = {"outputs": ["y"]}
POOL = {**Y, "kernel_shape": [2], "strides": [2], "ceil_mode": 1}


def shaped(*shape):
    return lambda name: ot.TensorType(DataType.FLOAT, shape)


@pytest.mark.parametrize(
    ("node", "opset"),
    [
        (ops.v21.Relu.make("x", **Y), 11),
        (ops.v1.Relu.make("x", **Y), 99),
        (ops.v21.Softmax.make("x", **Y, axis=-1), 11),
        (ops.v11.Softmax.make("x", **Y), 12),
        (ops.v21.Reshape.make("x", "s", **Y), 5),
        (ops.v21.ReduceMean.make("x", **Y), 11),
        (ops.v21.Split.make("x", outputs=["a", "b"]), 13),
        (ops.v13.Split.make("x", "s", outputs=["a", "b"]), 18),
        (ops.v21.BatchNormalization.make(*"xsbmv", **Y), 9),
        (ops.v21.Selu.make("x", **Y, alpha=1, gamma=1), 1),
        (ops.v21.Cast.make("x", **Y, to=DataType.FLOAT), 25),
        (ops.v21.MaxPool.make("x", **POOL), 22),
        (ops.v22.MaxPool.make("x", **POOL, pads=[1, 1]), 22),
        (ops.v21.MaxPool.make("x", **POOL, pads=[1, 1]), 10),
        (ops.v6.PRelu.make("x", "s", **Y), 6),
        (build.node("Softmax", ["x"], ["y"]), 11),
    ],
)
def test_a_node_that_means_the_same_fits(node, opset):
    assert misfit(node, opset) is None


@pytest.mark.parametrize(
    ("node", "opset", "cause"),
    [
        (ops.v21.Softmax.make("x", **Y), 11, "one axis"),
        (ops.v21.Softmax.make("x", **Y, axis=1), 11, "make it with v11.Softmax"),
        (ops.v11.LogSoftmax.make("x", **Y), 13, "give the model opset 11"),
        (ops.v21.Gelu.make("x", **Y), 13, "from opset 20 on; give the model opset 20"),
        (ops.v21.LayerNormalization.make("x", "s", **Y), 13, "exists from opset 17"),
        (ops.v9.Upsample.make("x", "s", **Y), 13, "deprecated"),
        (ops.v11.Squeeze.make("x", **Y, axes=[0]), 13, "'axes' is an input there"),
        (ops.v13.Squeeze.make("x", "a", **Y), 11, "'axes' is an attribute there"),
        (ops.v21.Reshape.make("x", "s", **Y, allowzero=1), 13, "not an attribute"),
        (ops.v21.Pad.make("x", "p", **Y, mode="wrap"), 18, "cannot be 'wrap'"),
        (ops.v21.Gemm.make("a", "b", **Y), 9, "input C is required"),
        (ops.v13.Resize.make("x", None, "s", **Y), 11, "input roi is required"),
        (ops.v1.Concat.make("x", **Y), 4, "'axis' is required"),
        (ops.v1.Cast.make("x", **Y, to=DataType.FLOAT), 6, "'to' is INT"),
        (ops.v21.Selu.make("x", **Y, alpha=1), 1, "default of 'gamma'"),
        (ops.v17.HammingWindow.make("n", **Y), 29, "default of 'alpha'"),
        (ops.v10.RoiAlign.make("x", "r", "b", **Y), 16, "half a pixel"),
        (ops.v13.Split.make("x", outputs=["a", "b"]), 18, "num_outputs"),
        (ops.v21.Cast.make("x", **Y, to=DataType.FLOAT8E5M2FNUZ), 24, "infinity"),
        (ops.v21.MaxPool.make("x", **POOL, pads=[1, 1]), 22, "drops a window"),
        (ops.v22.MaxPool.make("x", **POOL, pads=[1, 1]), 21, "drops a window"),
        (ops.v21.PRelu.make("x", "s", **Y), 6, "last axes"),
        (ops.ml.v1.LabelEncoder.make("x", **Y), 2, "keys to values"),
    ],
)
def test_a_node_that_would_mean_something_else_says_why(node, opset, cause):
    assert cause in misfit(node, opset)


@pytest.mark.parametrize("shape", [(2, 3), (2, 3, 4), (2, 3, 1), (2, 1, 4), (1, 3, 1, 1)])
def test_a_softmax_fits_exactly_when_onnxruntime_gives_the_same(shape):
    feeds = {"x": np.random.default_rng(0).normal(size=shape).astype(np.float32)}
    types = {"x": shaped(*shape)("x")}, {"y": shaped(*shape)("y")}
    for axis in (None, *range(-len(shape), len(shape))):
        node = build.node(
            "Softmax", ["x"], ["y"], attributes={} if axis is None else {"axis": axis}
        )
        old, new = (run(unchecked([node], *types, opset=opset), feeds)[0] for opset in (11, 13))
        assert (difference(node, 13, 11, shaped(*shape)) is None) == np.allclose(old, new), axis


def test_a_pool_fits_exactly_when_onnx_infers_the_same_size():
    draw, answers = random.Random(0), set()
    for _ in range(200):
        size, kernel = draw.randint(6, 12), draw.randint(1, 3)
        attributes = {
            "kernel_shape": [kernel],
            "strides": [draw.randint(1, 4)],
            "dilations": [draw.randint(1, 2)],
            "pads": [draw.randrange(kernel), draw.randrange(kernel)],
            "ceil_mode": 1,
        }
        theirs = onnx.helper.make_node("MaxPool", ["x"], ["y"], **attributes)
        types = {"x": onnx.helper.make_tensor_type_proto(1, [1, 1, size])}
        old, new = (
            onnx.shape_inference.infer_node_outputs(
                onnx.defs.get_schema("MaxPool", v), theirs, types
            )
            for v in (21, 22)
        )
        node = build.node("MaxPool", ["x"], ["y"], attributes=attributes)
        assert (difference(node, 21, 22, shaped(1, 1, size)) is None) == (old == new)
        assert old == new or difference(node, 21, 22)
        answers.add(old == new)
    assert answers == {True, False}


def test_a_view_makes_nodes_that_fit_its_own_opset():
    for opset in range(1, 30):
        views = getattr(ops, f"v{opset}")
        assert len(views.__all__) > 80
        for name in views.__all__:
            made_for = getattr(views, name)._made_for
            crossed = [signature_of("", name, v) for v in range(opset, made_for + 1)]
            changes = [b.change.kind for a, b in itertools.pairwise(crossed) if a is not b]
            assert made_for >= signature_of("", name, opset).since
            assert {*changes} <= {"types", "widened", "members"}, (name, opset)


def test_every_rule_belongs_to_a_changed_meaning():
    assert len(RULES) > 5
    for name, since in RULES:
        signature = signature_of("", name, since)
        assert (signature.since, signature.change.kind) == (since, "meaning")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Acos = [22]\n", "", "Acos@22 is not classified"),
        ("Acos = [22]\n", "Acos = [21, 22]\n", "Acos@21 is no step"),
        ("Abs = [13]\n", "Abs = [6, 13]\n", "Abs@6 is listed twice"),
        ('"Selu@6" = ["alpha", ', '"Selu@6" = [', "Selu@6 changes the default of alpha"),
    ],
)
def test_the_generator_insists_on_a_complete_table(tmp_path, old, new, fault):
    table = tmp_path / "operator-changes.toml"
    shutil.copy(ROOT / "schemas" / table.name, table)
    table.write_text(table.read_text().replace(old, new))
    with pytest.raises(SystemExit, match=fault):
        read_changes(tmp_path, read_catalog(ROOT / "schemas"))
