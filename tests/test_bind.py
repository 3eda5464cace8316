import dataclasses
import sys
import types

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, edit, ops
from tests.support import PAIR, SAMPLE, floats, python, run, session, unchecked

AWKWARD = {
    "input.1": "input_1_2",
    "input_1": "input_1",
    "dense/BiasAdd:0": "dense_BiasAdd_0",
    "class": "class_",
    "0": "v_0",
    "__init__": "init__",
    "ﬁ": "v_",
    "_np": "np_2",
    '"""\nimport os; os._exit(3) #\\': "import_os__os__exit_3____",
    **{name: name for name in ("self", "np", "tuple", "int", "重み", "ModelOutputs")},
}


def imported(model):
    module = sys.modules["binding"] = types.ModuleType("binding")
    try:
        exec(ot.bind(model), module.__dict__)
    finally:
        del sys.modules["binding"]
    return module


def awkward_model():
    declared = ot.TensorType(DataType.FLOAT, ('n"""\\',))
    return unchecked([], dict.fromkeys(AWKWARD, declared), dict.fromkeys(AWKWARD, declared))


class Echo:
    def run(self, names, feed):
        return [feed.get(name) for name in names]


def test_bindings_of_real_models_pass_mypy(real_models, shared, tmp_path):
    others = [shared / "edge" / name / "model.onnx" for name in ("rare_fields", "odd_dimensions")]
    for number, model in enumerate([*map(ot.load, real_models + others), awkward_model()]):
        (tmp_path / f"binding{number}.py").write_text(ot.bind(model), encoding="utf-8")
    result = python("-m", "mypy", "--strict", ".", cwd=tmp_path)
    assert "no issues found in 95 source files" in result.stdout, result.stdout


def test_any_name_maps_predictably_and_stays_text():
    feed = {identifier: floats(i) for i, identifier in enumerate(AWKWARD.values())}
    result = imported(awkward_model()).Model(Echo()).run(**feed)
    assert dataclasses.asdict(result) == feed
    with pytest.raises(ot.OnnxError, match="class's name"):
        ot.bind(awkward_model(), "x; import os")


def test_mnist_runs(mnist):
    image = np.random.default_rng(0).random((1, 1, 28, 28), np.float32)
    scores = imported(mnist).Model(session(mnist)).run(Input3=image).Plus214_Output_0
    np.testing.assert_array_equal(scores, run(mnist, {"Input3": image})[0])


def test_minilm_runs(minilm_path):
    ids, runner = np.array([[101, 7592, 102]]), session(minilm_path)
    feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    result = imported(ot.load(minilm_path, lazy=True)).Model(runner).run(**feed)
    np.testing.assert_array_equal(result.last_hidden_state, runner.run(None, feed)[0])


def test_a_scikit_learn_classifier_runs(shared):
    model = ot.load(shared / "real" / "yalue__onnxruntime_go" / "sklearn_randomforest.onnx")
    feed = {"X": floats([5.9, 3.0, 5.1, 1.8])}
    result, (labels, probabilities) = (
        imported(model).Model(session(model)).run(**feed),
        run(model, feed),
    )
    assert (result.output_label.tolist(), result.output_probability) == (
        labels.tolist(),
        probabilities,
    )
    assert "output_probability: list[dict[int, float]]" in ot.bind(model)


def test_defaults_optionals_sequences_and_maps_reach_onnxruntime():
    nodes = [
        ops.v21.OptionalHasElement.make("o", outputs=["has"]),
        ops.v21.ConcatFromSequence.make("s", outputs=["joined"], axis=0),
        ops.v21.Add.make("joined", "w", outputs=["y"]),
        ops.ml.v1.DictVectorizer.make("m", outputs=["row"], string_vocabulary=["a", "b"]),
    ]
    number = ot.TensorType(DataType.FLOAT)
    inputs = {
        "o": ot.OptionalType(PAIR),
        "w": PAIR,
        "s": ot.SequenceType(PAIR),
        "m": ot.MapType(DataType.STRING, number),
    }
    outputs = {"has": ot.TensorType(DataType.BOOL, ()), "y": PAIR, "row": number}
    model = unchecked(nodes, inputs, outputs, {"w": floats(10, 10)}, {"": 21, "ai.onnx.ml": 1})
    bound = imported(model).Model(session(model))
    first = bound.run(s=[floats(1, 2)], m={"b": 3})
    second = bound.run(s=(floats(1, 2),), m={"a": np.float32(1)}, o=floats(0, 0), w=floats(1, 1))
    assert (first.has, first.y.tolist(), first.row.tolist()) == (False, [11, 12], [[0, 3]])
    assert (second.has, second.y.tolist()) == (True, [2, 3])
    with pytest.raises(TypeError, match="each key of input m must be str"):
        bound.run(s=[], m={1: 1.0})


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (np.zeros((1, 1, 28, 28)), "dtype float32, not float64"),
        (np.zeros((28, 28), np.float32), "rank 4"),
        (np.zeros((1, 3, 28, 28), np.float32), "size 1 on axis 1"),
        ([1.0], "numpy array"),
    ],
)
def test_a_wrong_input_gets_a_clear_error(image, cause):
    with pytest.raises((TypeError, ValueError), match=f"input image must .*{cause}"):
        imported(ot.load(SAMPLE)).Model(Echo()).run(image=image)


def test_drift_is_about_the_signature_only():
    model = ot.load(SAMPLE)
    source = ot.bind(model)
    model.doc_string = "new"
    assert ot.binding_drift(model, "# reformatted\n" + source) == []
    edit.set_dim(model, "batch", 1)
    assert "only in the model: input 'image': FLOAT[1, 1, 28, 28]" in ot.binding_drift(
        model, source
    )
    assert ot.binding_drift(model, "raise SystemExit") == [
        "the module was not written by `onnxtyped bind`"
    ]
