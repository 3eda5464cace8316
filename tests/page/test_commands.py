"""`view`, and `graph` to a picture."""

import subprocess
import sys
import tempfile
import webbrowser
from pathlib import Path
from xml.etree import ElementTree

import pytest

import onnxtyped as ot
from tests.page.support import NAMES, hostile, stacked
from tests.support import parse


def texts(name):
    return {text.strip() for text in ElementTree.parse(name).getroot().itertext()}


@pytest.mark.parametrize("is_found", [True, False])
def test_without_an_output_the_browser_opens_a_private_file(cli, is_found, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or is_found)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    said = cli("view m.onnx").err
    (page,) = tmp_path.glob("*.html")
    assert opened == [page.as_uri()] and not page.stat().st_mode & 0o77
    assert str(page) in said and ("no browser" in said) != is_found
    cli("view m.onnx -o kept.html")
    assert len(opened) == 1 and Path("kept.html").read_bytes() == page.read_bytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("view m.onnx -o m.onnx", "the model itself"),
        ("view m.onnx --against old -o old", "the model itself"),
        ("view m.onnx -o page.svg", "end the name in .html"),
        ("view m.onnx --against absent.onnx -o page.html", "absent.onnx"),
        ("graph m.onnx --around nothing -o g.svg", "no node or value"),
    ],
)
def test_a_refusal_writes_nothing(cli, line, cause):
    Path("old").write_bytes(Path("m.onnx").read_bytes())
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cause in cli(line, 2).err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_small_model_is_drawn_whole(cli):
    ot.save(stacked(), "small.onnx")
    assert "folded" not in cli("graph small.onnx -o g.svg").err
    assert {"/encoder/layer.5/step3", "[batch, 8]"} < texts("g.svg")
    cli("graph small.onnx -o g.PNG")
    assert Path("g.PNG").read_bytes().startswith(b"\x89PNG")


def test_a_large_model_is_drawn_folded_unless_a_place_is_named(cli):
    ot.save(stacked(30), "large.onnx")
    assert "folded" in cli("graph large.onnx -o g.svg").err
    assert {"encoder.layer × 30", "Softmax", "[batch, 8]"} < texts("g.svg")
    assert "Relu" not in texts("g.svg")
    cli("graph large.onnx --around /encoder/layer.9/step1 -o g.svg")
    assert "Relu" in texts("g.svg")


@pytest.mark.parametrize("copies", [1, 2])
def test_names_stay_text_in_a_picture(cli, copies):
    model = hostile()
    model.proto.graph.node += [
        node for _ in range(1, copies) for node in hostile().proto.graph.node
    ]
    Path("h.onnx").write_bytes(ot.encode(model))
    assert ("folded" in cli("graph h.onnx -o g.svg").err) == (copies > 1)
    assert {NAMES[1], NAMES[3]} < texts("g.svg")
    tags = {each.tag.partition("}")[2] for each in ElementTree.parse("g.svg").iter()}
    assert tags <= {"svg", "g", "title", "polygon", "path", "text"}


def test_a_picture_prints_only_what_it_wrote(tmp_path):
    ot.save(stacked(), tmp_path / "small.onnx")
    line = [sys.executable, "-m", "onnxtyped", "graph", tmp_path / "small.onnx"]
    done = subprocess.run([*line, "-o", tmp_path / "g.svg"], capture_output=True, text=True)
    assert done.stderr == f"wrote {tmp_path / 'g.svg'}\n"


def test_a_thicket_of_edges_is_drawn_in_plain_lines(cli):
    earlier = [", ".join(f"v{k}" for k in range(n - 1, -1, -7)) for n in range(70)]
    body = " ".join(f"v{n} = Sum({earlier[n]})" for n in range(1, 70))
    ot.save(parse(f"g (float[4] v0) => (float[4] v69) {{ {body} }}"), "thicket.onnx")
    cli("graph thicket.onnx -o g.svg")
    assert "Sum" in texts("g.svg") and "[4]" not in texts("g.svg")


def test_very_many_inputs_are_folded(cli):
    names = [f"x{n}" for n in range(500)]
    inputs = ", ".join(f"float[4] {name}" for name in names)
    ot.save(parse(f"g ({inputs}) => (float[4] y) {{ y = Sum({', '.join(names)}) }}"), "wide.onnx")
    cli("graph wide.onnx -o g.svg")
    assert "497 more values" in texts("g.svg")
