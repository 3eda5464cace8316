"""The two ways into inference, and `infer_shapes`."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from onnxtyped._types.size_text import evaluate, parse
from onnxtyped.ops import v21
from tests.inference.test_control_flow import FUNCTIONS, looping
from tests.inference.texts import parsed, shown
from tests.support import PAIR, SAMPLE, adder, assert_valid, branching, python, run

FLOAT = ot.DataType.FLOAT


def declared(model, name):
    return str(model.graph.value(name).declared)


def test_one_node_is_inferred_or_refused():
    facts = {"x": Fact.of_type(ot.TensorType(FLOAT, ("n", 3))), "w": Fact.of_type(PAIR)}
    (result,) = infer_node(v21.Transpose.make("x", outputs=["y"]), facts.get, {"": 21})
    assert result.to_type() == ot.TensorType(FLOAT, (3, "n"))
    with pytest.raises(NodeFault, match=r"'x' is FLOAT\[n, 3\], 'w' is FLOAT\[2\]") as caught:
        infer_node(v21.Add.make("x", "w", outputs=["y"]), facts.get, {"": 21})
    assert caught.value.kind == "shape"


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("first", {"assume": USUAL}, "FLOAT[1]"),
        ("first", {}, "FLOAT[min(n, 1)]"),
        ("sum", {"assume": USUAL}, "FLOAT[n]"),
        ("sum", {}, "FLOAT[?]"),
        ("later", {}, "FLOAT[4]"),
        ("later", {"lasting": True}, "FLOAT[m]"),
    ],
)
def test_nothing_is_assumed_of_the_inputs_unless_asked(name, options, expected):
    text = """g (float[n] x, float[n] w, float[m] v, float[4] k) => ()
        <int64[1] s = {0}, int64[1] e = {1}> {
        first = Slice(x, s, e)
        sum = Add(x, w)
        dot = MatMul(v, k)
        later = Relu(v)
    }"""
    assert str(infer_model(parsed(text).proto, **options).root.fact(name)) == expected


CUSTOM = """g (float[n, 2] x) => (float[?, ?] y) <float[n, 5] a> {
    a = other.Mystery(x)
    y = Transpose(a)
}"""


def test_an_unknown_operator_stops_nothing():
    assert shown(CUSTOM) == "FLOAT[5, n]"
    assert shown(CUSTOM, declared=False) == "UNDEFINED[...]"
    assert declared(ot.infer_shapes(parsed(CUSTOM)), "y") == "FLOAT[5, n]"


def test_inputs_can_be_overridden():
    text = "g (float[n] x) => () { y = Concat<axis = 0>(x, x) }"
    assert shown(text, inputs={"x": PAIR}) == "FLOAT[4]"


def test_unsorted_cyclic_and_doubly_written_graphs_are_taken():
    text = """g (float[n] x) => () {
        y = Relu(a)
        a = Neg(x)
        p = Add(q, missing)
        q = Relu(p)
        twice = Shape(x)
        twice = Size(x)
    }"""
    assert [shown(text, name) for name in ("y", "q", "twice")] == [
        "FLOAT[n]",
        "UNDEFINED[...]",
        "?",
    ]


def test_ever_growing_ranks_and_expressions_are_cut_off():
    steps = "\n".join(
        f"i{k + 1} = Gather(i{k}, i{k})\n s{k + 1} = Mul(t{k}, t{k})\n t{k + 1} = Add(s{k + 1}, t0)"
        for k in range(60)
    )
    text = f"g (int64[n, n] i0) => () {{ t0 = Shape(i0)\n {steps}\n y = ConstantOfShape(t60) }}"
    assert (shown(text, "i60"), shown(text)) == ("INT64[...]", "FLOAT[?, ?]")


def test_inference_needs_no_large_weight_and_leaves_the_model_alone(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="w.bin")
    (tmp_path / "w.bin").unlink()
    model = ot.load(tmp_path / "m.onnx")
    assert ot.infer_shapes(model, strict=True).graph.value("s").declared.shape == (4096,)
    assert model.graph.value("s").declared is None
    assert ot.infer_shapes(branching()).graph.value("b").declared == PAIR


def test_inference_needs_neither_onnx_nor_sympy():
    code = "import sys, onnxtyped as ot; ot.infer_shapes(ot.load(sys.argv[1])); print(*sys.modules)"
    modules = python("-c", code, SAMPLE).stdout.split()
    assert "onnxtyped._semantics.inference.engine" in modules and not {"onnx", "sympy"} & set(
        modules
    )


def test_strict_inference_reports_a_contradiction():
    model = ot.load(SAMPLE)
    ot.Node(model.graph.proto.node[2]).set_attribute("strides", [1, 1])
    with pytest.raises(ot.OnnxError, match=r"shape inference failed.*pool"):
        ot.infer_shapes(model, strict=True)


def test_false_declarations_are_replaced():
    model = parsed("""g (float[n, 2] x) => (float[1, 2] y, int64[2, 7] z) <int64[n, 3] a> {
        a = Relu(x)
        y = Neg(a)
        z = NonZero(y)
    }""")
    assert [found.stale for found in infer_model(model.proto).findings] == ["a"]
    result = ot.infer_shapes(model)
    assert [declared(result, n) for n in "ayz"] == [
        "FLOAT[n, 2]",
        "FLOAT[n, 2]",
        "INT64[2, unk__0]",
    ]


def test_a_size_from_data_has_one_name_that_is_not_taken():
    model = parsed("""g (float[unk__0] x) => (int64[1, found] z) {
        z = NonZero(x)
        a = Transpose(z)
        b = Unique(x)
        c = Neg(b)
    }""")
    result = ot.infer_shapes(model)
    expected = ["INT64[1, found]", "INT64[found, 1]", "FLOAT[unk__1]", "FLOAT[unk__1]"]
    assert [declared(result, name) for name in "zabc"] == expected
    assert ot.encode(ot.infer_shapes(result)) == ot.encode(result)


def test_bodies_and_functions_are_declared_where_every_call_agrees():
    model = ot.infer_shapes(parsed(looping("Concat<axis = 0>(state, row)")))
    body = model.graph.nodes[-1].attributes["body"].value
    assert str(body.value("row").declared) == "FLOAT[1, 4]"
    assert not ot.infer_shapes(parsed(FUNCTIONS)).proto.functions[0].value_info
    once = ot.infer_shapes(parsed(FUNCTIONS.replace("z = local.Twice<along = 1>(w)", "")))
    assert [info.name for info in once.proto.functions[0].value_info] == ["q"]


def test_exported_models_are_resolved_and_still_run(exports):
    total = resolved = 0
    for path in exports:
        model = ot.load(path)
        model.graph.proto.value_info = []
        result = ot.infer_shapes(model, strict=True)
        feed = dict(np.load(path.with_suffix(".2.npz")))
        sizes = {
            dim: size
            for value in model.inputs
            for dim, size in zip(value.type.shape, feed[value.name].shape, strict=True)
        }
        for value, array in zip(result.outputs, run(result, feed), strict=True):
            for dim, size in zip(value.declared.shape, array.shape, strict=True):
                assert evaluate(parse(dim), sizes) in (size, None), (path.name, value.name)
        for value in (value for node in result.graph.nodes for value in node.outputs if value):
            total += 1
            dims = getattr(value.declared, "shape", ())
            resolved += dims is not None and None not in (evaluate(parse(d), sizes) for d in dims)
        if "ortfused" not in path.name:
            assert_valid(result, full=True)
    assert resolved >= 0.99 * total > 3000


def test_compress_flattens_its_condition_as_onnxruntime_does():
    text = "g (float[4, 3] x, bool[2, 2] c) => (y) { y = Compress<axis=0>(x, c) }"
    assert shown(text) == "FLOAT[?, 3]"


def test_an_optional_input_shares_a_name_only_if_that_is_assumed():
    text = "g (float[n] x, optional(float[n]) o) => (y) { y = OptionalGetElement(o) }"
    assert (shown(text), shown(text, assume=SOUND)) == ("FLOAT[n]", "FLOAT[?]")


def test_infer_shapes_says_how_to_get_a_model():
    with pytest.raises(TypeError, match="expected a Model, found str"):
        ot.infer_shapes("model.onnx")
