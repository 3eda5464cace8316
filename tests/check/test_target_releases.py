"""Compares the verdicts with a real onnxruntime: the installed one, or ONNXTYPED_RELEASE."""

import os
import sys
from contextlib import closing
from pathlib import Path

import onnx.parser
import onnxruntime
import pytest

import onnxtyped as ot
from tools.releases import Runtime, installed

RELEASE = os.environ.get("ONNXTYPED_RELEASE")
TARGET = f"onnxruntime=={RELEASE or onnxruntime.__version__}"

DOUBLES = "(double[2] x) => (double[2] y)"
BRAINS = "(bfloat16[2] x) => (bfloat16[2] y)"
BRANCH = """y = If(c) <then_branch = a () => (double[2] p) { p = Neg(x) },
                       else_branch = b () => (double[2] q) { q = %s(x) }> }"""
FUNCTION = '<domain: "%s", opset_import: ["": %d]> %s (a) => (b) { b = %s(a) }'

LOADING = {
    "float16 is cast": "(float16[2] x) => (float16[2] y) { y = Tan(x) }",
    "a body is expanded": "(float[2] x) => (float[2] y) { y = Mish(x) }",
    "only a fixed shape is read": "(double[2] x) => (int64[1] y) { t = Tan(x) y = Shape(t) }",
    "a dropout goes": BRAINS + "{ d = Dropout(x) y = Concat<axis = 0>(d) }",
    "a clip takes over": "(int64[2] x) => (int64[2] y) { r = Relu(x) y = Clip(r) }",
    "a branch goes": DOUBLES + "{ c = Constant<value = bool {1}>() " + BRANCH % "Tan",
    "a function is not called": DOUBLES + "{ y = Neg(x) }" + FUNCTION % ("own", 18, "F", "Tan"),
    "a function is inlined": DOUBLES + "{ y = own.F(x) }" + FUNCTION % ("own", 18, "F", "Neg"),
}
REFUSED = {
    "no kernel": DOUBLES + "{ y = Tan(x) }",
    "a dead node": DOUBLES + "{ y = Neg(x) t = Tan(x) }",
    "an open shape is read": "(double[n] x) => (int64[1] y) { t = Tan(x) y = Shape(t) }",
    "a dropout stays": BRAINS + "{ y = Dropout(x) }",
    "a branch stays": "(double[2] x, bool c) => (double[2] y) { " + BRANCH % "Tan",
    "no operator in a lost branch": DOUBLES
    + "{ c = Constant<value = bool {1}>() "
    + BRANCH % "own.G",
    "in a function": DOUBLES + "{ y = own.F(x) }" + FUNCTION % ("own", 18, "F", "Tan"),
    "a function's import": DOUBLES + "{ y = Neg(x) }" + FUNCTION % ("own", 99, "F", "Neg"),
    "a function in ONNX's domain": DOUBLES + "{ y = F(x) }" + FUNCTION % ("", 18, "F", "Neg"),
    "an unused input": "(float[2] x, complex64[2] z) => (float[2] y) { y = Neg(x) }",
    "an attribute": "(float[2] x) => (float[2] y) { y = com.microsoft.Gelu<a = 1>(x) }",
}


@pytest.fixture(scope="module")
def runtime():
    with installed(RELEASE) if RELEASE else closing(Runtime(Path(sys.prefix))) as found:
        yield found


def is_foreseen(model):
    found = ot.check(model, target=TARGET, shapes=False)
    return any(problem.message.startswith("onnxruntime 1.") for problem in found)


@pytest.mark.parametrize("name", LOADING | REFUSED)
def test_what_the_runtime_does_before_it_looks_for_kernels(name, runtime):
    head = '<ir_version: 8, opset_import: ["": 18, "own": 1, "com.microsoft": 1]> g '
    model = ot.from_onnx(onnx.parser.parse_model(head + (LOADING | REFUSED)[name]))
    assert bool(runtime.refusal(ot.encode(model.proto))) == (name in REFUSED)
    assert is_foreseen(model) == (name in REFUSED)


@pytest.mark.sweep
def test_a_sample_of_backend_cases_raises_no_false_alarm(backend_models, runtime):
    paths = [path for path in backend_models[::4] if "strnorm" not in str(path)]  # needs a locale
    verdicts = {path: (bool(runtime.refusal(path)), is_foreseen(ot.load(path))) for path in paths}
    assert [path for path, pair in verdicts.items() if pair == (False, True)] == []
    foreseen = [ours for real, ours in verdicts.values() if real]
    assert len(verdicts) > 470 and len(foreseen) > 20
    assert sum(foreseen) >= (0.98 if RELEASE else 0.9) * len(foreseen)
