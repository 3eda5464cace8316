import json
import subprocess
import sys

import onnx.parser
import pytest

import onnxtyped as ot
from onnxtyped._check.targets.problems import oldest_release
from onnxtyped.errors import TargetError
from tests.support import SAMPLE
from tools import update_targets

OLD = "onnxruntime==1.17"
FLOATS = "(float[2] x) => (float[2] y)"


def parsed(text, opsets='"": 17', ir=8):
    return ot.from_onnx(
        onnx.parser.parse_model(f"<ir_version: {ir}, opset_import: [{opsets}]> g {text}")
    )


def messages(model, target):
    return [problem.message for problem in ot.check(model, target=target)]


def test_versions_do_not_hide_a_missing_operator():
    model = parsed(FLOATS + "{ y = Swish(x) }", '"": 24, "ai.onnx.ml": 5', 12)
    causes = [
        each.partition(";")[0].removeprefix("onnxruntime 1.17 ") for each in messages(model, OLD)
    ]
    assert causes == [
        "reads IR versions up to 9, and this is 12",
        "has opsets up to 20, and this imports 24",
        "has opsets of ai.onnx.ml up to 4, and this imports 5",
        "has no operator Swish (1 node)",
    ]
    later = [each.rpartition(" ")[2] for each in messages(model, OLD)]
    assert later == ["1.24", "1.24", "1.18", "1.24"]


def test_like_nodes_are_one_problem_with_a_count_and_the_types_that_would_do():
    model = parsed("(double[2] x) => (double[2] y) { a = Neg(x) b = Tan(a) y = Tan(b) }")
    [problem] = ot.check(model, target=OLD)
    assert (problem.severity, problem.where) == ("error", "graph.node[1] (Tan)")
    assert "no kernel for Tan with DOUBLE (2 nodes)" in problem.message
    assert "(FLOAT, FLOAT16)" in problem.message
    assert ot.check(model, target=OLD, shapes=False) == (problem,)


def test_an_opset_that_is_too_old_gets_the_nearest_that_works():
    [message] = messages(parsed(FLOATS + "{ y = Add(x, x) }", '"": 6'), OLD)
    assert "convert the model to opset 7" in message


def test_an_unknown_type_raises_no_alarm():
    model = parsed(FLOATS + "{ a = own.F(x) b = Tan(a) y = Cast<to = 1>(b) }", '"": 17, "own": 1')
    [message] = messages(model, OLD)
    assert "no operator own.F" in message


def test_a_refused_setting():
    text = "(float[1,1,1] x, float[1,4,1] w) => (float[1,1,1,1] y) { y = LSTM<hidden_size = 1, layout = %d>(x, w, w) }"  # noqa: E501
    assert not messages(parsed(text % 0), OLD)
    assert "refuses LSTM with layout=1" in messages(parsed(text % 1), OLD)[0]


@pytest.mark.parametrize(
    "text",
    ["onnxruntime==1.17.3", " onnxruntime == 1.17 ", "onnxruntime==1.17.*", "ONNXRuntime 1.17.0"],
)
def test_spellings_of_a_release(text):
    assert "onnxruntime 1.17 reads" in messages(parsed(FLOATS + "{ y = Neg(x) }", ir=10), text)[0]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("onnxruntime==1.14", ", ".join(f"1.{minor}" for minor in range(15, 33))),
        ("onnxruntime==1.2", "not a release"),
        ("onnxruntime==1.17.9", "1.17.3"),
        ("onnxruntime>=1.17", "write one release"),
        ("onnxruntime-gpu==1.17", "CPU provider"),
        ("", "not a target"),
    ],
)
def test_an_unknown_target_is_refused(text, hint):
    with pytest.raises(TargetError, match=hint):
        ot.check(ot.load(SAMPLE), target=text)


def test_the_oldest_release():
    assert oldest_release(parsed(FLOATS + "{ y = Neg(x) }").proto).startswith("1.15 is")
    assert oldest_release(parsed(FLOATS + "{ y = Gelu(x) }", '"": 20', 9).proto).startswith(
        "1.17 is"
    )
    assert oldest_release(parsed(FLOATS + "{ y = Foo(x) }").proto).endswith("no operator Foo")
    mixed = parsed("(float[2] x, double[2] z) => (float[2] y) { y = Add(x, z) }")
    assert oldest_release(mixed.proto).startswith("none")


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"opset": 16}, "opsets up to 16"),
        ({"ir_version": 7}, "IR versions up to 7"),
        ({"operators": ["Neg"]}, "no operator NonZero"),
        ({"element_types": ["float32", ot.DataType.INT32]}, "no element type INT64"),
        ({"static": True}, "depends on data"),
    ],
)
def test_each_limit_of_a_target(limits, cause):
    model = parsed("(float[2] x) => (int64[1, n] y) { a = NonZero(x) y = Neg(a) }")
    [message] = messages(model, ot.Target(**limits))
    assert cause in message
    wide = {"opset": 17, "ir_version": 8, "operators": {"Neg", "NonZero"}}
    assert not messages(model, ot.Target(**wide, element_types=["FLOAT", "int64"]))


def test_a_shape_that_follows_from_fixed_ones_is_static():
    text = "(float[%s, 3] x) => (float[a, b] y) { s = Shape(x) y = Reshape(x, s) }"
    assert not messages(parsed(text % "2"), ot.Target(static=True))
    [problem] = ot.check(parsed(text % "n"), target=ot.Target(static=True))
    assert "'x'" in problem.where


def test_a_listed_function_is_not_looked_into():
    function = '<domain: "own", opset_import: ["": 17]> F (a) => (b) { b = Tan(a) }'
    model = parsed(FLOATS + "{ y = own.F(x) }" + function, '"": 17, "own": 1')
    assert not messages(model, ot.Target(operators=["own.F"]))
    call, inner = messages(model, ot.Target(operators=[]))
    assert "inline the function" in call and "no operator Tan" in inner


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_a_file_gives_the_same_target(end, encoding, tmp_path):
    lines = ["# für uns", "opset = 13", 'operators = ["Relu", "ZipMap"]', "static = true"]
    (path := tmp_path / "t.toml").write_bytes(end.join(lines).encode(encoding))
    target = ot.Target(opset=13, operators=["ai.onnx.ml.ZipMap", "Relu"], static=True)
    assert ot.Target.load(path) == target
    model = ot.load(SAMPLE)
    assert messages(model, str(path)) == messages(model, path) == messages(model, target) != []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"opsett = 13", "did you mean 'opset'"),
        (b'operators = ["relu"]', "did you mean 'Relu'"),
        (b'operators = ["FusedConv"]', "did you mean 'com.microsoft.FusedConv'"),
        (b'operators = "Relu"', "expected a list"),
        (b'element_types = ["FLAOT"]', "did you mean 'FLOAT'"),
        (b'opset = "13"', "whole number"),
        (b'static = "no"', "true or false"),
        (b"opset = 1\nstatic = True", "not valid TOML.*line 2"),
        ("opset = 13".encode("utf-16"), "UTF-8"),
        (b"", "limits nothing"),
    ],
)
def test_a_bad_file_gets_its_name_and_the_cause(content, cause, tmp_path):
    (path := tmp_path / "t.toml").write_bytes(content)
    with pytest.raises(TargetError, match=rf"t\.toml: .*{cause}"):
        ot.Target.load(path)


def test_the_tables_are_read_only_when_asked_for():
    code = (
        f"import sys, onnxtyped as ot; model = ot.load({str(SAMPLE)!r}); ot.check(model);"
        "assert 'onnxtyped_generated.releases' not in sys.modules;"
        f"ot.check(model, target={OLD!r}); assert 'onnxruntime' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_table_survives_being_unfolded():
    text = update_targets.TABLE.read_text(encoding="utf-8")
    assert update_targets.fold(update_targets.unfold(json.loads(text))) == text
