"""Each operator that is written out gives what onnxruntime gives for the operator itself."""

import numpy as np
import onnx
import pytest
from hypothesis import settings
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.written_out import OPERATORS
from onnxtyped._schema.catalog import operator_names, standard_signatures
from onnxtyped.errors import EditError
from tests.passes.support import assert_close, parse, session
from tests.passes.written_cases import CASES, case, i32, r

STANDARD = {name for name in operator_names("") if standard_signatures("", name)}


def without(op_type):
    return ot.Target(opset=21, operators=STANDARD - {op_type})


def answers(model, feeds):
    """From onnxruntime, or where that lacks the node or takes no empty input, from onnx."""
    try:
        return session(model).run(None, feeds)
    except Exception:
        with np.errstate(all="ignore"):
            return ReferenceEvaluator(ot.encode(model)).run(None, feeds)


def declared(model, results):
    for info, result in zip(model.graph.proto.output, results, strict=True):
        dtype = ot.DataType(onnx.helper.np_dtype_to_tensor_dtype(result.dtype))
        stated = onnx.helper.make_tensor_type_proto(dtype, [None] * result.ndim)
        info.type = ot.proto.TypeProto.parse(stated.SerializeToString())
    return model


def assert_written_out(each, is_dynamic):
    model = each.model(is_dynamic)
    expected = answers(model, each.feeds)
    passes.retarget(declared(model, expected), without(each.key[1]))
    assert each.key not in {(node.domain, node.op_type) for node in model.walk()}
    onnx.checker.check_model(ot.encode(model), full_check=True)
    tolerance = 4e-3 if each.inputs[0].dtype == np.float16 else 2e-5
    assert_close(session(model).run(None, each.feeds), expected, tolerance * 5, tolerance)


@pytest.mark.sweep
@pytest.mark.parametrize("family", CASES)
def test_it_gives_the_operators_answers(family):
    assert len(CASES[family]) > 12
    is_thinned = "attention" in family and settings.default.max_examples <= 40
    for turn, each in enumerate(CASES[family][:: 3 if is_thinned else 1]):
        try:
            assert_written_out(each, is_dynamic=turn % 3 != 1)
        except Exception as error:
            error.add_note(str(each))
            raise


def test_each_has_a_case():
    apart = {("", name) for name in ("Bernoulli", "Pow", "SequenceMap")}
    apart.add(("ai.onnx.preview", "FlexAttention"))
    covered = {each.key for cases in CASES.values() for each in cases}
    assert covered | apart == OPERATORS.keys()


def test_bernoulli_draws_ones_with_the_given_probability():
    each = case("Bernoulli", np.float32([[0], [0.25], [1]]) * np.ones(4000, "f"), seed=1.0)
    model = declared(each.model(True), each.inputs)
    passes.set_opset(model, 14)
    (drawn,) = session(model).run(None, each.feeds)
    assert_close(drawn.mean(axis=1), np.float32([0, 0.25, 1]), atol=0.03)


def test_attention_of_large_halves_does_not_overflow():
    each = case("Attention", *[np.full((1, 1, 2, 64), 200, np.float16)] * 3, opset=23)
    passes.set_opset(model := declared(each.model(True), each.inputs[:1]), 13)
    assert_close(session(model).run(None, each.feeds), [each.inputs[0]])


@pytest.mark.parametrize(
    ("each", "cause"),
    [
        (case("BitCast", r(2), to=6, opset=26), "FLOAT's bits as INT32"),
        (case("ms.Attention", r(1, 2, 8), r(8, 24), num_heads=2, do_rotary=1), "'do_rotary'"),
        (case("ms.Attention", r(1, 2, 8), r(8, 24), *[None] * 4, i32(0), num_heads=2), "'x6'"),
        (case("ms.MultiHeadAttention", r(1, 2, 2, 3, 4), num_heads=2), "packed"),
        (case("ms.SkipLayerNormalization", *r(2, 1, 2, 4), r(4), outputs="ym"), "output 'm'"),
        (case("ms.FusedGemm", r(2, 2), r(2, 2), activation="Mystery"), "'Mystery'"),
    ],
)
def test_an_option_with_no_other_form_is_refused(each, cause):
    with pytest.raises(EditError, match=cause):
        passes.retarget(each.model(False), without(each.key[1]))


def test_every_operator_with_a_function_body_is_covered():
    schemas = onnx.defs.get_all_schemas_with_history()
    bodied = [each for each in schemas if each.has_function or each.has_context_dependent_function]
    assert len(bodied) > 55
    assert {(each.domain, each.name) for each in bodied} <= OPERATORS.keys()


@pytest.mark.parametrize("sizes", [(2, 0, 3), ()])
def test_sequence_map_becomes_a_loop_around_its_converted_body(sizes):
    body = "b (float[?] a, float[1] c) => (float[?] u, int64[1] v) { t = Relu(a) u = Add(t, c) "
    ends = "(seq(float[?]) s, float[1] x) => (seq(float[?]) y, seq(int64[1]) z)"
    model = parse(f"g {ends} {{ y, z = SequenceMap<body={body} v = Shape<end=1>(a) }}>(s, x) }}")
    feeds = {"s": [r(size) for size in sizes], "x": r(1)}
    expected = session(model).run(None, feeds)
    passes.set_opset(model, 13)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert_close(session(model).run(None, feeds), expected)


def test_flex_attention_gives_the_stored_outputs(backend):
    folders = [p for p in backend.glob("node/test_flexattention*") if "expanded" not in p.name]
    assert len(folders) == 11
    for folder in folders:
        passes.retarget(model := ot.load(folder / "model.onnx"), "onnxruntime==1.17")
        given, expected = (
            [onnx.numpy_helper.to_array(onnx.load_tensor(p)) for p in sorted(folder.rglob(pattern))]
            for pattern in ("input_*.pb", "output_*.pb")
        )
        feeds = dict(zip(model.inputs.keys(), given, strict=True))
        assert_close(session(model).run(None, feeds), expected, 2e-3, 1e-4)
