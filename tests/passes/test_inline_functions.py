import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import edit, passes
from onnxtyped.errors import EditError
from tests.passes.random_graphs import random_model
from tests.passes.support import (
    assert_close,
    assert_same_answers,
    checked,
    operators,
    parse,
    session,
    stored_feeds,
)

X = np.array([-2, -0.5, 1, 3], np.float32)
HEAD = '<domain: "local", opset_import: ["": 18, "local": 1]>'


def model_of(body, *functions, outputs="float[4] y", opset=18):
    texts = (each if each.startswith("<") else f"{HEAD} {each}" for each in functions)
    return parse(f"g (float[4] x) => ({outputs}) {{ {body} }}\n" + "\n".join(texts), opset, 10)


def inlined(model):
    result = checked(passes.inline_functions, model, [{"x": X}])
    assert not result.proto.functions
    assert "local" not in result.opsets
    return result


def answers(model):
    """For what onnxruntime cannot run until it is inlined."""
    passes.inline_functions(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    return session(model).run(None, {"x": X})


def refusal(model):
    before = ot.encode(model)
    with pytest.raises(EditError) as caught:
        passes.inline_functions(model)
    assert ot.encode(model) == before
    return str(caught.value)


def test_given_default_and_absent_attributes():
    model = model_of(
        "a = local.F(x) b = local.F<slope=0.25>(a) y = local.G(b)",
        "F <slope: float = 0.5> (u) => (w) { w = LeakyRelu<alpha: float = @slope>(u) }",
        "G <slope> (u) => (w) { w = LeakyRelu<alpha: float = @slope>(u) }",
    )
    alphas = [[a.f for a in node.attribute] for node in inlined(model).graph.proto.node]
    assert alphas == [[0.5], [0.25], []]


def test_a_reference_that_is_not_given_falls_to_the_inner_default():
    model = model_of(
        "a = local.Outer(x) y = local.Outer<s=0.25>(a)",
        "Outer <s> (u) => (w) { w = local.Inner<slope: float = @s>(u) }",
        "Inner <slope: float = 0.5> (u) => (w) { w = LeakyRelu<alpha: float = @slope>(u) }",
    )
    assert_close(answers(model), [np.where(X < 0, X / 8, X)])


def test_overloads():
    other = '<domain: "local", overload: "b", opset_import: ["": 18]> F (u) => (w) { w = Exp(u) }'
    model = model_of("a = local.F(x) y = local.F:b(a)", "F (u) => (w) { w = Neg(u) }", other)
    assert operators(inlined(model)) == ["Neg", "Exp"]


def test_omitted_inputs_and_outputs():
    model = model_of(
        'k = Constant<value_float=0.0>() "", a = local.F(x, "", k) y = local.F(a)',
        "F (u, low, high) => (v, w) { v = Clip(u, low, high) w = Neg(v) }",
    )
    assert_close(answers(model), [-np.minimum(X, 0)])


def test_an_output_that_is_an_input_or_is_listed_twice():
    model = model_of("a, b, c = local.F(x) y = Sum(a, b, c)", "F (u) => (u, w, w) { w = Abs(u) }")
    assert_close(answers(model), [X + 2 * abs(X)])


def test_names_in_and_around_branches_do_not_clash():
    branches = (
        "c = Constant<value=bool {1}>() y = If(c) <"
        "then_branch = t () => (float[n] a) { x = Neg(u) a = Add(x, u) },"
        "else_branch = e () => (float[n] b) { b = local.G(u) }>"
    )
    model = model_of(
        "a = local.F(x) u = local.G(x) b = local.F(u) y = Sum(a, b, u)",
        f"F (u) => (y) {{ {branches} }}",
        "G (x) => (a) { b = Exp(x) a = Mul(b, x) }",
    )
    inlined(model)


CHOOSE = """F <way{default}> (u) => (w) {{
    c = Constant<value=bool {{1}}>()
    k = Abs(u)
    v = If(c) <then_branch: graph = @way, else_branch: graph = @way>
    w = Add(v, k)
}}"""


def test_a_graph_that_is_passed_reads_the_callers_values():
    model = model_of(
        "k = Exp(x) y = local.F<way = t () => (float[4] v) { v = local.G(k) }>(x)",
        CHOOSE.format(default=""),
        "G (u) => (w) { w = Neg(u) }",
    )
    assert_close(answers(model), [abs(X) - np.exp(X)])


def test_a_default_graph_reads_the_functions_values():
    default = ": graph = t () => (float[4] p) { p = Mul(k, u) }"
    model = model_of("k = Exp(x) y = local.F(k)", CHOOSE.format(default=default))
    assert_close(answers(model), [np.exp(2 * X) + np.exp(X)])


def test_nodes_are_named_after_their_call():
    model = model_of(
        '["block"] a = local.F(x) y = local.F(a)', 'F (u) => (w) { ["act"] w = Relu(u) }'
    )
    assert [node.name for node in inlined(model).graph.nodes] == ["block/act", "F/act"]


def test_a_function_of_another_opset_is_converted():
    old = '<domain: "local", opset_import: ["": 11]> F <a> (u) => (w) {{ {} }}'
    body = "m = ReduceMax<axes: ints = @a>(u) w = Sub(u, m)"
    model = model_of("y = local.F<a=[0]>(x)", old.format(body))
    assert_close(answers(model), [X - 3])
    assert model.opsets[""] == 18


def test_the_model_rises_to_a_function_that_cannot_come_down():
    new = '<domain: "local", opset_import: ["": 18]> F (u) => (w) { w = BitwiseNot(u) }'
    body = "m = ReduceMax<axes=[0]>(x) i = Cast<to=6>(m) y = local.F(i)"
    model = model_of(body, new, outputs="int32[1] y", opset=13)
    assert_close(answers(model), [np.array([-4], np.int32)])
    assert model.opsets[""] == 18


def test_a_domain_that_only_a_function_imports_moves_to_the_model():
    ml = '<domain: "local", opset_import: ["ai.onnx.ml": 1]>'
    model = model_of("y = local.F(x)", f"{ml} F (u) => (w) {{ w = ai.onnx.ml.Binarizer(u) }}")
    assert_close(answers(model), [np.float32(X > 0)])


def test_recursion_is_refused():
    model = model_of(
        "y = local.F(x)", "F (u) => (w) { w = local.G(u) }", "G (u) => (w) { w = local.F(u) }"
    )
    assert "'F' calls itself through 'G'" in refusal(model)


def tower(count, body, parameters=""):
    functions = [
        f"F{i} {parameters} (u) => (w) {{ {body.replace('NEXT', f'local.F{i + 1}')} }}"
        for i in range(count)
    ]
    return [*functions, f"F{count} (u) => (w) {{ w = Neg(u) }}"]


def test_an_expansion_past_the_limit_is_refused():
    model = model_of("y = local.F0(x)", *tower(60, "v = NEXT(u) w = NEXT(v)"))
    assert "limit of 1,000,000 nodes" in refusal(model)


@pytest.mark.parametrize(
    ("first", "last", "limit"),
    [
        ("", f"w = Sum({', '.join('u' * 500)})", "5,000,000 edges"),
        ("", f"w = Constant <value_ints = {[1] * 50_000}> ()", "bytes"),
        ("", f'w = Constant <value_string = "{"a" * 100_000}"> ()', "bytes"),
        (f"[{'a' * 100_000}]", "w = Neg(u)", "bytes"),
    ],
    ids=["edges", "list", "text", "name"],
)
def test_a_few_nodes_that_are_large_count_too(first, last, limit):
    functions = tower(14, "v = NEXT(u) w = NEXT(v)")[:-1]
    model = model_of(f"{first} y = local.F0(x)", *functions, f"F14 (u) => (w) {{ {last} }}")
    assert limit in refusal(model)


def test_an_expansion_through_graph_attributes_is_counted():
    twice = "t () => (p) { p = If(u) <then_branch: graph = @g, else_branch: graph = @g> }"
    functions = tower(25, f"w = NEXT<g = {twice}>(u)", "<g>")[:-1]
    last = "F25 <g> (u) => (w) { w = If(u) <then_branch: graph = @g, else_branch: graph = @g> }"
    model = model_of("y = local.F0<g = t () => (p) { p = Neg(x) }>(x)", *functions, last)
    assert "limit of 1,000,000 nodes" in refusal(model)


def test_calls_may_nest_up_to_the_limit():
    assert_close(answers(model_of("y = local.F0(x)", *tower(99, "w = NEXT(u)"))), [-X])
    assert "nest 101 deep" in refusal(model_of("y = local.F0(x)", *tower(100, "w = NEXT(u)")))


def test_graphs_nest_no_deeper_than_a_file_can_hold():
    body = (
        "c = Constant<value=bool {1}>() w = If(c) <else_branch = e () => (float[4] q) "
        "{ q = Abs(u) }, then_branch = t () => (float[4] p) { p = NEXT(u) }>"
    )
    model = model_of("y = local.F0(x)", *tower(30, body))
    passes.inline_functions(model)
    onnx.load_from_string(ot.encode(model))
    assert "more than 30 deep" in refusal(model_of("y = local.F0(x)", *tower(31, body)))


def test_a_call_with_too_many_inputs_is_refused_and_earlier_ones_are_undone():
    model = model_of("a = local.F(x) y = local.F(a, x)", "F (u) => (w) { w = Neg(u) }")
    assert refusal(model) == "F node of 'y': it has 2 inputs, but the function has 1"


def test_the_report_and_a_transaction():
    model = model_of("a = local.F(x) y = local.F(a)", "F (u) => (w) { w = Neg(u) }")
    before = ot.encode(model)
    with pytest.raises(KeyError), edit.transaction(model):
        report = passes.inline_functions(model)
        assert not passes.inline_functions(model)
        raise KeyError
    assert report.changes == {"calls inlined": 2, "functions removed": 1}
    assert ot.encode(model) == before


@pytest.mark.parametrize("seed", range(10))
def test_random_graphs_as_functions(seed):
    original, feeds = random_model(seed)
    wrapped = onnx.load_from_string(ot.encode(original))
    graph, helper = wrapped.graph, onnx.helper
    inputs = list(dict.fromkeys(each.name for each in (*graph.input, *graph.initializer)))
    outputs = [each.name for each in graph.output]
    function = helper.make_function("local", "F", inputs, outputs, graph.node, wrapped.opset_import)
    wrapped.functions.append(function)
    wrapped.opset_import.append(helper.make_opsetid("local", 1))
    graph.ClearField("value_info")
    graph.ClearField("node")
    graph.node.append(helper.make_node("F", inputs, outputs, domain="local"))
    model = ot.load(wrapped.SerializeToString())
    passes.inline_functions(model)
    assert_same_answers(original, model, feeds)


@pytest.mark.parametrize(
    "name",
    ["exports/functions_ts", "passes/inline_default_attribute", "passes/half_function_and_branch"],
)
def test_exported_functions(shared, name):
    path = shared / f"{name}.onnx"
    assert not checked(passes.inline_functions, ot.load(path), stored_feeds(path)).proto.functions


def test_a_result_that_is_an_argument_brings_the_opset_of_its_identity():
    text = """<ir_version: 9, opset_import: ["local": 1]>
        g (float[2] x) => (float[2] y) { y = local.Same(x) }
        <domain: "local", opset_import: ["local": 1]> Same (a) => (a) {}"""
    model = ot.from_onnx(onnx.parser.parse_model(text))
    passes.inline_functions(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert session(model).run(None, {"x": np.float32([1, 2])})[0].tolist() == [1, 2]
