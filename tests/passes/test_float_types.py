"""`to_bfloat16` and `to_float32`."""

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped.errors import EditError
from tests.passes.float16_cases import CASES, case, noise
from tests.passes.random_graphs import random_model
from tests.passes.support import dtype_of, operators, parse, session
from tests.passes.test_to_float16 import F16, F32, FUNCTIONS, HEAD, LOOPS, X, assert_near, weight

B16 = ot.DataType.BFLOAT16


def test_bfloat16_has_range_and_few_digits():
    body = "s = Mul(x, x)  a = MatMul(s, w)  f = Cast<to = 1>(i)  g = Sub(f, k)  y = Mul(a, g)"
    loud = case(body, {"x": noise(2, 4) * 1e4}, w=noise(4, 4), i=[301], k=300.0)
    passes.to_bfloat16(model := loud.model())
    onnx.checker.check_model(ot.encode(ot.infer_shapes(model)))
    assert [dtype_of(model, name) for name in "swag"] == [B16, B16, B16, F32]
    found = ReferenceEvaluator(ot.to_onnx(model)).run(None, loud.inputs())
    assert_near(found, session(loud.model()).run(None, loud.inputs()), 0.03)
    assert not passes.to_bfloat16(model)


@pytest.mark.parametrize(("opset", "dtype"), [(21, F32), (22, B16)])
def test_an_operator_takes_bfloat16_if_its_version_does(opset, dtype):
    text = "g (float[1,1,3] x) => (float[1,1,2] y) { r = Relu(x)  y = Conv(r, w) }"
    model = parse(text, opset, 10, w=weight(1, 1, 2))
    report = passes.to_bfloat16(model, keep_io=False)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert (model.inputs[0].type.dtype, model.weights["w"].dtype) == (B16, dtype)
    assert ("as bfloat16 is not supported" in str(report)) == (dtype == F32)


@pytest.mark.parametrize(
    ("body", "opset", "ir_version"),
    [
        ("y = Add(x, w)", 13, 3),
        ("n, m = LayerNormalization(x, w)  y = Add(n, m)", 17, 8),
        (
            """c = Constant<value = bool {1}>()
            y = If(c) <then_branch = t () => (float[2,4] p) { p = Add(x, w) },
                       else_branch = e () => (float[2,4] q) { q = Neg(x) }>""",
            13,
            8,
        ),
    ],
)
def test_bfloat16_stands_only_where_it_is_allowed(body, opset, ir_version):
    text = f"g (float[2,4] x, float[4] w) => (float[2,4] y) {{ {body} }}"
    model = parse(text, opset, ir_version, w=weight(4))
    assert passes.to_bfloat16(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)


def test_bfloat16_needs_opset_13():
    with pytest.raises(EditError, match="opset 12 to bfloat16; raise it to opset 13"):
        passes.to_bfloat16(parse(f"{HEAD} {{ y = Neg(x) }}", 12))
    assert not passes.to_float16(parse(f"{HEAD} {{ y = Floor(x) }}", 5))


def casts(model):
    return sum(node.op_type == "Cast" for node in model.walk())


def originals():
    yield parse(LOOPS, three=np.int64(3), w=weight(4, 4), start=weight(4)), [X]
    yield parse(FUNCTIONS), [X]
    yield from ((m, f) for m, f in map(random_model, range(12)) if m.opsets[""] >= 13)
    for name in ("constant: from a branch", "sum: in a function", "mask: in a function"):
        yield CASES[name].model(), [CASES[name].inputs()]


@pytest.mark.parametrize("keep_io", [True, False])
@pytest.mark.parametrize("narrow", [passes.to_float16, passes.to_bfloat16])
def test_the_way_back_leaves_no_cast(narrow, keep_io):
    for original, feeds in originals():
        model = original.copy()
        narrow(model, keep_io=keep_io)
        passes.to_float32(model)
        assert casts(model) <= casts(original)
        ends = [[(v.name, v.declared) for v in (*m.inputs, *m.outputs)] for m in (original, model)]
        assert ends[0] == ends[1]
        assert not {F16, B16} & {tensor.dtype for tensor in model.weights.values()}
        assert_near(session(model).run(None, feeds[0]), session(original).run(None, feeds[0]), 0.05)
        assert not passes.to_float32(model)


@pytest.mark.parametrize(
    "maker",
    [
        "k = Constant<value = float16[1] {15360}>()",
        "k = RandomUniform<shape = [1], dtype = 10, low = 1.0, high = 1.0>()",
        "s = Shape(x)  k = ConstantOfShape<value = float16[1] {15360}>(s)",
        "q = Constant<value = int8 {1}>()  s = Cast<to = 10>(q)  k = DequantizeLinear(q, s)",
        "b = Constant<value = bfloat16[1] {16256}>()  k = Cast<to = 10>(b)",
    ],
)
def test_a_model_that_was_written_in_float16(maker):
    model = parse(f"g (float16[2,4] x) => (float16[2,4] y) {{ {maker}  y = Add(x, k) }}", 21, 10)
    kept = model.copy()
    passes.to_float32(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    np.testing.assert_array_equal(session(model).run(None, X)[0], X["x"] + 1)
    passes.to_float32(kept, keep_io=True)
    assert casts(kept) == casts(model) + 2 and kept.outputs[0].declared.dtype == F16


def test_bits_that_are_reinterpreted_keep_their_type():
    text = "g (float16[2] x) => (int16[2] y) { n = Neg(x)  y = BitCast<to = 5>(n) }"
    passes.to_float32(model := parse(text, 26, 13))
    assert operators(model) == ["Neg", "Cast", "BitCast"]
