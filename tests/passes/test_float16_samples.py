import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped.errors import OnnxError
from tests.passes.float16_cases import case, noise
from tests.passes.support import dtype_of
from tests.passes.test_float16_hazards import F16, F32, is_right

W = noise(4, 4)
SWELLING = (
    "a = MatMul(x, w)  b = MatMul(a, big)  c = MatMul(b, small)  d = Tanh(c)  y = MatMul(d, w)"
)


def swelling(gain):
    return case(SWELLING, {"x": noise(2, 4) * gain}, w=W, big=W * 60, small=W * 1e-4)


def kept_nodes(report):
    return sum(count for reasons in report.kept.values() for count in reasons.values())


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_what_overflows_on_the_samples_stays_and_nothing_else():
    loud = swelling(600)
    original, plain, half = loud.model(), loud.model(), loud.model()
    passes.to_float16(plain)
    assert not is_right(original, plain, loud.inputs())
    samples = [swelling(1).inputs(), loud.inputs()]
    report = passes.to_float16(half, samples=samples)
    assert is_right(original, half, loud.inputs())
    assert report.kept == {"": {"for the samples": 2}}
    assert not passes.to_float16(half, samples=samples)


@pytest.mark.parametrize(("peak", "dtype"), [(10_000, F16), (30_000, F32), (1e-7, F32)])
def test_there_is_headroom(peak, dtype):
    chain = case("a = Abs(x)  b = Neg(a)  y = Softsign(b)", {"x": [peak * 1.0]})
    passes.to_float16(model := chain.model(), samples=[chain.inputs()])
    assert dtype_of(model, "b") == dtype


CANCELLING = "a = MatMul(x, near)  b = MatMul(x, far)  c = Sub(a, b)  d = Neg(c)  y = MatMul(d, w)"
IN_A_BRANCH = f"""y = If(go) <else_branch = e () => (float[2,4] q) {{ q = Abs(x) }},
    then_branch = t () => (float[2,4] p) {{ {CANCELLING.replace("y =", "p =")} }}>"""


@pytest.mark.parametrize("body", [CANCELLING, IN_A_BRANCH])
def test_what_loses_the_answer_stays_and_nothing_else(body):
    far = noise(4, 4, seed=1)
    lossy = case(body, {"x": noise(2, 4), "go": True}, near=far + W * 1e-3, far=far, w=W)
    original, plain, half = lossy.model(), lossy.model(), lossy.model()
    passes.to_float16(plain)
    assert not is_right(original, plain, lossy.inputs())
    report = passes.to_float16(half, samples=[lossy.inputs()])
    assert is_right(original, half, lossy.inputs())
    assert (kept_nodes(report), half.weights["w"].dtype) == (3, F16)
    assert not passes.to_float16(half, samples=[lossy.inputs()])


def test_a_choice_that_changes_is_a_lost_answer():
    body = "a = MatMul(x, w)  b = MatMul(a, w)  y = ArgMax<axis = 1>(b)"
    tie = case(body, {"x": [[1.0, 1.0003]]}, "int64", w=[[1.0, -1e-6], [0.0, 1.0]])
    passes.to_float16(half := tie.model(), samples=[tie.inputs()])
    assert is_right(tie.model(), half, tie.inputs())


def test_harmless_samples_and_random_numbers_change_nothing():
    noisy = case(
        "r = RandomNormalLike(x)  a = Add(x, r)  y = MatMul(a, w)", {"x": noise(2, 4)}, w=W
    )
    plain, half = noisy.model(), noisy.model()
    passes.to_float16(plain)
    passes.to_float16(half, samples=[noisy.inputs()] * 2)
    assert ot.encode(half) == ot.encode(plain)


def test_a_bad_sample_is_named_and_changes_nothing():
    model, good = swelling(1).model(), swelling(1).inputs()
    before = ot.encode(model)
    with pytest.raises(OnnxError, match=r"sample 1: .*'x'"):
        passes.to_float16(model, samples=[good, good | {"x": np.zeros(3, np.float32)}])
    assert ot.encode(model) == before
