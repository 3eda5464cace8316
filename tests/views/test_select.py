"""Choosing nodes, and all that takes the choice."""

import copy
import json
import random

import numpy as np
import pytest
from typer.testing import CliRunner

import onnxtyped as ot
from onnxtyped import errors, expr, ops, passes, tables
from onnxtyped._cli.app import app
from onnxtyped._passes.simplify.steps import STEPS
from tests.passes.random_graphs import random_model
from tests.support import assert_valid, floats, parse, run

TEXT = """
g (float[1, 2] x, bool c) => (float[1, 2] y, float[1, 2] z)
  <float[2, 2] w0 = {1, 2, 3, 4}, float[2, 2] w1 = {4, 3, 2, 1}> {
  a = MatMul(x, w0)  b = Relu(a)  t = Transpose(w1)  d = MatMul(b, t)  e = own.Twice(d)
  y = If(c) <then_branch = t () => (float[1, 2] r) { r = Neg(e) },
             else_branch = f () => (float[1, 2] s) { s = Abs(x) }>
  z = Relu(x)
}
<domain: "own", opset_import: ["": 21]> Twice (u) => (v) { v = Add(u, u) }
"""
NAMES = [
    *("/enc/layer.0/MatMul", "/enc/layer.0/Relu", "t[0]", "/enc/layer.1/MatMul"),
    *("/enc/layer.1/twice", "/head/If", ""),
]


@pytest.fixture
def model():
    made = parse(TEXT, '"": 21, "own": 1')
    for node, name in zip(made.graph.nodes, NAMES, strict=True):
        node.name = name
    return made


def written(nodes):
    return "".join(node.output_names[0] for node in nodes)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"op": "relu"}, "bz"),
        ({"op": ops.Relu}, "bz"),
        ({"op": ["Add", ops.Neg]}, "rv"),
        ({"op": "own.*"}, "e"),
        ({"op": "A*"}, "sv"),
        ({"name": "*/MatMul"}, "ad"),
        ({"name": "MatMul"}, ""),
        ({"name": "t[0]"}, "t"),
        ({"name": "Relu#6"}, "z"),
        ({"module": "enc"}, "abde"),
        ({"module": "enc.layer.*", "op": "MatMul"}, "ad"),
        ({"module": "/enc/layer.1"}, "de"),
        ({"module": "en"}, ""),
        ({"module": "head"}, "yrs"),
        ({}, "abtdeyrszv"),
    ],
)
def test_select(model, asked, expected):
    assert written(model.select(**asked)) == expected


def test_a_selection_is_a_plain_sequence(model):
    relus = model.select(op="Relu")
    assert relus == [view.node for view in model.find(ops.Relu)] and model.select(op="Conv") == []
    assert written(copy.deepcopy(relus)) == "bz"
    with pytest.raises(TypeError, match="name= takes text"):
        model.select(name=3)


def test_ancestors_and_descendants(model):
    value = model.graph.value
    assert (written(value("d").ancestors()), written(value("d").descendants())) == ("abtd", "eyr")
    assert (written(value("x").ancestors()), written(value("y").ancestors())) == ("", "abtdeyrs")
    inner = value("y").producer.subgraphs[0].value("r")
    assert (written(inner.ancestors()), written(inner.descendants())) == ("abtder", "y")


def test_a_loop_carries_values_to_the_next_iteration():
    model = parse("""g (float[2] x, int64 n) => (float[2] y) { a = Abs(x)  k = Exp(x)
        l = Loop(n, "", a) <body = b (i, go, s) => (o, t) {
            o = Identity(go)  m = Neg(s)  t = Add(m, k) }>
        y = Relu(l) }""")
    assert written(model.graph.nodes[2].subgraphs[0].value("m").ancestors()) == "akomt"
    assert written(model.graph.value("k").descendants()) == "lomty"


KEEPING = [passes.to_float16, passes.quantize_weights, passes.simplify, passes.fold_constants]


@pytest.mark.parametrize(
    "take", [*KEEPING, lambda model, keep: tables.cost(model, only=keep)], ids=lambda f: f.__name__
)
@pytest.mark.parametrize(
    ("choose", "message"),
    [
        (lambda m: m.select(module="enc.layr.0"), "did you mean 'enc.layer.0'"),
        (lambda m: m.select(op=["Relu", "MatMull"]), "did you mean 'MatMul'"),
        (lambda m: m.select(op="Relu", module="head"), "op= and module= at once"),
        (lambda m: m.copy().select(op="Relu"), "not in the model"),
        (lambda m: "*/Conv", "no node has the name"),
        (lambda m: "", "no node has the name"),
    ],
)
def test_a_choice_that_misses_is_refused(model, take, choose, message):
    before = ot.encode(model)
    with pytest.raises(errors.EditError, match=message):
        take(model, keep=choose(model))
    assert ot.encode(model) == before


@pytest.mark.parametrize(
    "choose",
    [
        lambda m: m.select(module="enc.layer.0"),
        lambda m: m.graph.value("b").ancestors(),
        lambda m: "enc.layer.0",
        lambda m: ["/enc/layer.0/*"],
        lambda m: [m.graph.value("a"), "b"],
    ],
)
def test_every_spelling_chooses_the_same(model, choose):
    assert [row.name for row in tables.nodes(model, only=choose(model))] == NAMES[:2]
    assert [row.name for row in tables.weights(model, only=choose(model))] == ["w0"]
    passes.to_float16(model, keep=choose(model))
    assert [model.weights[name].dtype.name for name in ("w0", "w1")] == ["FLOAT", "FLOAT16"]


def test_an_operator_that_the_model_lacks_is_no_mistake(model):
    assert passes.to_float16(model, keep=model.select(op="Softmax"))


def test_tables_filter_alike(model):
    def names(table, **asked):
        return [row.name for row in table(model, **asked)]

    for table in (tables.nodes, tables.cost, tables.profile):
        assert names(table, op="MatMul", module="*.1") == ["/enc/layer.1/MatMul"]
    assert names(tables.weights, module="enc.layer.1") == ["w1"]
    assert names(tables.cost, op="Add", module="enc") == ["/enc/layer.1/twice/Add#0"]
    assert tables.cost(model, by="model", module="enc.layer.0")[0].macs == 4
    with pytest.raises(ot.OnnxError, match="no node matches"):
        tables.cost(model, module="dec")


def test_a_kept_node_keeps_the_if_and_the_call_around_it():
    text = """g (float[2] x) => (float[2] y) <bool c = {1}> { dead = own.F(x)
        y = If(c) <then_branch = t () => (float[2] r) { r = Neg(x) },
                   else_branch = f () => (float[2] s) { s = Abs(x) }> }
        <domain: "own", opset_import: ["": 21]> F (u) => (v) { v = Exp(u) }"""
    plain, kept = parse(text, '"": 21, "own": 1'), parse(text, '"": 21, "own": 1')
    passes.simplify(plain)
    passes.simplify(kept, keep=kept.select(op=["Abs", "Exp"]))
    assert [node.op_type for node in plain.walk()] == ["Neg"]
    assert [node.op_type for node in kept.walk()] == ["F", "If", "Neg", "Abs", "Exp"]


def _outline(node):
    return node.op_type, node.output_names, [ot.encode(each) for each in node.proto.attribute]


@pytest.mark.parametrize("seed", range(30))
def test_simplify_keeps_nodes_and_answers_with_any_steps_skipped(seed):
    (model, feeds), chance = random_model(seed), random.Random(seed)
    original = model.copy()
    kept = chance.sample(model.select(), 3)
    before = [_outline(node) for node in kept if not node.subgraphs]
    passes.simplify(model, keep=kept, skip=chance.sample(STEPS, seed % 4))
    assert set(kept) <= set(model.walk())
    assert [_outline(node) for node in kept if not node.subgraphs] == before
    assert_valid(model)
    for feed in feeds:
        for ours, theirs in zip(run(model, feed), run(original, feed), strict=True):
            np.testing.assert_allclose(ours, theirs, rtol=1e-3, atol=1e-4)


BY_STEP = {
    "unused": "dead = Abs(x)  y = Neg(x)",
    "fold": "k = Add(two, two)  y = Tile(x, k)",
    "branches": """y = If(c) <then_branch = t () => (float[?, ?] r) { r = Neg(x) },
                             else_branch = f () => (float[?, ?] s) { s = Abs(x) }>""",
    "no-ops": "a = Identity(x)  y = Neg(a)",
    "chains": "a = Relu(x)  y = Relu(a)",
    "shapes": "s = Shape(x)  y = ConstantOfShape(s)",
    "fusions": "a = Transpose(x)  y = Gemm(a, x)",
    "duplicates": "a = Abs(x)  b = Abs(x)  y = Add(a, b)",
    "initializers": "k = Constant<value_float = 3.0>()  y = Add(x, k)",
}


@pytest.mark.parametrize("step", STEPS)
def test_a_skipped_step_leaves_what_only_it_would_change(step):
    body = BY_STEP[step]
    weights = "<bool c = {1}>" if "(c)" in body else "<int64[2] two = {2, 2}>" * ("two" in body)
    model = parse(f"g (float[2, 2] x) => (float[?, ?] y) {weights} {{ {body} }}")
    assert not passes.simplify(model, skip=step)
    assert passes.simplify(model)


def test_a_misspelt_step_gets_the_nearest(model):
    with pytest.raises(ot.OnnxError, match="no step 'fusion'; did you mean 'fusions'"):
        passes.simplify(model, skip=["fusion"])


CALLS = """
g (float[2] x) => (float[2] y) { a = own.Outer<k = 0.5>(x)  b = other.Leaky(a)  y = own.Inner(b) }
<domain: "own", opset_import: ["other": 1, "own": 1]>
Outer <k> (u) => (v) { t = other.Leaky<alpha: float = @k>(u)  v = own.Inner(t) }
<domain: "other", opset_import: ["": 21]>
Leaky <alpha> (u) => (v) { v = LeakyRelu<alpha: float = @alpha>(u) }
<domain: "own", opset_import: ["": 13]>
Inner (u) => (v) { m = ReduceMax<axes = [0]>(u)  v = Sub(u, m) }
"""


@pytest.mark.parametrize(
    ("only", "left"),
    [
        ("Outer", ["Leaky", "Inner"]),
        ("other.Leaky", ["Outer", "Inner"]),
        (["Inner"], ["Outer", "Leaky"]),
        ("own.*", ["Leaky"]),
        ([], ["Outer", "Leaky", "Inner"]),
    ],
)
def test_only_some_functions_are_inlined(only, left):
    model, whole = (parse(CALLS, '"": 21, "own": 1, "other": 1') for _ in range(2))
    passes.inline_functions(whole)
    passes.inline_functions(model, only=only)
    assert [function.name for function in model.functions] == left
    assert {node.op_type for node in model.walk() if node.domain} == set(left)
    passes.set_opset(model, 21)
    assert_valid(model)
    feed = {"x": floats(-4, 2)}
    np.testing.assert_allclose(run(model, feed), run(whole, feed))


def test_functions_that_cannot_be_chosen_or_inlined_alone_are_refused():
    text = CALLS.replace("Leaky <alpha>", "Leaky <alpha: float = 0.2>")
    model = parse(text, '"": 21, "own": 1, "other": 1')
    before = ot.encode(model)
    for only, message in (
        ("Outr", "did you mean 'Outer'"),
        (model.copy().functions[0], "not of this model"),
        (model.functions[1], "would lose its default"),
    ):
        with pytest.raises(errors.EditError, match=message):
            passes.inline_functions(model, only=only)
    assert ot.encode(model) == before


def test_the_commands_take_the_same(model, tmp_path, monkeypatch):
    def cli(line):
        return CliRunner().invoke(app, line.split())

    monkeypatch.chdir(tmp_path)
    ot.save(model, "m.onnx")
    for command in ("nodes", "cost", "profile"):
        rows = json.loads(cli(f"{command} m.onnx --op matmul --module *.1 --format json").stdout)
        assert [row["name"] for row in rows] == ["/enc/layer.1/MatMul"]
    rows = json.loads(cli("weights m.onnx --module enc.layer.0 --format json").stdout)
    assert [row["name"] for row in rows] == ["w0"]
    assert "no node matches" in cli("nodes m.onnx --module dec").output
    for options, count in (("", 0), ("--keep t[0]", 1), ("--skip fold,fusions", 1)):
        assert cli(f"simplify m.onnx -o s.onnx {options}").exit_code == 0
        assert len(ot.load("s.onnx").select(op="Transpose")) == count
    assert cli("convert m.onnx -o s.onnx --inline-function Tw*").exit_code == 0
    assert not ot.load("s.onnx").functions


def test_a_glob_keeps_weights_from_being_quantised():
    x = expr.input("x", np.float32, (1, 64))
    a, b = (expr.const(np.eye(64, dtype=np.float32) * n, name=f"fc{n}.weight") for n in (1, 2))
    model = expr.model({"y": x @ a @ b})
    passes.quantize_weights(model, keep="fc1.*")
    assert len(tables.quantized(model)) == len(tables.quantized(model, op="MatMul")) == 1
    assert model.weights["fc1.weight"].dtype == ot.DataType.FLOAT
    assert not tables.quantized(model, op="Conv")


def test_a_list_of_selections_is_a_choice_and_hides_no_misspelling():
    model = parse(TEXT)
    both = [model.select(op="Neg"), model.select(op="Abs")]
    assert [row.op_type for row in tables.nodes(model, only=both)] == ["Neg", "Abs"]
    with pytest.raises(errors.EditError, match="did you mean 'Relu'"):
        passes.simplify(model, keep=[*both, model.select(op="Reul")])
