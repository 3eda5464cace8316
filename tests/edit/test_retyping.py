"""Edits refuse a contradiction, and leave no false declaration behind."""

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import DataType, build, edit, errors
from onnxtyped.ops import v21
from tests.support import SAMPLE, assert_valid, floats, parse, run

DEEP = """g (float[n, 6] x, int64[n, 6] k, float[n, 3] z) => (float[n, 6] y) {
    a = Relu(x)  b = Transpose(a)  c = Transpose(b)  d = Cast<to = 1>(k)  y = Add(c, d) }"""
NESTED = """g (float[1, 3] x, float[2, 3] z, bool c) => (float[1, 3] y) <float[1, 3] a> {
    a = own.F(x)
    y = If(c) <then_branch = t () => (float[1, 3] p) { p = Neg(a) },
               else_branch = e () => (float[1, 3] q) { q = Abs(a) }> }
<domain: "own", opset_import: ["": 21]> F (u) => (w) <float[1, 3] h> { h = Neg(u)  w = Abs(h) }"""


def node(model, name):
    return model.graph.value(name).producer


REFUSED = {
    "FLOAT and INT64": lambda m: edit.add_nodes(m, [v21.Add.make("c", "k", outputs=["s"])]),
    "6 against 3": lambda m: edit.add_nodes(m, [v21.Add.make("c", "z", outputs=["s"])]),
    r"'a' was FLOAT\[n, 6\], but would be FLOAT\[n, 3\]": lambda m: edit.replace_node(
        m, node(m, "a"), v21.Relu.make("z", outputs=["a"])
    ),
    "'d' was FLOAT.*would be INT64": lambda m: edit.replace_node(
        m, node(m, "d"), v21.Neg.make("k", outputs=["d"])
    ),
    "Add node of 'y'.*INT64": lambda m: edit.remove_nodes(m, [node(m, "d")], reconnect=True),
    "Add node of 'y'.*3 against 6": lambda m: edit.redirect(m, "x", "z"),
    "Add node of 'y'.*broadcast": lambda m: edit.set_input(m, node(m, "b"), 0, "z"),
    "insert a Cast": lambda m: edit.redirect(m, "a", "k"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_contradiction_is_refused_where_nothing_is_declared(cause):
    model = parse(DEEP)
    with pytest.raises(errors.EditError, match=cause):
        REFUSED[cause](model)
    assert ot.encode(model) == ot.encode(parse(DEEP))
    assert edit.expose(model, "c")[0].type == ot.TensorType(DataType.FLOAT, ("n", 6))


def test_the_type_of_an_output_does_not_change_in_silence():
    model = parse("g (int64[2] k) => (float[2] y) { a = Neg(k)  y = Cast<to = 1>(a) }")
    with pytest.raises(errors.EditError, match=r"output 'y' is FLOAT\[2\], but would be INT64"):
        edit.remove_nodes(model, [node(model, "y")], reconnect=True)


def test_a_broken_node_can_be_mended_and_stops_no_other_edit():
    model = parse("g (float[2] x, int64[2] k) => (float[2] y) { a = Neg(x)  y = Add(a, k) }")
    edit.redirect(model, "a", "x")
    (cast,) = edit.add_nodes(model, [v21.Cast.make("k", outputs=["f"], to=DataType.FLOAT)])
    edit.set_input(model, node(model, "y"), 1, cast.outputs[0])
    assert_valid(model, full=True)


def test_an_if_whose_condition_is_not_bool_is_refused():
    model = parse(NESTED, '"": 21, "own": 1')
    copy = rewired(node(model, "y"), ["x"], ["again"])
    with pytest.raises(errors.EditError, match="cond cannot be FLOAT"):
        edit.add_nodes(model, [copy])


def rewired(source, inputs, outputs):
    attributes = {name: attribute.value for name, attribute in source.attributes.items()}
    return build.node(source.op_type, inputs, outputs, attributes=attributes)


def declared_shapes(model):
    values = (value for each in model.walk() for value in each.outputs)
    return {value.name: value.declared.shape for value in values if value.declared}


def test_a_new_shape_is_declared_in_branches_and_functions():
    model = parse(NESTED, '"": 21, "own": 1')
    edit.redirect(model, "x", "z")
    assert declared_shapes(model) == dict.fromkeys("ahpqy", (2, 3))
    assert not edit.set_shape(model, "z", [4, 3]).dropped
    assert declared_shapes(model) == dict.fromkeys("ahpqy", (4, 3))
    assert set(edit.set_shape(model, "z", [None, 3]).dropped) == set("ahpqy")
    assert declared_shapes(model) == dict.fromkeys("ahpqy", (None, 3))


def test_a_removed_last_node_changes_the_outputs_shape():
    model = parse("g (float[2, 3] x) => (float[3, 2] y) { a = Neg(x)  y = Transpose(a) }")
    edit.remove_nodes(model, [node(model, "y")], reconnect=True)
    assert model.outputs[0].declared.shape == (2, 3)


def test_a_new_reshape_target_is_declared_and_a_wrong_one_is_refused():
    model = parse("g (float[6] x) => (float[2, 3] y) <int64[2] s = {2, 3}> { y = Reshape(x, s) }")
    edit.replace_weight(model, "s", np.array([3, 2]))
    with pytest.raises(edit.PinnedError, match=r"the constant \[4, 2\]"):
        edit.replace_weight(model, "s", np.array([4, 2]))
    assert model.outputs[0].declared.shape == (3, 2)


def test_a_weight_reaches_a_shape_through_arithmetic():
    model = parse(
        """g (float[1, 1, 2] x) => (float[1, 1, 4] y)
            <float[3] s = {1, 1, 1}, float[3] t = {0, 0, 1}> {
            a = Add(s, t)  b = Mul(a, s)  y = Resize(x, "", b) }"""
    )
    edit.replace_weight(model, "t", [0, 0, 2])
    assert model.outputs[0].declared.shape == (1, 1, 6)
    assert run(model, {"x": np.ones((1, 1, 2), "f")})[0].shape == (1, 1, 6)


def test_an_unknown_operator_keeps_what_is_declared_until_its_input_changes():
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  y = Abs(a) }")
    own = build.node("Own", ["x"], ["a"], domain="own")
    edit.replace_node(model, node(model, "a"), own, opsets={"own": 1})
    assert model.outputs[0].declared.shape == (2,)
    assert edit.set_shape(model, "x", [5]) == edit.ShapeChange(dropped=("y",))


PINS = {
    "a = Reshape(x, flat)  b = Relu(a)  y = Reshape(b, cube)": ["a", "y"],
    "a = Reshape(x, free)  y = Add(a, bias)": [],
    "a = Transpose<perm = [0, 2, 1]>(x)  y = Concat<axis = 1>(token, a)": ["y"],
    "a = Identity(first)  y = Squeeze(x, a)": ["y"],
    "a = Shape(x)  y = Reshape(x, a)": [],
}


@pytest.mark.parametrize("size", ["batch", None, 5])
@pytest.mark.parametrize("body", PINS)
def test_exactly_the_nodes_that_stop_a_new_size_are_pinned(body, size):
    model = parse(f"""g (float[1, 2, 2] x) => (float[] y) <
        int64[2] flat = {{1, 4}}, int64[3] cube = {{1, 2, 2}}, int64[2] free = {{-1, 4}},
        int64[1] first = {{-3}}, float[4] bias = {{1, 2, 3, 4}}, float[1, 1, 2] token = {{1, 2}}
    > {{ {body} }}""")
    try:
        pinned = edit.set_shape(model, "x", [size, 2, 2]).pinned
        assert size != 5 or not pinned
    except edit.PinnedError as error:
        pinned = error.pinned
        assert size == 5
        model.graph.proto.input[0].type.tensor_type.shape.dim[0].dim_value = 5
    assert [pin.node.output_names[0] for pin in pinned] == PINS[body]
    try:
        run(model, {"x": np.zeros((5, 2, 2), np.float32)})
    except Exception:
        assert pinned
    else:
        assert not pinned


def test_a_size_that_must_only_be_even_is_no_pin():
    model = parse("g (float[8] x) => (float[4, 2] y) <int64[2] s = {-1, 2}> { y = Reshape(x, s) }")
    assert edit.set_shape(model, "x", ["n"]) == edit.ShapeChange()


def test_set_dim_substitutes_in_expressions():
    text = 'g (float[seq] a, float[past] b) => (float["seq + past"] y) { y = Concat<axis=0>(a, b) }'
    model = parse(text)
    assert edit.set_dim(model, "past", "cache") == 2
    assert edit.set_dim(model, "seq", 3) == 2
    assert model.outputs[0].declared.shape == ("cache + 3",)
    edit.set_dim(freed := model.copy(), "cache", None)
    edit.set_dim(model, "cache", 0)
    assert (model.outputs[0].declared.shape, freed.outputs[0].declared.shape) == ((3,), (None,))


def test_set_dim_refuses_a_size_that_cannot_run():
    model = parse("g (float[n] x) => (float[3] y) <float[3] w = {1, 2, 3}> { y = Add(x, w) }")
    with pytest.raises(errors.EditError, match="'n' cannot be 5: Add"):
        edit.set_dim(model, "n", 5)
    assert edit.set_dim(model, "n", 1) == 1


def test_a_part_cut_with_another_shape_declares_nothing_false():
    model = ot.infer_shapes(
        parse("g (float[2] x) => (float[2] y) { a = Neg(x) b = Neg(a) y = Neg(b) }")
    )
    part = edit.extract(model, ["a"], types={"a": ot.TensorType(DataType.FLOAT, (3,))})
    onnx.checker.check_model(ot.encode(part), full_check=True)
    assert run(part, {"a": floats(1, 2, 3)})[0].tolist() == [1, 2, 3]


def test_unknown_ranks_give_one_warning():
    model = parse("g (float[] x) => (float[] y) { a = Neg(x)  b = Neg(a)  y = Neg(b) }")
    with pytest.warns(UserWarning, match="rank of 'a', 'b' is unknown") as caught:
        edit.expose(model, "a", "b")
    assert len(caught) == 1


def test_every_value_of_minilm_can_be_exposed(minilm_path):
    with ot.load(minilm_path, lazy=True) as model:
        values = edit.expose(model, *(v for n in model.graph.nodes for v in n.outputs))
        assert len(values) == 637
        assert not any(None in value.declared.shape for value in values)


UNCHECKABLE = {
    "an unknown operator": ("a = own.Op(x)  y = Neg(a)", "x", "z"),
    "an unknown rank": ("a = Reshape(x, fixed)  y = Neg(a)", "fixed", "fed"),
    "a size that depends on data": ("a = Compress<axis = 0>(x, c)  y = Neg(a)", "a", "z"),
}


@pytest.mark.parametrize("case", UNCHECKABLE)
def test_a_new_shape_drops_declarations_that_inference_cannot_check(case):
    nodes, old, new = UNCHECKABLE[case]
    model = parse(
        f"""g (float[2, 3] x, float[5, 3] z, int64[?] fed, bool[2] c) => (float[2, 3] y)
        <int64[2] fixed = {{2, 3}}> {{ {nodes} }}""",
        '"": 21, "own": 1',
    )
    edit.redirect(model, old, new)
    assert model.outputs[0].declared.shape[0] in (None, 5)


def test_a_weight_whose_new_shape_changes_nothing_else_infers_only_its_readers(monkeypatch):
    model = parse("g (float[n, 2] x) => (float[n, 2] y) <float[2] w = {1, 2}> { y = Add(x, w) }")
    with monkeypatch.context() as patch:
        patch.delattr("onnxtyped._edit.pins.infer_model")
        assert not edit.replace_weight(model, "w", [[3, 4]], reshape=True).pinned
    assert run(model, {"x": floats(0, 0)[None]})[0].tolist() == [[3, 4]]
    for size in (3, 4):
        with pytest.raises(edit.PinnedError, match="Add node"):
            edit.replace_weight(model, "w", [1] * size, reshape=True)


def test_readers_that_take_another_element_type_can_be_redirected():
    model = parse(
        """g (float[3] x, int32[1] k) => (float[1] y) { i = Cast<to = 7>(k)  y = Gather(x, i) }"""
    )
    assert edit.redirect(model, "i", "k") == 1
    assert_valid(model, full=True)


def test_a_function_cannot_be_made_to_call_itself():
    model = parse(NESTED, '"": 21, "own": 1')
    call = build.node("F", ["u"], ["again"], domain="own")
    with pytest.raises(errors.EditError, match="'F' would call itself"):
        edit.add_nodes(model, call, graph=model.functions[0], opsets={"own": 1})


def test_a_state_whose_rank_no_longer_holds_loses_it():
    model = parse(
        """g (float[3] x, float[2, 3] z, int64 n) => (int64 y) { k = Neg(x)
        last = Loop(n, , x) <body = b (int64 i, bool c, float[3] s) => (bool d, float[3] t) {
            d = Identity(c)  t = Add(s, k) }>
        y = Size(last) }"""
    )
    edit.redirect(model, "k", "z")
    assert node(model, "last").subgraphs[0].outputs["t"].declared.shape is None


def test_a_fixed_dimension_reaches_outputs_that_have_a_name_of_their_own():
    model = parse("g (float[n, k] x) => (float[rows, columns] y) { y = Concat<axis = 0>(x, x) }")
    assert edit.set_dim(model, "n", 2) == 1
    assert (model.outputs[0].declared.dtype, model.outputs[0].declared.shape) == (
        DataType.FLOAT,
        (4, "columns"),
    )


def test_other_elements_of_a_uniform_tensor_are_followed():
    model = parse(
        """g (float[n] x) => (int64[1, n] y) { s = Shape(x)
        a = ConstantOfShape<value = float[1] {1}>(s)  b = ConstantOfShape(s)
        c = Identity(a)  y = NonZero(c) }"""
    )
    edit.redirect(model, "a", "b")
    assert model.outputs[0].declared.shape[1] in (0, None)


def test_a_held_list_of_an_attribute_can_be_changed_by_hand():
    model = parse(
        "g (float[2, 3] x) => (float[?, ?] y) { a = Transpose<perm = [0, 1]>(x)  y = Neg(a) }"
    )
    perm = model.proto.graph.node[0].attribute[0].ints
    edit.redirect(model, "a", "a")
    perm.reverse()
    assert edit.expose(model, "a")[0].shape == (3, 2)


def test_an_assigned_attribute_corrects_the_declarations_after_it():
    model = ot.infer_shapes(ot.load(SAMPLE))
    next(model.find(ot.ops.Conv)).strides = (2, 2)
    assert_valid(model, full=True)
    (found,) = run(model, {"image": np.zeros((1, 1, 28, 28), np.float32)})
    assert model.outputs[0].declared.shape[1:] == found.shape[1:] == (8, 7, 7)


def test_attributes_can_be_assigned_through_a_state_that_cannot_run():
    model = parse("""g (float[1, 1, 2] x) => (float[1, 1, 1] y) {
        p = AveragePool<kernel_shape = [2]>(x)  y = Cast<to = 1>(p) }""")
    pool = next(model.find(ot.ops.AveragePool))
    pool.pads = (2, 2)
    pool.kernel_shape = (3,)
    next(model.find(ot.ops.Cast)).to = DataType.INT32
    assert model.outputs[0].declared == ot.TensorType(DataType.INT32, (1, 1, 4))
    assert_valid(model, full=True)
