import tempfile

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._run import measuring
from onnxtyped._run.ranges import MeasuredRange, range_of
from onnxtyped.tables import profile
from tests.passes.support import parse, stored_feeds

INF, NAN = np.inf, np.nan


def ranges(model, **feeds):
    return {row.name: (row.runs, row.min, row.max) for row in profile(model, feeds)}


def origins(body, x, **weights):
    weights = {name: np.float32(value) for name, value in weights.items()}
    found = profile(parse(f"g (float[2] x) => (float[2] y) {{ {body} }}", **weights), {"x": x})
    return found.first and found.first.name, [(o.name, o.cause) for o in found.origins]


def test_ranges():
    assert range_of(np.float16([0, -0.5, 4, NAN, -INF, -INF])) == MeasuredRange(
        -0.5, 4, 0.5, 1, 0, 2
    )
    assert range_of([np.int8([-128, 0]), np.int8([])]) == MeasuredRange(-128, 0, 128)
    assert range_of(np.zeros(2)) == MeasuredRange(0, 0, None)
    assert range_of(np.array(["a"], object)) == range_of(None) == MeasuredRange()


def test_like_named_nodes_are_told_apart_and_no_file_is_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  b = Add(a, a)  y = Neg(b) }")
    for node in model.graph.proto.node:
        node.name = 'the "same\\'
    before = ot.encode(model)
    assert [(r.min, r.max) for r in profile(model, {"x": [1, 2]})] == [(-2, -1), (-4, -2), (2, 4)]
    by_operator = {r.name: (r.runs, r.min) for r in profile(model, {"x": [1, 2]}, by="operator")}
    assert by_operator == {"Neg": (2, -2), "Add": (1, -4)}
    assert ot.encode(model) == before and not list(tmp_path.iterdir())


def test_operators_without_a_kernel_are_timed_too():
    model = parse("g (float[99999] x) => (float[99999] y) { a = Mish(x)  b = Exp(a)  y = Mish(b) }")
    assert all(row.seconds > 0 for row in profile(model))


def test_each_call_of_a_function_has_its_own_rows():
    model = parse("""g (float[2] x) => (float[2] y) {
            a = local.F<k = 2.0>(x)  b = local.F<k = 2.0>(a)  y = local.F<k = -1.0>(b) }
        <domain: "local", opset_import: ["": 18]>
        F <k> (p, low) => (q) { c = Constant<value_float: float = @k>()  m = Mul(p, c)
            q = Clip(m, low) }""")
    found = ranges(model, x=[1, 2])
    assert [found[f"F#{i}/Clip#2"] for i in range(3)] == [(1, 2, 4), (1, 4, 8), (1, -8, -4)]
    assert [*found] == [row.name for row in ot.tables.cost(model)]
    inner = {s.name: r for s, r in measuring.value_ranges(model, [{"x": [1, 2]}]).items()}
    assert inner["m"] == MeasuredRange(-8, 8, 2) and inner["x"] == MeasuredRange(1, 2, 1)


LOOP = """g (float x, int64 n) => (float y) {
    y = Loop(n, , x) <body = b (int64 i, bool go, float v) => (bool on, float w) {
        on = Identity(go)  big = Greater(v, limit)
        w = If(big) <then_branch = t () => (float r) { r = Mul(v, v) },
                     else_branch = e () => (float s) { s = Add(v, v) }> }> }"""


def test_branches_and_iterations_are_counted_as_they_ran():
    model = parse(LOOP, limit=np.float32(5))
    found = ranges(model, x=1, n=5)
    assert found["Loop#0/body/If#2/else_branch/Add#0"] == (3, 2, 8)
    assert found["Loop#0/body/If#2/then_branch/Mul#0"] == (2, 64, 4096)
    assert found["Loop#0"] == (1, 4096, 4096)
    assert ranges(model, x=1, n=0)["Loop#0/body/If#2"] == (0, None, None)
    first = profile(model, {"x": 1, "n": 12}).first
    assert (first.op_type, first.holds, first.reaches_output) == (
        "Mul",
        "1 +inf in iteration 8",
        True,
    )


def test_a_scan_is_followed_along_its_axis_and_direction():
    model = parse("""g (float[1] s, float[1,3] x) => (float[1] y) {
        y = Scan(s, x) <num_scan_inputs = 1, scan_input_axes = [-1], scan_input_directions = [1],
            body = b (float[1] a, float[1] e) => (float[1] c) { c = Add(a, e) }> }""")
    assert ranges(model, s=[0], x=[[1, 10, 100]])["Scan#0/body/Add#0"] == (3, 100, 111)


def test_the_node_that_starts_it_is_blamed():
    assert origins("a = Neg(x)  b = Sqrt(a)  y = Abs(b)", [1, -1]) == (
        "Sqrt#1",
        [("Sqrt#1", "computed")],
    )
    assert origins("a = Exp(x)  y = Div(a, a)", [1, 99])[0] == "Exp#0"
    assert origins("y = Neg(x)", [1, 2]) == (None, [])


def test_a_mask_is_not_blamed():
    text = "a = Add(x, m)  b = Neg(a)  c = Neg(b)  y = Softmax(c)"
    assert origins(text, [1, 2], m=[0, -INF]) == (None, [("m", "stored")])
    assert origins(text, [1, 2], m=[-INF, -INF])[0] == "Softmax#3"
    assert origins("a = Add(x, m)  y = Exp(a)", [99, 2], m=[0, -INF])[0] == "Exp#1"
    harmless = "m = Log(k)  a = Add(x, m)  s = Softmax(a)  d = Sub(s, x)  y = Sqrt(d)"
    assert origins(harmless, [1, 2], k=[1, 0])[0] == "Sqrt#4"


def test_a_fed_or_stored_nan_is_not_blamed_on_its_readers():
    assert origins("a = Abs(x)  y = Softmax(a)", [NAN, 1]) == ("x", [("x", "fed")])
    assert origins("y = Sqrt(x)", [NAN, -1])[0] == "Sqrt#0"
    assert origins("y = Add(x, w)", [1, 2], w=[NAN, 0]) == ("w", [("w", "stored")])


def test_a_failing_node_is_named():
    model = parse("g (float[2] x, int64[1] i) => (float[1] y) { a = Neg(x)  y = Gather(a, i) }")
    with pytest.raises(ot.OnnxError, match="Gather#1"):
        profile(model, {"x": [1, 2], "i": [5]})


def test_only_a_batch_of_values_is_held_at_a_time(monkeypatch):
    monkeypatch.setattr(measuring, "_BATCH_BYTES", 4000 * 5)
    held, step = [], measuring.Measurement._step

    def counted(self, *arguments):
        step(self, *arguments)
        held.append(len(arguments[-1]))

    monkeypatch.setattr(measuring.Measurement, "_step", counted)
    chain = " ".join(f"v{i + 1} = Neg(v{i})" for i in range(40))
    assert len(profile(parse(f"g (float[1000] v0) => (float[1000] v40) {{ {chain} }}"))) == 40
    assert max(held) == 6


@pytest.mark.sweep
def test_ranges_are_those_of_a_whole_run(exports):
    compared = 0
    for path in exports:
        model, feeds = ot.load(path), stored_feeds(path)[0]
        names = [name for node in model.graph.nodes for name in node.proto.output if name]
        found = measuring.value_ranges(model, [feeds])
        for name, value in ot.run(model, feeds, values=names).items():
            measured = found[model.graph.value(name)._slot()]
            ends = (np.array(each[:2], float) for each in (measured, range_of(value)))
            np.testing.assert_allclose(*ends, rtol=1e-4, atol=1e-6, err_msg=name)
            compared += 1
    assert compared > 3000


def test_a_value_that_is_defined_twice_is_refused():
    text = "c = Constant<value_float = 1.0>()  y = Add(x, c)  c = Constant<value_float = 2.0>()"
    with pytest.raises(ot.OnnxError, match="'c' is defined twice"):
        origins(text, [1, 2])


def test_an_optional_and_a_resize_whose_sizes_are_fed():
    model = parse("""g (optional(float[1,1,2]) o, int64[3] s) => (float[?,?,?] y) {
        x = OptionalGetElement(o)  y = Resize(x, "", "", s) }""")
    assert ranges(model, o=[[[1, 2]]], s=[1, 1, 4])["Resize#1"] == (1, 1, 2)
