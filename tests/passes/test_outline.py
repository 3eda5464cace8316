import random
from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest
from typer.testing import CliRunner

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._cli.app import app
from onnxtyped._graph.scopes import scope_of
from onnxtyped._semantics.layers import finding
from onnxtyped._semantics.layers.finding import find_layers
from onnxtyped._semantics.layers.grouping import Stack, stacks
from onnxtyped._semantics.layers.search import BlockSearch
from onnxtyped.proto import StringStringEntryProto, ValueInfoProto
from tests.passes.planted_graphs import FEEDS, planted
from tests.passes.support import assert_close, checked, operators, parse, stored_feeds

X = [{"x": np.float32([-1, 0.5, 2, 3])}]


def outlined(model, feeds):
    """A copy with the same answers, in which a second pass finds nothing, and that inlines back."""
    result = checked(passes.outline, model, feeds, rtol=0, atol=0)
    assert not [problem for problem in ot.check(result) if problem.severity == "error"]
    assert not passes.outline(result)
    flat = [model.copy(), result.copy()]
    for each in flat:
        passes.inline_functions(each)
    before, after = (Counter(node.op_type for node in each.walk()) for each in flat)
    assert after == before
    return result


def grouping_of(model):
    return find_layers(model.proto, scope_of(model.proto.graph, model.proto))


def stack_of(step, times=3, after="y = Identity(h{last})", outputs="", functions="", **options):
    """`step` leads from `{i}` to `{o}`. Its other names end in `{n}`."""
    steps = [step.format(i=f"h{n}" if n else "x", o=f"h{n + 1}", n=n) for n in range(times)]
    body = " ".join([*steps, after.format(last=times)])
    return parse(f"g (float[4] x) => (float[4] y{outputs}) {{ {body} }} {functions}", **options)


def renamed(model, label):
    """With numbered values, and with `label` of its position as each node's name."""
    message = ot.to_onnx(model)
    graph = message.graph
    names = {"": ""} | {each.name: each.name for each in (*graph.input, *graph.output)}
    for place, node in enumerate(graph.node):
        node.name = label(place)
        for side in node.input, node.output:
            side[:] = [names.setdefault(name, f"v{len(names)}") for name in side]
    for each in (*graph.initializer, *graph.value_info):
        each.name = names.get(each.name, each.name)
    return ot.from_onnx(message)


@pytest.mark.parametrize(
    "label",
    [None, lambda _: "", lambda at: f"/layer.{at * 7 % 6}/{at}", lambda at: f"/b.{at // 80}/{at}"],
    ids=["named", "erased", "shuffled", "lying"],
)
def test_minilm_is_six_layers(minilm_path, label):
    model = ot.load(minilm_path)
    model = renamed(model, label) if label else model
    found = [each for each in stacks(grouping_of(model).parts) if isinstance(each, Stack)]
    stack = max(found, key=lambda each: len(each.repeats))
    assert (len(stack.repeats), len(stack.repeats[0].entries)) == (6, 101)
    assert len(stack.carried) == 1  # the hidden state
    if label is None:
        assert [each.module for each in stack.repeats] == [
            ("encoder", f"layer.{n}") for n in range(6)
        ]
    assert passes.outline(model).nodes_after <= 100
    if label is None:
        assert {"layer", "layer_norm"} < {each.name for each in model.functions}


@pytest.mark.sweep
def test_exports_keep_their_answers_cost_and_contract(exports):
    smaller = 0
    for path in exports:
        model, feeds = ot.load(path), stored_feeds(path)
        result = outlined(model, feeds)
        smaller += len(result.functions) > len(model.functions)
        before, after = (onnxruntime.InferenceSession(ot.encode(each)) for each in (model, result))
        assert_close(after.run(None, feeds[0]), before.run(None, feeds[0]), rtol=0, atol=0)
        old, new = (ot.tables.cost(each, by="model")[0] for each in (model, result))
        assert (new.parameters, str(new.macs)) == (old.parameters, str(old.macs))
        assert {c.text for c in ot.contract(result)} == {c.text for c in ot.contract(model)}
    assert smaller == 14


@pytest.mark.parametrize("seed", range(25))
def test_planted_blocks_are_found(seed):
    blocks, size = 2 + seed % 7, 4 + seed % 17
    layers = grouping_of(planted(seed, blocks=blocks, size=size)).layers
    assert any(len(x.repeats) >= blocks and len(x.repeats[0].entries) >= size for x in layers)


@pytest.mark.parametrize("seed", range(40))
def test_tangled_blocks_keep_their_answers(seed):
    model = planted(seed, blocks=4 + seed % 5, size=8 + seed % 13, is_tangled=True)
    result = outlined(model, FEEDS)
    assert result.functions
    passes.outline(model)
    assert ot.encode(model) == ot.encode(result)


def test_constants_that_differ_are_arguments():
    model = stack_of(
        "k{n} = Constant<value_float={n}.5>() c{n} = Constant<value_float=2.0>()"
        " a{n} = Add({i}, k{n}) b{n} = Mul(a{n}, c{n}) {o} = Sin(b{n})"
    )
    result = outlined(model, X)
    assert operators(result).count("Constant") == 3
    assert [n.op_type for n in result.functions[0].nodes] == ["Add", "Constant", "Mul", "Sin"]


def test_attributes_that_differ_stay_outside():
    step = "a{n} = Neg({i}) b{n} = Cos(a{n}) c{n} = Sin(b{n}) {o} = LeakyRelu<alpha=0.{n}>(c{n})"
    assert operators(outlined(stack_of(step), X)).count("LeakyRelu") == 3


def test_element_types_that_differ_are_not_alike():
    model = parse(
        "g (float[4] x, double[4] d) => (float[4] y, double[4] z) { a = Neg(x) b = Abs(a)"
        " y = Sqrt(b) e = Neg(d) f = Abs(e) z = Sqrt(f) }"
    )
    before = ot.encode(model)
    assert not passes.outline(model)
    assert ot.encode(model) == before


def test_one_block_may_read_a_value_twice():
    model = parse(
        "g (float[4] x) => (float[4] y) { a = Sub(x, x) b = Cos(a) c = Exp(b)"
        " d = Sub(c, x) e = Cos(d) y = Exp(e) }"
    )
    assert [list(n.proto.input) for n in outlined(model, X).graph.nodes] == [["x", "x"], ["c", "x"]]


def test_an_inner_value_may_be_an_output():
    model = stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Exp(b{n})", outputs=", float[4] b1")
    assert [len(each.proto.output) for each in outlined(model, X).functions] == [2]


def test_no_path_leaves_a_block_and_comes_back():
    model = stack_of(
        "a{n} = Neg({i}) b{n} = Cos(a{n}) c{n} = Sin(b{n}) e{n} = Elu<alpha=0.{n}>(c{n})"
        " f{n} = Add(c{n}, e{n}) g{n} = Abs(f{n}) {o} = Sqrt(g{n})"
    )
    result = outlined(model, X)
    assert result.functions
    assert operators(result).count("Elu") == 3


def test_sequences_and_optionals():
    model = stack_of(
        "s{n} = SequenceConstruct({i}, x) p{n} = Optional(s{n}) q{n} = OptionalGetElement(p{n})"
        " k{n} = Constant<value_int=0>() t{n} = SequenceAt(q{n}, k{n}) {o} = Cos(t{n})"
    )
    assert len(operators(outlined(model, X))) == 4


def test_blocks_in_a_branch():
    steps = " ".join(f"a{n} = Neg(h{n}) b{n} = Cos(a{n}) h{n + 1} = Add(b{n}, x)" for n in range(3))
    model = parse(
        "g (float[4] x, bool c) => (float[4] y) { h0 = Abs(x) y = If(c) <"
        f"then_branch = t () => (float[4] h3) {{ {steps} }},"
        "else_branch = e () => (float[4] z) { z = Neg(x) }> }"
    )
    result = outlined(model, [X[0] | {"c": np.array(flag)} for flag in (True, False)])
    assert [node.op_type for node in result.walk()].count(result.functions[0].name) == 3


def test_the_models_own_functions_stay_and_keep_their_names():
    step = "a{n} = Neg({i}) b{n} = local.f(a{n}) {o} = Cos(b{n})"
    text = '<domain: "local", opset_import: ["": 18]> f (p) => (q) { q = Tanh(p) }'
    result = outlined(stack_of(step, functions=text), X)
    assert [each.name for each in result.functions] == ["f", "neg_f"]
    other = stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Add(b{n}, x)")
    first = outlined(stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Sub(b{n}, x)"), X)
    both = outlined(passes.merge(first, other, connect={"y": "x"}), X)
    assert [each.name for each in both.functions] == ["neg_cos", "neg_cos_1"]


def test_old_weights_do_not_become_inputs():
    weights = {f"w{n}": np.float32([1, 2, 3, n]) for n in range(3)}
    step = "a{n} = Mul({i}, w{n}) b{n} = Cos(a{n}) {o} = Neg(b{n})"
    message = ot.to_onnx(stack_of(step, opset=8, ir_version=3, **weights))
    listed = {each.name for each in message.graph.input}
    message.graph.input.extend(
        onnx.helper.make_tensor_value_info(name, 1, [4]) for name in weights if name not in listed
    )
    result = outlined(ot.from_onnx(message), X)
    assert result.proto.ir_version == 8
    assert [each.name for each in result.proto.graph.input] == ["x"]


def test_each_call_draws_its_own_random_numbers():
    step = "a{n} = RandomNormalLike(x) b{n} = Neg(a{n}) {o} = Exp(b{n})"
    model = stack_of(step, 2, "y = Sub(h1, h2)")
    assert passes.outline(model)
    passes.simplify(model)
    assert ot.run(model, X[0])["y"].all()


def test_a_cyclic_graph_has_no_layers():
    model = stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Exp(b{n})")
    model.proto.graph.node[0].input = ["h3"]
    assert not grouping_of(model).layers


def test_layers_stand_in_for_modules():
    weights = {f"w{n}": np.eye(4, dtype=np.float32) for n in range(3)}
    model = stack_of("a{n} = MatMul({i}, w{n}) b{n} = Tanh(a{n}) {o} = Add(b{n}, {i})", **weights)
    expected = {"(no module)", *(f"matmul_tanh.{n}" for n in range(3))}
    assert {row.name for row in ot.tables.cost(model, by="module")} == expected
    assert {row.name for row in ot.tables.profile(model, X[0], by="module")} == expected
    passes.outline(model)
    assert {row.name for row in ot.tables.cost(model, by="module")} == expected


def test_command(tmp_path):
    source, target = tmp_path / "flat.onnx", tmp_path / "layers.onnx"
    ot.save(stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Exp(b{n})"), source)
    done = CliRunner().invoke(app, ["convert", str(source), "--outline", "-o", str(target)])
    assert done.exit_code == 0
    assert "3 blocks replaced by calls" in done.output
    assert len(ot.load(target).functions) == 1


def test_loops_keep_their_bodies_and_what_they_capture():
    step = (
        "n{n} = Constant<value_int=2>() a{n} = Cos({i}) l{n} = Loop(n{n}, , a{n}) <body = b"
        " (int64 i, bool c, float[4] s) => (bool d, float[4] t) <float k = {{0.5}}> {{"
        " d = Identity(c) u = Mul(s, k) v = Add(u, {i}) t = Sub(v, a{n}) }}> {o} = Neg(l{n})"
    )
    assert len(operators(outlined(stack_of(step), X))) == 4


def test_outputs_may_be_omitted():
    step = "a{n}, , r{n} = LayerNormalization({i}, x) b{n} = Mul(a{n}, r{n}) {o} = Cos(b{n})"
    assert len(operators(outlined(stack_of(step), X))) == 4


def test_an_unknown_operator_keeps_its_declaration():
    step = "a{n} = Neg({i}) b{n} = Cos(a{n}) c{n} = Exp(b{n}) {o} = local.Odd(c{n})"
    model = stack_of(step)
    declared = [
        ValueInfoProto(name=f"h{n}", type=model.proto.graph.input[0].type) for n in (1, 2, 3)
    ]
    model.proto.graph.value_info = declared
    assert passes.outline(model)
    assert operators(model).count("Odd") == 3
    assert model.proto.graph.value_info == declared


def test_a_value_that_only_training_reads_stays():
    model = stack_of("a{n} = Neg({i}) b{n} = Cos(a{n}) {o} = Exp(b{n})")
    algorithm = onnx.parser.parse_graph("t () => (float[4] z) { z = Neg(b1) }")
    message = ot.to_onnx(model)
    message.training_info.add().algorithm.CopyFrom(algorithm)
    model = ot.from_onnx(message)
    assert passes.outline(model)
    assert "b1" in {name for node in model.graph.nodes for name in node.proto.output}


@pytest.mark.parametrize("kind", ["int4", "float8e4m3fn", "optional"])
@pytest.mark.parametrize("has_function", [False, True])
def test_no_call_hands_on_a_type_that_onnxruntime_refuses_there(kind, has_function):
    source, read = f"{kind}[4] ", "DequantizeLinear({w}, s)"
    if kind == "optional":
        source, read = "optional(float[4]) ", "OptionalGetElement({w})"
    function = (
        f'<domain: "l", opset_import: ["": 21]> f (w, s) => (y) {{ y = {read.format(w="w")} }}'
    )
    read = "l.f({w}, s)" if has_function else read
    steps, ports = [], []
    for n in range(0, 12, 3):
        for k in range(n, n + 3):
            ports.append(f"{source}w{k}")
            steps.append(f"d{k} = {read.format(w=f'w{k}')} m{k} = Mul(h{n}, d{k}) c{k} = Cos(m{k})")
            steps.append(f"e{k} = Exp(c{k})")
        steps.append(f"t{n} = Sub(e{n}, e{n + 1}) u{n} = Div(t{n}, e{n + 2}) h{n + 3} = Sin(u{n})")
    model = ot.from_onnx(
        onnx.parser.parse_model(
            f'<ir_version: 10, opset_import: ["": 21, "l": 1]> g (float[4] h0, float s, '
            f"{', '.join(ports)}) => (float[4] h12) {{ {' '.join(steps)} }} {function}"
        )
    )
    assert passes.outline(model) and not passes.outline(model)
    onnxruntime.InferenceSession(ot.encode(model))


def test_only_the_metadata_of_every_block_is_kept():
    model = stack_of("a{n} = Cos({i}) b{n} = Exp(a{n}) {o} = Sin(b{n})")
    for place, node in enumerate(model.graph.nodes):
        pairs = [*((f"k{n}", "v") for n in range(3000)), ("place", str(place))]
        node.proto.metadata_props = [StringStringEntryProto(key=k, value=v) for k, v in pairs]
    passes.outline(model)
    assert {len(node.proto.metadata_props) for node in model.functions[0].nodes} == {3000}


def test_a_search_among_many_nodes_does_little_work_for_each(monkeypatch):
    searches = []
    monkeypatch.setattr(
        finding, "BlockSearch", lambda *given: searches.append(BlockSearch(*given)) or searches[-1]
    )
    kinds = ["Cos", "Exp", "Sin", "Cos", "Exp", "Cos", "Exp", "Sin", "Cos"]
    step = " ".join(f"a{k + 1}_{{n}} = {kind}(a{k}_{{n}})" for k, kind in enumerate(kinds))
    model = stack_of(f"a0_{{n}} = Neg({{i}}) {step} {{o}} = Add(a9_{{n}}, {{i}})", times=600)
    (stack,) = (each for each in stacks(grouping_of(model).parts) if isinstance(each, Stack))
    assert len(stack.repeats) == 600 and len(stack.repeats[0].entries) == 11
    pick = random.Random(0).choice
    reads = ((n, range(max(n - 8, 0), n)) for n in range(1, 8001))
    steps = (f"v{n} = {pick(['Add', 'Mul'])}(v{pick(near)}, v{pick(near)})" for n, near in reads)
    grouping_of(parse(f"g (float[4] v0) => (float[4] v8000) {{ {' '.join(steps)} }}"))
    stacked, chance = (search._work // 6000 for search in searches)
    assert stacked < 14 and chance < 60
