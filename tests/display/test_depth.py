"""Nesting that Python cannot follow is a LimitError, and a long name is not repeated in full."""

import pytest

import onnxtyped as ot
from onnxtyped import draw, tables
from onnxtyped.proto import AttributeProto, AttributeType, GraphProto, NodeProto
from tests.display.support import parsed

READERS = [tables.nodes, tables.weights, tables.cost, tables.quantized, draw.dot, draw.mermaid]


@pytest.mark.parametrize("read", [*READERS, ot.bind, lambda model: ot.diff(model, model)])
def test_graphs_nested_past_the_recursion_limit(read):
    model = parsed("g (bool c) => (y) { y = Not(c) }")
    graph = model.proto.graph
    for _ in range(1100):
        inner = GraphProto()
        branch = AttributeProto(name="then_branch", type=AttributeType.GRAPH, g=inner)
        graph.node, graph = [NodeProto(op_type="If", input=["c"], attribute=[branch])], inner
    try:
        read(model)
    except ot.errors.LimitError as error:
        assert "nested deeper" in str(error)


def test_a_calls_long_name_is_cut_in_the_rows_of_its_body():
    model = parsed(
        f"""g (float[2] x) => (y) {{ [{"n" * 50_000}] y = local.F(x) }}
        <domain:"local", opset_import:["":21]> F (a) => (b) {{ b = Neg(a) }}"""
    )
    for by in ("node", "module"):
        (row,) = tables.cost(model, by=by)
        assert len(row.name) < 1100


def test_calls_with_ever_other_weights_are_refused():
    ports = ", ".join(f"w{i}" for i in range(12))
    turned, swapped = ", ".join(f"w{(i + 1) % 12}" for i in range(12)), f"w1, w0{ports[6:]}"
    functions = "".join(
        f"""<domain:"local", opset_import:["":21, "local":1]> F{i} ({ports}) => (a, b) {{
            a = local.F{i + 1}({turned})  b = local.F{i + 1}({swapped}) }}"""
        for i in range(40)
    )
    weights = {f"w{i}": (1,) for i in range(12)}
    model = parsed(f"g () => (y) {{ y = local.F0({ports}) }} {functions}", **weights)
    with pytest.raises(ot.errors.LimitError, match="too many different weights"):
        tables.quantized(model)
