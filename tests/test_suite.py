from collections import Counter

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import errors, suite
from onnxtyped.ops import v21
from tests.support import PAIR, adder, floats, unchecked


def files_of(case):
    """Each value with its file, found without the code under test."""
    folder = case.model_path.parent
    for number, data_set in enumerate(case.data_sets):
        prefix = f"{case.name}_" if folder.name == "light" else f"test_data_set_{number}/"
        for role, values in (("input", data_set.inputs), ("output", data_set.outputs)):
            for position, data in enumerate(values.values()):
                yield folder / f"{prefix}{role}_{position}.pb", data


@pytest.mark.sweep
def test_the_backend_suite_reads_whole(backend):
    cases, kinds, undecided = suite.discover(backend), Counter(), 0
    for path, data in (pair for case in cases for pair in files_of(case)):
        kinds[type(data)] += 1
        assert ot.encode(data) == path.read_bytes(), path
        if isinstance(data, ot.Tensor):
            ours, theirs = data.numpy(), numpy_helper.to_array(onnx.load_tensor(path))
            assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape), path
            same = (
                ours.tolist() == theirs.tolist()
                if ours.dtype == object
                else ours.tobytes() == theirs.tobytes()
            )
            assert same, path
        try:
            assert type(ot.load_data(path)) is type(data), path
        except errors.AmbiguousDataError as error:
            assert type(data).__name__ in error.candidates
            undecided += 1
    assert len(cases) == 1914
    assert kinds == {ot.Tensor: 6299, ot.SequenceData: 48, ot.OptionalData: 9}
    assert undecided <= 14
    assert not suite.discover(backend / "real")


def test_a_light_case_runs(backend):
    case = suite.read(backend / "light" / "light_squeezenet.onnx")
    assert (case.name, suite.verify(case).status) == ("light_squeezenet", "pass")


def test_written_cases_read_back_in_numeric_order(tmp_path):
    names = [f"x{i}" for i in range(12)]
    inputs = dict.fromkeys(["w", *names], PAIR)
    model = unchecked(
        [v21.Sum.make(*inputs, outputs=["y"])], inputs, initializers={"w": floats(0, 0)}
    )
    sets = [({n: [i, k] for i, n in enumerate(names)}, {"y": [66, 12 * k]}) for k in range(11)]
    suite.write(tmp_path / "case", model, sets)
    case = suite.read(tmp_path / "case")
    assert [s.outputs["y"].numpy()[1] for s in case.data_sets] == [12 * k for k in range(11)]
    assert [(n, t.numpy()[0]) for n, t in case.data_sets[0].inputs.items()] == [
        (n, i) for i, n in enumerate(names)
    ]
    assert suite.verify(case) == suite.Result("case", "pass", 0.0)
    with pytest.raises(ot.OnnxError, match="data set 0: the model has no input 'z'"):
        suite.write(tmp_path / "case", model, [({"z": 1}, {})])
    assert len(suite.write(tmp_path / "case", model, case.data_sets[:2]).data_sets) == 2
    assert len(list((tmp_path / "case").iterdir())) == 3


def test_containers_are_written_as_the_model_declares(tmp_path):
    declared = {"s": ot.SequenceType(PAIR), "o": ot.OptionalType(PAIR)}
    case = suite.write(
        tmp_path, unchecked([], declared, {}), [({"s": [floats(1, 2)], "o": None}, {})]
    )
    assert list(map(type, case.data_sets[0].inputs.values())) == [ot.SequenceData, ot.OptionalData]


def unsupported(path, inputs):
    raise NotImplementedError("no kernel")


@pytest.mark.parametrize(
    ("runner", "expected"),
    [
        (lambda path, inputs: [floats(1.5005, 2.5)], ("pass", "")),
        (lambda path, inputs: [floats(1.5, 2.75)], ("fail", "set 0, 'y': 1 of 2 values differ")),
        (lambda path, inputs: [floats(1.5, np.nan)], ("fail", "set 0, 'y': 1 of 2 values differ")),
        (lambda path, inputs: [floats(1.5)], ("fail", "set 0, 'y' is float32[1], not float32[2]")),
        (lambda path, inputs: [], ("fail", "set 0, 'y' is absent")),
        (lambda path, inputs: 1 / 0, ("fail", "division by zero")),
        (unsupported, ("unsupported", "no kernel")),
    ],
)
def test_verify_takes_any_runner(tmp_path, runner, expected):
    case = suite.write(tmp_path, adder(2), [({"x": [1, 1]}, {"y": [1.5, 2.5]})])
    result = suite.verify(case, runner)
    assert (result.status, result.detail) == expected


def test_faults_in_a_folder_are_named(tmp_path):
    with pytest.raises(ot.OnnxError, match="no test case"):
        suite.read(tmp_path)
    suite.write(tmp_path, adder(2), [({"x": [1, 1]}, {})])
    ot.save(ot.from_python(floats(1)), tmp_path / "test_data_set_0" / "input_1.pb")
    with pytest.raises(ot.OnnxError, match=r"input_1\.pb: the model has only 1 input"):
        suite.read(tmp_path)


def test_narrow_types_run_and_their_integers_get_no_tolerance(tmp_path):
    nibbles = ot.TensorType(ot.DataType.INT4, (2,))
    node = v21.Cast.make("x", outputs=["y"], to=ot.DataType.INT4)
    model = unchecked([node], {"x": ot.TensorType(ot.DataType.BFLOAT16, (2,))}, {"y": nibbles})
    x = np.array([-3, 7], ml_dtypes.bfloat16)
    for y, status in (([-3, 7], "pass"), ([-3, 6], "fail")):
        case = suite.write(tmp_path, model, [({"x": x}, {"y": y})])
        assert suite.verify(case, rtol=0.5).status == status


@pytest.mark.parametrize(
    ("node", "status", "cause"),
    [
        (v21.Relu.make("nowhere", outputs=["y"]), "fail", "nowhere"),
        (v21.Not.make("x", outputs=["y"]), "fail", "Type Error"),
        (ot.proto.NodeProto(op_type="Rleu", input=["x"], output=["y"]), "fail", "Rleu"),
        (
            ot.proto.NodeProto(op_type="F", domain="my", input=["x"], output=["y"]),
            "unsupported",
            "my:F",
        ),
    ],
)
def test_a_broken_model_fails_and_an_unknown_operator_is_unsupported(tmp_path, node, status, cause):
    model = unchecked([node], opset={"": 21, "my": 1})
    result = suite.verify(suite.write(tmp_path, model, [({"x": [1, 1]}, {"y": [1, 1]})]))
    assert result.status == status and cause in result.detail


@pytest.mark.parametrize("runner", [suite.run_onnxruntime, unsupported])
def test_a_missing_file_fails_under_any_runner(tmp_path, runner):
    suite.write(tmp_path, adder(2), [({"x": [1, 1]}, {"y": [1.5, 2.5]})] * 2)
    ot.save(adder(2), tmp_path / "model.onnx", external_data="w.bin", threshold=1)
    (tmp_path / "w.bin").unlink()
    result = suite.verify(suite.read(tmp_path), runner)
    assert result.status == "fail" and "w.bin" in result.detail
    (tmp_path / "test_data_set_1" / "output_0.pb").unlink()
    result = suite.verify(suite.read(tmp_path), runner)
    assert (result.status, result.detail) == ("fail", "set 1: there is no file for the output 'y'")


@pytest.mark.parametrize(
    ("text", "options", "status", "cause"),
    [
        ('{"rtol": 0.05}', {}, "pass", ""),
        ('{"atol": 1, "url": "x"}', {"rtol": 0}, "pass", ""),
        ('{"rtol": 0.05}', {"rtol": 1e-3}, "fail", "values differ"),
        ("{}", {}, "fail", "values differ"),
        ('{"rtol": "wide"}', {}, "fail", "data.json: rtol and atol must be numbers"),
        ("[1]", {}, "fail", "data.json: expected an object"),
        ("{", {}, "fail", "data.json: this is not JSON"),
    ],
)
def test_tolerances_come_from_the_caller_or_else_the_case(tmp_path, text, options, status, cause):
    case = suite.write(tmp_path, adder(2), [({"x": [1, 1]}, {"y": [1.5, 2.55]})])
    (tmp_path / "data.json").write_text(text)
    result = suite.verify(case, **options)
    assert result.status == status and cause in result.detail


@pytest.mark.parametrize("name", ["model.json", "model.textproto", "model.onnxtxt"])
def test_a_case_whose_model_is_text_runs(tmp_path, name):
    case = suite.write(tmp_path, adder(2), [({"x": [1, 1]}, {"y": [1.5, 2.5]})])
    case.model_path.unlink()
    ot.save(adder(2), tmp_path / name)
    (tmp_path / "data.json").write_text("{}")
    assert [suite.verify(case).status for case in suite.discover(tmp_path)] == ["pass"]


def test_a_result_is_true_only_for_a_pass():
    truths = [bool(ot.suite.Result("case", status)) for status in ("pass", "fail", "unsupported")]
    assert truths == [True, False, False]
