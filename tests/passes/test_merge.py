import tracemalloc

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped.errors import EditError
from tests.passes.random_graphs import random_model
from tests.passes.support import assert_close, parse, session, stored_feeds

X = np.array([-2, 3], np.float32)
HEAD = '<domain: "local", opset_import: ["": 18, "local": 1]>'


def merged(first, second, **connect):
    before = ot.encode(first), ot.encode(second)
    model = passes.merge(first, second, connect=connect)
    assert (ot.encode(first), ot.encode(second)) == before
    onnx.checker.check_model(ot.encode(model), full_check=True)
    return model


def run(model, **feed):
    return session(model).run(None, feed)


def signature(model):
    return [
        {value.name: str(value.declared) for value in side}
        for side in (model.inputs, model.outputs)
    ]


def unary(given="float[2]", made=None, op_type="Neg", **options):
    return parse(f"g ({given} x) => ({made or given} y) {{ y = {op_type}(x) }}", **options)


def test_a_model_after_itself_keeps_its_signature():
    text = 'g (float[2] x) => (float[2] y) { ["mul"] a = Mul(x, w) ["add"] y = Add(a, w) }'
    layer = parse(text, w=np.float32([2, 3]))
    model = merged(layer, layer, y="x")
    assert signature(model) == signature(layer)
    assert_close(run(model, x=X), run(layer, x=run(layer, x=X)[0]))
    assert [node.name for node in model.graph.nodes] == ["mul", "add", "mul_1", "add_1"]


def test_loose_ends_stay_and_the_seconds_are_renamed_if_they_clash():
    first = parse("g (float[2] x) => (float[2] y, float[2] z) { k = Neg(x) y = Abs(k) z = Neg(k) }")
    second = parse(
        "g (float[2] u, float[2] x, float[2] k) => (float[2] z) { y = Sub(u, x) z = Mul(y, k) }"
    )
    model = merged(first, second, y="u")
    assert [list(side) for side in signature(model)] == [["x", "x_1", "k"], ["z", "z_1"]]
    assert_close(run(model, x=X, x_1=X * 2, k=X * 3), [X, (abs(X) - X * 2) * X * 3])


def test_one_output_feeds_several_inputs_and_replaces_a_default():
    text = "g (float[2] a, float[2] b) => (float[2] c) { c = Mul(a, b) }"
    model = merged(unary(), parse(text, b=np.float32([7, 7])), y=["a", "b"])
    assert_close(run(model, x=X), [X * X])
    assert not model.weights


def test_values_that_are_passed_straight_through():
    through = parse("g (float[2] x) => (float[2] x) {}")
    assert_close(run(merged(unary(), through, y="x"), x=X), [-X])
    assert_close(run(merged(through, unary(), x="x"), x=X), [-X])
    assert_close(run(merged(through, through, x="x"), x=X), [X])


def test_nested_graphs_keep_reading_the_right_values():
    text = """g (float[2] x) => (float[2] y) {{
        n = Constant<value=int64 {{2}}>()
        {0} = Abs(x)
        y = Loop(n, "", {0}) <body = b (int64 i, bool c, float[2] {1}) => (bool d, float[2] {2}) {{
            d = Identity(c)
            {3} = Mul({1}, x)
            {2} = Add({3}, {0})
        }}>
    }}"""
    first, second = parse(text.format(*"pqrs")), parse(text.format(*"srqp"))
    expected = run(second, x=run(first, x=X)[0])
    assert_close(run(merged(first, second, y="x"), x=X), expected)


def with_functions(inner):
    return parse(
        "g (float[2] x) => (float[2] y) { a = local.Outer(x) y = local.Same(a) }"
        f"{HEAD} Outer (u) => (w) {{ w = local.Inner(u) }}"
        f"{HEAD} Inner (u) => (w) {{ w = {inner}(u) }}"
        f"{HEAD} Same (u) => (w) {{ w = Add(u, u) }}"
    )


def test_equal_functions_are_shared_unless_what_they_call_differs():
    model = merged(with_functions("Neg"), with_functions("Exp"), y="x")
    assert_close(run(model, x=X), [2 * np.exp(-2 * X)])
    found = sorted(function.name for function in model.proto.functions)
    assert found == ["Inner", "Inner_1", "Outer", "Outer_1", "Same"]


def test_a_function_does_not_capture_the_others_custom_operator():
    model = passes.merge(with_functions("Neg"), unary(op_type="local.Same"), connect={"y": "x"})
    assert [node.op_type for node in model.graph.nodes] == ["Outer", "Same_1", "Same"]


@pytest.mark.parametrize("is_old_first", [True, False])
def test_the_older_opset_and_ir_version_rise(is_old_first):
    text = "g (float[2,2,2] x, float[2] w) => (float[2,2,2] y) { a = Mul(x, w) y = Softmax(a) }"
    old = parse(text, 8, 3, w=X)
    new = unary("float[2,2,2]", op_type="Softmax", opset=21, ir_version=10)
    first, second = (old, new) if is_old_first else (new, old)
    model, x = merged(first, second, y="x"), np.arange(8, dtype=np.float32).reshape(2, 2, 2)
    assert (model.opsets[""], model.ir_version) == (21, 10)
    assert [info.name for info in model.graph.proto.input] == ["x"]
    assert_close(run(model, x=x), run(second, x=run(first, x=x)[0]))


def custom(version):
    model = unary(op_type="local.Op")
    model.proto.opset_import[1].version = version
    return model


def test_versions_of_an_unknown_operator_cannot_be_reconciled():
    with pytest.raises(EditError, match=r"no opset in common:\n  Op node .* of 'local'"):
        passes.merge(custom(1), custom(2), connect={"y": "x"})


def test_the_newer_opset_falls_if_the_older_cannot_rise():
    unused = unary(op_type="Neg")
    unused.proto.opset_import.append(ot.proto.OperatorSetIdProto(domain="local", version=2))
    assert passes.merge(custom(1), unused, connect={"y": "x"}).opsets["local"] == 1


def test_dimension_names_follow_the_connection_and_are_otherwise_kept_apart():
    first = parse("g (float[n,m] x) => (float[n,m] y) { y = Neg(x) }")
    second = parse(
        'g (float[m,k] a, float[k,n] b) => (float[m,n] c, float["2*m",k] d)'
        "{ c = MatMul(a, b) d = Concat<axis=0>(a, a) }"
    )
    assert signature(merged(first, second, y="a")) == [
        {"x": "FLOAT[n, m]", "b": "FLOAT[m, n_1]"},
        {"c": "FLOAT[n, n_1]", "d": "FLOAT[2 * n, m]"},
    ]
    assert str(merged(unary(), unary("float[n]"), y="x").outputs["y"].declared) == "FLOAT[2]"


def test_a_size_that_the_second_fixes_is_fixed_in_the_first():
    model = merged(unary("float[n,m]"), unary("float[1,k]"), y="x")
    assert signature(model) == [{"x": "FLOAT[1, m]"}, {"y": "FLOAT[1, m]"}]


def test_a_declaration_that_the_connection_disproves_is_corrected():
    model = merged(unary("float[3]"), unary("float[n]", "float[1]"), y="x")
    assert str(model.outputs["y"].declared) == "FLOAT[3]"


def test_equal_names_of_different_sizes_are_no_contradiction():
    longer = parse('g (float[n] x) => (float["n + 2"] y) { y = Concat<axis=0>(x, w) }', w=X)
    assert str(merged(longer, longer, y="x").outputs["y"].declared) == "FLOAT[n + 4]"


@pytest.mark.parametrize(
    ("given", "taken", "shown"),
    [
        ("float[2]", "double[2]", r"which is FLOAT\[2\], to 'x', which takes DOUBLE\[2\]$"),
        ("float[2]", "float[3]", r"takes FLOAT\[3\]$"),
        ("float[n]", "float[n,1]", r"takes FLOAT\[n, 1\]"),
        ("float[2,3]", "float[n,n]", r"takes FLOAT\[n, n\], here FLOAT\[2, 2\]"),
        ("float[n,n]", "float[2,3]", r"is FLOAT\[n, n\], to 'x', which takes FLOAT\[2, 3\]"),
        ("float[2]", "seq(float[2])", "takes sequence"),
    ],
)
def test_a_contradiction_is_refused(given, taken, shown):
    with pytest.raises(EditError, match=f"cannot connect 'y', .*{shown}"):
        passes.merge(unary(given), unary(taken, op_type="Identity"), connect={"y": "x"})


def test_a_contradiction_that_only_inference_shows_is_refused():
    with pytest.raises(EditError, match=r"which is FLOAT\[2\]"):
        passes.merge(unary("float[2]", "float[n]"), unary("float[3]"), connect={"y": "x"})
    second = parse("g (float[n] x) => (float[3] y) { y = Add(x, w) }", w=np.float32([1, 2, 3]))
    with pytest.raises(EditError, match="cannot run on what the first gives it: Add node of 'y'"):
        passes.merge(unary(), second, connect={"y": "x"})


@pytest.mark.parametrize(
    ("connect", "message"),
    [
        ({"Y": "x"}, "the first model has no output 'Y'; did you mean 'y'"),
        ({"a": "x"}, "no output 'a'; edit.expose"),
        ({"y": "y"}, "the second model has no input 'y'"),
        ({"y": "x", "z": "x"}, "'x' is connected to both 'y' and 'z'"),
    ],
)
def test_wrong_names_are_refused(connect, message):
    first = parse("g (float[2] x) => (float[2] y, float[2] z) { a = Neg(x) y = Abs(a) z = Neg(a) }")
    with pytest.raises(EditError, match=message):
        passes.merge(first, unary(), connect=connect)


@pytest.mark.parametrize("external", [None, "weights.bin"])
def test_weights_on_disk_are_not_read_and_outlive_their_models(tmp_path, external):
    size, models = 1 << 20, []
    for value in (2, 3):
        text = f"g (float[{size}] x) => (float[{size}] y) {{ y = Mul(x, w) }}"
        (tmp_path / str(value)).mkdir()
        layer = parse(text, 10 + value, w=np.full(size, value, np.float32))
        ot.save(layer, tmp_path / f"{value}/m.onnx", external_data=external)
        models.append(ot.load(tmp_path / f"{value}/m.onnx", lazy=True))
    merged(unary(opset=12), unary(), y="x")  # so that imports are not counted
    tracemalloc.start()
    model = passes.merge(*models, connect={"y": "x"})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < size * 2
    for each in models:
        each.close()
    ot.save(model, tmp_path / "both.onnx")
    assert_close(run(tmp_path / "both.onnx", x=np.ones(size, "f")), [np.full(size, 6, "f")])


@pytest.mark.parametrize("seed", range(10))
def test_random_graphs_side_by_side(seed):
    (first, feeds), (second, others) = random_model(seed), random_model(seed + 100)
    model = merged(first, second)
    assert feeds
    for feed, other in zip(feeds, others, strict=True):
        values = [*map(feed.get, first.inputs.keys()), *map(other.get, second.inputs.keys())]
        found = run(model, **dict(zip(model.inputs.keys(), values, strict=True)))
        assert_close(found, run(first, **feed) + run(second, **other))


def test_the_cases_that_other_tools_get_wrong(shared):
    a, b, nested = (
        shared / f"passes/merge_{name}.onnx"
        for name in ("same_function_a", "same_function_b", "nested_reader")
    )
    assert_close(run(merged(ot.load(a), ot.load(b), y="u"), x=X), [np.exp(-X)])
    feed = stored_feeds(nested)[0]
    expected = run(nested, **{**feed, "x": -feed["x"]})
    assert_close(run(merged(ot.load(a), ot.load(nested), y="x"), **feed), expected)


def test_slips_in_connect_are_refused_with_the_remedy():
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  y = Relu(a) }")
    with pytest.raises(TypeError, match=r"dict\(pairs\)"):
        passes.merge(model, model, connect=[("y", "x")])
    with pytest.raises(EditError, match=r"edit\.expose makes it one"):
        passes.merge(model, model, connect={"a": "x"})
    ot.edit.expose(model, "a")
    assert run(merged(model, model, a="x"), x=X)[1].tolist() == [0, 3]


def test_a_pool_whose_size_becomes_fixed_still_loads():
    first = parse("g (float[1, 1, 6] x) => (float[1, 1, 6] y) { y = Neg(x) }")
    second = parse("""g (float[1, 1, n] a, float[1, 1, 3] z) => (float[1, 1, ?] b) {
        p = MaxPool <ceil_mode = 1, kernel_shape = [1], strides = [2]> (a) b = Add(p, z)
    }""")
    feed = {"x": np.arange(6, dtype="f").reshape(1, 1, 6), "z": np.ones((1, 1, 3), "f")}
    assert session(merged(first, second, y="a")).run(None, feed)[0].tolist() == [[[1, -1, -3]]]


def test_a_size_for_which_the_runtime_would_refuse_a_branch_is_refused():
    first = parse("g (float[2] x) => (float[2] y) { y = Neg(x) }")
    text = """g (float[n] a, bool c) => (float[?] b) {
        b = If(c) <then_branch = t () => (float[?] p) { p = Add(a, three) },
            else_branch = e () => (float[?] q) { q = Abs(a) }>
    }"""
    with pytest.raises(EditError, match=r"second model cannot run.*Add"):
        passes.merge(first, parse(text, three=np.ones(3, "f")), connect={"y": "a"})


@pytest.mark.parametrize("name", ["None", "unk", "*"])
def test_a_name_for_unknown_sizes_ties_none(name):
    first = parse("g (float[2, 3] x) => (float[2, 3] y) { y = Neg(x) }")
    free = parse(f'g (float["{name}", "{name}"] a) => (float[?, ?] b) {{ b = Abs(a) }}')
    x = np.ones((2, 3), np.float32)
    assert_close(run(merged(first, free, y="a"), x=x), [x])
    assert_close(run(merged(free, first, b="x"), a=x), [-x])
