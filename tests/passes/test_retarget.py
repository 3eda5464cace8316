"""`retarget` does the least that makes a model load, or nothing."""

from itertools import product

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped.errors import EditError, TargetError
from tests.passes.support import (
    assert_close,
    assert_same_answers,
    operators,
    parse,
    session,
    stored_feeds,
)
from tests.passes.test_written_out import STANDARD, answers

OLD = "onnxruntime==1.17"
X = {"x": np.float32([[1, -2, 3], [-4, 5, 6]])}
NO_INT64 = ot.Target(element_types=["FLOAT", "INT32", "BOOL"])


def graph(body, opset=23, ir_version=11, rest="", **weights):
    return parse(
        f"g (float[n,3] x) => (float[?,?] y) {{ {body} }}{rest}", opset, ir_version, **weights
    )


def retargeted(original, target, feeds=(X,), **tolerances):
    model = original.copy()
    report = passes.retarget(model, target)
    assert not [each for each in ot.check(model, target=target) if each.severity == "error"]
    if feeds:
        assert_same_answers(original, model, feeds, **tolerances)
    assert not passes.retarget(model, target)
    return model, report


def refusal(model, target):
    before = ot.encode(model)
    with pytest.raises(EditError) as caught:
        passes.retarget(model, target)
    assert ot.encode(model) == before
    return str(caught.value)


def test_a_model_that_loads_is_left_byte_for_byte():
    original = graph("y = Gelu(x)", 20, 9)
    model, report = retargeted(original, OLD)
    assert not report
    assert ot.encode(model) == ot.encode(original)


def test_only_the_ir_version_changes_if_that_is_enough():
    original = graph("y = Gelu(x)", 20)
    original.graph.proto.node[0].metadata_props = [
        ot.proto.StringStringEntryProto(key="k", value="v")
    ]
    model, report = retargeted(original, OLD)
    assert report.changes == {"IR version changed": 1}
    original.ir_version = 9
    assert ot.encode(model) == ot.encode(original)


@pytest.mark.parametrize("search", ["ArgMax<axis = -1>", "ArgMin<axis = 1, keepdims = 0>"])
def test_a_search_among_int64_is_exact(search):
    shape = "?" if "keepdims" in search else "?, 1"
    original = parse(f"g (int64[n, 4] x) => (int64[{shape}] y) {{ y = {search}(x) }}", 17, 8)
    big = 1 << 60
    feeds = [{"x": np.array([[big, big + 1, big + 1, big], [3, -big, 3, -big]])}]
    assert "TopK" in operators(retargeted(original, OLD, feeds)[0])


def test_a_refusal_leaves_out_what_another_opset_would_mend():
    """1.15 has no Cast in opset 19, which is its highest."""
    original = graph("d = Cast<to = 11>(x)  u = other.Unknown(d)  y = Cast<to = 1>(u)", 21)
    original.proto.opset_import.append(ot.proto.OperatorSetIdProto(domain="other", version=1))
    text = refusal(original, "onnxruntime==1.15")
    assert "Unknown" in text
    assert "Cast" not in text


def test_the_opset_falls_no_further_than_it_must():
    model, _ = retargeted(graph("a = Gelu(x) y = RMSNormalization(a, w)", w=X["x"][0]), OLD)
    assert (model.opsets, model.ir_version) == ({"": 20}, 9)
    assert operators(model).count("Gelu") == 1


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("y = Add<broadcast=1, axis=1>(x, w)", lambda x, w: x + w[:, None]),
        ("y = Mul<broadcast=1>(x, w)", lambda x, w: x * w),
        ("a = PRelu(x, w) y = Add(a, a)", lambda x, w: 2 * np.where(x < 0, x * w[:, None], x)),
        ("a = Dropout<is_test=1>(x) y = Add(a, a)", lambda x, w: 2 * x),
    ],
)
def test_an_opset_without_kernels_rises(body, expected):
    x, w = np.arange(-9, 9, dtype="f").reshape(2, 3, 3), X["x"][0]
    ends = "(float[2,3,3] x, float[3] w) => (float[2,3,3] y)"
    model, _ = retargeted(parse(f"g {ends} {{ {body} }}", 6, 3), OLD, feeds=())
    assert model.opsets == {"": 7}
    passes.set_opset(raised := parse(f"g {ends} {{ {body} }}", 6, 3), 21)
    for each in (model, raised):
        assert_close(session(each).run(None, {"x": x, "w": w}), [expected(x, w)])


def test_an_exponent_of_a_missing_type_becomes_a_float():
    model, _ = retargeted(graph("y = Pow(x, e)", 20, e=np.uint32([2, 3, 0])), OLD, feeds=())
    assert_close(session(model).run(None, X), [X["x"] ** np.float32([2, 3, 0])])


def test_a_refusal_names_every_node_in_the_way():
    nodes = "".join(f'["bits{i}"] b{i} = BitCast<to=6>(x) ' for i in range(9))
    model = graph(f'{nodes} ["turn"] t = Tan(x) y = Swish(t)', 26)
    text = refusal(model, ot.Target(opset=20, operators=STANDARD - {"Tan"}, static=True))
    assert all(f"'bits{i}'" in text for i in range(9))
    assert "the target has no operator Tan: Tan node 'turn'" in text
    assert "needs fixed shapes, and this input has none: value 'x'" in text
    assert "Swish" not in text


def test_a_model_with_an_error_of_its_own_is_refused():
    assert "'missing'" in refusal(graph("y = Add(x, missing)"), OLD)


def test_an_unknown_release_is_refused():
    with pytest.raises(TargetError, match=r"1\.17"):
        passes.retarget(graph("y = Relu(x)"), "onnxruntime==0.4")


def test_functions_are_inlined_only_if_need_be():
    function = '<domain: "local", opset_import: ["": 24]> F (u) => (w) { w = Swish(u) }'
    original = graph("y = local.F(x)", 24, rest=function)
    assert len(retargeted(original, OLD)[0].functions) == 1
    for target in (ot.Target(ir_version=7), ot.Target(operators=["Mul", "Sigmoid"])):
        assert not retargeted(original, target)[0].functions


def test_nested_graphs_are_mended():
    branch = "b () => (float[?,?] z) { z = Softsign(x) }"
    body = f"y = If<then_branch={branch}, else_branch={branch}>(c)"
    target = ot.Target(operators=["If", "Abs", "Add", "Div"])
    _, report = retargeted(graph(body, c=np.array(True)), target)
    assert report.changes["Constants made initializers"] == 2


def test_what_an_ir_version_cannot_hold_is_refused():
    model = graph("h = Cast<to=17>(x) y = Cast<to=1>(h)")
    assert "FLOAT8E4M3FN: Cast node of 'h'" in refusal(model, ot.Target(ir_version=8))


def corners(dtype):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    return np.array([low, low + 1, -1 * (low < 0), 1, 3, 33, high // 2 + 1, high - 1, high], dtype)


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int16", "uint16", "uint32", "uint64"])
def test_a_wider_type_gives_the_same_at_the_ends_of_the_range(dtype):
    a, b = np.array(list(product(corners(dtype), repeat=2)), dtype).T
    feeds = {"a": a.copy(), "b": np.where(b == 0, np.ones_like(b), b)}
    body = "s = Add(a, b) d = Sub(s, a) p = Mul(s, d) q = Max(p, a) l = Less(p, b) e = Equal(s, b)"
    body += " r = Where(l, q, s) y = " + ("Min(r, b)" if dtype == "uint64" else "Div(r, b)")
    ends = f"({dtype}[n] a, {dtype}[n] b) => ({dtype}[n] y, bool[n] e)"
    original = parse(f"g {ends} {{ {body} }}", 20)
    model, report = retargeted(original, OLD, feeds=())
    assert report.changes["nodes converted"] >= 5
    assert_close(session(model).run(None, feeds), answers(original, feeds))


def test_a_shift_past_the_narrow_type_gives_zero():
    ends = "(uint16[n] a, uint16[n] b) => (uint16[n] y)"
    model = parse(f'g {ends} {{ y = BitShift<direction="LEFT">(a, b) }}', 20)
    passes.retarget(model, OLD)
    feeds = {"a": np.uint16([65535, 1, 1]), "b": np.uint16([1, 16, 33])}
    assert_close(session(model).run(None, feeds), [np.uint16([65534, 0, 0])])


@pytest.mark.parametrize(("dtype", "node"), [("uint64", "Div(a, a)"), ("double", "Tan(a)")])
def test_a_type_with_no_exact_stand_in_is_refused(dtype, node):
    model = parse(f"g ({dtype}[n] a) => ({dtype}[n] y) {{ y = {node} }}", 20)
    assert f"with {dtype.upper()}" in refusal(model, OLD)


def test_weights_of_four_bits_are_stored_in_eight():
    model = graph("w = DequantizeLinear<block_size=2>(q, s) y = MatMul(x, w)", s=X["x"].T.copy())
    packed = onnx.helper.make_tensor("q", onnx.TensorProto.INT4, [3, 4], range(-8, 4))
    model.graph.proto.initializer.append(ot.proto.TensorProto.parse(packed.SerializeToString()))
    model, report = retargeted(model, OLD)
    assert report.changes["weights unpacked to 8 bits"] == 1
    assert model.weights["q"].dtype == ot.DataType.INT8


def test_int64_is_narrowed_where_its_range_fits():
    body = "m = Greater(x, z) i = Cast<to=7>(m) j = Add(i, k) t = Gather(w, j) y = Slice(t, a, b)"
    weights = {"z": np.float32(0), "k": 1, "w": X["x"][0], "a": [1], "b": [2**63 - 1]}
    model, report = retargeted(graph(body, **weights), NO_INT64)
    assert report.changes == {"values narrowed to INT32": 5}
    assert "Cast" not in operators(model)[2:]


def test_an_input_that_indexes_a_table_is_narrowed():
    model = parse("g (int64[n] i) => (float[n,3] y) { y = Gather(w, i) }", w=X["x"])
    assert passes.retarget(model, NO_INT64).changes["inputs and outputs narrowed to INT32"] == 1
    assert_close(session(model).run(None, {"i": np.int32([-1, 0])}), [X["x"][::-1]])


def test_axes_become_attributes_so_as_not_to_be_int64():
    model, _ = retargeted(graph("y = ReduceMax(x, axes)", axes=[1]), NO_INT64)
    assert model.opsets == {"": 17}


def test_the_int64_that_is_left_is_listed():
    body = """i = Cast<to=7>(x) big = Mul(k, k) m = ArgMax(x) j = Add(i, big) f = Cast<to=1>(j)
        ["flat"] y = Reshape(f, shape)"""
    text = refusal(graph(body, k=2**20, shape=[-1, 1]), NO_INT64)
    assert "may hold a number beyond INT32: value 'i', value 'big', value 'j'" in text
    assert "ArgMax node of 'm' cannot give INT32: value 'm'" in text
    assert "Reshape node 'flat' cannot take INT32 there: value 'shape'" in text
    assert "'k'" not in text


def test_a_fused_model_becomes_standard(shared):
    path = shared / "exports" / "bert_ortfused.onnx"
    target = ot.Target(operators=STANDARD)
    model, _ = retargeted(ot.load(path), target, stored_feeds(path), atol=1e-4)
    assert model.opsets == {"": 14}


@pytest.mark.sweep
def test_the_shared_exports_load_in_an_old_release(exports):
    changed = [retargeted(ot.load(p), "onnxruntime==1.16", stored_feeds(p))[1] for p in exports]
    assert sum(map(bool, changed)) == 5


def test_int64_is_narrowed_through_branches_but_not_in_a_loop():
    branch = "b () => (int64[1] z) { z = Add(k, k) }"
    body = f"i = If<then_branch={branch}, else_branch={branch}>(c) y = Gather<axis=1>(x, i)"
    retargeted(graph(body, c=np.array(True), k=[1]), NO_INT64)
    step = "b (int64 i, bool c, float[?,?] s) => (bool d, float[?,?] t) { d = Not(c) t = Neg(s) }"
    model = graph(f'y = Loop<body={step}>("", go, x)', go=np.array(True))
    assert "a Loop counts in INT64: value 'i'" in refusal(model, NO_INT64)
