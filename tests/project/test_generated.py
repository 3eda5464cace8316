import json
import os
import shutil
import sys
from pathlib import Path

import onnx
import pytest
from google.protobuf import descriptor_pb2

from tests.support import ROOT
from tools import generate, update_schemas
from tools.codegen import protoc
from tools.codegen.operator_model import read_catalog


@pytest.fixture(scope="module")
def fresh():
    return generate.build(ROOT / "schemas")


@pytest.fixture
def command(fresh, monkeypatch):
    """The generator's command line, with the slow part done once."""
    monkeypatch.setattr(generate, "build", {ROOT / "schemas": fresh}.__getitem__)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["generate", *map(str, arguments)])
        generate.main()

    return run


def test_schemas_are_what_the_pinned_release_gives():
    rendered = update_schemas.render()
    assert len(rendered) >= 2
    for name, text in rendered.items():
        assert (ROOT / "schemas" / name).read_text() == text, name


def test_a_reworded_choice_stops_the_generator(tmp_path):
    shutil.copytree(ROOT / "schemas", tmp_path, dirs_exist_ok=True)
    data = json.loads((tmp_path / "operators.json").read_text())
    newest = [row for row in data["operators"] if row["name"] == "Pad"][-1]
    newest["wordings"]["mode"] = "abcdef"
    (tmp_path / "operators.json").write_text(json.dumps(data))
    with pytest.raises(SystemExit, match=r"describes Pad\.mode in new words.*abcdef"):
        read_catalog(tmp_path)


def test_our_proto_files_equal_the_releases_descriptors():
    _, ours = protoc.compile_protos(ROOT / "schemas")
    for file, message in zip(ours, (onnx.ModelProto, onnx.MapProto), strict=True):
        theirs = descriptor_pb2.FileDescriptorProto.FromString(
            message.DESCRIPTOR.file.serialized_pb
        )
        pending = [*file.message_type, *theirs.message_type]
        while pending:  # only protoc fills in the derived JSON names
            pending += (each := pending.pop()).nested_type
            for field in each.field:
                field.ClearField("json_name")
        assert (file.message_type, file.enum_type) == (theirs.message_type, theirs.enum_type)


def test_upstreams_proto_files_give_the_same_code():
    upstream = generate.message_sources(Path(onnx.__file__).parent)
    assert upstream == generate.message_sources(ROOT / "schemas")


def test_the_committed_code_is_what_the_generator_writes(command, capsys):
    command("--check")
    assert "up to date" in capsys.readouterr().out


def test_drift_fails_the_check_until_it_is_regenerated(command, tmp_path):
    command("--output", tmp_path)
    package = tmp_path / "onnxtyped_generated"
    (package / "decoders.py").write_text("broken")
    (package / "stray.py").touch()
    (package / "codec.py").unlink()
    os.utime(package / "messages.py", (0, 0))
    with pytest.raises(SystemExit, match=r": codec\.py, decoders\.py, stray\.py$"):
        command("--check", "--output", tmp_path)
    command("--output", tmp_path)
    command("--check", "--output", tmp_path)
    assert (package / "messages.py").stat().st_mtime == 0
