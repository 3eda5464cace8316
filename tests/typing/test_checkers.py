"""mypy, basedpyright, ty and pyrefly, run on a project outside the checkout."""

import json
import os
import re
import shutil
import sys
import textwrap
import tomllib
from pathlib import Path

import pytest

import onnxtyped as ot
from tests.support import SAMPLE, python

HERE = Path(__file__).parent
MISTAKES = tomllib.loads((HERE / "mistakes.toml").read_text())
HEAD = """
from typing import assert_never
import numpy as np
from numpy.typing import NDArray
import onnxtyped as ot
from onnxtyped import ops
from edges import Edges

def use(
    model: ot.Model, node: ot.Node, conv: ops.Conv, tensor: ot.Tensor, declared: ot.TensorType,
    edges: Edges,
) -> None:
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downstream")
    (folder / "edges.py").write_text(ot.bind(ot.load(SAMPLE), "Edges"))
    shutil.copy(HERE / "accepted.py", folder)
    for name, mistake in MISTAKES.items():
        for side in ("wrong", "right"):
            (folder / f"{side}_{name}.py").write_text(HEAD + textwrap.indent(mistake[side], "    "))
    (folder / "pyrefly.toml").touch()
    # Standard mode, plus the one rule that mypy --strict has and it lacks.
    settings = {"typeCheckingMode": "standard", "reportUnnecessaryComparison": "error"}
    (folder / "pyrightconfig.json").write_text(json.dumps(settings))
    return folder


@pytest.fixture(scope="module")
def findings(project):
    """For each checker, the codes reported in each file."""
    found = {"mypy": {}, "basedpyright": {}}
    result = python(
        "-m", "mypy", "--strict", "--output=json", "--timing-stats=read.txt", ".", cwd=project
    )
    for item in map(json.loads, result.stdout.splitlines()):
        if item["severity"] == "error":
            found["mypy"].setdefault(Path(item["file"]).stem, {})[item["code"]] = item["message"]
    result = python(
        "-m", "basedpyright", "--outputjson", "--pythonpath", sys.executable, cwd=project
    )
    for item in json.loads(result.stdout)["generalDiagnostics"]:
        found["basedpyright"].setdefault(Path(item["file"]).stem, {})[item.get("rule")] = item[
            "message"
        ]
    return found


@pytest.mark.parametrize("checker", ["mypy", "basedpyright"])
@pytest.mark.parametrize("name", MISTAKES)
def test_the_mistake_is_caught_and_its_correction_accepted(findings, checker, name):
    expected = MISTAKES[name]["codes"][checker == "basedpyright"]
    assert list(findings[checker].get(f"wrong_{name}", {})) == [expected]
    assert f"right_{name}" not in findings[checker]


def test_all_24_mistakes_are_listed():
    assert {int(name[:2]) for name in MISTAKES} == set(range(1, 25))


@pytest.mark.parametrize("checker", ["mypy", "basedpyright"])
@pytest.mark.parametrize("file", ["accepted", "edges"])
def test_downstream_code_is_accepted(findings, checker, file):
    assert findings[checker].get(file) is None


@pytest.mark.parametrize(
    "command",
    [
        ["ty", "check", "--output-format=concise", "--python", sys.prefix],
        [
            "pyrefly",
            "check",
            "--output-format=min-text",
            "--python-interpreter-path",
            sys.executable,
        ],
    ],
    ids=["ty", "pyrefly"],
)
def test_other_checkers_report_no_false_error(project, command):
    """One file is wrong, which shows that the checker saw our types."""
    files = [path.name for path in project.glob("*.py") if not path.name.startswith("wrong_")]
    wrong = "wrong_06_misspelt_attribute.py"
    result = python("-m", *command, *files, wrong, cwd=project)
    assert {*re.findall(r"(\w+\.py):\d", result.stdout)} == {wrong}, result.stdout + result.stderr


def test_mypy_is_spared_the_packages_that_slow_it(project, findings):
    read = (project / "read.txt").read_text().split()[::2]
    assert "onnxtyped_generated.ops.standard.views" in read
    heavy = re.compile(r"(betterproto2|matplotlib|pandas|pydantic|rich|typer)\b|.*\.op_")
    assert not [*filter(heavy.match, read)]


def test_mypy_reads_few_of_our_modules(project, findings):
    """Each costs every user's cold run about 0.1%. Import machinery inside the entry point."""
    read = (project / "read.txt").read_text().split()[::2]
    ours = [name for name in read if name.startswith("onnxtyped")]
    machinery = re.compile(r"\.(rules|kernels|ranges|written_out|walker|analysis|conversion)\b")
    assert [name for name in ours if machinery.search(name)] == ["onnxtyped._tensors.conversion"]
    assert 200 < len(ours) <= 330


def test_the_public_interface_is_completely_typed(tmp_path):
    arguments = ["--verifytypes", "onnxtyped", "--ignoreexternal", "--outputjson"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = python(
        "-m", "basedpyright", *arguments, cwd=tmp_path, env={**os.environ, "PATH": path}
    )
    report = json.loads(result.stdout)["typeCompleteness"]
    faults = [
        d["message"]
        for s in report["symbols"]
        for d in s["diagnostics"]
        if d["severity"] == "error"
    ]
    assert report["completenessScore"] == 1, faults
    assert report["exportedSymbolCounts"]["withKnownType"] > 100
