import contextlib
import json
import os
import pty
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import onnxtyped as ot
from onnxtyped._cli import main
from tests.display.support import parsed
from tests.support import PAIR, ROOT, SAMPLE, adder, floats, python, unchecked
from tools.bench.inputs import chain

COMMANDS = [
    "show",
    "nodes",
    "weights",
    "cost",
    "dump",
    "plot",
    "graph",
    "edit",
    "simplify",
    "convert",
    "run",
    "profile",
    "compare",
    "check",
    "diff",
    "verify",
    "bind",
    "demo",
]
PROGRAM = [sys.executable, "-m", "onnxtyped"]


def test_verify_does_not_succeed_if_no_case_ran(cli):
    ot.suite.write("suite/empty", adder(2), [])
    assert "nothing was verified" in cli("verify suite", 2).err
    ot.suite.write("suite/good", adder(2), [({"x": [1, 1]}, {"y": [1.5, 2.5]})])
    assert "1 passed, 0 failed, 1 unsupported" in cli("verify suite").out


def test_edit_warns_only_of_pins_that_outlast_all_its_shapes(cli):
    text = """<ir_version: 10, opset_import: ["": 21]>
    g (float[2, 3] a, float[2, 3] b) => (float[2, 3] sum, float[6] flat) <int64[1] six = {6}> {
        sum = Add(a, b) flat = Reshape(a, six)
    }"""
    ot.save(ot.load(text.encode()), "two.onnx")
    said = cli("edit two.onnx --shape a=n,3 --shape b=n,3 -o out.onnx").err
    assert (said.count("old size: Reshape"), said.count("old size: Add")) == (1, 0)
    assert "old size: Add" in cli("edit two.onnx --shape a=n,3 -o out.onnx").err


def test_edit_frees_a_fixed_axis(cli):
    cli("edit m.onnx --dim batch=1 -o fixed.onnx")
    cli("edit fixed.onnx --dynamic n -o rows.onnx")
    assert ot.load("rows.onnx").outputs[0].declared.shape[0] == "n"
    cli("edit fixed.onnx --dynamic h --axis image=2 -o tall.onnx")
    assert ot.load("tall.onnx").inputs[0].shape[::2] == (1, "h")
    assert "needs --dynamic" in cli("edit fixed.onnx --axis image=2 -o no.onnx", 2).err
    assert "number of an axis" in cli("edit m.onnx --dynamic h --axis image=h -o no.onnx", 2).err


def test_demo_confirms_the_round_trip(cli):
    assert "graph came back identical" in cli("demo").out


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(cli, command):
    assert f"Example: onnxtyped {command}" in cli(f"{command} --help").out


def test_show_describes_a_model(cli, mnist_path):
    text = cli(f"show {mnist_path}").out
    assert all(
        part in text
        for part in ("CNTK 2.5.1", "Input3", "[1, 1, 28, 28]", "5,998 numbers", "MaxPool")
    )


@pytest.mark.sweep
def test_every_shared_file_shows_or_gives_one_message(cli, shared, capsys, monkeypatch):
    cases = json.loads((shared / "edge" / "cases.json").read_text())
    may_refuse = {(shared / "edge" / c["file"]).parent for c in cases if c["expect"] != "ok"}
    paths, shown = sorted([*shared.rglob("*.onnx"), *shared.rglob("*.pb")]), 0
    for path in paths:
        commands = ["show", "dump"]
        if path.suffix == ".onnx":
            commands += [
                "nodes",
                "weights --stats",
                "weights --quantized",
                "cost",
                "graph",
                "check",
            ]
        for command in commands:
            monkeypatch.setattr(sys, "argv", ["onnxtyped", *command.split(), str(path)])
            with pytest.raises(SystemExit) as caught:
                main()
            out, err = capsys.readouterr()
            if caught.value.code == 2:
                assert path.parent in may_refuse or "choose one with --as" in err, (command, err)
                assert err.count("\n") == 1 and str(path) in err, (command, err)
            else:
                assert out, (command, path)
                shown += 1
    assert len(paths) > 180 and shown > 1200


def test_show_uses_the_declared_type_of_a_value_in_a_test_folder(cli):
    model = unchecked([], {"x": ot.OptionalType(PAIR)}, {})
    ot.suite.write("case", model, [({"x": floats(1, 2.5)}, {})])
    assert "optional, present" in (text := cli("show case/test_data_set_0/input_0.pb").out)
    assert "mean        1.75" in text and "[1.  2.5]" in text
    assert "test case with model.onnx and 1 data set" in cli("show case").out
    shutil.copy("case/test_data_set_0/input_0.pb", "loose.pb")
    assert "choose one with --as" in cli("show loose.pb", 2).err
    assert "sequence of 1 item" in cli("show loose.pb --as sequence").out
    shutil.copy("m.onnx", "model.pb")
    assert "ONNX model" in cli("show model.pb").out


@pytest.mark.parametrize("command", ["show", "nodes", "weights", "cost"])
def test_every_table_has_four_formats(cli, command):
    rows = json.loads(cli(f"{command} m.onnx --format json").out)
    assert len(cli(f"{command} m.onnx --format csv").out.splitlines()) == len(rows) + 1
    assert len(cli(f"{command} m.onnx --format markdown").out.splitlines()) == len(rows) + 2


def test_filters_exports_and_pictures(cli):
    assert [
        r["name"] for r in json.loads(cli("nodes m.onnx --op Relu,conv --name det -f json").out)
    ] == ["detect"]
    cli("weights m.onnx --name bias --export w.npz")
    assert np.load("w.npz").files == ["bias"]
    cli("plot m.onnx filters -o f.png")
    assert Path("f.png").read_bytes().startswith(b"\x89PNG")
    assert cli("graph m.onnx --format mermaid").out.startswith("flowchart")
    dump = cli("dump m.onnx").out
    assert "data_type: FLOAT" in dump and "raw_data: <800 bytes>" in dump


def test_cost_is_a_formula_until_the_sizes_are_given(cli):
    out, err = cli("cost m.onnx")
    assert "MACs              156800 * batch" in out and "--dim NAME=SIZE for batch" in err
    rows = json.loads(cli("cost m.onnx --dim batch=2 --by operator -f json").out)
    assert [(row["name"], row["macs"]) for row in rows[:2]] == [("Conv", 313_600), ("Relu", 0)]


def test_only_the_table_for_people_leaves_out_constants(cli):
    text = "g (float[2] x) => (y) { [half] k = Constant<value_float=0.5>()  y = Mul(x, k) }"
    ot.save(parsed(text), "k.onnx")
    short = cli("nodes k.onnx").out
    assert "x, 0.5" in short and "FLOAT[2]" in short and "Constant" not in short
    for options in ("--all", "--name half", "--op Constant", "-f csv", "-f json", "-f markdown"):
        assert "Constant" in cli(f"nodes k.onnx {options}").out
    assert "FLOAT[2]" not in cli("nodes k.onnx --declared").out
    assert "output,y,FLOAT[2]" in cli("show k.onnx -f csv").out


def test_quantised_weights_are_listed_and_exported_as_floats(cli):
    text = "g () => (y) { y = DequantizeLinear(q, s, z) }"
    ot.save(parsed(text, q=np.uint8([1, 7]), s=np.float32(0.1), z=np.uint8(3)), "q.onnx")
    (row,) = json.loads(cli("weights q.onnx --quantized -f json").out)
    assert (row["name"], row["scale"], row["zero_point"]) == ("q", 0.1, 3)
    cli("weights q.onnx --quantized --export w.safetensors")
    np.testing.assert_allclose(safetensors.numpy.load_file("w.safetensors")["q"], [-0.2, 0.4])


def test_edit_then_diff_and_check(cli):
    np.save("b.npy", np.zeros(8, np.float32))
    cli(
        "edit m.onnx -o n.onnx --metadata k=a=b --dim batch=2 --rename image=x "
        "--weight bias=b.npy --to rising"
    )
    model = ot.load("n.onnx")
    assert (model.metadata, model.inputs["x"].type.shape) == ({"k": "a=b"}, (2, 1, 28, 28))
    assert Path("m.onnx").read_bytes() == SAMPLE.read_bytes()
    assert "- pool" in cli("diff m.onnx n.onnx", 1).out
    cli("edit m.onnx -o r.onnx --rename slopes=s")
    assert "'slopes' -> 's'" in cli("diff m.onnx r.onnx", 1).out
    cli("diff m.onnx r.onnx --ignore-renames")
    cli("edit m.onnx --in-place --shape image=1x1x28x28 --bypass rectify --prune")
    assert ot.load("m.onnx").outputs[0].declared.shape == (1, 8, 14, 14)
    assert cli("check m.onnx -f json").out == cli("diff m.onnx m.onnx -f json").out == "[]\n"
    ot.save(unchecked([]), "bad.onnx")
    assert json.loads(cli("check bad.onnx -f json", 1).out)[0]["severity"] == "error"


def test_weights_move_out_and_back(cli):
    ot.save(adder(), "a.onnx")
    cli("edit a.onnx -o b.onnx --external-data b.bin")
    assert "b.bin" in cli("show b.onnx").out
    cli("edit b.onnx -o c.onnx --inline")
    assert Path("c.onnx").read_bytes() == Path("a.onnx").read_bytes()


def test_verify_counts_and_bind_checks(cli):
    for name, y in (("good", 2.5), ("bad", 3.0)):
        ot.suite.write(f"suite/{name}", adder(2), [({"x": [1, 1]}, {"y": [1.5, y]})])
    assert (
        "1 passed, 1 failed, 0 unsupported; worst difference 0.5 in bad"
        in cli("verify suite", 1).out
    )
    cli("verify suite --atol 0.5")
    cli("bind m.onnx -o edges.py --name Edges")
    cli("bind m.onnx -o edges.py --check")
    assert "only in the model" in cli("bind suite/good/model.onnx -o edges.py --check", 1).out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show gone.onnx", "gone.onnx: no such file"),
        ("nodes .", "is a directory"),
        ("--max-depth 2 show m.onnx", "--max-depth N"),
        ("edit m.onnx --doc x", "-o FILE or --in-place"),
        ("edit m.onnx -o n.onnx --rename image", "NAME=VALUE"),
        ("edit m.onnx -o n.onnx --shape image=1.5", "not a dimension"),
        ("edit m.onnx -o n.onnx --weight bias=m.onnx", "not a .npy"),
        ("edit m.onnx -o no/n.onnx", "folder does not exist"),
        ("plot m.onnx filter -o f.png", "did you mean 'filters'"),
        ("plot m.onnx bias -o f.doc", "use .png"),
        ("graph m.onnx -o m.onnx", "the model itself"),
        ("weights m.onnx --export w.txt", ".npz or .safetensors"),
        ("weights m.onnx --quantized --stats", "does not go with --quantized"),
        ("cost m.onnx --dim bach=1", "m.onnx: no dimension is named 'bach'; the names are 'batch'"),
        ("cost m.onnx --dim batch=one", "NAME=SIZE"),
        ("cost m.onnx --dim batch=1 --dim batch=2", "given twice"),
        ("verify .", "no test cases"),
    ],
)
def test_a_users_error_is_one_message(cli, line, cause):
    out, err = cli(line, 2)
    assert (out, err.count("\n"), os.listdir()) == ("", 1, ["m.onnx"])
    assert cause in err


def test_statistics_go_on_past_an_unreadable_weight(cli):
    model = unchecked([], initializers={"a": floats(1), "b": floats(2), "c": floats(3)})
    model.weights["b"].proto.dims = [5]
    ot.save(model, "bad.onnx")
    out, err = cli("weights bad.onnx --stats -f json", 2)
    rows = [(row["mean"], "needs 20 bytes" in row["problem"]) for row in json.loads(out)]
    assert rows == [(1, False), (None, True), (3, False)]
    assert err.startswith("error: bad.onnx: tensor 'b'") and err.count("\n") == 1
    with pytest.raises(ot.errors.TensorError):
        ot.tables.weights(model, stats=True)


def test_running_out_of_memory_is_one_message(cli, monkeypatch):
    monkeypatch.setattr(ot.Tensor, "numpy", lambda self: np.empty(1 << 60, np.uint8))
    assert cli("weights m.onnx --stats", 2).err.startswith("error: out of memory: unable to")


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path):
    ot.save(unchecked([], {"größe重": PAIR}, {}), tmp_path / "m.onnx")
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    text = subprocess.check_output([*PROGRAM, "graph", tmp_path / "m.onnx"], env=environment)
    assert "größe重" in text.decode()


@pytest.mark.parametrize(
    ("redirection", "status", "message"),
    [
        (">&-", 0, ""),
        ("2>&-", 0, ""),
        ("1</dev/null", 2, "error: standard output: bad file descriptor\n"),
    ],
)
def test_an_unusable_stream_gives_no_traceback(redirection, status, message):
    line = f"{shlex.join([*PROGRAM, 'check', str(SAMPLE)])} {redirection}"
    result = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (status, message)


def test_a_missing_extra_names_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "onnxtyped[plot]" in cli("plot m.onnx bias -o f.png", 2).err


def on_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": "80", **variables}
    with subprocess.Popen([*PROGRAM, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        text = b""
        with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
            while more := terminal.read(4096):
                text += more
    return text.decode()


def test_colour_and_progress_only_on_a_terminal():
    assert "\x1b[1m" in on_terminal("nodes", SAMPLE)
    assert "reading the weights, 100%" in on_terminal("weights", SAMPLE, "--stats")
    plain = on_terminal("demo", NO_COLOR="1")
    assert "\x1b" not in plain and max(map(len, plain.splitlines())) <= 80
    piped = python("-m", "onnxtyped", "weights", SAMPLE, "--stats")
    assert "\x1b" not in piped.stdout and piped.stderr == ""


def test_a_closed_pipe_ends_quietly(tmp_path):
    ot.save(chain(3000), tmp_path / "m.onnx")
    command = [*PROGRAM, "nodes", tmp_path / "m.onnx"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_version_and_completion():
    assert python("-m", "onnxtyped", "--version").stdout == f"onnxtyped {ot.__version__}\n"
    variables = {
        "_ONNXTYPED_COMPLETE": "complete_bash",
        "COMP_WORDS": "onnxtyped we",
        "COMP_CWORD": "1",
    }
    assert python("-m", "onnxtyped", env={**os.environ, **variables}).stdout.split() == ["weights"]


def test_simplify_prints_the_counts_before_and_after(cli):
    model = ot.load("m.onnx")
    x = ot.expr.value(model, "image", np.float32)
    ot.edit.add_output(model, "same", ot.expr.v21.Relu(ot.expr.v21.Identity(x)))
    ot.save(model, "m.onnx")
    count = len(model.graph.nodes)
    result = cli("simplify m.onnx -o s.onnx --verify --dim batch=3")
    rows = [line.split() for line in result.out.splitlines()]
    assert ["nodes", str(count), str(count - 1), "-1"] in rows
    assert ["Identity", "1", "0", "-1"] in rows
    assert result.err.startswith("verified: ") and result.err.endswith("\nwrote s.onnx\n")
    assert len(ot.load("s.onnx").graph.nodes) == count - 1


def test_convert_runs_each_pass_that_is_asked_for(cli):
    line = "convert m.onnx -o h.onnx --inline-functions --opset 23 --float16-io --verify -f json"
    rows = {row["what"]: row for row in json.loads(cli(line).out)}
    assert rows["opset"]["after"] == 23
    assert rows["tensor bytes"]["after"] * 2 == rows["tensor bytes"]["before"]
    assert ot.load("h.onnx").inputs[0].type.dtype == ot.DataType.FLOAT16
    cli("convert m.onnx --in-place --float16 --keep-op Conv")
    assert ot.load("m.onnx").weights["filters"].dtype == ot.DataType.FLOAT


def test_convert_makes_a_model_load_in_a_target(cli):
    cli("convert m.onnx -o old.onnx --opset 23 --target onnxruntime==1.17 --verify")
    assert not ot.check(ot.load("old.onnx"), target="onnxruntime==1.17")
    Path("chip.toml").write_text('operators = ["Relu"]')
    lines = cli("convert m.onnx -o no.onnx --target chip.toml", 2).err.splitlines()
    assert any(line.startswith("the target has no operator Conv: Conv node") for line in lines)
    assert not Path("no.onnx").exists()


def test_nothing_is_written_if_verifying_fails(cli):
    before = Path("m.onnx").read_bytes()
    result = cli("convert m.onnx --in-place --float16 --verify --rtol 1e-7", 1)
    assert "first in 'slopes'" in result.out and "nothing was written" in result.err
    np.savez("in.npz", image=np.zeros(3, np.float32))
    error = cli("convert m.onnx --in-place --float16 --verify --inputs in.npz", 2).err
    assert "cannot verify: onnxruntime cannot run the first model" in error
    assert Path("m.onnx").read_bytes() == before


def test_compare_names_the_first_value_that_differs(cli):
    assert "the models agree" in cli("compare m.onnx m.onnx").out
    model = ot.load("m.onnx")
    ot.edit.replace_weight(model, "bias", np.ones(8, np.float32))
    ot.save(model, "n.onnx")
    np.savez("in.npz", image=np.ones((4, 1, 28, 28), np.float32))
    text = cli("compare m.onnx n.onnx --inputs in.npz", 1).out
    assert "inputs: image[4, 1, 28, 28]" in text and "first in 'slopes'" in text
    assert json.loads(cli("compare m.onnx n.onnx -f json", 1).out)[0]["differs"] is True


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simplify m.onnx", "pass either -o FILE or --in-place"),
        ("simplify m.onnx -o s.onnx --rtol 1", "add --verify"),
        ("convert m.onnx -o s.onnx --keep pool", "add --float16"),
        ("convert m.onnx -o s.onnx --float32 --samples in.npz", "add --float16"),
        ("convert m.onnx -o s.onnx --float16 --bfloat16", "only one of"),
        ("convert m.onnx -o s.onnx --float16 --keep pol", "m.onnx: no node has the name"),
        ("convert m.onnx -o s.onnx --float16 --keep-op Rlu", "did you mean 'Relu'"),
        ("convert m.onnx -o s.onnx --opset 99", "cannot convert to opset 99"),
        ("compare m.onnx m.onnx --inputs m.onnx", "np.savez"),
    ],
)
def test_passes_explain_bad_options(cli, line, message):
    assert message in cli(line, 2).err
    assert not Path("s.onnx").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("graph m.onnx -o g.pdf", "end the name in .dot, .svg or .png"),
        ("graph m.onnx -o g.PNG -f mermaid", "mmdc"),
        ("graph m.onnx -o g.mmd -f dot", "end the name in .dot"),
        ("graph m.onnx -o g.json", "not what .json stands for"),
        ("graph m.onnx --radius 1", "add --around"),
        ("bind m.onnx -o b.pyi", "end the name in .py"),
        ("edit m.onnx -o w.npz", "weights --export"),
        ("simplify m.onnx -o s.ort", "not what .ort stands for"),
        ("convert m.onnx -o m.onnx.gz", "not what .gz stands for"),
        ("edit m.onnx --type 'rising=FLOAT[1]' -o e.onnx", "--type is for"),
        ("simplify m.onnx --dim bach=1 -o s.onnx", "bach"),
        (
            "simplify m.onnx --dim batch=1 --verify --verify-dim batch=2 -o s.onnx",
            "different sizes",
        ),
        ("weights m.onnx --name nothing -o w.npz", "no such weight"),
        ("compare m.onnx m.onnx --all --outputs-only", "not both"),
        ("edit m.onnx -o -", "/dev/stdout"),
        ("graph m.onnx -o -", "/dev/stdout"),
        ("edit m.onnx --shape 'image=n 1 28 28' -o e.onnx", "not a dimension"),
        ("edit m.onnx --shape 'image=INT8[n,1,28,28]' -o e.onnx", "element type"),
        ("show . --as tensor", "this is a folder"),
        ("--max-depth 5 verify .", "takes no --allow-dir or limit"),
    ],
)
def test_what_would_not_be_done_as_asked_is_refused(cli, line, cause):
    assert cause in cli(line, 2).err
    assert os.listdir() == ["m.onnx"]


def test_the_extension_chooses_what_is_written(cli):
    for name, start in (("g.gv", "digraph"), ("g.mmd", "flowchart"), ("g.md", "```mermaid\n")):
        cli(f"graph m.onnx -o {name}")
        assert Path(name).read_text().startswith(start)
    cli("convert m.onnx -o m.JSON")
    os.rename("m.JSON", "m.txt")
    cli("edit m.txt --doc new --in-place")
    assert "new" in json.loads(Path("m.txt").read_text()).values()


@pytest.mark.parametrize("command", ["simplify", "convert"])
def test_dim_fixes_a_dimension_and_verify_dim_does_not(cli, command):
    for options, size in (("--dim", 3), ("--verify --dim", 3), ("--verify --verify-dim", "batch")):
        cli(f"{command} m.onnx {options} batch=3 -o s.onnx")
        assert ot.load("s.onnx").inputs[0].shape[0] == size


def test_a_name_that_one_command_prints_is_taken_by_the_others(cli):
    text = """g (float['1', 2] x, bool c) => (y) {
        ["/net/layer.0/act/Relu"] a = Relu(x)  b = com.microsoft.Gelu(a)
        y = If<then_branch=t () => (u) { n = Neg(b)  u = Add(n, w) },
               else_branch=e () => (v) { v = Abs(b) }>(c) }""".replace("'", '"')
    ot.save(parsed(text, w=(2,)), "n.onnx")

    def listed(line, column="name"):
        return [row[column] for row in json.loads(cli(f"{line} -f json").out)]

    rows = zip(listed("cost n.onnx"), listed("cost n.onnx", "op_type"), strict=True)
    for name, op_type in [*rows, ("net.layer.0.act", "Relu"), ("net.layer.0", "Relu")]:
        assert listed(f"nodes n.onnx --name '{name}'", "op_type") == [op_type]
        assert op_type in cli(f"graph n.onnx --around '{name}' --radius 0").out
        cli(f"convert n.onnx --float16 --keep '{name}' -o h.onnx")
    assert "Add" in cli("graph n.onnx --around w --radius 0").out
    assert listed("nodes n.onnx --op com.microsoft.Gelu", "op_type") == ["Gelu"]
    cli("convert n.onnx --float16 --keep-op com.microsoft.Gelu,relu -o h.onnx")
    cli("edit n.onnx --bypass 'If#2/then_branch/Neg#0' --bypass 'Gelu#1' -o e.onnx")
    assert listed("nodes e.onnx", "op_type") == ["Relu", "If", "Add", "Abs"]
    cli("""edit n.onnx --shape "x=['a, b', min(n, m)]" -o e.onnx""")
    assert ot.load("e.onnx").inputs[0].shape == ("a, b", "min(n, m)")


def test_checking_a_binding_heeds_the_options_that_it_is_given(cli):
    cli("bind m.onnx -o b.py --name Edges")
    cli("bind m.onnx -o b.py --check")
    cli("bind m.onnx -o b.py --check --name Edges")
    assert "no class Other" in cli("bind m.onnx -o b.py --check --name Other", 1).out
    assert "without --strict" in cli("bind m.onnx -o b.py --check --strict-floats", 1).out
    cli("bind m.onnx -o b.py --strict-floats")
    cli("bind m.onnx -o b.py --check --strict-floats")


def test_edits_that_need_each_other_are_judged_together(cli):
    ot.save(parsed("g (float[2] a, float[2] b) => (float[2] y) { y = Add(a, b) }"), "n.onnx")
    assert "one `onnxtyped edit`" in cli("edit n.onnx --shape a=3 -o e.onnx", 2).err
    assert cli("edit n.onnx --shape a=3 --shape b=3 -o e.onnx").err == "wrote e.onnx\n"
    assert ot.load("e.onnx").outputs[0].declared.shape == (3,)


def test_edit_takes_the_sizes_and_types_that_other_commands_print(cli):
    ot.save(parsed("g (float[?,2] x) => (y) { y = Relu(x) }"), "n.onnx")
    assert "x_dim0" in cli("cost n.onnx").err
    for option in ("--dim x_dim0=3", "--shape 'x=FLOAT[3, 2]'"):
        cli(f"edit n.onnx {option} -o e.onnx")
        assert ot.load("e.onnx").inputs[0].shape == (3, 2)


def test_convert_takes_samples_and_goes_back_to_float32(cli):
    x = ot.expr.input("x", np.float32, (1, 2))
    ot.save(ot.expr.model({"y": -(x @ np.float32([[200], [-150]]))}), "n.onnx")
    np.savez("loud.npz", x=np.float32([[900, 0]]))
    assert "2 for the samples" in cli("convert n.onnx --float16 --samples loud.npz -o h.onnx").out
    cli("convert n.onnx --bfloat16-io -o b.onnx")
    cli("convert b.onnx --float32 -o f.onnx")
    dtypes = [ot.load(name).inputs[0].type.dtype for name in ("b.onnx", "f.onnx")]
    assert dtypes == [ot.DataType.BFLOAT16, ot.DataType.FLOAT]


def test_check_takes_many_files_and_goes_on_after_one_that_it_cannot_read(cli):
    broken = ot.load("m.onnx")
    broken.graph.proto.node[0].op_type = "Divv"
    ot.save(broken, "broken.onnx")
    Path("junk.onnx").write_bytes(b"\xff" * 9)
    assert cli("check m.onnx m.onnx -f json").out == "[]\n"
    assert cli("check broken.onnx m.onnx", 1).out.endswith("2 files: 1 with problems\n")
    result = cli("check junk.onnx absent.onnx broken.onnx m.onnx -f json", 2)
    rows = json.loads(result.out)
    assert [row["file"] for row in rows] == ["junk.onnx", "absent.onnx", "broken.onnx"]
    assert result.err.splitlines() == [f"error: {row['message']}" for row in rows[:2]]
    [alone] = json.loads(cli("check broken.onnx -f json", 1).out)
    assert ({"file": "broken.onnx", **alone}, ot.Problem(**alone)) == (rows[2], *ot.check(broken))
    assert cli("check m.onnx m.onnx --target nothing", 2).err.count("error") == 1


def test_the_pre_commit_hook_is_a_command_that_takes_files(cli):
    hook = (ROOT / ".pre-commit-hooks.yaml").read_text()
    command = hook.partition("entry: onnxtyped ")[2].partition("\n")[0]
    assert cli(f"{command} --errors-only m.onnx m.onnx").out.count("no problems") == 2


def test_diff_opens_with_a_summary(cli):
    cli("edit m.onnx --rename rising=up -o renamed.onnx")
    assert cli("diff m.onnx renamed.onnx", 1).out.startswith(
        "1 difference: 1 in nodes; only names differ\n"
    )
    assert cli("diff m.onnx m.onnx").out == "the models are the same\n"


def test_cost_takes_its_sizes_from_inputs(cli):
    np.savez("in.npz", image=np.zeros((4, 1, 28, 28), np.float32))
    assert cli("cost m.onnx --inputs in.npz") == cli("cost m.onnx --dim batch=4")
    assert "'batch' is 2" in cli("cost m.onnx --inputs in.npz --dim batch=2", 2).err
    np.savez("in.npz", imag=np.zeros(4))
    assert "did you mean 'image'" in cli("cost m.onnx --inputs in.npz", 2).err


def test_strip_comes_before_a_new_doc_string(cli):
    cli("edit m.onnx --doc /home/ada --metadata owner=ada --in-place")
    assert cli("edit m.onnx --strip --doc Edges -o s.onnx").err.startswith("stripped ")
    model = ot.load("s.onnx")
    assert (model.doc_string, model.metadata["owner"]) == ("Edges", "ada")
