"""Tables, pictures, notebooks and exports, with names from a stranger's file."""

import csv
import io
import json
import re
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
from markdown_it import MarkdownIt

import onnxtyped as ot
from onnxtyped import draw, errors, plot, tables
from onnxtyped._display.graphviz import render
from onnxtyped._support.layout import display_width
from onnxtyped.ops import v21
from tests.support import PAIR, SAMPLE, branching, floats, unchecked
from tools.bench.inputs import chain

PRINTABLE = [
    "=cmd|'/c x'!A1",
    "<script>x</script>",
    'a"]; b --> c\\',
    "**[l](u)** `c` _e_ &amp;",
    "$$x$$ 重み",
]
NAMES = [*PRINTABLE, "\x1b[2J\r\n\u202e\udcff"]


@pytest.fixture
def hostile():
    nodes = [v21.Add.make("x", name, outputs=[f"o{i}"], name=name) for i, name in enumerate(NAMES)]
    model = unchecked(
        nodes, initializers=dict.fromkeys(NAMES, floats(-1, np.nan)), outputs={NAMES[1]: PAIR}
    )
    model.doc_string = model.metadata[NAMES[1]] = "".join(NAMES)
    return model


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_node_table_shows_nesting_parameters_and_attributes():
    model = branching()
    rows = tables.nodes(model, op_types=["add"])
    assert [(row.scope, row.parameters, row.types) for row in rows] == [
        ("If#1/then_branch", 2, ("FLOAT[2]",)),
        ("loop/body", 2, ("FLOAT[2]",)),
    ]
    assert [row.op_type for row in tables.nodes(model, name="l*p")] == ["Loop"]
    assert tables.nodes(ot.load(SAMPLE))[0].attributes == {"pads": "[2, 2, 2, 2]"}
    assert tables.operators(model)[0] == tables.OperatorRow("Add", "", 2)


def test_statistics_skip_what_is_not_finite():
    weights = {
        "f": floats(1, 3, np.nan, np.inf),
        "q": np.array([-8, 7], ml_dtypes.int4),
        "s": ["a"],
        "e": floats(),
    }
    table = tables.weights(unchecked([], initializers=weights), stats=True)
    assert [(r.min, r.max, r.mean, r.nan_count, r.inf_count) for r in table] == [
        (1, 3, 2, 1, 1),
        (-8, 7, -0.5, 0, 0),
        (None,) * 5,
        (None, None, None, 0, 0),
    ]
    frame = table.to_pandas()
    assert (frame["size"].dtype.kind, frame["mean"].dtype.kind, frame["dtype"][1]) == (
        "i",
        "f",
        "INT4",
    )


@pytest.mark.parametrize("width", [None, 80, 30])
def test_text_has_no_control_characters_and_fits(hostile, width):
    lines = tables.nodes(hostile).to_text(width=width).split("\n")
    assert all(line.isprintable() and display_width(line) <= (width or 1000) for line in lines)
    assert width or (len(lines) == 7 and r"\x1b[2J\r\n\u202e\xff" in lines[-1])


def test_json_is_exact_and_csv_has_no_formulas(hostile):
    table = tables.weights(hostile, stats=True)
    assert [row["name"] for row in json.loads(table.to_json())] == NAMES
    rows = list(csv.DictReader(io.StringIO(table.to_csv())))
    assert [row["name"] for row in rows[:5]] == ["'" + PRINTABLE[0], *PRINTABLE[1:]]
    assert (len(rows), rows[0]["min"]) == (6, "-1.0")


def test_markdown_and_html_keep_names_as_text(hostile):
    table = tables.nodes(hostile)
    for html in (
        MarkdownIt("commonmark").enable("table").render(table.to_markdown()),
        table._repr_html_(),
    ):
        assert Page(html).tags == {"table", "thead", "tbody", "tr", "th", "td"}
        assert {*PRINTABLE} <= {*Page(html).texts}
    strings = ot.Tensor.from_numpy(NAMES, NAMES[1])
    for item in (hostile, strings, ot.diff(hostile, branching())):
        assert "script" not in Page(item._repr_html_()).tags
        assert item._repr_html_().encode()


def test_long_things_display_short():
    model = chain(2000)
    large = ot.Tensor.from_numpy(np.zeros((40, 40, 40)))
    for item in (model, tables.nodes(model), large):
        assert len(repr(item)) < 1500 and len(item._repr_html_()) < 20_000
    assert "1,970 more rows" in tables.nodes(model)._repr_html_()


def test_graphviz_renders_names_as_text(hostile):
    for model, expected in (
        (hostile, PRINTABLE),
        (branching(), ["loop: body", "B: FLOAT[2]", "[2]"]),
    ):
        svg = render(draw.dot(model), "svg")
        assert {*expected} <= {text.strip() for text in ElementTree.fromstring(svg).itertext()}


def test_mermaid_labels_hold_only_plain_characters_and_codes(hostile):
    text = draw.mermaid(hostile)
    labels = re.findall(r'"(.*)"', text)
    assert len(labels) > 2
    for label in labels:
        assert re.fullmatch(r"([\w ,./?\[\]]|#\d+;|<br>)+", label)
    assert "#36;#36;" not in text
    assert draw.mermaid(branching()).count("subgraph") == 3


def test_a_neighbourhood_keeps_what_is_near():
    text = draw.dot(chain(50), around="n20", radius=1)
    assert re.findall(r"\\n(n\d+)", text) == ["n19", "n20", "n21"]
    with pytest.raises(ot.OnnxError, match="did you mean 'n2"):
        draw.dot(chain(50), around="n2o")


def test_mnist_filters_are_eight_grey_squares(mnist):
    tensor = mnist.weights["Parameter5"]
    images = [image for axes in plot.weight(tensor).axes for image in axes.images]
    np.testing.assert_array_equal([image.get_array() for image in images], tensor.numpy()[:, 0])
    assert {image.get_cmap().name for image in images} == {"gray"}


@pytest.mark.filterwarnings("ignore:Glyph")
@pytest.mark.parametrize(
    ("array", "kind", "images"),
    [
        (np.eye(3), "auto", 1),
        (np.ones((70, 3, 3, 3)), "auto", 64),
        (np.ones((2, 2, 5), np.int8), "filters", 4),
        (np.ones((4, 4, 1, 1), ml_dtypes.bfloat16), "auto", 1),
        (floats(np.nan, 1e30, 1e30), "auto", 0),
        (np.array(True), "heatmap", 1),
    ],
)
def test_any_weight_can_be_drawn(array, kind, images):
    figure = plot.weight(ot.Tensor.from_numpy(array, r"$\bad{$ 重"), kind=kind)
    figure.savefig(io.BytesIO())
    assert sum(len(axes.images) for axes in figure.axes) == images


def test_npz_members_stay_inside_and_apart(tmp_path):
    names = ["../up", "/abs", "%2Fabs", "C:\\x", "a/./b", "nul\0", "dense/kernel:0", "file"]
    weights = {name: ot.Tensor.from_numpy([i]) for i, name in enumerate(names)}
    members = ot.export_weights(weights, tmp_path / "w.npz")
    assert list(members.values()) == [
        "%2E./up",
        "%2Fabs_",
        "%2Fabs",
        "C%3A%5Cx",
        "a/%2E/b",
        "nul%00",
        *names[-2:],
    ]
    assert zipfile.ZipFile(tmp_path / "w.npz").namelist() == [f"{m}.npy" for m in members.values()]
    with np.load(tmp_path / "w.npz") as archive:
        assert [archive[member][0] for member in members.values()] == list(range(8))


def test_safetensors_reads_our_export(tmp_path):
    arrays = {
        "b": np.array([True]),
        "__metadata__": np.eye(2),
        "q": np.array([-8, 7], ml_dtypes.int4),
    }
    members = ot.export_weights(unchecked([], initializers=arrays), tmp_path / "w.safetensors")
    loaded = safetensors.numpy.load_file(tmp_path / "w.safetensors")
    assert {k: loaded[m].tolist() for k, m in members.items()} == {
        k: a.tolist() for k, a in arrays.items()
    }
    with pytest.raises(errors.TensorError, match="cannot hold STRING"):
        ot.export_weights({"s": ot.Tensor.from_numpy(["a"])}, tmp_path / "s.safetensors")
    assert [path.name for path in tmp_path.iterdir()] == ["w.safetensors"]
