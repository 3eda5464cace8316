"""Like nodes share the work of inference, and only where the answer is the same."""

import gc
import math
import weakref

import pytest

import onnxtyped as ot
from onnxtyped._graph.functions import functions_of
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import tensor
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped.ops import v21
from tests.inference.texts import parsed
from tests.support import branching

FLOAT = ot.DataType.FLOAT


def inferred(body, inputs="float[n, 3] x", **options):
    return infer_model(parsed(f"g ({inputs}) => () {body}").proto, **options)


def test_like_nodes_share_one_fact():
    facts = inferred("{ a = Relu(x) b = Relu(a) c = Relu(b) }").root.facts
    assert facts["a"] is facts["c"]


def test_like_nodes_do_not_share_a_size_that_depends_on_data():
    facts = inferred("{ a = NonZero(x) b = NonZero(x) }").root.facts
    assert facts["a"].shape[1] != facts["b"].shape[1]


def test_nodes_that_differ_in_an_attribute_are_not_alike():
    facts = inferred("{ a = Flatten<axis=0>(x) b = Flatten<axis=1>(x) }").root.facts
    assert (str(facts["a"]), str(facts["b"])) == ("FLOAT[1, 3 * n]", "FLOAT[n, 3]")


def test_zeros_keep_their_signs():
    facts = inferred("""{
        a = Constant<value_float=0.0>() b = Constant<value_float=-0.0>()
        c = Identity(a) d = Identity(b)
    }""").root.facts
    assert [math.copysign(1, facts[name].values[0]) for name in "cd"] == [1, -1]
    node = v21.Identity.make("x", outputs=["y"])
    for zero in (0.0, -0.0):
        (result,) = infer_node(node, {"x": tensor(FLOAT, (), (zero,))}.get, {"": 21})
        assert repr(result.values[0]) == repr(zero)


def test_each_of_two_like_faults_is_found():
    body = "<float[n, 4] c, float[n, 4] d> { a = Add(x, w) b = Add(x, w) c = Relu(x) d = Relu(x) }"
    findings = inferred(body, "float[n, 3] x, float[4] w").findings
    assert [found.position for found in findings] == [0, 1, 2, 3]


def test_a_like_node_profits_from_what_was_learnt_in_between():
    body = "{ a = Relu(x) joined = Concat<axis=1>(x, w) b = Relu(x) }"
    facts = inferred(body, "float[n, 3] x, float[4, 3] w").root.facts
    assert (str(facts["a"]), str(facts["b"])) == ("FLOAT[n, 3]", "FLOAT[4, 3]")


def test_a_like_node_is_judged_by_its_own_opset():
    node, facts = v21.Relu.make("x", outputs=["y"]), {"x": tensor(ot.DataType.INT32, (2, 3))}
    assert infer_node(node, facts.get, {"": 21}) == [facts["x"]]
    with pytest.raises(NodeFault, match="cannot be INT32"):
        infer_node(node, facts.get, {"": 13})


def test_a_call_is_inferred_from_its_own_models_function():
    for op, expected in (("Relu", "FLOAT[2]"), ("Shape", "INT64[1]")):
        model = parsed(f"""g (float[2] x) => () {{ y = local.F(x) }}
            <domain: "local", opset_import: ["": 21]> F (a) => (b) {{ b = {op}(a) }}""").proto
        lookup, opsets = {"x": tensor(FLOAT, (2,))}.get, {"": 21, "local": 1}
        assert str(infer_node(model.graph.node[0], lookup, opsets)[0]) == "?"
        assert (
            str(infer_node(model.graph.node[0], lookup, opsets, functions_of(model))[0]) == expected
        )


def test_declarations_that_were_written_alike_are_edited_apart():
    model = ot.infer_shapes(parsed("g (float[2] x) => () { a = Relu(x) b = Relu(a) }"))
    model.proto.graph.value_info[0].type.tensor_type.shape.dim[0].dim_value = 5
    assert [str(model.graph.value(name).declared) for name in "ab"] == ["FLOAT[5]", "FLOAT[2]"]


def test_inference_leaves_no_cycle_that_holds_the_graph():
    model = ot.decode(ot.proto.ModelProto, bytes(branching().proto))
    graph = weakref.ref(model.graph)
    gc.disable()
    try:
        infer_model(model)
        del model
        assert graph() is None
    finally:
        gc.enable()


def test_small_weights_part_like_nodes_only_where_a_rule_reads_them():
    facts = inferred(
        """<float[2] two = {1, 2}, float[2] three = {1, 3}> {
            a = Resize(x, , two) b = Resize(x, , three)
            c = Add(two, two) d = Add(two, three)
            e = Concat<axis=0>(two, two) f = Concat<axis=0>(two, three)
        }"""
    ).root.facts
    assert (facts["a"].shape[1], facts["b"].shape[1]) == (6, 9)
    assert [facts[name].values[-1] for name in "cdef"] == [4, 5, 2, 3]


def test_a_single_node_that_was_seen_before_is_not_inferred_again():
    node, facts = v21.Relu.make("x", outputs=["y"]), {"x": tensor(FLOAT, (2, 3))}
    assert infer_node(node, facts.get, {"": 21})[0] is infer_node(node, facts.get, {"": 21})[0]
