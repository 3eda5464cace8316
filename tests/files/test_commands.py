"""How the commands read and write files."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

import onnxtyped as ot
from tests.support import adder, floats


@pytest.fixture
def cli(cli):
    """Here m.onnx has a side file."""
    ot.save(adder(512), "m.onnx", external_data="w.bin")
    return cli


def contents():
    return {name: Path(name).read_bytes() for name in os.listdir()}


@pytest.mark.parametrize("name", ["m.json", "m.textproto", "m.onnxtxt"])
def test_commands_read_and_write_text(cli, name):
    cli(f"edit m.onnx -o {name} --inline")
    assert Path(name).read_bytes().isascii()
    for command in ("nodes", "graph", "bind"):
        assert cli(f"{command} {name}").out == cli(f"{command} m.onnx").out
    for line in (f"check {name}", f"dump {name}", f"weights {name} --stats", f"diff {name} {name}"):
        cli(line)
    assert "ONNX model in " in cli(f"show {name}").out
    cli(f"edit {name} --in-place --rename x=image")
    assert list(ot.load(name).inputs.keys()) == ["image"]


def test_show_reads_a_text_value_and_names_its_fault(cli):
    ot.save(ot.Tensor.from_numpy(floats(1, 2), raw=False), "t.textproto")
    assert "tensor FLOAT[2]" in cli("show t.textproto").out
    Path("t.textproto").write_text("dims: 2\ndata_type: one\n")
    assert "t.textproto: not valid as textproto: line 2" in cli("show t.textproto", 2).err


def test_what_is_dropped_is_one_line(cli):
    model = adder(2)
    model.graph.proto.node[0].doc_string = "why"
    ot.save(model, "n.onnx")
    warning, _ = cli("edit n.onnx -o n.onnxtxt").err.splitlines()
    assert warning.startswith("warning: n.onnxtxt: ONNX's text syntax drops doc_string")


@pytest.mark.parametrize("command", ["graph", "bind", "edit", "edit --inline --overwrite-data"])
@pytest.mark.parametrize("source", ["m.onnx", "link.onnx"])
def test_no_output_replaces_the_inputs_weights(cli, command, source):
    os.symlink("m.onnx", "link.onnx")
    before = contents()
    assert "side file" in cli(f"{command} {source} -o ./w.bin", 2).err
    assert contents() == before


def test_the_inputs_weights_are_safe_when_the_result_has_none_of_them(cli):
    np.save("zeros.npy", np.zeros(512, "f"))
    before = contents()
    line = "edit m.onnx --weight w=zeros.npy --weight v=zeros.npy --overwrite-data"
    cli(f"{line} -o w.bin", 2)
    cli(f"{line} -o n.onnx --external-data w.bin", 2)
    assert contents() == before


@pytest.mark.parametrize("duplicate", [shutil.copy, os.link, os.symlink])
def test_an_output_that_shares_the_inputs_side_file_does_not_get_it(cli, duplicate):
    duplicate("m.onnx", "n.onnx")
    before = contents()
    assert "side file" in cli("edit m.onnx --to x -o n.onnx --external-data w.bin", 2).err
    assert contents() == before


@pytest.mark.parametrize("flag", ["--bypass", "--from", "--to", "--expose", "--external-data"])
def test_an_empty_name_is_refused(cli, flag):
    before = contents()
    assert cli(f"edit m.onnx --in-place {flag} ''", 2).err.count("\n") == 1
    assert contents() == before


@pytest.mark.parametrize(
    "content",
    [
        b"PK\x03\x04abc",
        b"",
        b"\x93NUMPY\x01\x00\x04\x00{'(\n",
        b"\x93NUMPY\x01\x00\x04\x00{[]}",
        b"\x93NUMPY\x01\x00\x50\x00"
        + b"{'descr':'<f4','fortran_order':False,'shape':(1000000000000000,)}".ljust(80),
    ],
)
def test_a_bad_weight_file_is_one_message(cli, content):
    Path("bad.npy").write_bytes(content)
    assert "bad.npy: this is not" in cli("edit m.onnx -o n.onnx --weight w=bad.npy", 2).err


def test_a_weight_can_come_from_text(cli):
    ot.save(ot.Tensor.from_numpy(np.full(512, 7, "f")), "w.json")
    cli("edit m.onnx -o n.onnx --weight w=w.json")
    assert ot.load("n.onnx").weights["w"].numpy()[0] == 7


def test_a_redirected_stdout_is_written_to_not_replaced(cli):
    with open("out.onnx", "wb") as file:
        path = f"/dev/fd/{file.fileno()}"
        cli(f"edit m.onnx -o {path} --inline")
    assert Path("out.onnx").read_bytes() == ot.encode(adder(512))
