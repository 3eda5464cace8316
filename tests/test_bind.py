import dataclasses
import json
import re
import sys
import types

import ml_dtypes
import numpy as np
import onnxruntime
import pytest

import onnxtyped as ot
from onnxtyped import DataType, edit, ops
from tests.display.support import parsed
from tests.support import PAIR, SAMPLE, floats, parse, python, run, session, unchecked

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


def cast(source, target, shape=("n",), others=None):
    """From one element type to another. `others` are both inputs and outputs."""
    x, y = (ot.TensorType(DataType(number), shape) for number in (source, target))
    node = ops.v25.Cast.make("x", outputs=["y"], to=DataType(target))
    return unchecked([node], {"x": x, **(others or {})}, {"y": y, **(others or {})}, opset=25)


def passing(**shapes):
    declared = {name: ot.TensorType(DataType.FLOAT, shape) for name, shape in shapes.items()}
    return unchecked([], declared, declared)


class Echo:
    def run(self, names, feed):
        return [feed.get(name) for name in names]


def test_bindings_of_real_models_pass_mypy(real_models, shared, tmp_path):
    others = [shared / "edge" / name / "model.onnx" for name in ("rare_fields", "odd_dimensions")]
    for number, model in enumerate(
        [*map(ot.load, real_models + others), awkward_model(), cast(16, 22)]
    ):
        (tmp_path / f"binding{number}.py").write_text(ot.bind(model), encoding="utf-8")
    result = python("-m", "mypy", "--strict", ".", cwd=tmp_path)
    assert "no issues found in 96 source files" in result.stdout, result.stdout


def test_basedpyright_with_its_defaults_has_no_warning(tmp_path):
    bounded = parse(
        "g (int64[n] ids, float[n] x, float[4] w) => (float[n] y, float[4] z) "
        "{ y = Gather(w, ids) z = Add(x, w) }"
    )
    text = ot.TensorType(DataType.STRING, None)
    ports = {
        "items": ot.SequenceType(ot.MapType(DataType.INT64, PAIR)),
        "maybe": ot.OptionalType(PAIR),
        "text": text,
    }
    models = [ot.load(SAMPLE), bounded, awkward_model(), cast(16, 22, None, ports)]
    for number, model in enumerate(models):
        source = ot.bind(model, strict_floats=model is bounded)
        assert "pyright" not in source and ("They must meet" in source) == (model is bounded)
        (tmp_path / f"binding{number}.py").write_text(source, encoding="utf-8")
    arguments = ["--outputjson", "--pythonpath", sys.executable]
    report = json.loads(python("-m", "basedpyright", *arguments, cwd=tmp_path).stdout)
    assert (report["summary"]["filesAnalyzed"], report["generalDiagnostics"]) == (4, [])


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


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("bfloat16", [1, -2.5, 2**100]),
        ("float8_e4m3fn", [1, -2.5, 448]),
        ("float8_e5m2", [1, -2.5, 57344]),
        ("int4", [1, -8, 7]),
        ("uint4", [1, 15, 7]),
        ("int2", [1, -2, -1]),
    ],
)
def test_narrow_types_go_in_and_come_out_as_values(name, values):
    wide = np.array([values] * 3, np.float32).T  # an odd count, and not contiguous
    narrow = wide.astype(getattr(ml_dtypes, name))
    number = ot.Tensor.from_numpy(narrow).dtype
    for model, x, y in (
        (cast(1, number, None), wide, narrow),
        (cast(number, 1, None), narrow, wide),
    ):
        bound = imported(model).Model(session(model))
        for part in (np.s_[:], np.s_[:0], np.s_[1, 1, ...]):
            found = bound.run(x=x[part]).y
            assert (found.dtype, found.shape) == (y.dtype, y[part].shape)
            assert found.tolist() == y[part].tolist()


def test_a_wrapped_session_gives_float8_values_and_not_bits():
    model = cast(1, DataType.FLOAT8E4M3FN)
    wrapper = types.SimpleNamespace(run=session(model).run)
    assert imported(model).Model(wrapper).run(x=floats(1, 2)).y.tolist() == [1, 2]


def test_text_goes_with_narrow_inputs_but_not_with_narrow_outputs():
    others, text = {"s": ot.TensorType(DataType.STRING, (1,))}, np.array(["a"])
    model = cast(DataType.BFLOAT16, 1, others=others)
    result = imported(model).Model(session(model)).run(x=np.ones(1, ml_dtypes.bfloat16), s=text)
    assert (result.y.tolist(), result.s.tolist()) == ([1], ["a"])
    model = cast(1, DataType.BFLOAT16, others=others)
    with pytest.raises(NotImplementedError, match="input 's' in a run that returns bfloat16"):
        imported(model).Model(session(model)).run(x=floats(1), s=text)


def test_strings_arrive_as_they_were_meant():
    model = cast(DataType.STRING, DataType.STRING)
    bound = imported(model).Model(session(model))
    texts = ["é", "a\0b"]
    encoded = [text.encode() for text in texts]
    for array in (np.array(texts), np.array(encoded), np.array([encoded[0], texts[1]], object)):
        assert bound.run(x=array).y.tolist() == texts
    with pytest.raises(TypeError, match="input x must hold str or bytes, not NoneType"):
        bound.run(x=np.array([None]))
    with pytest.raises(ValueError, match="input x holds bytes that are not UTF-8"):
        bound.run(x=np.array([b"\xff"]))


def test_axes_of_one_name_must_have_one_size():
    module = imported(passing(ids=("batch", "seq", "?"), mask=("batch", "seq", "?")))
    ids = np.zeros((1, 8, 2), np.float32)
    module.Model(Echo()).run(ids=ids, mask=ids[..., :1])
    cause = "'batch' is 1 on axis 0 of input ids, but 8 on axis 0 of input mask"
    with pytest.raises(ValueError, match=cause):
        module.Model(Echo()).run(ids=ids, mask=ids.reshape(8, 1, 2))
    assert module.Model(Echo(), match_dims=False).run(ids=ids, mask=ids.T).mask.shape == (2, 8, 1)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (cast(1, 7, ("n", 2), {"z": PAIR}), "it needs the input 'z'"),
        (passing(x=("n", 2)), "it has no output 'y'"),
        (cast(1, 6, ("n", 2)), r"its 'y' is tensor\(int32\), not tensor\(int64\)"),
        (cast(1, 7, ("n", 3)), r"its 'x' has the shape \['n', 3\], not \['n', 2\]"),
        (cast(1, 7, ("n",)), "its 'x' has the shape"),
    ],
)
def test_another_models_session_is_refused(other, cause):
    module = imported(cast(1, 7, ("n", 2)))
    module.Model(session(cast(1, 7, (5, "m"))))
    with pytest.raises(ValueError, match=f"the session runs another model: {cause}"):
        module.Model(session(other))


def test_only_the_sharing_of_a_dimensions_name_is_drift():
    source = ot.bind(passing(a=("n", "k", 2), b=("n", None)))
    for name in ("batch", "7", "x, y", "it's", "max(min(a, 1), b)", "[n]", "n: 1"):
        assert ot.binding_drift(passing(a=(name, "j", 2), b=(name, -1)), source) == [], name
    assert ot.binding_drift(passing(a=("n", "k", 2), b=("m", None)), source) == [
        "only in the module: input 'b': FLOAT[n, ?]",
        "only in the model: input 'b': FLOAT[m, ?]",
    ]
    for a, b in (
        (("n", "k", 2), ("n", "k")),
        (("n", "k", "2"), ("n", None)),
        (("n", 2), ("n", None)),
    ):
        assert ot.binding_drift(passing(a=a, b=b), source)


def test_a_stored_signature_stays_readable():
    stored = """_SIGNATURE = ("input 'x': FLOAT[batch]", "output 'y': %s[batch]")"""
    assert ot.binding_drift(cast(1, 7), stored % "INT64") == []
    assert ot.binding_drift(cast(1, 16), ot.bind(cast(1, 16))) == []
    assert ot.binding_drift(cast(1, 16), stored % "BFLOAT16") == [
        "the module cannot pass bfloat16 arrays"
    ]


def test_a_checker_rejects_a_cast_to_float64_and_accepts_scaled_pixels(tmp_path):
    (tmp_path / "edges.py").write_text(ot.bind(ot.load(SAMPLE)))
    (tmp_path / "strict.py").write_text(ot.bind(ot.load(SAMPLE), strict_floats=True))
    lines = [
        "import numpy as np, numpy.typing as npt, edges, strict",
        "def use(model: edges.Model, exact: strict.Model, raw: npt.NDArray[np.uint8]) -> None:",
        "    x = np.zeros((1, 1, 28, 28), np.float32)",
        "    model.run(image=raw.astype(np.float32) / 255)",
        "    model.run(image=x.astype(np.float32))",
        "    model.run(image=x.astype(np.float64))",
        "    model.run(image=raw.astype(np.int32))",
        "    model.run(image=raw)",
        "    model.run(image=np.zeros((1, 1, 28, 28)))",
        "    exact.run(image=raw / 255)",
        "    exact.run(image=raw.astype(np.float32) / 255.0)",
    ]
    (tmp_path / "use.py").write_text("\n".join(lines))
    report = python("-m", "mypy", "--strict", "use.py", cwd=tmp_path).stdout
    assert re.findall(r"(\d+): error", report) == ["6", "7", "8", "9", "10"], report


def test_a_binding_takes_its_own_session_whatever_is_declared():
    rng, taken = np.random.default_rng(0), 0
    shapes = ["[2,3]", "[1,3]", "[n,3]", "[6]", "[2,3,1]", "[?,4]", "[]", "[1,2]"]
    bodies = ["t = Relu(x)", "t = NonZero(c)  u = Neg(x)", "t = Reshape(x, s)", "t = Identity(x)"]
    for _ in range(150):
        body, last = rng.choice(bodies), rng.choice(["Identity", "Abs"])
        dtype = "int64" if "NonZero" in body else "float"
        inner, outer, again = rng.choice(shapes, 3)
        model = parsed(
            f"""g (float{rng.choice(["[2,3]", "[n,3]"])} x)
                => ({dtype}{outer} y{f", float{again} x" * (rng.random() < 0.2)})
                {f"<{dtype}{inner} t>" * (rng.random() < 0.5)} {{ {body}  y = {last}(t) }}""",
            c=(2,),
            s=np.int64([-1]),
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        try:
            own = onnxruntime.InferenceSession(ot.encode(model), options)
        except Exception:  # its errors share no base class
            continue
        imported(model).Model(own)
        taken += 1
    assert taken > 100


def test_an_outputs_size_that_follows_from_the_inputs_still_tells_models_apart():
    text = "g (float[n,2] x) => (float[n,{}] y) {{ y = MatMul(x, w) }}"
    module = imported(parsed(text.format(3), w=(2, 3)))
    with pytest.raises(ValueError, match="its 'y' has the shape"):
        module.Model(session(parsed(text.format(4), w=(2, 4))))
