"""Each rule on both sides of its border: a node that is fine, and one just like it that is not."""

from dataclasses import replace

import pytest

import onnxtyped as ot
from tests.check.mutants import problems
from tests.inference.operator_cases import index, ms
from tests.inference.single_nodes import case, compare, scalar
from tests.inference.texts import parsed

IMAGE, FILTERS = (1, 2, 4, 4), (3, 2, 3, 3)
GATED = ((2, 3, 4, 8), None, (2, 3, 4), (2, 3, 4), (2, 4, 8, 4))
PAST = (*[(2, 3, 8)] * 3, None, None, None, (2, 2, 5, 4))

# fmt: off
PAIRS = [
    (ms("MultiHeadAttention", *PAST, (2, 2, 5, 4), num_heads=2, outputs=3),
     ms("MultiHeadAttention", *PAST, (2, 2, 5, 6), num_heads=2, outputs=3),
     "past_value must have shape [2, 2, 5, 4]"),
    (case("Conv", IMAGE, FILTERS, pads=[0] * 4), case("Conv", IMAGE, FILTERS, pads=[0, 0, -1, 0]),
     "'pads' is negative"),
    (ms("FusedConv", IMAGE, FILTERS, (3,), (1, 3, 2, 2), activation="Relu"),
     ms("FusedConv", IMAGE, FILTERS, (3,), (1, 3, 2, 3), activation="Relu"),
     "must have shape [1, 3, 2, 2]"),
    (case("DFT", (1, 4, 1), onesided=1), case("DFT", (1, 4, 2), onesided=1), "needs a real signal"),
    (case("Einsum", (2, 2), equation="ij->ji"), case("Einsum", (2, 2), equation="ij->ik"),
     "repeats or invents a label"),
    (case("Einsum", (2, 2), equation="ii->i"), case("Einsum", (2, 2), equation="ij->ii"),
     "repeats or invents a label"),
    (case("Det", (2, 2)), case("Det", (2,)), "must have rank 2 or more"),
    (case("NegativeLogLikelihoodLoss", (2, 3), index(2), (3,)),
     case("NegativeLogLikelihoodLoss", (2, 3), index(2), (3, 1)), "must have rank 1, not 2"),
    (ms("GatedDeltaNet", (2, 3, 2, 4), (2, 3, 2, 4), *GATED, outputs=2),
     ms("GatedDeltaNet", (2, 3, 2, 4), (2, 3, 2, 5), *GATED, outputs=2), "the input key must have"),
    (case("EyeLike", (2, 2), dtype=1), case("EyeLike", (2, 2), dtype=99), "no element type"),
]
# fmt: on


@pytest.mark.parametrize(("fine", "bad", "cause"), PAIRS, ids=lambda each: getattr(each, "op", ""))
def test_only_the_bad_node_is_reported(fine, bad, cause):
    def messages(one):
        return [p.message for p in problems(one) if "only onnxrun" not in p.message]

    assert (messages(fine), compare(fine)) == ([], 0)
    [message] = messages(bad)
    assert cause in message


def test_a_fused_gemm_takes_a_vector():
    """onnxruntime runs it wherever its own inference does not see the rank."""
    one = ms("FusedGemm", (3,), (3, 4), activation="Relu")
    [fact], findings = one.infer()
    assert (fact.rank, findings) == (replace(one, unranked=(0,)).run()[0].ndim, [])


def test_a_relative_position_bias_has_a_row_for_each_head():
    """onnxruntime has it only for CUDA, so the shape is that of its documentation."""
    [fact], findings = ms("RelativePositionBias", (32, 4), scalar(5), scalar(6)).infer()
    assert (str(fact), findings) == ("FLOAT[1, 4, 5, 6]", [])


@pytest.mark.parametrize(("ports", "faults"), [("float[2] a", 0), ("float[2] a, float[2] b", 1)])
def test_the_body_of_a_sequence_map_takes_as_many_inputs_as_the_node(ports, faults):
    model = parsed(f"""g (seq(float[2]) x) => (seq(float[2]) y) {{
        y = SequenceMap(x) <body = b ({ports}) => (float[2] c) {{ c = Neg(a) }}> }}""")
    found = [problem.message for problem in ot.check(model)]
    assert [message.startswith("body has 2 inputs, but needs 1") for message in found] == [
        True
    ] * faults
