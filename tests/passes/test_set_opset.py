"""The pass as a whole. `test_opset_rules.py` has the single operators."""

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import passes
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

X = np.linspace(-3, 3, 24, dtype=np.float32).reshape(2, 3, 4)


def converted(model, version, feeds=({"x": X},), **tolerances):
    result = checked(lambda m: passes.set_opset(m, version), model, feeds, **tolerances)
    assert result.opsets[""] == version
    return result


def with_functions(opset, body, *functions, outputs="float[?,?,?] y"):
    head = f'<domain: "local", opset_import: ["": {opset}, "local": 1]>'
    text = f"g (float[2,3,4] x) => ({outputs}) {{ {body} }}"
    return parse(text + "".join(f"\n{head} {each}" for each in functions), opset, 10)


def function_names(model):
    return [function.name for function in model.proto.functions]


def test_the_report():
    model = parse("g (float[2,3,4] x) => (float[2,1,4] y) { y = ReduceMax<axes=[1]>(x) }", 13, 7)
    before = ot.encode(model)
    assert not passes.set_opset(model, 13)
    assert ot.encode(model) == before
    report = passes.set_opset(model, 21)
    assert report.changes == {"nodes converted": 1, "opset imports changed": 1}
    assert model.ir_version == 10
    passes.set_opset(model, 13)
    assert (operators(model), model.ir_version) == (["ReduceMax"], 7)


@pytest.mark.parametrize("version", [6, 30, -1])
def test_an_opset_out_of_range_is_refused(version):
    with pytest.raises(EditError, match="choose one from 7 to 29"):
        passes.set_opset(parse("g (float x) => (float x) {}"), version)


def test_a_refusal_names_the_node_and_changes_nothing():
    model = with_functions(
        18,
        "a = Softmax<axis=1>(x) y = local.F(a)",
        'F (u) => (w) { ["corner"] w = DFT(u) }',
    )
    before = ot.encode(model)
    with pytest.raises(EditError) as caught:
        passes.set_opset(model, 12)
    assert str(caught.value) == (
        "DFT node 'corner' in the function 'F': cannot convert it from opset 18 to 12: "
        "DFT exists from opset 17 on"
    )
    assert ot.encode(model) == before


def test_a_converted_node_keeps_its_name_and_metadata():
    model = parse('g (float[2,3,4] x) => (float[2,3,4] y) { ["soft"] y = Softmax(x) }', 11, 10)
    pair = ot.proto.StringStringEntryProto(key="k", value="v")
    model.graph.proto.node[0].metadata_props.append(pair)
    [node] = [n for n in converted(model, 18).graph.proto.node if n.op_type == "Softmax"]
    assert (node.name, node.metadata_props) == ("soft", [pair])


def test_weights_of_ir_3_do_not_become_inputs():
    text = "g (float[2,3,4] x, float[4] w) => (float[2,3,4] y) { y = Mul(x, w) }"
    model = converted(parse(text, 7, 3, w=X[0, 0]), 13)
    assert not session(model).get_overridable_initializers()


@pytest.mark.parametrize(
    ("signature", "target", "expected"),
    [
        ("(float[4] w) => (float[4] y)", 17, 8),
        ("(float[4] w) => (float[4] y)", 8, 3),
        ("() => (float[4] y) <float[4] w = {1,2,3,4}>", 8, 4),
        ("(float[4] w = {1,2,3,4}) => (float[4] y)", 8, 4),
        ("(float[4] w, int4[2] unread) => (float[4] y)", 17, 10),
        ("(float[4] w, optional(float[2]) unread) => (float[4] y)", 11, 8),
    ],
)
def test_the_ir_version_falls_as_far_as_the_contents_allow(signature, target, expected):
    model = parse(f"g {signature} {{ y = Relu(w) }}", 23, 11)
    inputs = list(model.proto.graph.input)
    passes.set_opset(model, target)
    assert (model.ir_version, model.proto.graph.input) == (expected, inputs)
    onnx.checker.check_model(ot.encode(model), full_check=True)


def test_the_ir_version_follows_the_converted_contents():
    body = "k = Constant<value_ints=[1]>() y = ReduceMax(x, k)"
    model = parse(f"g (float[2,3,4] x) => (float[2,1,4] y) {{ {body} }}", 21, 10)
    pair = ot.proto.StringStringEntryProto(key="k", value="v")
    for position, expected in ((0, 8), (1, 10)):
        marked = model.copy()
        marked.graph.proto.node[position].metadata_props.append(pair)
        assert converted(marked, 17).ir_version == expected


def test_a_weight_that_may_be_fed_does_not_become_an_attribute():
    text = "g (float[2,3,4] x, int64[1] a) => (float[?,?,?] y) { y = ReduceMax(x, a) }"
    with pytest.raises(EditError, match="'a' is not a constant"):
        passes.set_opset(parse(text, a=[1]), 17)


def test_a_declared_size_is_not_trusted():
    text = (
        "g (float[2,3,4] x) => (float[2,3,1] y) <float[2,3,1] a> { a = local.Op(x) y = Softmax(a) }"
    )
    model = parse(text, 11)
    passes.set_opset(model, 18)
    assert "Flatten" in operators(model)


def test_a_type_after_an_unknown_operator_comes_from_the_output():
    text = "g (float[2] x) => (double[2] y) { a = local.Op(x) y = Clip<min=1.0>(a) }"
    model = parse(text, 10)
    passes.set_opset(model, 13)
    assert [str(weight.dtype) for weight in model.weights.values()] == ["DOUBLE", "DOUBLE"]


def test_gelu_of_an_unknown_type_is_written_out():
    text = "g (float[2] x) => (float[2] y) { a = local.Op(x) b = Gelu(a) y = Neg(b) }"
    passes.set_opset(model := parse(text, 20), 17)
    assert {"Erf", "CastLike"} <= set(operators(model))


def test_limits_that_exporters_gave_to_integers_rise():
    text = "g (int64[2] x) => (int64[2] y) { y = Clip<min=1.0, max=3.4e38>(x) }"
    passes.set_opset(model := parse(text, 10), 13)
    assert_close(session(model).run(None, {"x": np.array([0, 2**62])}), [np.array([1, 2**62])])


def test_no_new_node_is_left_unread():
    text = "g (float[n,4,3] x) => (float[n,4,3] y) {y = GroupNormalization<num_groups=2>(x, s, s)}"
    model = converted(parse(text, 21, 10, s=X[0, 0]), 13, [{"x": X.reshape(2, 4, 3)}])
    count = len(model.graph.nodes)
    ot.edit.prune(model)
    assert len(model.graph.nodes) == count


def test_nested_graphs():
    text = """g (float[2,3,4] x) => (float[2,3,4] y) {
        n = Constant<value=int64 {2}>()
        y = Loop(n, "", x) <body = b (int64 i, bool c, float[2,3,4] s) => (bool d, float[2,3,4] t) {
            d = Identity(c)
            t = If(c) <
                then_branch = p () => (float[2,3,4] u) { m = ReduceSum<axes=[2]>(s) u = Sub(x, m) },
                else_branch = q () => (float[2,3,4] v) { v = Softmax(s) }>
        }>
    }"""
    converted(converted(parse(text, 11), 21), 10)


def test_a_constant_that_a_branch_no_longer_reads_goes():
    text = """g (float[2,3,4] x) => (float[2,1,4] y) {
        a = Constant<value_ints=[1]>()
        c = Constant<value=bool {1}>()
        y = If(c) <
            then_branch = p () => (float[2,1,4] u) { u = ReduceMax(x, a) },
            else_branch = q () => (float[2,1,4] v) { v = ReduceMin(x, a) }>
    }"""
    assert operators(converted(parse(text), 11)) == ["Constant", "If"]


@pytest.mark.parametrize(
    ("source", "body", "arguments"),
    [
        (13, "w = ReduceMean<axes: ints = @a>(u)", ["[1]", "[2]"]),
        (11, "w = Softmax<axis: int = @a>(u)", ["0", "1"]),
        (10, "w = Clip<min: float = @a>(u)", ["-1.0", "0.5"]),
        (10, "w = Pad<pads=[0,0,1,0,0,1], value: float = @a>(u)", ["1.0", "2.0"]),
        (9, "w = Slice<starts: ints = @a, ends=[9]>(u)", ["[0]", "[1]"]),
    ],
)
def test_a_reference_stays_one_where_it_can(source, body, arguments):
    calls = "v = local.F<a={}>(x) y = local.F<a={}>(v)".format(*arguments)
    model = converted(with_functions(source, calls, f"F <a> (u) => (w) {{ {body} }}"), 18)
    assert function_names(model) == ["F"]
    assert model.proto.functions[0].attribute == ["a"]


def test_a_function_is_specialised_where_calls_differ():
    model = with_functions(
        13,
        "a = local.G<axes=[1]>(x) b = local.G(x) c = local.G<axes=[1]>(a) y = Sum(a, b, c)",
        "G <axes> (u) => (w) { w = local.F<a: ints = @axes>(u) }",
        "F <a> (u) => (w) { w = ReduceMean<axes: ints = @a>(u) }",
    )
    result = converted(model, 18)
    assert sorted(function_names(result)) == ["F", "F_1", "G", "G_1"]
    assert operators(result) == ["G", "G_1", "G", "Sum"]


def test_a_function_may_not_meet_a_standard_operator_of_its_name():
    def calling(name):
        model = with_functions(18, f"y = local.{name}(x)", f"{name} (u) => (w) {{ w = Neg(u) }}")
        model.proto.functions[0].domain = model.proto.graph.node[0].domain = ""
        return model

    with pytest.raises(EditError, match="an operator there has the name of its function"):
        passes.set_opset(calling("Gelu"), 20)
    for name, version in (("Gelu", 19), ("Own", 20)):
        passes.set_opset(model := calling(name), version)
        assert (operators(model), model.opsets[""]) == ([name], version)


def test_a_function_is_specialised_for_each_type_and_omitted_input():
    clip = with_functions(
        10,
        "h = Cast<to=10>(x) a = local.F(h) b = Cast<to=1>(a) y = local.F(b)",
        "F (u) => (w) { w = Clip<min=0.5>(u) }",
    )
    assert function_names(converted(clip, 13, atol=1e-3)) == ["F", "F_1"]
    assert function_names(converted(clip, 15, atol=1e-3)) == ["F"]
    split = with_functions(
        13,
        "s = Constant<value_ints=[1,3]>() a = local.F(x, s) b = local.F(x) y = Add(a, b)",
        "F (u, sizes) => (w) { w, v = Split<axis=2>(u, sizes) }",
    )
    passes.set_opset(split, 18)
    assert_close(session(split).run(None, {"x": X}), [X[..., :1] + X[..., :2]])


def test_a_function_comes_down_with_the_constants_of_each_call():
    model = with_functions(
        18,
        "a = local.F<a=[1]>(x) y = local.F<a=[2]>(a)",
        "F <a> (u) => (w) { k = Constant<value_ints: ints = @a>() w = ReduceMax(u, k) }",
    )
    converted(model, 11)


def test_a_function_that_nothing_calls_is_converted_too():
    unused = "F <a> (u) => (w) { w = ReduceMean<axes: ints = @a>(u) }"
    model = converted(with_functions(13, "y = Neg(x)", unused), 18)
    assert [node.op_type for node in model.proto.functions[0].node] == ["Constant", "ReduceMean"]
    model = with_functions(9, "y = Neg(x)", "F <a> (u) => (w) { w, i = TopK<k: int = @a>(u) }")
    with pytest.raises(EditError, match=r"nothing calls the function, so edit\.prune"):
        passes.set_opset(model, 18)
    ot.edit.prune(model)
    converted(model, 18)


def test_graphs_in_attributes_of_functions():
    graph = "t () => (float[2,1,4] p) {{ p = ReduceMax<axes=[1]>({}) }}"
    model = with_functions(
        13,
        f"y = local.F<one = {graph.format('x')}>(x)",
        f"F <one, other: graph = {graph.format('u')}, k> (u) => (w) {{"
        "c = Constant<value=bool {0}>()"
        "v = If(c) <then_branch: graph = @one, else_branch: graph = @other>"
        "w = ReduceMin<axes: ints = @k>(v) }",
    )
    passes.set_opset(model, 18)
    passes.inline_functions(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert_close(session(model).run(None, {"x": X}), [X.max(1).min().reshape(1, 1, 1)])


@pytest.mark.parametrize("seed", range(20))
def test_random_graphs(seed):
    model, feeds = random_model(seed, opset=(11, 12, 13, 17)[seed % 4])
    raised = converted(model, max(model.opsets[""], (13, 18, 21, 24, 28)[seed % 5]), feeds)
    passes.set_opset(raised, model.opsets[""])
    assert_same_answers(model, raised, feeds)


@pytest.mark.parametrize("folder", ["exports", "traps", "passes"])
def test_the_shared_models_rise(shared, folder):
    paths = sorted((shared / folder).glob("*.onnx"))
    assert len(paths) >= 10
    for path in paths:
        converted(ot.load(path), 24, stored_feeds(path))


@pytest.mark.sweep
def test_the_shared_exports_go_down(exports):
    count = 0
    for path in exports:
        try:
            count += converted(ot.load(path), 11, stored_feeds(path)).ir_version <= 8
        except EditError as error:
            assert any(cause in str(error) for cause in ("one scale", "sequence"))
    assert count == 14


def feed_for(original):
    feed, random = {}, np.random.default_rng(0)
    for each in original.get_inputs():
        kind = {"float": "float32", "string": "str"}.get(name := each.type[7:-1], name)
        shape = [size if isinstance(size, int) else 1 for size in each.shape]
        feed[each.name] = np.asarray(random.random(shape) + ("int" in kind)).astype(kind)
    return feed


@pytest.mark.sweep
def test_the_real_models_rise(real_models, tmp_path):
    compared = 0
    for number, path in enumerate(real_models):
        model = ot.load(path)
        if model.opsets.get("", 7) < 7:
            continue
        passes.set_opset(model, 24)
        try:
            onnx.checker.check_model(path, full_check=True)
            original = session(path)
            expected = original.run(None, feed := feed_for(original))
        except Exception:
            continue
        ot.save(model, saved := tmp_path / f"{number}.onnx")
        onnx.checker.check_model(saved, full_check=True)
        if "sparse" not in path.name:
            assert_close(session(saved).run(None, feed), expected)
            compared += 1
    assert compared > 45


def test_the_cases_that_other_tools_get_wrong(shared):
    for name, version in (("opset_softmax_down", 12), ("opset_local_function", 18)):
        path = shared / f"passes/{name}.onnx"
        converted(ot.load(path), version, stored_feeds(path))


@pytest.mark.parametrize(
    "node", ["Max(x, x)", "Min(x, x)", "Clip(x)", "MaxPool<kernel_shape = [2]>(x)"]
)
def test_a_node_does_not_go_down_to_where_it_has_no_kernel(node):
    model = parse(f"g (double[2, 3, 4] x) => (double[2, 3, n] y) {{ y = {node} }}")
    with pytest.raises(EditError, match=r"has no kernel for .* with DOUBLE"):
        passes.set_opset(model, 7)
    converted(model, 9, [{"x": X.astype(np.float64)}])


@pytest.mark.parametrize(
    ("dtype", "node", "source", "target"),
    [
        ("uint8", "DepthToSpace<blocksize = 2>(x)", 13, 10),
        ("double", "Softsign(x)", 18, 19),
        ("double", "LeakyRelu(x)", 16, 13),
        ("int64", "Relu(x)", 18, 21),
        ("float", "Swish(x)", 24, 25),
    ],
)
def test_a_node_that_would_lose_its_kernel_is_written_out(dtype, node, source, target):
    text = f"g ({dtype}[1, 4, 2, 3] x) => ({dtype}[?, ?, ?, ?] y) {{ y = {node} }}"
    x = X.reshape(1, 4, 2, 3).astype(np.int8).astype("float32" if dtype == "float" else dtype)
    converted(parse(text, source), target, [{"x": x}])


def test_the_report_tells_of_a_kernel_that_a_newer_opset_lacks():
    model = parse("g (float[1, 2, 3] x) => (float[1, 2, 1] y) { y = GlobalLpPool(x) }")
    assert "kernel" not in str(passes.set_opset(model, 21))
    report = passes.set_opset(model, 22)
    assert "1 node left without a kernel" in str(report)
    assert "has no kernel for this version of GlobalLpPool" in report.notes[0]


def test_the_report_says_what_keeps_the_ir_version_up():
    model = parse("g (float[2] x) => (float[2] y) { y = Neg(x) }", 21, 10)
    assert not passes.set_opset(model.copy(), 17).notes
    next(iter(model.graph.nodes)).metadata["namespace"] = "block"
    said = str(passes.set_opset(model, 17))
    assert "IR version is 10, not 8, for the field NodeProto.metadata_props" in said
    assert "retarget" in said
