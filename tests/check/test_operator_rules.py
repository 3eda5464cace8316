"""`check` agrees with onnx's full checker and onnxruntime on single nodes."""

import copy
import random
import sys
from dataclasses import replace

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference import walker
from tests.check.mutants import mutants, problems, verdicts
from tests.check.valid_nodes import NODES
from tests.inference.operator_cases import CASES, index, ml, ms, tree, u8, words
from tests.inference.single_nodes import case, ints, plain_session, scalar, unresolved
from tests.inference.texts import parsed

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
HEADS = (2, 2, 3, 8)
# fmt: off
BEYOND_THE_TEXT = (
    "crash", "Only N can be zero", "Could not find an implementation", "Pad should be smaller",
    "Pad reflect", "Batchwise recurrent", "hidden_size", "attn_mask", "scale must be greater",
    "anti-aliasing", "exclude_outside", "only supports", "Locale", "_ > 0", "size_ % 2",
    "NumDimensions() == 4", "Dilation not supported", "mel triangle", "kernel_params",
    "No attribute with", "IsScalarOr1ElementVector", "IsBQuantParamSupported", "n_targets",
    "smaller than minimum", "SVMRegressor: expected", "Duplicate ngram", "narrowing_error",
    "classlabels_strings must", "One path in the graph", "Tensor shape.Size()",
)
"""Parts of onnxruntime's messages for limits that are its own."""
# fmt: on


def errors(found):
    return [p.message for p in found if p.severity == "error" and "only onnxrun" not in p.message]


def is_empty(one):
    return any(given is not None and 0 in given.shape for given in one.inputs)


@pytest.mark.sweep
def test_mutants_of_valid_nodes(monkeypatch):
    monkeypatch.setattr(walker, "_UNDECIDED", (walker.Undecided,))
    every = [(label, other) for one in (*CASES, *NODES) for label, other in mutants(one)]
    sample = random.Random(0).sample(every, 1500)
    wrong, ran, refused = [], 0, 0
    for (label, one), verdict in zip(sample, verdicts([one for _, one in sample]), strict=True):
        found = problems(one)
        if not (verdict.runtime or verdict.checker):
            ran += 1
            wrong += [(one.op, label, message) for message in errors(found)]
            facts, findings = one.infer()
            wrong += [(one.op, label, message) for message in findings]
            for fact, result in zip(facts, verdict.results, strict=True):
                if result is not None:
                    unresolved(fact, result, {})
        elif verdict.runtime and one.domain != "com.microsoft" and not is_empty(one):
            refused += 1
            if not (found or any(part in verdict.runtime for part in BEYOND_THE_TEXT)):
                wrong.append((one.op, label, verdict.runtime))
    assert wrong == []
    assert ran > 300
    assert refused > 350


def regressor(**changes):
    return ml("TreeEnsembleRegressor", (4, 3), n_targets=2, **{**tree("target"), **changes})


# fmt: off
BROKEN = [
    (case("Clip", (2,), None, (3,)), "the input max must have exactly one element"),
    (case("ScatterND", (2, 3), ints(1, 3)[None], (1,)), "column 1 of the input indices"),
    (case("Gather", (2, 3), np.arange(300) // 140), "index 2 is out of range"),
    (case("GatherND", (9, 2), np.stack([np.arange(300) % 9, np.arange(300) // 140], 1)),
     "column 1 of the input indices must be at most 1, but one is 2"),
    (case("ScatterElements", (2, 3), index(3, 1), (3, 1), axis=1), "must not exceed data's (2)"),
    (case("Squeeze", (2, 1), scalar(1)), "the input axes must have rank 1, not 0"),
    (case("Dropout", (2,), (1,)), "the input ratio must have rank 0, not 1"),
    (case("Range", ints(1), scalar(5), scalar(1)), "the input start must have rank 0, not 1"),
    (case("BitCast", (2,), to=7, opset=26), "the same number of bits"),
    (case("TensorScatter", (1, 4, 2), (1, 2, 2), ints(3), opset=24), "must be at most 2"),
    (case("Attention", *[HEADS] * 3, None, None, None, ints(1, 4), opset=24), "at most 3"),
    (case("RotaryEmbedding", (1, 2, 1, 8), (4, 4), (4, 4), ints(4)[None], opset=23), "at most 3"),
    (case("RNN", (5, 2, 3), (1, 4, 3), (1, 4, 4), hidden_size=4, activations=["Swish"]), "'Swish'"),
    (regressor(nodes_values=[0.5]), "'nodes_values' and 'nodes_treeids' must have one length"),
    (regressor(nodes_truenodeids=[7, 0, 0]), "tree 0 has no node 7"),
    (regressor(target_ids=[0, 2]), "'target_ids' must be at most 1"),
    (ms("MultiHeadAttention", *[(2, 3, 8)] * 3, None, None, (2, 3, 3, 3), num_heads=2),
     "the input attention_bias must have shape"),
]
NEWER_THAN_THE_RUNTIME = [
    (case("Gemm", (), (4, 5), opset=29), "must have rank 1 or more"),
    (case("GroupedMatMul", (1, 3), (2, 3, 4), ints(2)[None], opset=29), "must be at most 1"),
    (case("DequantizePacked", u8(35), format="gguf:q4_0", shape=[2, 32], opset=29), "shape [36]"),
    (case("DequantizePacked", u8(36), format="q4_0", shape=[2, 32], opset=29), "not one of"),
    (case("Unpack", u8(3), scalar(9), bits=3, opset=29), "but are 3 and 4"),
    (case("Pack", u8(3), radix=256, group_size=8, opset=29), "radix and group_size"),
    (case("MeanVarianceNormalization", (2, 3), opset=29), "axis 2 is out of range"),
    (case("LinearAttention", (1, 3, 16), (1, 3, 8), (1, 3, 16), q_num_heads=4, kv_num_heads=2,
          v_num_heads=4, update_rule="linear", outputs=2, opset=29), "'v_num_heads' needs"),
]
TOLERATED = [
    (case("Expand", (1,), scalar(3)), "FLOAT[3]"),
    (case("ConstantOfShape", ints(3, 2)[None]), "FLOAT[3, 2]"),
    (case("ReduceSum", (2, 3), ints(1), keepdims=2), "FLOAT"),
    (case("ArgMax", np.eye(2, dtype=np.float32), keepdims=2), "INT64"),
    (case("MaxPool", (1, 1, 3), kernel_shape=[2], strides=[2], ceil_mode=2), "FLOAT"),
    (case("NonMaxSuppression", (1, 1, 4), (1, 1, 1), ints(1, 1)), "INT64[?, 3]"),
]
# fmt: on


@pytest.mark.parametrize(("one", "cause"), BROKEN + NEWER_THAN_THE_RUNTIME)
def test_a_broken_rule_is_an_error_that_names_it(one, cause):
    [message] = errors(problems(one))
    assert cause in message
    assert one.run() is None


@pytest.mark.parametrize(("one", "inferred"), TOLERATED)
def test_what_runs_against_the_text_is_a_warning_and_no_obstacle(one, inferred):
    assert [problem.severity for problem in problems(one)] == ["warning"]
    [fact], findings = one.infer()
    assert (str(fact).removesuffix("[...]"), findings) == (inferred, [])
    model = ot.load(one.model().SerializeToString())
    ot.passes.simplify(model)
    [result] = plain_session(bytes(model.proto)).run(None, one.feed())
    assert result.shape == one.run()[0].shape


def test_attention_of_rank_4_loses_its_head_counts_in_opset_25():
    one = case("Attention", *[HEADS] * 3, q_num_heads=2, kv_num_heads=2, opset=24)
    assert (problems(one), len(errors(problems(replace(one, opset=25))))) == ([], 1)
    model = ot.load(one.model().SerializeToString())
    ot.passes.set_opset(model, 25)
    np.testing.assert_allclose(*ot.run(model, one.feed()).values(), one.run()[0], rtol=1e-5)


def test_a_doubt_is_told_once_for_like_nodes_and_not_where_they_never_run():
    model = parsed("""g (float[1] x) => (float[3] y, float[3] z, float[?] w)
        <int64 s = {3}, bool no = {0}> {
        y = Expand(x, s)
        z = Expand(x, s)
        w = If(no) <then_branch = t () => (float[3] a) { a = Expand(x, s) },
                    else_branch = e () => (float[1] b) { b = Neg(x) }> }""")
    [problem] = ot.check(model)
    assert problem.message.endswith("(likewise at graph.node[1] (Expand))")


@pytest.mark.parametrize(
    ("shape", "turned", "expected"),
    [((4,), 0, "[5]"), ((4,), 1, "[5]"), ((2, 3, 4), 0, "[2, 3, 5]"), ((2, 4, 3), 1, "[2, 3, 5]")],
)
def test_gemm_takes_any_rank_from_opset_29(shape, turned, expected):
    one = case("Gemm", shape, (4, 5), (5,), transA=turned, opset=29)
    assert (str(one.infer()[0][0]), problems(one)) == (f"FLOAT{expected}", [])
    assert errors(problems(replace(one, opset=28)))


@pytest.mark.parametrize("shape", [(0,), (2, 0), (0, 3), (2, 3)])
def test_a_tokenizer_adds_no_axis_to_no_strings(shape):
    one = ms("Tokenizer", words(*shape), mark=0, mincharnum=1, pad_value="#", separators=[" "])
    for named in ((), one.axes()):
        gaps = unresolved(one.infer(named)[0][0], one.run()[0], one.sizes())
        assert named or gaps == (0 not in shape)


def nested(depth):
    model = parsed("""g (bool c, float[2] x) => (float[2] y) {
        y = If(c) <then_branch = t () => (float[2] a) { a = Relu(x) },
                   else_branch = e () => (float[2] b) { b = Neg(x) }> }""")
    node = model.proto.graph.node[0]
    for level in range(depth - 1):
        graph, node = node.attribute[0].g, copy.deepcopy(node)
        graph.node[0], node.output[0] = node, graph.output[0].name
        for attribute in node.attribute:
            attribute.g.node[0].output[0] = attribute.g.output[0].name = f"{attribute.name}{level}"
    return model


@pytest.mark.parametrize(("depth", "is_read"), [(31, True), (32, False), (200, False)])
def test_nesting_is_an_error_where_onnx_cannot_read_it(depth, is_read):
    found = errors(ot.check(nested(depth)))
    assert (found == []) if is_read else ("nest" in found[0])


@pytest.mark.parametrize("room", [40, 80, 150, 300])
def test_a_short_stack_ends_in_a_problem_and_no_exception(room):
    model, limit = nested(30), sys.getrecursionlimit()
    ot.check(model)
    depth, frame = 0, sys._getframe()
    while frame := frame.f_back:
        depth += 1
    sys.setrecursionlimit(depth + room)
    try:
        found = ot.check(model)
    finally:
        sys.setrecursionlimit(limit)
    assert all("too deeply" in problem.message for problem in found)
    assert found or room > 80
