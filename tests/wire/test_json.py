import betterproto2
import onnx
import pytest
from google.protobuf import json_format

import onnxtyped as ot
from onnxtyped import errors, proto


def test_to_dict_shows_only_what_the_file_sets(mnist, mnist_path):
    ours = mnist.proto.to_dict()
    assert set(ours) == {
        *("irVersion", "producerName", "producerVersion", "domain", "modelVersion"),
        *("graph", "opsetImport"),
    }
    assert ours == json_format.MessageToDict(onnx.load(mnist_path))


def test_json_files_are_interchangeable_with_onnx(mnist, mnist_path, tmp_path):
    onnx.save(onnx.load(mnist_path), tmp_path / "theirs.json")
    assert proto.ModelProto.from_json((tmp_path / "theirs.json").read_text()) == mnist.proto
    (tmp_path / "ours.json").write_text(mnist.proto.to_json(2, casing=betterproto2.Casing.SNAKE))
    assert onnx.load(tmp_path / "ours.json").SerializeToString() == ot.encode(mnist)


def test_special_floats_are_strings():
    message = proto.TensorProto(float_data=[0.1, float("inf"), float("nan")])
    assert message.to_json() == '{"floatData": [0.1, "Infinity", "NaN"]}'
    assert proto.TensorProto.from_json(message.to_json()) == message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        (
            '{"graph": {"nodes": []}}',
            "ModelProto.graph: unknown field 'nodes'; did you mean 'node'",
        ),
        ('{"irVersion": 1.5}', "ir_version: '1.5' is not a valid int64"),
        ('{"irVersion": "9223372036854775808"}', "ir_version: .* out of range"),
        ('{"graph": {"node": {}}}', "graph.node: expected a list"),
        ('{"graph": {"initializer": [{"rawData": "*"}]}}', r"initializer\[0\].raw_data"),
    ],
)
def test_bad_json_names_the_place(text, cause):
    with pytest.raises(errors.DecodeError, match=cause):
        proto.ModelProto.from_json(text)


def test_text_that_json_cannot_hold_is_refused():
    with pytest.raises(errors.EncodeError, match=r"NodeProto.input\[0\].*not UTF-8"):
        proto.NodeProto(input=["\udcff"]).to_json()
