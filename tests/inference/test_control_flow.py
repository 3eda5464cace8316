"""If, Loop, Scan, SequenceMap and functions."""

import pytest

from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.walker import Walker
from onnxtyped._types.size_text import text
from tests.inference.texts import parsed, shown


def branching(condition, then="Identity(x)", other="Concat<axis = 0>(x, x)"):
    return f"""g (float[n] x, float[m] w, bool given) => () <int64 one = {{1}}> {{
        n = Size(x)
        c = {condition}
        y = If(c) <then_branch = t () => (a) {{ a = {then} }},
                   else_branch = e () => (b) {{ b = {other} }}>
        z = Add(x, w)
    }}"""


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("Identity(given)", "FLOAT[?]"),
        ("Less(n, one)", "FLOAT[2 * n]"),
        ("Greater(n, one)", "FLOAT[2 * n - n * min(n - 1, 1)]"),
    ],
)
def test_if_joins_or_chooses_its_branches(condition, expected):
    assert shown(branching(condition)) == expected


def test_what_a_branch_forces_stays_in_it():
    text = branching("Identity(given)", then="MatMul(x, w)")
    assert (shown(text), shown(text, "z")) == ("FLOAT[...]", "FLOAT[max(m, n)]")


def test_a_fault_in_a_branch_is_conditional_and_has_a_route():
    inference = infer_model(parsed(branching("Identity(given)", "Softmax<axis = 3>(x)")).proto)
    (found,) = inference.findings
    assert found.conditional and [step.label for step in found.route] == ["then_branch"]
    assert str(inference.root.fact("y")) == "FLOAT[2 * n]"


def test_branches_must_agree_on_the_element_type():
    (found,) = infer_model(parsed(branching("Identity(given)", "Shape(x)")).proto).findings
    assert (found.kind, found.conditional) == ("type", False)


def looping(step, again="Identity(go)", most="n"):
    return f"""g (float[n, 4] x, float[k, 4] v) => ()
        <int64 zero = {{0}}, int64 one = {{1}}, bool yes = {{1}}, int64[1] front = {{0}}> {{
        s = Shape(x)
        n = Gather(s, zero)
        y, count, rows = Loop({most}, yes, v, zero) <body = b (
            int64 i, bool go, float[?, 4] state, int64 t
        ) => (again, next, u, row) {{
            j = Unsqueeze(i, front)
            l = Add(j, one)
            row = Slice(x, j, l)
            u = Add(t, one)
            again = {again}
            next = {step}
        }}>
    }}"""


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("Relu(state)", "FLOAT[k, 4]"),
        ("Concat<axis = 0>(state, row)", "FLOAT[k + n, 4]"),
        ("Concat<axis = 0>(state, state)", "FLOAT[?, 4]"),
        ("Unsqueeze(state, front)", "FLOAT[...]"),
    ],
)
def test_a_loop_reaches_a_fixed_point(step, expected):
    assert shown(looping(step), declared=False) == expected
    assert shown(looping(step), "rows", declared=False) == "FLOAT[n, 1, 4]"


def test_a_counted_while_loop_has_a_known_length():
    assert shown(looping("Relu(state)", "Less(u, n)", '""'), "rows").startswith("FLOAT[n, ")


def test_scan_follows_its_axes():
    text = """g (float[b, 2] h, float[b, n, 2] x) => () {
        last, y = Scan<num_scan_inputs = 1, scan_input_axes = [1], scan_output_axes = [-1],
            body = s (a, item) => (sum, out) { sum = Add(a, item)
                                               out = Relu(sum) }>(h, x)
    }"""
    assert (shown(text, "last"), shown(text)) == ("FLOAT[b, 2]", "FLOAT[b, 2, n]")


def test_sequence_map_does_not_take_items_to_be_alike():
    text = """g (seq(float[n, 3]) s) => () {
        y = SequenceMap<body = m (a) => (b) { b = Transpose(a) }>(s)
    }"""
    assert shown(text) == "sequence(FLOAT[3, ?])"


FUNCTIONS = """g (float[a, 3] x, int64[2, b] w) => () {
    y = local.Twice(x)
    z = local.Twice<along = 1>(w)
}
<domain: "local", opset_import: ["": 21]>
Twice <along: int = 0> (p) => (q) { q = Concat<axis: int = @along>(p, p) }
"""


def test_a_function_is_inferred_for_each_call():
    assert (shown(FUNCTIONS), shown(FUNCTIONS, "z")) == ("FLOAT[2 * a, 3]", "INT64[2, 2 * b]")
    model = parsed(FUNCTIONS).proto
    inference = infer_model(model)
    assert len(inference.frames(model.functions[0])) == 2
    assert str(inference.fact(model.functions[0], "q")) == "UNDEFINED[?, ?]"


def calls(depth, last):
    header = '<domain: "local", opset_import: ["": 21, "local": 1]>'
    text = "g (float[n] x) => () { y = local.F0(x) }"
    for i in range(depth):
        callee = f"local.F{i + 1}" if i + 1 < depth else last
        text += f"{header} F{i} (p) => (r) {{ q = {callee}(p) \n r = {callee}(q) }}"
    return parsed(text).proto


def test_recursion_and_exponential_calls_end(monkeypatch):
    monkeypatch.setattr("onnxtyped._semantics.inference.walker._SPARE_WORK", 5000)
    assert infer_model(calls(5, "Relu")).complete
    for model in (calls(2, "local.F0"), calls(40, "Relu"), calls(500, "Relu")):
        inference = infer_model(model)
        assert not inference.complete and inference.root.fact("y").shape is None


def test_a_fault_in_a_loops_body_causes_none_after_the_loop():
    model = parsed("""g (float[2] x, int64 n, int64 i) => (float[2] y) {
        empty = SequenceEmpty<dtype=7>()
        all = Loop(n, , empty) <body = b (int64 k, bool c, seq(int64) s) => (bool c, t) {
            t = SequenceInsert(s, x)
        }>
        y = SequenceAt(all, i)
    }""")
    assert [found.node.op_type for found in infer_model(model.proto).findings] == ["SequenceInsert"]


def test_a_scans_state_may_not_change_its_shape():
    model = parsed("""g (float[3] a, float[n, 4, 3] b) => (y) {
        y = Scan(a, b) <num_scan_inputs = 1, body = b (s, x) => (t) { t = Add(s, x) }>
    }""")
    (found,) = infer_model(model.proto).findings
    assert "state 0 enters as FLOAT[3], but leaves as FLOAT[4, 3]" in found.message


def test_loops_within_loops_are_given_up(monkeypatch):
    body = "o28 = Identity(c28)"
    for i in range(28, 0, -1):
        body = f"""o{i - 1} = Loop(n, , c{i - 1}) <body = b (i{i}, g{i}, v{i}) => (g{i}, o{i}) {{
            c{i} = Concat<axis = {i % 2}>(v{i}, v{i}) {body} }}>"""
    entered, run = [], Walker.run
    monkeypatch.setattr(Walker, "run", lambda *given: entered.append(run(*given)))
    inference = infer_model(parsed(f"g (int64 n, float[2, 2] c0) => () {{ {body} }}").proto)
    assert str(inference.root.fact("o0")).startswith("FLOAT") and 28 < len(entered) < 3000


@pytest.mark.parametrize(("rows", "dtype"), [(2, "int64"), (1, "int32"), (3, "bool"), (2, "float")])
def test_a_small_tensor_that_a_loop_extends_has_its_length(rows, dtype):
    source = f"""g (float[n] x, {dtype}[{rows}, 1] first) => () {{
        count = Size(x)
        y = Loop(count, , first) <body = b (i, go, path) => (go, longer) {{
            longer = Concat<axis = 1>(path, first)
        }}>
    }}"""
    assert shown(source) == f"{dtype.upper()}[{rows}, n + 1]"


def test_each_nested_graph_knows_how_often_it_runs():
    model = parsed("""g (float[n, 3] x, bool given) => () <int64 four = {4}, bool no = {0}> {
        a = Loop(four, , x) <body = b (i, go, v) => (go, w) { w = Neg(v) }>
        b = Scan(x) <num_scan_inputs = 1, body = b (row) => (w) { w = Neg(row) }>
        c = If(no) <then_branch = t () => (w) { w = Neg(x) },
                    else_branch = e () => (w) { w = Abs(x) }>
        rows = SplitToSequence(x)
        d = SequenceMap(rows) <body = b (row) => (w) { w = Neg(row) }>
    }""").proto
    root = infer_model(model).root
    runs = [text(inner.runs) for node in model.graph.node for inner in root.inner(node)]
    assert runs == ["4", "n", "0", "1", "n"]


ROWS = "num_scan_inputs = 1, body = b (row) => (w) { w = Neg(row) }"


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("Loop(two, , x) <body = b (i, go, v) => (go, v) { }>", "M must have exactly one element"),
        (f"Scan(x) <scan_input_directions = [0, 1], {ROWS}>", "must have length 1, not 2"),
        (f"Scan(x) <scan_output_directions = [2], {ROWS}>", "'scan_output_directions'"),
    ],
)
def test_settings_that_no_loop_runs_with(node, cause):
    model = parsed(f"g (float[2, 3] x, int64[2] two) => () {{ y = {node} }}")
    (found,) = infer_model(model.proto).findings
    assert cause in found.message
