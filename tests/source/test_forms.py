"""What each part of a model becomes, and what is refused."""

import ast

import ml_dtypes
import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v21 as op
from tests.source.support import about, assert_clean, assert_same, rebuilt
from tests.support import floats, parse

X = {"x": floats(1, -2)}
ZEROS = [
    *("nodes_nodeids", "nodes_featureids", "nodes_truenodeids", "nodes_falsenodeids"),
    *("target_nodeids", "target_ids"),
]
CASES = {
    "default": ("g (float[2] x, float[2] s = {2, 3}) => (float[2] y) { y = Mul(x, s) }", X),
    "unused_input": ("g (float[2] u = {1, 1}, float[2] x) => (float[2] y) { y = Neg(x) }", X),
    "passed_on": (
        "g (float[2] x) => (float[2] x, float c) <float c = {-0.0}> { dead = Neg(x) }",
        X,
    ),
    "no_rank": ("g (float[] x) => (float[] y) { y = Neg(x) }", X),
    "named_sizes": ("g (float[2] x) => (float[count] y, float[?] z) { y = Neg(x) z = Abs(x) }", X),
    "sequence": (
        """g (seq(float[2]) x) => (seq(float[2]) y, seq(float[2]) z) {
            y, z = SequenceMap(x, x, x) <body = b (float[2] p, float[2] q, float[2] r)
                => (float[2] s, float[2] t) { s = Add(p, q) t = Mul(s, r) }> }""",
        {"x": [floats(1, 2), floats(3, 4)]},
    ),
    "optional": (
        """g (optional(float[2]) x) => (float[2] y) { c = OptionalHasElement(x)
            y = If(c) <then_branch = a () => (float[2] p) { p = OptionalGetElement(x) },
                else_branch = b () => (float[2] q) {
                    q = Constant<value_floats = [1.0, 2.0]>() }> }""",
        X,
    ),
    "branch_that_cannot_run": (
        """g (float[2] x) => (float[2] y) <int64 two = {2}, int64[1] three = {3}> {
            n = Size(x) c = Equal(n, two)
            y = If(c) <then_branch = a () => (float[2] p) { p = Neg(x) },
                else_branch = b () => (float[?] q) { q = Reshape(x, three) }> }""",
        X,
    ),
    "iteration_of_rank_one": (
        """g (float[2] x) => (int64[3, 1] y) <int64 m = {3}, bool go = {1}> {
            y = Loop(m, go) <body = b (int64[1] i, bool c) => (bool d, int64[1] j) {
                d = Identity(c) j = Add(i, i) }> }""",
        X,
    ),
    "scan": (
        """g (float[2] x) => (float y, float[2] z) <float s = {1}> {
            y, z = Scan(s, x) <num_scan_inputs = 1, scan_input_directions = [1],
                body = b (float a, float e) => (float p, float q) {
                    p = Add(a, e) q = Neg(p) }> }""",
        X,
    ),
    "function": (
        """g (float[2] x) => (float[2] y) { a = my.F<k = 0.5>(x) y = my.F<k = 0.25>(a) }
        <domain: "my", opset_import: ["": 21]>
        F <k> (a) => (b) { b = LeakyRelu<alpha: float = @k>(a) }""",
        X,
    ),
    "other_domains": (
        """g (float[2] x) => (float[2] y) { a = com.microsoft.Gelu(x)
            y = ai.onnx.ml.Scaler<offset = [0.1], scale = [3.0]>(a) }""",
        X,
    ),
    "forest": (
        f"""g (float[1, 1] x) => (float[1, 1] y) {{ y = ai.onnx.ml.TreeEnsembleRegressor<
            n_targets = 1, nodes_treeids = {[*range(20)]}, target_treeids = {[*range(20)]},
            nodes_modes = [{", ".join(['"LEAF"'] * 20)}], nodes_values = {[0.0] * 20},
            {", ".join(f"{name} = {[0] * 20}" for name in ZEROS)},
            target_weights = {[0.1] * 20}>(x) }}""",
        {"x": floats(1).reshape(1, 1)},
    ),
    "optional_with_a_type": (
        """g (float[2] x) => (float[2] y) {
            o = Optional<type = float[2]>(x) y = OptionalGetElement(o) }""",
        X,
    ),
    "strings": (
        """g (string[2] x) => (string[2] y) <string s = {"a'b"}> { y = StringConcat(x, s) }""",
        {"x": np.array(["p", "q"], object)},
    ),
}
OPSETS = '"": 21, "my": 1, "com.microsoft": 1, "ai.onnx.ml": 3'


def unknown_operators():
    x = expr.input("x", np.float32, (2,))
    given = {"t": ot.Tensor.from_numpy(floats(1, 2)), "l": [0.1] * 40, "s": ["a"], "i": 3}
    a, b = expr.custom("P", x, None, x, domain="my", attributes=given, outputs=[x.type, None])
    return expr.model({"y": op.Add(a.expect(np.float32), op.Relu(b)).expect(np.float32, (2,))})


def test_each_construct_gives_the_same_answers_from_clean_source(tmp_path):
    for name, (text, feeds) in CASES.items():
        model = parse(text, OPSETS)
        assert_same(model, rebuilt(model, tmp_path / f"case_{name}.py"), feeds)
    model = unknown_operators()
    again = rebuilt(model, tmp_path / "unknown.py")
    assert about(again) == about(model)
    assert again.graph.nodes[0].proto == model.graph.nodes[0].proto
    assert "The model had 1 function, inlined" in (tmp_path / "case_function.py").read_text()
    assert_clean(tmp_path)


def test_an_input_with_a_default_can_still_be_fed(tmp_path):
    model = parse(CASES["default"][0])
    assert_same(model, rebuilt(model, tmp_path / "net.py"), X, X | {"s": floats(5, 7)})


def test_an_older_opset_is_converted_and_the_source_says_so(tmp_path):
    model = parse("g (float[2] x) => (float[2] y) { y = Clip<min = 0.0>(x) }", '"": 9', 4)
    assert_same(model, again := rebuilt(model, tmp_path / "net.py"), X)
    assert "converted from opset 9 to opset 11" in (tmp_path / "net.py").read_text()
    assert (model.opsets[""], again.opsets[""]) == (9, 11)


def test_constants_keep_every_bit(tmp_path):
    odd_nan = np.array([0x7FC00123], np.uint32).view(np.float32)
    arrays = [
        *(
            floats(np.nan, -np.inf, -0.0, 0.1),
            odd_nan,
            -floats(np.nan),
            floats(1e-45, 3.4028235e38),
        ),
        *(np.array([0.1, 5e-324]), np.array(0.1, np.float16), np.array([[True], [False]])),
        *(np.array([2**64 - 1], np.uint64), np.array(-(2**63)), np.zeros((0, 3), np.int32)),
        *(np.zeros(0, np.float32), np.array([1 + 2j], np.complex128), np.array(["\0é\n"], object)),
        *(np.array([0.3], ml_dtypes.bfloat16), np.array([-8, 7], ml_dtypes.int4)),
        *(np.arange(99).astype(ml_dtypes.uint4), np.array([f"w{i}" for i in range(99)], object)),
    ]
    model = expr.model({f"y{i}": expr.const(array) for i, array in enumerate(arrays)})
    again = rebuilt(model, tmp_path / "net.py")
    for output, array in zip(again.outputs, arrays, strict=True):
        found = output.constant().numpy()
        assert (found.dtype, found.shape) == (array.dtype, array.shape)
        if array.dtype == object:
            assert found.tolist() == array.tolist()
        else:
            assert found.tobytes() == array.tobytes()
    assert "[math.nan, -math.inf, -0.0, 0.1]" in (tmp_path / "net.py").read_text()
    assert ot.load(tmp_path / "net.weights.onnx").weights
    assert_clean(tmp_path)


def test_a_sparse_initializer_becomes_dense(tmp_path):
    model = parse("g (float[2] x) => (float[2] y) { y = Add(x, s) }")
    model.graph.proto.sparse_initializer = [ot.SparseTensor.from_numpy(floats(0, 5), "s").proto]
    assert_same(model, rebuilt(model, tmp_path / "net.py"), X)


TEXTS = [
    *('"""\nraise SystemExit(7)\n"""', "');raise SystemExit(7)#", "\\", "{1/0}", "a\rb\u2028c\0"),
    *("# type: ignore", "# -*- coding: utf-7 -*-", "# noqa", "# fmt: off", "\u202e", "\udcff"),
    *("lambda", "None", "print", "op", "w", "expr", "build", "model", "Var", "float32", "i", "_"),
    *(
        "\uff4f\uff50",
        "__import__",
        "__metadata__",
        "0",
        "a.b",
        "long " * 60,
        *("x" * n for n in (60, 70, 85)),
        "é",
    ),
]


def named(text):
    """Three layers in which `text` is every name that a model can choose."""
    x = given = expr.input(text, np.float32, (text, 6))
    for i in range(3):
        weight = expr.const(np.full((6, 6), i, np.float32), name=f"{text}.{i}.{text}")
        x = op.Tanh(x @ weight) * x + given
    y = expr.custom(text, x, domain=text, attributes={text: text}, outputs=x.type)
    z = x + expr.const(np.arange(6, dtype=np.float32), name=f"{text}:")
    model = expr.model({f"{text}/y": y, f"{text}/z": z}, name=text, check=False)
    for place, node in enumerate(model.graph.nodes):
        node.name = f"/{text}.{place // 4}/{text}/{place}"
    model.doc_string = model.graph.doc_string = model.producer_name = model.domain = text
    model.metadata[text] = model.graph.metadata[text] = model.inputs[0].proto.doc_string = text
    entry = ot.proto.StringStringEntryProto(key=text, value=text)
    model.outputs[0].proto.metadata_props = [entry]
    return model


def test_text_from_the_model_stays_text(tmp_path):
    calls = set()
    for place, text in enumerate(TEXTS):
        model, path = named(text), tmp_path / f"net{place}.py"
        again = rebuilt(model, path)
        assert about(again) == about(model)
        (custom,) = (node for node in again.graph.nodes if node.domain)
        assert (custom.op_type, custom.domain, custom.attributes[text].value) == (text,) * 3
        source = path.read_text("ascii")
        tree = ast.parse(source, type_comments=True)
        assert not tree.type_ignores
        assert not any(isinstance(node, ast.Raise | ast.Lambda) for node in ast.walk(tree))
        own = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
        calls |= {ast.unparse(n.func) for n in ast.walk(tree) if isinstance(n, ast.Call)} - own
    assert {call.rpartition(".")[2] for call in calls} <= {
        *("Path", "with_suffix", "Weights", "w", "under", "range", "input", "Tanh", "custom"),
        *("Add", "expect", "model", "update", "TensorType", "StringStringEntryProto"),
    }
    assert_clean(tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "y = my.Search<step = b () => (float[2] p) { p = Neg(x) }>(x)",
            "the Search node of 'y': expressions have no attribute of the kind GRAPH, as 'step' is",
        ),
        ("a = Cast<to = 7>(x) y = Add(x, a)", "the Add node of 'y': Add: .* one type"),
        ("y = Add(x, lost)", "the Add node of 'y': nothing defines 'lost'"),
        ("y = Relu<odd = 1>(x)", "the Relu node of 'y': the operator has no attribute 'odd'"),
        ("y = Neg(x) y = Abs(x)", "'y' is defined twice"),
        ("a = Neg(y) y = Neg(a)", "depends on its own output"),
    ],
)
def test_what_cannot_be_written_is_refused_by_name(tmp_path, text, cause):
    model = parse(f"g (float[2] x) => (float[2] y) {{ {text} }}", OPSETS)
    with pytest.raises(OperatorError, match=f"^cannot write the model as source: .*{cause}"):
        ot.write_source(model, tmp_path / "net.py")
    assert list(tmp_path.iterdir()) == []


def test_graphs_nested_as_deep_as_a_file_allows(tmp_path):
    x = expr.input("x", np.float32, (2,))

    def nested(depth):
        return op.If(x[0] > -depth, lambda: nested(depth - 1), lambda: -x) if depth else x * 2.0

    model = expr.model({"y": nested(31)})
    assert_same(model, rebuilt(model, tmp_path / "net.py"), X)


def test_a_long_chain_needs_no_recursion(tmp_path):
    y = expr.input("x", np.float32, (2,))
    for i in range(1500):
        y = y + float(i)
    model = expr.model({"y": y})
    assert_same(model, rebuilt(model, tmp_path / "net.py"), X)
