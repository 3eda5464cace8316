import io
import json
import sys

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import errors, proto
from tests.support import SAMPLE, adder, branching, floats, nested, run, unchecked

pytestmark = [
    pytest.mark.filterwarnings("error"),
    pytest.mark.filterwarnings("ignore:The onnxtxt format is experimental"),
]

KINDS = ["json", "textproto", "onnxtxt"]
EXTENSIONS = [*KINDS, "onnxjson", "txtpb", "prototxt", "pbtxt", "onnxtext"]


def as_text(item, tmp_path, kind):
    ot.save(item, tmp_path / f"plain.{kind}")
    return (tmp_path / f"plain.{kind}").read_text("utf-8")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_files_are_interchangeable_with_onnx(tmp_path, extension):
    model, path = branching(), tmp_path / f"m.{extension}"
    feed = {"x": floats(0.1, -2), "c": np.array(True)}
    ot.save(model, path)
    theirs = onnx.load(path)
    np.testing.assert_array_equal(run(ot.from_onnx(theirs), feed), run(model, feed))
    assert extension.startswith("onnxt") or theirs.SerializeToString() == ot.encode(model)
    onnx.save(theirs, path)
    assert ot.encode(ot.load(path)) == theirs.SerializeToString()


@pytest.mark.parametrize("kind", [*KINDS, "protobuf"])
def test_the_content_decides_how_a_file_is_read(tmp_path, kind):
    for name in ("m.onnx", "m.json", "m.onnxtxt"):
        ot.save(adder(4), path := tmp_path / name, format=kind)
        assert onnx.load(path, format=kind).graph.node[1].output == ["y"]
        for source in (path, path.read_bytes(), io.BytesIO(path.read_bytes())):
            assert ot.load(source, lazy=True).weights["w"].numpy().tolist() == [0, 1, 2, 3]


VARIANTS = {
    "slashes": lambda text: f"// RUN: tool {{x}} | check\n\n{text}\n// CHECK: it's \"y\n".encode(),
    "hashes": lambda text: (("# a licence\n" * 900) + text).encode(),
    "crlf": lambda text: f"# note\n{text}".replace("\n", "\r\n").encode(),
    "cr": lambda text: f"# note\n{text}".replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank": lambda text: f"\n \t\n{text}".encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("kind", KINDS)
def test_text_is_read_as_people_save_it(tmp_path, kind, variant):
    model = adder(4)
    model.doc_string = "café # 1, see http://x"
    text = as_text(model, tmp_path, kind)
    loaded = ot.load(VARIANTS[variant](text))
    assert (loaded.doc_string, loaded.proto) == (model.doc_string, ot.load(text.encode()).proto)


@pytest.mark.parametrize("kind", KINDS)
def test_a_comment_inside_a_string_is_text(tmp_path, kind):
    model = adder(4)
    model.doc_string = 'a "quote" \\\n# heading\n// more'
    assert ot.load(as_text(model, tmp_path, kind).encode()).doc_string == model.doc_string


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("fault", [b"%", b"\xe9"])
def test_a_syntax_error_names_the_file_and_the_line(tmp_path, kind, fault):
    lines = f"// a comment\n{as_text(adder(4), tmp_path, kind)}".encode().split(b"\n")
    lines.insert(3, fault)
    (path := tmp_path / "bad.txt").write_bytes(b"\n".join(lines))
    with pytest.raises(errors.DecodeError, match=r"bad\.txt: .*line 4\b"):
        ot.load(path)


@pytest.mark.parametrize("kind", KINDS)
def test_text_cut_short_is_refused(tmp_path, kind):
    text = as_text(adder(4), tmp_path, kind)
    with pytest.raises(errors.DecodeError, match=r"line \d+"):
        ot.load(text[: text.index("Add") + 4].encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{"hidden_size": 768}', "JSON of something else.*no field 'hidden_size'"),
        (b"\nir_verson: 7", "line 2: .*did you mean 'ir_version'"),
        (b'{"graph": {"name": "a", "name": "b"}}', "'name' is given twice"),
        (b'{"irVersion": 7, "ir_version": 8, "graph": {}}', "ir_version: it is given twice"),
        (b'{"graph": {"node": 1}}', "graph.node: expected a list"),
        (b'```json\n{"graph": {}}\n```', "a Markdown code block"),
        (b"Entry not found on this server\n", "does not begin like JSON"),
        (b"graph { nod {} }", 'line 1, .*no field named "nod"'),
    ],
)
def test_text_that_is_not_a_model_says_why(tmp_path, text, cause):
    (path := tmp_path / "file").write_bytes(text)
    with pytest.raises(errors.DecodeError, match=f"file: .*{cause}"):
        ot.load(path)


@pytest.mark.parametrize("kind", KINDS)
def test_limits_hold_for_text(tmp_path, kind):
    with pytest.raises(errors.LimitError):
        ot.load(as_text(adder(4), tmp_path, kind).encode(), limits=ot.Limits(messages=5))


@pytest.mark.parametrize(
    "text",
    [
        '{"graph": ' + '{"node": [{"attribute": [{"g": ' * 3000 + "{}" + "}]}]}" * 3000 + "}",
        "graph {" + "node { attribute { g {" * 3000,
        "g (" + "seq(" * 90 + "float" + ")" * 90 + " x) => (float y) {}",
    ],
    ids=KINDS,
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(errors.LimitError, match="nested"):
        ot.load(text.encode())


@pytest.mark.parametrize("kind", ["json", "textproto"])
def test_values_are_written_and_read(tmp_path, kind):
    tensor = ot.Tensor.from_numpy(floats(1, 2.5), "t")
    ot.save(tensor, path := tmp_path / f"t.{kind}")
    assert onnx.load_tensor(path).SerializeToString() == ot.encode(tensor)
    assert ot.load_tensor(path).proto == ot.load_data(path).proto == tensor.proto
    with pytest.raises(errors.WrongFileError, match=r"a tensor.*load_tensor"):
        ot.load(path)
    sequence = ot.from_python([floats(1), floats(2)], ot.SequenceType(ot.TensorType(1, None)))
    ot.save(sequence, path)
    assert ot.load_data(path).proto == sequence.proto
    ot.save(adder(2), path)
    with pytest.raises(errors.WrongFileError, match=r"a model.*load\(\)"):
        ot.load_tensor(path)


@pytest.mark.parametrize("name", ["input_1:0", "x" * 32, "conv" * 17 + ":0", "f(x)" * 8])
def test_a_binary_value_that_begins_like_text_is_binary(name):
    sequence = proto.SequenceProto(name=name, elem_type=1)
    assert ot.load_data(ot.encode(sequence), ot.SequenceData).name == name


@pytest.mark.parametrize("kind", KINDS)
def test_a_text_model_can_have_a_side_file(tmp_path, kind):
    for _ in range(2):
        ot.save(adder(), path := tmp_path / f"m.{kind}", external_data="w.bin")
    weight = ot.load(path).weights["w"]
    assert (weight.storage, weight.numpy()[-1]) == ("external", 4095)


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_format_drops_is_named(tmp_path, kind):
    model = ot.load(ot.encode(adder(2)) + nested(99, b"new"))
    with pytest.warns(UserWarning, match=rf"m\.{kind}: .* drops unknown fields") as caught:
        ot.save(model, tmp_path / f"m.{kind}")
    assert caught[0].filename == __file__
    payload = np.array([0x7FC00001], np.uint32).view(np.float32)
    model = unchecked([], initializers={"w": ot.Tensor.from_numpy(payload, raw=False)})
    with pytest.warns(UserWarning, match=r"payload of NaNs \(as in .*initializer\[0\]"):
        ot.save(model, tmp_path / f"m.{kind}")


def test_the_text_syntax_warns_of_notes_and_refuses_to_change_the_model(tmp_path):
    model, path = ot.load(SAMPLE), tmp_path / "m.onnxtxt"
    model.graph.proto.node[1].doc_string = "why"
    with pytest.warns(UserWarning, match="drops doc_string"):
        ot.save(model, path)
    before = path.read_bytes()
    model.graph.proto.sparse_initializer = [ot.SparseTensor.from_numpy(floats(0, 1), "s").proto]
    for item in (model, ot.Tensor.from_numpy(floats(1))):
        with pytest.raises(errors.EncodeError, match=r"m\.onnxtxt: .*\.json"):
            ot.save(item, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("kind", KINDS)
def test_text_that_is_not_utf8_is_refused(tmp_path, kind):
    model = adder(2)
    model.graph.proto.node[0].name = "\udcff"
    with pytest.raises(errors.EncodeError, match=rf"m\.{kind}"):
        ot.save(model, tmp_path / f"m.{kind}")
    assert not list(tmp_path.iterdir())


def test_only_json_needs_no_extra(tmp_path, monkeypatch):
    texts = {kind: as_text(adder(2), tmp_path, kind).encode() for kind in KINDS}
    monkeypatch.setitem(sys.modules, "onnx", None)
    assert json.loads(as_text(ot.load(texts.pop("json")), tmp_path, "json"))["ir_version"] == "10"
    for kind, text in texts.items():
        with pytest.raises(errors.MissingExtraError, match=r"onnxtyped\[onnx\]"):
            ot.load(text)
        with pytest.raises(errors.MissingExtraError, match=r"onnxtyped\[onnx\]"):
            ot.save(adder(2), tmp_path / f"m.{kind}")


@pytest.mark.parametrize("entry", ["ir_version = 10", "ir_version: ten", "opset_import: 'a'"])
def test_a_mistake_in_the_first_entry_of_a_header_has_its_line(entry):
    text = f"<\n{entry}\n>\ng (float[1] x) => (float[1] y) {{ y = Neg(x) }}"
    with pytest.raises(errors.DecodeError, match="line 2"):
        ot.load(text.encode())
