import tracemalloc

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped.errors import EditError, ExternalDataError
from tests.passes.random_graphs import random_model
from tests.passes.support import (
    assert_same_answers,
    checked,
    operators,
    parse,
    session,
    stored_feeds,
)
from tools import downloads

X = [{"x": np.array([1, -2], np.float32)}]


def computing(model):
    return sum(node.op_type != "Constant" for node in model.walk())


def fully_simplified(model, feeds, **tolerances):
    result = checked(passes.simplify, model, feeds, **tolerances)
    assert computing(result) <= computing(model)
    assert [str(value.declared) for value in result.outputs] == [
        str(v.declared) for v in model.outputs
    ]
    assert not passes.simplify(result)
    return result


@pytest.mark.parametrize("seed", range(60))
def test_random_graphs(seed):
    fully_simplified(*random_model(seed, steps=4 + seed % 12))


def test_exports(exports):
    total = 0
    for path in exports:
        result = fully_simplified(ot.load(path), stored_feeds(path))
        assert len(ot.encode(result)) <= path.stat().st_size
        total += computing(result)
    assert total <= 1940


@pytest.mark.parametrize(("name", "most"), [("minilm", 330), ("piper", 2500)])
def test_published_models(name, most, shared):
    try:
        model = ot.load(downloads.model(name))
    except downloads.Unavailable as error:
        pytest.skip(str(error))
    feeds = stored_feeds(shared / "exports" / "hub" / f"{name}.onnx")
    assert computing(checked(passes.simplify, model, feeds, atol=1e-4)) <= most


def made_up_feed(runner):
    numbers = np.random.default_rng(0)
    feed = {}
    for value in runner.get_inputs():
        name = value.type.removeprefix("tensor(").removesuffix(")").upper()
        dtype = onnx.helper.tensor_dtype_to_np_dtype(getattr(onnx.TensorProto, name))
        shape = [size if isinstance(size, int) else 1 for size in value.shape]
        feed[value.name] = np.asarray(numbers.random(shape) * 2).astype(dtype)
    return feed


def test_models_of_other_exporters(real_models):
    compared = 0
    for path in real_models:
        model = ot.load(path)
        try:
            onnx.checker.check_model(path, full_check=True)
            feed = made_up_feed(runner := session(model))
            runner.run(None, feed)
        except Exception:  # it has no answers to keep, but it must not trip the pass
            passes.simplify(model)
            continue
        fully_simplified(model, [feed], atol=1e-4)
        compared += 1
    assert compared >= 45


def test_outputs_keep_their_names_and_order():
    model = parse(
        """g (float[2] x) => (float[2] a, float[2] b, float[2] c, float[2] d) {
            r = Relu(x) a = Identity(r) b = Relu(x) c = Cast <to = 1> (x) d = Identity(a)
        }"""
    )
    assert operators(fully_simplified(model, X)) == ["Relu", "Identity", "Identity", "Identity"]


def test_a_function_is_simplified_for_all_its_calls_and_an_unused_one_goes():
    model = parse(
        """g (float[2] x) => (float[2] y, float[4] z) {
            y = local.mean(x) twice = Concat <axis = 0> (x, x) z = local.mean(twice)
            unread = local.idle(x)
        }
        <domain: "local", opset_import: ["": 18]>
        mean (a) => (b) { i = Identity(a) n = Size(i) f = Cast <to = 1> (n) b = Div(i, f) }
        <domain: "local", opset_import: ["": 18]>
        idle (a) => (b) { b = Neg(a) }"""
    )
    (function,) = fully_simplified(model, X).functions
    assert [node.op_type for node in function.nodes] == ["Size", "Cast", "Div"]


def test_calls_that_draw_numbers_and_unknown_operators_are_not_merged():
    model = parse(
        """g (float[2] x) => (float[2] y) {
            a = local.noisy(x) b = local.noisy(x) c = local.Other(x) d = local.Other(x)
            y = Sum(a, b, c, d)
        }
        <domain: "local", opset_import: ["": 18]>
        noisy (a) => (b) { b = RandomNormalLike(a) }"""
    )
    assert not passes.simplify(model)


def test_the_fused_node_keeps_the_layers_name_and_the_report_says_what_happened():
    model = parse(
        """g (float[1, 1] x) => (float[1, 1] y) {
            w = Constant <value = float[1, 1] {3}> ()
            ["dense"] m = Gemm(x, w)
            ["bias"] y = Add(m, w)
            unread = Neg(x)
        }"""
    )
    stages = []
    report = passes.simplify(model, progress=stages.append)
    assert [node.name for node in model.graph.nodes] == ["dense"]
    assert (report.nodes_before, report.nodes_after) == (4, 1)
    assert report.changes == {
        "unused nodes removed": 1,
        "nodes fused into Conv or Gemm": 1,
        "Constants made initializers": 1,
    }
    assert stages[0] == "round 1: inferring shapes"


@pytest.mark.parametrize("seed", range(6))
def test_an_interruption_leaves_the_model_as_it_was(seed):
    def interrupt(stage):
        if stage.startswith("round 2"):
            raise KeyboardInterrupt

    model, feeds = random_model(seed, steps=15)
    before = ot.encode(model)
    with pytest.raises(KeyboardInterrupt):
        passes.simplify(model, progress=interrupt)
    assert ot.encode(model) == before
    original = model.copy()
    passes.simplify(model)
    assert_same_answers(original, model, feeds)


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [("y = Neg(x) y = Abs(x)", "several nodes produce 'y'"), ("a = Neg(y) y = Abs(a)", "cycle")],
)
def test_a_broken_graph_is_refused(nodes, cause):
    with pytest.raises(EditError, match=cause):
        passes.simplify(parse(f"g (float[2] x) => (float[2] y) {{ {nodes} }}"))


def test_of_two_constants_with_one_name_the_last_counts():
    model = parse(
        """g (float[2] x) => (float[2] y) {
            k = Constant <value = float {2}> () y = Mul(x, k) k = Constant <value = float {3}> ()
        }"""
    )
    assert fully_simplified(model, X).weights["k"].numpy() == 3


def test_what_only_an_unread_result_of_an_if_needs_goes():
    model = parse(
        """g (float[2] x, bool c) => (float[2] y) {
            outer = Exp(x)
            unread, y = If(c) <
                then_branch = a () => (float[2] p, float[2] q) { p = Abs(outer) q = Neg(x) },
                else_branch = b () => (float[2] p, float[2] q) { p = Sin(x) q = Cos(x) }>
        }"""
    )
    result = fully_simplified(model, [{**X[0], "c": np.array(c)} for c in (True, False)])
    assert [node.op_type for node in result.walk()] == ["If", "Neg", "Cos"]


def test_a_long_chain_needs_no_recursion():
    nodes = " ".join(f"a{i + 1} = Transpose(a{i})" for i in range(3001))
    model = parse(f"g (float[2, 3] a0) => (float[3, 2] a3001) {{ {nodes} }}")
    passes.simplify(model)
    assert operators(model) == ["Transpose"]


def layers(count, width):
    """Each multiplies by the transpose of a weight of its own."""
    nodes = (f"t{i} = Transpose(w{i}) a{i + 1} = MatMul(a{i}, t{i})" for i in range(count))
    return f"g (float[1, {width}] a0) => (float[1, {width}] a{count}) {{ {' '.join(nodes)} }}"


def peak_memory(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("side_file", [None, "m.data"])
def test_the_new_weights_of_a_lazy_model_are_not_all_held(tmp_path, side_file):
    numbers = np.random.default_rng(0)
    weights = {f"w{i}": numbers.normal(size=(512, 512)).astype(np.float32) for i in range(24)}
    ot.save(parse(layers(24, 512), **weights), tmp_path / "m.onnx", external_data=side_file)
    passes.simplify(parse(layers(1, 1), w0=np.float32([[2]])))  # for its imports
    with ot.load(tmp_path / "m.onnx", lazy=True) as model:
        assert peak_memory(lambda: passes.simplify(model)) < 6 << 20
        ot.save(model, tmp_path / "m.onnx")
    saved = ot.load(tmp_path / "m.onnx")
    assert operators(saved) == ["MatMul"] * 24
    np.testing.assert_array_equal(saved.weights["t23"].numpy(), weights["w23"].T)


def test_a_model_over_2_gib_is_not_read(tmp_path):
    width, path = 16384, tmp_path / "m.onnx"
    model = onnx.load_from_string(ot.encode(parse(layers(3, width))))
    with open(tmp_path / "m.data", "wb") as data:
        data.truncate(3 << 30)
        for i in range(3):
            data.seek(i << 30)
            data.write(bytes([i + 1]))
            weight = model.graph.initializer.add(name=f"w{i}", data_type=1, dims=[width, width])
            weight.data_location = onnx.TensorProto.EXTERNAL
            weight.external_data.add(key="location", value="m.data")
            weight.external_data.add(key="offset", value=str(i << 30))
    model.graph.node.add(op_type="Neg", input=["w0"], output=["unread"])
    path.write_bytes(model.SerializeToString())
    large = ot.load(path)
    assert peak_memory(lambda: passes.simplify(large)) < 32 << 20
    assert operators(large) == ["Transpose", "MatMul"] * 3


def test_a_missing_side_file_is_named_and_nothing_changes(tmp_path):
    model = parse(layers(1, 64), w0=np.ones((64, 64), np.float32))
    ot.save(model, tmp_path / "m.onnx", external_data="m.data")
    (tmp_path / "m.data").unlink()
    model = ot.load(tmp_path / "m.onnx")
    with pytest.raises(ExternalDataError, match=r"'m\.data' is missing"):
        passes.simplify(model)
    assert ot.encode(model) == (tmp_path / "m.onnx").read_bytes()
