import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import passes
from tests.passes.random_graphs import random_model
from tests.passes.support import checked, operators, parse, stored_feeds

X = [{"x": np.array([1, -2], np.float32)}]
BOTH = pytest.mark.parametrize("run_pass", [passes.fold_constants, passes.simplify])


def noise(*shape):
    return np.random.default_rng(0).normal(size=shape).astype(np.float32)


def size(model):
    return len(ot.encode(model))


def test_a_chain_becomes_one_weight_under_its_last_name():
    model = parse(
        """g (float[2] x) => (float[2] y) <float[2] w = {1, 4}> {
            two = Constant <value = float {2}> ()
            root = Sqrt(w)
            scale = Mul(root, two)
            y = Mul(x, scale)
        }"""
    )
    report = passes.fold_constants(model)
    assert operators(model) == ["Mul"]
    assert {name: w.numpy().tolist() for name, w in model.weights.items()} == {"scale": [2, 4]}
    assert str(report) == "4 nodes before, 1 after\n  2 nodes folded"
    again = passes.fold_constants(model)
    assert not again and str(again) == "nothing changed in 1 node"


@BOTH
def test_a_weight_that_may_be_fed_stays_an_input(run_pass):
    model = parse(
        """g (float[2] x, float[2] w, float[2] idle) => (float[2] y)
        <float[2] w = {0, 0}, float[2] idle = {0, 0}> { n = Abs(w) y = Add(x, n) }"""
    )
    fed = {**X[0], "w": noise(2), "idle": noise(2)}
    assert ot.encode(checked(run_pass, model, [*X, fed])) == ot.encode(model)


@BOTH
def test_before_ir_4_weights_are_listed_as_inputs_and_still_fold(run_pass):
    text = """g (float[2] x, float[2] w) => (float[2] y) <float[2] w = {1, 2}> {
        n = Neg(w) y = Add(x, n) }"""
    folded = checked(run_pass, parse(text, opset=8, ir_version=3), X)
    assert [info.name for info in folded.graph.proto.input] == ["x", "n"]


@BOTH
@pytest.mark.parametrize(
    "nodes",
    [
        "a = RandomUniformLike(w) b = RandomUniformLike(w) y = Sub(a, b)",
        "a = DequantizeLinear(q, s) y = Add(a, x)",
        "a = Cast <to = 1> (q) b = Mul(a, s) y = Add(b, x)",
        "a = Div(i, zero) y = Cast <to = 1> (a)",
    ],
)
def test_what_must_happen_at_run_time_is_left(run_pass, nodes):
    model = parse(
        f"g (float[2] x) => (float[2] y) {{ {nodes} }}",
        w=noise(2),
        q=np.int8([1, 2]),
        s=np.float32(0.5),
        i=[1, 2],
        zero=0,
    )
    before = operators(model)
    run_pass(model)
    assert operators(model) == before


@BOTH
def test_a_trained_weight_is_no_constant(run_pass):
    model = parse("g (float[2] x) => (float[2] y) { n = Neg(w) y = Add(x, n) }", w=noise(2))
    step = parse("step () => (float[2] next) { next = Abs(w) }").graph.proto
    binding = ot.proto.StringStringEntryProto(key="w", value="next")
    model.proto.training_info = [
        ot.proto.TrainingInfoProto(algorithm=step, update_binding=[binding])
    ]
    assert not run_pass(model)


@BOTH
def test_an_output_and_a_function_get_constant_nodes(run_pass):
    model = parse(
        """g (float[2] x) => (float[2] y, float[2] z) <float[2] w = {1, 2}> {
            y = local.f <gain = 3.0> (x)
            z = Neg(w)
        }
        <domain: "local", opset_import: ["": 18]>
        f <gain> (a) => (b) {
            four = Constant <value = float {4}> ()
            two = Sqrt(four)
            given = Constant <value_float: float = @gain> ()
            scale = Mul(two, given)
            b = Mul(a, scale)
        }"""
    )
    folded = checked(run_pass, model, X)
    assert operators(folded) == ["Constant", "f"]
    inside = [node.op_type for node in folded.functions[0].nodes]
    assert inside == ["Constant", "Constant", "Mul", "Mul"]


def test_a_branch_folds_what_it_captures():
    model = parse(
        """g (float[2] x, bool c) => (float[2] y) <float[2] w = {1, 2}> {
            y = If(c) <
                then_branch = a () => (float[2] r) { n = Neg(w) r = Add(x, n) },
                else_branch = b () => (float[2] r) { r = Abs(w) }>
        }"""
    )
    feeds = [{**X[0], "c": np.array(c)} for c in (True, False)]
    folded = checked(passes.fold_constants, model, feeds)
    assert [node.op_type for node in folded.walk()] == ["If", "Add", "Constant"]


@BOTH
@pytest.mark.parametrize(
    ("nodes", "weights"),
    [
        ("y = ConstantOfShape(s)", {"s": [300, 300]}),
        ("y = Expand(w, s)", {"w": noise(300), "s": [300, 300]}),
        ("y = Cast <to = 1> (w)", {"w": noise(300, 300).astype(np.float16)}),
        ("t = Transpose(w) m = MatMul(x, w) y = MatMul(m, t)", {"w": noise(300, 300)}),
    ],
)
def test_the_file_does_not_swell(run_pass, nodes, weights):
    model = parse(f"g (float[300, 300] x) => (float[300, 300] y) {{ {nodes} }}", **weights)
    assert not run_pass(model)


@BOTH
def test_many_small_results_do_not_add_up(run_pass):
    nodes = " ".join(f"c{i} = Expand(k{i}, s) a{i + 1} = Add(a{i}, c{i})" for i in range(100))
    weights = {f"k{i}": np.float32(i + 1) for i in range(100)}
    model = parse(f"g (float[1] a0) => (float[60] a100) {{ {nodes} }}", s=[60], **weights)
    before = size(model)
    run_pass(model)
    assert size(model) <= before + 1024


@BOTH
def test_a_large_step_on_the_way_to_a_small_result_is_folded(run_pass):
    model = parse(
        """g (float[2] x) => (float[2] y) <int64[2] s = {300, 300}> {
            ones = ConstantOfShape <value = float[1] {1}> (s)
            total = ReduceSum <keepdims = 0> (ones)
            y = Add(x, total)
        }"""
    )
    assert operators(checked(run_pass, model, X)) == ["Add"]


@BOTH
def test_the_parts_of_a_weight_are_folded_together(run_pass):
    model = parse(
        """g (float[2] x) => (float[9000, 2] y) {
            top = Slice(w, a, b) bottom = Slice(w, b, c)
            p = Mul(x, top) y = Add(p, bottom)
        }""",
        w=noise(18000, 2),
        a=[0],
        b=[9000],
        c=[18000],
    )
    folded = checked(run_pass, model, X)
    assert sorted(folded.weights) == ["bottom", "top"]


@BOTH
def test_the_graphs_that_other_tools_get_wrong(run_pass, shared):
    paths = sorted([*(shared / "passes").glob("*.onnx"), *(shared / "traps").glob("*.onnx")])
    assert len(paths) >= 20 and "fold_qdq_weight" in [path.stem for path in paths]
    for path in paths:
        changed = checked(run_pass, ot.load(path), stored_feeds(path))
        if path.stem == "fold_qdq_weight":
            assert "DequantizeLinear" in operators(changed)


@pytest.mark.parametrize("seed", range(20))
def test_random_graphs(seed):
    checked(passes.fold_constants, *random_model(seed))
