"""A new attribute, weight or shape leaves a true model that runs, or is refused."""

import random

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, build, edit, expr, ops, passes
from onnxtyped._edit import influence
from onnxtyped.ops import v21
from tests.support import assert_valid, parse, run, session

OPSETS = '"": 21, "own": 1'


def node(model, name):
    return next(each for each in model.walk() if name in each.output_names)


def ones(model):
    return {
        v.name: np.ones([d if type(d) is int else 1 for d in v.shape], "f") for v in model.inputs
    }


def assert_true(model):
    assert_valid(model, full=True)
    for value, array in zip(model.outputs, run(model, ones(model)), strict=True):
        assert len(value.declared.shape) == array.ndim
        assert all(
            d == n for d, n in zip(value.declared.shape, array.shape, strict=True) if type(d) is int
        )


WAYS_TO_SCALES = {
    "one operator": "s = Exp(w)",
    "a product": "e = Exp(w)  s = MatMul(e, eye)",
    "a long way": "e0 = Exp(w) "
    + " ".join(f"e{i + 1} = Abs(e{i})" for i in range(99))
    + " s = Abs(e99)",
    "a large weight": "m = ReduceMax<keepdims = 0>(big)  t = Mul(w, m)  s = Exp(t)",
    "an input's size": "n = Size(x)  f = Cast<to = 1>(n)  t = Mul(w, f)  s = Exp(t)",
    "a function": "s = own.Grow(w)",
    "a branch": """c = Constant<value = bool {1}>()  s = If(c) <
        then_branch = a () => (float[3] p) { p = Exp(w) },
        else_branch = b () => (float[3] q) { q = Cosh(w) }>""",
    "a loop": """n = Constant<value_int = 1>()  s = Loop(n, , w) <body = b (int64 i, bool c,
        float[3] u) => (bool d, float[3] v) { d = Identity(c)  v = Exp(u) }>""",
}
CHANGES = {
    "replace_weight": lambda m: edit.replace_weight(m, "w", [0, 0, 0.75]),
    "attribute": lambda m: node(m, "w").set_attribute("value_floats", [0, 0, 0.75]),
    "redirect": lambda m: edit.redirect(m, "w", edit.add_weight(m, "k", np.float32([0, 0, 0.75]))),
    "substitute": lambda m: edit.substitute(m, "w", expr.const(np.float32([0, 0, 0.75]))),
    "replace_node": lambda m: edit.replace_node(
        m, node(m, "w"), v21.Constant.make(outputs=["w"], value_floats=[0, 0, 0.75])
    ),
}


def resizing(way):
    model = parse(
        f"""g (float[1, 1, 2] x) => (float[1, 1, 2] y) {{
            w = Constant<value_floats = [0.0, 0.0, 0.0]>()  {way}  r = Resize(x, , s)  y = Neg(r) }}
        <domain: "own", opset_import: ["": 21]> Grow (a) => (b) {{ b = Exp(a) }}""",
        OPSETS,
    )
    edit.add_weight(model, "eye", np.eye(3, dtype="f"))
    edit.add_weight(model, "big", np.ones((40, 40), "f"))
    return model


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("way", WAYS_TO_SCALES)
def test_a_constant_decides_a_shape_through_any_operator(way, change):
    model = resizing(WAYS_TO_SCALES[way])
    assert_true(model)
    CHANGES[change](model)
    assert run(model, ones(model))[0].shape[2] > 2
    assert_true(model)


def test_a_large_weight_and_a_removed_node_decide_a_shape():
    model = resizing("m = ReduceMax<keepdims = 0>(big)  e = Exp(w)  s = Mul(e, m)")
    edit.replace_weight(model, "big", np.full((40, 40), 2, "f"))
    assert_true(model)
    model = resizing("e = Exp(w)  t = Exp(e)  s = Tanh(t)")
    edit.remove_nodes(model, node(model, "s"), reconnect=True)
    assert_true(model)


def test_a_constant_in_a_function_decides_a_shape_outside():
    model = parse(
        """g (float[2] x) => (float[2] y) { f = own.F()  n = Cast<to = 7>(f)  y = Tile(x, n) }
        <domain: "own", opset_import: ["": 21]> F () => (b) {
            c = Constant<value_floats = [0.1]>()  b = Exp(c) }""",
        OPSETS,
    )
    node(model, "c").set_attribute("value_floats", [1.0])
    assert_true(model)


@pytest.mark.parametrize(
    "change",
    [
        lambda m: node(m, "c").set_attribute("value_floats", [1.0]),
        lambda m: edit.replace_weight(m, node(m, "c").outputs[0], [1.0]),
    ],
)
def test_a_function_that_is_given_a_constant_decides_a_shape(change):
    model = parse(
        """g (float[2] x) => (float[2] y) <float[1] w = {1}> {
            f = own.F(w)  n = Cast<to = 7>(f)  y = Tile(x, n) }
        <domain: "own", opset_import: ["": 21]> F (a) => (b) {
            c = Constant<value_floats = [0.1]>()  m = Mul(a, c)  b = Exp(m) }""",
        OPSETS,
    )
    change(model)
    assert_true(model)


def test_a_function_with_calls_of_different_shapes_is_followed_into_each():
    text = """g (float[2, 3] x, float[4, 5] z) => (float[2, 3] a, float[4, 5] b) {
            a = own.F(x)  b = own.F(z) }
        <domain: "own", opset_import: ["": 21]> F (u) => (w) {
            t = Transpose(u)  h = Transpose<perm = [0, 1]>(u)  w = Neg(h) }"""
    first, second = parse(text, OPSETS), parse(text, OPSETS)
    node(first, "h").set_attribute("perm", None)
    edit.set_input(second, node(second, "w"), 0, "t")
    for model in (first, second):
        assert [value.declared.shape for value in model.outputs] == [(3, 2), (5, 4)]


def test_a_value_that_stops_being_data_decides_shapes_again():
    model = parse("""g (float[1, 1, 2] x, float[3] k) => (float[1, 1, 2] y)
        <float[3] w = {0, 0, 0}> {
        a = Mul(k, w)  b = Abs(a)  c = Abs(b)  d = Abs(c)  e = Abs(d)  f = Abs(e)  g = Abs(f)
        s = Exp(g)  y = Resize(x, , s) }""")
    weight = model.graph.value("w")._slot()
    assert not influence.heeding(model.proto, [weight])
    edit.freeze_input(model, "k", [1, 1, 1])
    assert influence.heeding(model.proto, [weight])


def test_a_weight_before_a_size_that_depends_on_data_changes_no_declaration():
    model = parse("""g (float[4] x) => (int64[1, found] y) <float[4] w = {1, 2, 3, 4}> {
        a = Add(x, w)  y = NonZero(a) }""")
    edit.replace_weight(model, "w", [0, 0, 0, 0])
    assert model.outputs[0].declared.shape == (1, "found")


def test_an_unknown_operator_may_go_by_its_attributes_and_its_small_weights():
    text = """g (float[2] x) => (float[2] y) <int64[1] n = {1}> {
        a = own.Op<k = 1>(x, n, big)  y = Neg(a) }"""
    for change, shape in (
        (lambda m: edit.replace_weight(m, "big", np.zeros(999, "f")), (2,)),
        (lambda m: node(m, "a").set_attribute("k", 1), (2,)),
        (lambda m: node(m, "a").set_attribute("k", 2), (None,)),
        (lambda m: edit.replace_weight(m, "n", [2]), (None,)),
    ):
        edit.add_weight(model := parse(text, OPSETS), "big", np.ones(999, "f"))
        change(model)
        assert model.outputs[0].declared.shape == shape


POOL = """g (float[1, 1, 4] x) => (float[1, 1, 4] y) <float[1, 1, 4] p, float[1, 1, 4] c> {
    p = MaxPool<kernel_shape = [1]>(x)  c = Cast<to = 1>(p)  y = Add(c, x) }"""
STRAY = build.graph([v21.Neg.make("nowhere", outputs=["n"])], inputs={}, outputs={"n": None})


@pytest.mark.parametrize(
    ("output", "name", "value", "cause"),
    [
        ("p", "strides", [2], "Add node of 'y'.*broadcast"),
        ("p", "kernel_shape", None, "MaxPool node of 'p'.*kernel_shape"),
        ("p", "kernel_shape", [1, 1], "MaxPool node of 'p'"),
        ("p", "auto_pad", "SIDEWAYS", "SIDEWAYS"),
        ("p", "stride", [1], "stride"),
        ("p", "body", STRAY, "nowhere"),
        ("c", "to", DataType.INT64, "Add node of 'y'.*INT64"),
    ],
)
def test_an_attribute_that_stops_a_node_is_refused(output, name, value, cause):
    model = parse(POOL)
    with pytest.raises(edit.PinnedError, match=cause):
        node(model, output).set_attribute(name, value)
    assert ot.encode(model) == ot.encode(parse(POOL))


def test_the_outermost_transaction_is_judged_when_it_ends():
    model = parse(POOL)
    pool = next(model.find(ops.MaxPool))
    with pytest.raises(edit.PinnedError) as caught, edit.transaction(model):
        with edit.transaction(model):
            pool.kernel_shape = (3,)
        edit.rename(model, {"x": "image"})
    assert [pin.node for pin in caught.value.pinned] == [node(model, "y")]
    assert ot.encode(model) == ot.encode(parse(POOL))
    with edit.transaction(model):
        pool.kernel_shape = (3,)
        pool.pads = (1, 1)
    assert model.outputs[0].declared.shape == (1, 1, 4)
    assert_true(model)


def test_a_pass_cannot_hide_a_node_that_was_stopped():
    model = parse(
        """g (float[2] x, float[2] z) => (float[2] y) { y = own.F(x, z) }
        <domain: "own", opset_import: ["": 21]> F (a, b) => (c) { c = Add(a, b) }""",
        OPSETS,
    )
    with pytest.raises(edit.PinnedError), edit.transaction(model):
        edit.set_shape(model, "x", [3])
        passes.inline_functions(model)


def test_sizes_are_declared_once_a_pinned_node_is_replaced():
    model = parse("""g (float[1, 2, 2] x) => (float[1, 4] y) <int64[2] s = {1, 4}> {
        a = Reshape(x, s)  y = Neg(a) }""")
    with edit.transaction(model):
        (pin,) = edit.set_shape(model, "x", [5, 2, 2]).pinned
        edit.replace_node(model, pin.node, v21.Flatten.make("x", outputs=["a"]))
    assert model.outputs[0].declared.shape == (5, 4)


def test_a_model_that_was_broken_can_still_be_changed():
    model = parse("""g (float[2] x, float[3] z) => (float[2] y, float[2] w) {
        y = Add(x, z)  w = LeakyRelu<bogus = 1>(x) }""")
    node(model, "w").set_attribute("alpha", 0.5)
    assert len(edit.set_shape(model, "x", [4]).pinned) == 1
    edit.set_shape(model, "z", [4])
    node(model, "w").set_attribute("bogus", None)
    assert_true(model)


def test_a_branch_that_a_size_rules_out_need_not_fit_it():
    model = parse("""g (float[1, 3] x) => (float[1, 3] y)
        <int64[1] one = {1}, int64[2] t = {1, 3}> {
        s = Shape<end = 1>(x)  c = Equal(s, one)  y = If(c) <
            then_branch = a () => (float[1, 3] p) { p = Reshape(x, t) },
            else_branch = b () => (float[1, 3] q) { q = Neg(x) }> }""")
    assert not edit.set_shape(model, "x", [5, 3]).pinned
    assert run(model, ones(model))[0].shape == (5, 3)


def test_a_size_that_did_not_change_keeps_its_name():
    model = parse("g (float[n, 2] x) => (float[rows, 2] y) { y = Relu(x) }")
    edit.set_shape(model, "x", ["n", 7])
    assert model.outputs[0].declared.shape == ("rows", 7)


def test_a_default_keeps_its_free_sizes_and_must_run():
    model = parse("""g (float[6] x, int64[n] s) => (float[2, 3] y) <int64[2] s = {2, 3}> {
        y = Reshape(x, s) }""")
    with pytest.raises(edit.PinnedError):
        edit.replace_weight(model, "s", [4, 2])
    edit.replace_weight(model, "s", [3, 2])
    assert_true(model)
    edit.replace_weight(model, "s", [1, 3, 2], reshape=True)
    assert model.graph.inputs["s"].shape == ("n",)
    assert_true(model)


def test_a_new_size_must_suit_the_defaults_and_the_branches():
    text = """g (float[n, 4] x, int64[2] s) => (float[?, ?] y) <int64[2] s = {1, 4}> {
        y = Reshape(x, s) }"""
    branch = """g (float[n] x, bool c) => (float[?] y) <int64[1] s = {1}> { y = If(c) <
        then_branch = a () => (float[1] p) { p = Reshape(x, s) },
        else_branch = b () => (float[n] q) { q = Neg(x) }> }"""
    sized = "g (float[n] x, float[n] w) => (float[n] y) <float[1] w = {1}> { y = Add(x, w) }"
    for each in (text, branch, sized):
        with pytest.raises(ot.errors.EditError):
            edit.set_dim(parse(each), "n", 3)
        assert edit.set_dim(parse(each), "n", 1)
    edit.set_shape(model := parse(text), "x", [1, 4])
    with pytest.raises(edit.PinnedError, match=r"the constant \[1, 4\]"):
        edit.set_shape(model, "x", [3, 4])
    assert len(edit.set_shape(model, "x", ["batch", 4]).pinned) == 1


def test_the_weights_of_a_branch_cross_between_old_and_new_models():
    text = """g (float[2] x, bool c) => (float[2] y) { y = If(c) <
        then_branch = a (%s) => (float[2] p) <float[2] w = {1, 2}> { p = Add(x, w) },
        else_branch = b () => (float[2] q) { q = Neg(x) }> }"""
    old, new = parse(text % "float[2] w", '"": 9', 3), parse(text % "", '"": 9', 4)
    for host, called in ((old.copy(), new), (new.copy(), old)):
        results = expr.call(called, {name: expr.value(host, name) for name in "xc"})
        edit.add_output(host, "z", results["y"])
        assert_valid(host, full=True)
        assert run(host, {"x": np.ones(2, "f"), "c": np.array(True)})[1].tolist() == [2, 3]


def test_cut_points_change_their_sizes_together():
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  b = Abs(x)  y = Add(a, b) }")
    three = ot.TensorType(DataType.FLOAT, (3,))
    assert edit.extract(model, ["a", "b"], types={"a": three, "b": three}).outputs[
        0
    ].declared.shape == (3,)
    with pytest.raises(edit.PinnedError):
        edit.extract(model, ["a", "b"], types={"a": three})


NETWORK = """g (float[1, 2, 6] x) => (float[] y, float[] z) <
    float[2, 2, 1] w = {1, 2, 3, 4}, int64[3] s = {1, -1, 2}, int64[1] axes = {1}> {
    c = Conv<strides = [1], pads = [0, 0]>(x, w)  p = MaxPool<kernel_shape = [1]>(c)
    t = Transpose<perm = [0, 1, 2]>(p)  r = Reshape(t, s)  z = ReduceSum<keepdims = 1>(r, axes)
    y = Concat<axis = 1>(c, t) }"""


def random_change(rng):
    def few(count, low, high):
        return [rng.randint(low, high) for _ in range(count)]

    return rng.choice(
        [
            ("c", "strides", few(1, 1, 3)),
            ("c", "pads", few(2, 0, 2)),
            ("p", "kernel_shape", few(1, 1, 2)),
            ("t", "perm", rng.sample(range(3), 3)),
            ("z", "keepdims", rng.randint(0, 1)),
            ("y", "axis", rng.randint(-3, 3)),
            ("weight", "s", np.array([-1, *few(rng.randint(1, 2), 1, 3)])),
            ("weight", "w", np.ones(few(3, 1, 2), "f")),
            ("input", "x", [*few(2, 1, 2), rng.randint(4, 8)]),
        ]
    )


def apply(model, target, name, value):
    if target == "weight":
        edit.replace_weight(model, name, value, reshape=True)
    elif target == "input":
        edit.set_shape(model, name, value)
    else:
        node(model, target).set_attribute(name, value)


def test_random_changes_are_refused_exactly_when_the_runtime_fails():
    rng, outcomes = random.Random(0), []
    model = ot.infer_shapes(parse(NETWORK))
    for _ in range(250):
        before = ot.encode(model)
        try:
            with edit.transaction(model):
                for _ in range(rng.randint(1, 3)):
                    apply(model, *random_change(rng))
                tried = model.copy()
        except edit.PinnedError:
            assert ot.encode(model) == before
            with pytest.raises(Exception, match="ONNXRuntimeError"):
                run(tried, ones(tried))
            outcomes.append(False)
        else:
            assert [v.declared.shape for v in model.outputs] == [
                a.shape for a in run(model, ones(model))
            ]
            assert_true(model)
            outcomes.append(True)
    assert min(outcomes.count(True), outcomes.count(False)) > 50


OLD = """g (float[2] x, float[2] k, float[2] w) => (float[2] y) <float[2] w = {1, 2}> {
    y = Sum(x, k, w) }"""
STEP = """g (float[2] x) => (float[2] y) { y = own.F(x) }
<domain: "own", opset_import: ["": 8]> F (a) => (b) { b = Relu(a) }"""


def with_function(model):
    step = expr.call(parse(STEP, '"": 8, "own": 1', 8), {"x": expr.value(model, "y")})
    edit.add_output(model, "z", step["y"])


@pytest.mark.parametrize(
    ("change", "inputs"),
    [
        (lambda m: edit.freeze_input(m, "k", [1, 1]), ("x",)),
        (edit.freeze_initializers, ("x", "k")),
        (with_function, ("x", "k")),
        (lambda m: edit.add_weight(m, "more", [1.0]), ("x", "k")),
        (lambda m: edit.substitute(m, "w", expr.input("w", np.float32, (2,))), ("x", "k", "w")),
    ],
)
def test_the_weights_of_an_old_model_never_become_defaults(change, inputs):
    change(model := parse(OLD, '"": 8', 3))
    assert_valid(model, full=True)
    assert (model.inputs.keys(), session(model).get_overridable_initializers()) == (inputs, [])


@pytest.mark.parametrize(("ir_version", "kept"), [(3, ("x", "k")), (8, ("x", "k", "w"))])
def test_prune_keeps_what_can_be_fed(ir_version, kept):
    model = parse(OLD.replace("x, k, w)", "x)"), '"": 8', ir_version)
    assert edit.prune(model).inputs == 0
    assert model.graph.inputs.keys() == kept
    assert edit.prune(model, inputs=True).inputs == len(kept) - 1
    assert not edit.prune(model)
    assert (model.graph.inputs.keys(), len(model.weights)) == (("x",), 0)


def test_every_reader_agrees_on_what_is_constant():
    model = parse("""g (float[2, 3] x, int64[1] fed) => (float[?, ?] y, float[?, ?] z)
        <int64[1] w = {1}, int64[1] fed = {1}> {
        a = Identity(w)  b = Identity(a)  c = Identity(fed)
        y = ReduceSum(x, b)  z = ReduceMax(x, c) }""")
    for name, is_constant in {"w": True, "b": True, "fed": False, "c": False, "x": False}.items():
        var = expr.value(model, name)
        answers = model.graph.value(name), var, expr.v21.Identity(var)
        assert [each.constant() is not None for each in answers] == [is_constant] * 3
    assert edit.nearest_miss(model, lambda x: expr.v21.ReduceSum(x, [1])) is None
    assert edit.nearest_miss(model, lambda x: expr.v21.ReduceMax(x, [1])) is not None
