"""What a page holds, and what it must not."""

import os
import re
import shutil
import sys

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, passes
from onnxtyped.ops import v21
from tests.page.support import NAMES, Written, hostile, stacked, tangled
from tests.support import ROOT, SAMPLE, adder, branching, parse, python, unchecked
from tools.bench import inputs


@pytest.mark.parametrize("named", [True, False])
def test_repeated_layers_are_one_box_with_their_cost(named, tmp_path):
    page = Written(model := stacked(named=named), tmp_path)
    (stack,) = (box for title, box in page.boxes().items() if title.endswith(" × 6"))
    assert stack["lines"][1:] == ["432 parameters", "384 × batch MACs"]
    assert len(page.boxes()) == 4 and len(page.boxes(stack["opens"])) == 6 + 2
    assert page.screens[0]["arrows"][-1]["lines"] == ["[batch, 8]"]
    assert len(page.layouts) < len(page.screens)
    page.assert_whole_and_readable(model)


def test_minilm_opens_on_its_six_layers_and_its_contract(minilm_path, tmp_path):
    page = Written(model := ot.load(minilm_path, lazy=True), tmp_path)
    assert {"embeddings", "encoder.layer × 6"} < page.boxes().keys() and len(page.boxes()) < 10
    assert "sequence_length &lt;= 512" in page.text and "22,565,376" in page.text
    assert len(page.text) < 600_000
    page.assert_whole_and_readable(model)
    passes.outline(model)
    Written(model, tmp_path).assert_whole_and_readable(model)


MODELS = {
    "branches and a loop": branching,
    "no nodes": lambda: unchecked([], outputs={"x": None}),
    "a long chain": lambda: inputs.chain(700),
    "a wide fan": lambda: inputs.fan(200),
    "many functions": lambda: inputs.functions(40),
    "many branches": lambda: inputs.branches(40),
    "many layers": lambda: stacked(100),
    "tangled": lambda: tangled(0, 300),
    "hostile names": hostile,
}


@pytest.mark.parametrize("make", MODELS.values(), ids=MODELS)
def test_every_node_is_reached_through_screens_that_can_be_read(make, tmp_path):
    before = ot.encode(model := make())
    Written(model, tmp_path).assert_whole_and_readable(model)
    assert ot.encode(model) == before
    Written(model, tmp_path, branching()).assert_whole_and_readable()
    Written(branching(), tmp_path, model).assert_whole_and_readable()


def test_a_graph_is_cut_where_few_values_cross(tmp_path):
    nodes, last = [], "x"
    for block, size in enumerate([14, 22, 17, 25, 12]):
        names = [f"v{block}_{n}" for n in range(size)]
        kinds = np.random.default_rng(block).choice(["Add", "Mul", "Sub", "Div", "Max"], size)
        for kind, before, name in zip(kinds, [last, *names], names, strict=False):
            nodes.append(getattr(v21, kind).make(before, last, outputs=[name]))
        last = names[-1]
    page = Written(unchecked(nodes, outputs={last: None}), tmp_path)
    assert len(page.boxes()) > 4
    assert {len(arrow["values"]) for arrow in page.screens[0]["arrows"]} == {1}


def test_nodes_between_the_weights_of_a_module_belong_to_it(tmp_path):
    nodes, weights, last = [], {}, "x"
    for block in range(3):
        kinds = np.random.default_rng(block).choice(["Sin", "Cos", "Neg", "Abs", "Exp", "Erf"], 12)
        for n, kind in enumerate(kinds):
            if n in (0, 11):
                weights[name := f"h.{block}.dense{n}.weight"] = np.ones(2, np.float32)
                nodes.append(v21.Mul.make(last, name, outputs=[last := f"v{block}_{n}"]))
            else:
                nodes.append(getattr(v21, kind).make(last, outputs=[last := f"v{block}_{n}"]))
    page = Written(unchecked(nodes, outputs={last: None}, initializers=weights), tmp_path)
    assert [page.boxes()[f"h.{n}"]["lines"][0][:8] for n in range(3)] == ["12 nodes"] * 3


def test_a_call_and_a_loop_cost_what_is_in_them(tmp_path):
    model = parse(
        """g (float[2, 3] x, float[3, 3] w) => (float[2, 3] y) <int64 n = {5}> {
            a = local.F(x, w)
            y = Loop(n, , a) <body = b (int64 i, bool go, float[2, 3] s)
                => (bool go, float[2, 3] t) { t = local.F(s, w) }>
        }
        <domain: "local", opset_import: ["": 21]> F (p, q) => (r) { r = MatMul(p, q) }""",
        '"": 21, "local": 1',
    )
    page = Written(model, tmp_path)
    call, loop = page.boxes()["F"], page.boxes()["Loop"]
    inner = page.boxes(call["opens"])["MatMul"]
    assert [box["lines"][-1] for box in (call, loop, inner)] == ["18 MACs", "90 MACs", "108 MACs"]
    assert page.boxes(loop["opens"])["F"]["opens"] == call["opens"]


def marks(page):
    return {node["name"]: node["mark"] for node in page.nodes if "mark" in node}


def test_against_marks_what_was_added_removed_and_changed(tmp_path):
    old, new = stacked(), stacked()
    edit.replace_weight(new, "w1", new.weights["w1"].numpy() + 1)
    nodes = new.proto.graph.node
    nodes[-1].name = "renamed"
    nodes[-1].input[0] = "more"
    nodes.insert(-1, v21.Neg.make("/encoder/layer.5/3", outputs=["more"], name="extra"))
    nodes[19].input[0] = nodes[18].input[0]
    del nodes[18]
    page = Written(new, tmp_path, old)
    assert marks(page) == {
        "/encoder/layer.1/step0": "changed",
        "/encoder/layer.4/step2": "removed",
        "/encoder/layer.4/step3": "changed",
        "extra": "added",
        "renamed": "changed",
    }
    assert page.value("w1")["notes"] == [["changed", "64 of 64 values differ, by at most 1"]]
    removed = next(node for node in page.nodes if node.get("mark") == "removed")
    arrows = page.screens[removed["screen"]]["arrows"]
    assert sum("removed" in arrow for arrow in arrows) == 2
    page.assert_whole_and_readable()


def test_against_marks_nothing_in_an_equal_or_renamed_model(tmp_path):
    model = stacked()
    assert "The models are the same" in Written(model, tmp_path, model).text
    assert marks(Written(model, tmp_path, stacked(named=False))) == {}


def test_a_changed_constant_marks_its_reader(tmp_path):
    text = "g (float[2] x) => (y) {{ [k] c = Constant<value_float={}>() [reader] y = Mul(x, c) }}"
    page = Written(parse(text.format(2.0)), tmp_path, parse(text.format(3.0)))
    assert page.boxes()["Mul"]["mark"] == "changed"


def test_filters_are_drawn_as_they_are(mnist, tmp_path):
    picture = Written(mnist, tmp_path).value("Parameter5")["picture"]
    filters = mnist.weights["Parameter5"].numpy().ravel()
    levels = np.array([int(digit, 16) for digit in picture["cells"]])
    assert picture["shape"] == [8, 5, 5]
    assert np.abs((filters - filters.min()) / np.ptp(filters) * 16 - 0.5 - levels).max() < 0.51


@pytest.mark.parametrize("shape", [(300, 400), (64, 32, 9, 9), (200_000,), (30, 40, 50)])
def test_a_large_weight_leaves_only_statistics_and_a_small_picture(shape, tmp_path):
    array = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    array.flat[:2] = np.nan, np.inf
    model = unchecked([v21.Add.make("x", "w", outputs=["y"])], initializers={"w": array})
    page = Written(model, tmp_path)
    facts = dict(page.value("w")["facts"])
    assert float(facts["min"]) == pytest.approx(np.nanmin(array), rel=1e-5)
    assert facts["not finite"] == "1 NaN, 1 infinite"
    cells = page.value("w")["picture"]["cells"]
    assert len(cells) <= 784 and len(set(cells)) > 6 and len(page.text) < 50_000


@pytest.mark.filterwarnings("error")
def test_every_kind_of_weight_is_described(tmp_path):
    huge = np.finfo(np.float64).max
    weights = {
        "wide": np.array([-huge, huge] * 8),
        "wide matrix": np.array([[-huge, huge]] * 8),
        "tiny": np.array([0, 5e-324] * 8),
        "near": np.array([2**62, 2**62 + 1] * 8),
        "bool": np.eye(4, dtype=bool),
        "complex": np.arange(16) * 1j,
        "nan": np.full(16, np.nan),
        "empty": np.zeros((0, 4)),
        "words": ["secret"] * 16,
    }
    node = v21.Sum.make(*weights, outputs=["y"])
    page = Written(unchecked([node], initializers=weights), tmp_path)
    assert [name for name in weights if "picture" in page.value(name)] == list(weights)[:6]
    assert "secret" not in page.text


def test_a_missing_side_file_is_a_problem_that_names_no_folder(tmp_path):
    (folder := tmp_path / "private-folder").mkdir()
    ot.save(adder(), folder / "m.onnx", external_data="w.bin")
    (folder / "w.bin").unlink()
    page = Written(ot.load(folder / "m.onnx"), tmp_path, adder())
    assert "error:" in page.text and "is missing from the model" in page.text
    assert "is missing" in dict(page.value("w")["facts"])["unreadable"]
    assert "private-folder" not in page.text and "m.onnx" not in page.text


def test_the_exporters_paths_are_left_out(tmp_path):
    old, new = adder(), adder()
    new.doc_string = "from /home/alice/my work/train.py"
    new.metadata["checkpoint"] = r"C:\Users\alice\x.pt"
    old.metadata["moved"], new.metadata["moved"] = (
        f"/{'x' * 60}/alice/{n}/{'y' * 60}" for n in "ab"
    )
    new.metadata["source"] = "see https://example.org/a/b"
    new.metadata["deep"] = "/home/alice/" + "folder/" * 100 + "alice/last.py"
    new.proto.graph.name = "/home/alice/net"
    new.proto.graph.node[0].doc_string = 'File "/home/alice/net.py", line 3'
    tensor = new.proto.graph.initializer[0]
    tensor.raw_data, tensor.data_location = None, ot.proto.DataLocation.EXTERNAL
    location = ot.proto.StringStringEntryProto(key="location", value="/home/alice/w.bin")
    tensor.external_data = [location]
    text = Written(new, tmp_path, old).text
    assert "alice" not in text
    assert all(kept in text for kept in ("train.py", "w.bin", "https://example.org/a/b"))


def test_a_problem_is_shown_at_its_node(tmp_path):
    model = branching()
    model.proto.graph.node[3].attribute[0].g.node[1].input[1] = "nowhere"
    page = Written(model, tmp_path)
    loop = page.boxes()["Loop"]
    inner = page.boxes(loop["opens"])["Add"]
    assert loop["badges"] == inner["badges"] == [["problem", "!"]]
    ((severity, message),) = page.nodes[inner["node"]]["notes"]
    assert severity == "error" and "nowhere" in message


@pytest.mark.parametrize(
    "body",
    [
        "a = Neg(y) y = Neg(a)",
        "y = Add(y, x)",
        "y = Neg(x) y = Abs(x)",
        'y = local.F(x) } <domain: "local"> F (a) => (b) { b = local.F(a)',
    ],
)
def test_a_graph_that_cannot_run_still_gets_a_page(body, tmp_path):
    model = parse(f"g (float[2] x) => (y) {{ {body} }}", '"": 21, "local": 1')
    page = Written(model, tmp_path)
    assert 'class="error"' in page.text
    page.assert_whole_and_readable(model)


def test_names_stay_text(tmp_path):
    page = Written(hostile(), tmp_path, stacked())
    assert page.text.count("<script") == page.text.count("</script") == 2
    assert "<!--" not in page.text and "<img" not in page.text
    assert page.text.replace("\n", "").isprintable() and len(page.text) < 300_000
    assert {*NAMES} < {node.get("name") for node in page.nodes}


def test_the_page_refers_to_nothing_outside(tmp_path):
    text = Written(ot.load(SAMPLE), tmp_path).text
    assert "default-src 'none'" in text and "unsafe" not in text
    assert not re.search(r"https?:|url\(|@import|\bsrc=|href=\"[^#]", text)


def test_one_model_gives_one_page_in_any_process_and_folder(tmp_path):
    ot.save(tangled(1, 120), tmp_path / "a.onnx")
    ot.save(stacked(), tmp_path / "old.onnx")
    shutil.copy(tmp_path / "a.onnx", tmp_path / "b.onnx")
    for seed, name in enumerate("ab"):
        line = ["view", f"{name}.onnx", "--against", "old.onnx", "-o", f"{name}.html"]
        environment = {**os.environ, "PYTHONHASHSEED": str(seed)}
        done = python("-m", "onnxtyped", *line, cwd=tmp_path, env=environment)
        assert (done.returncode, done.stderr) == (0, f"wrote {name}.html\n")
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()


def test_only_the_view_extra_is_needed(tmp_path, monkeypatch):
    absent = "sys.modules.update(matplotlib=None, onnx=None, onnxruntime=None)"
    call = "ot.write_page(ot.load(sys.argv[1]), sys.argv[2])"
    code = f"import sys; {absent}; import onnxtyped as ot; {call}"
    assert python("-c", code, SAMPLE, tmp_path / "a.html", cwd=ROOT).stderr == ""
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    with pytest.raises(ot.errors.MissingExtraError, match=r"onnxtyped\[view\]"):
        ot.write_page(stacked(), tmp_path / "b.html")
    assert os.listdir(tmp_path) == ["a.html"]


@pytest.mark.sweep
def test_every_export_and_damaged_file_gets_a_whole_page(shared, exports, tmp_path):
    count = 0
    for path in [*exports, *sorted((shared / "edge").rglob("*.onnx"))]:
        try:
            model = ot.load(path, lazy=True)
        except ot.OnnxError:
            continue
        page = Written(model, tmp_path)
        page.assert_whole_and_readable(model)
        assert str(shared) not in page.text
        count += 1
    assert count > 40


@pytest.mark.parametrize("named", [True, False])
def test_calls_that_follow_each_other_are_one_box(named, tmp_path):
    passes.outline(model := stacked(named=named))
    page = Written(model, tmp_path)
    (stack,) = (box for title, box in page.boxes().items() if title.endswith(" × 6"))
    assert stack["lines"][1:] == ["432 parameters", "384 × batch MACs"]
    assert len(page.boxes()) == 4 and len(page.screens[stack["opens"]]["boxes"]) == 6 + 2
    page.assert_whole_and_readable(model)


def test_no_line_of_a_box_is_a_lone_ellipsis(tmp_path):
    step = "a{n} = MatMul(h{n}, w) b{n} = LayerNormalization(a{n}, s) h{m} = Cos(b{n})"
    body = " ".join(step.format(n=n, m=n + 1) for n in range(34))
    model = parse(f"g (float[4] h0, float[4, 4] w, float[4] s) => (float[4] h34) {{ {body} }}")
    (stack,) = (box for box in Written(model, tmp_path).boxes().values() if "opens" in box)
    assert stack["lines"][0] == "102 nodes: MatMul, LayerNormalization, …"
