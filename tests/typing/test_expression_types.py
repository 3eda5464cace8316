"""Mistakes in expressions: what mypy and basedpyright say, and what is raised without them."""

import json
import runpy
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from onnxtyped.errors import OperatorError
from tests.support import python

HERE = Path(__file__).parent
MISTAKES = tomllib.loads((HERE / "expression_mistakes.toml").read_text())
CHECKERS = ["mypy", "basedpyright"]
HEAD = """\
import numpy as np
from onnxtyped import expr
from onnxtyped.expr import Var, float32, int64, v21 as op
x = expr.input("x", np.float32, ("batch", 4))
half = expr.input("half", np.float16, (4,))
ids = expr.input("ids", np.int64, (4,))
small = expr.input("small", np.int32, (2,))
flag = expr.input("flag", np.bool_, ())
image = expr.input("image", np.float32, (1, 3, 8, 8))
"""


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    """For each checker and each mistake's side, or each other file, the messages."""
    folder = tmp_path_factory.mktemp("expressions")
    shutil.copy(HERE / "accepted_expressions.py", folder)
    keys = [(name, side) for name in MISTAKES for side in ("wrong", "right")]
    lines = [f"def {side}_{name}() -> None: {MISTAKES[name][side]}" for name, side in keys]
    (folder / "mistakes.py").write_text(HEAD + "\n".join(lines))
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "standard"}')
    by_line = dict(enumerate(keys, HEAD.count("\n") + 1))
    found = {checker: {} for checker in CHECKERS}

    def note(checker, file, line, message):
        key = by_line.get(line) if Path(file).stem == "mistakes" else None
        found[checker].setdefault(key, []).append(f"{line}: {message}")

    result = python("-m", "mypy", "--strict", "--output=json", ".", cwd=folder)
    for item in map(json.loads, result.stdout.splitlines()):
        if item["severity"] == "error" and not Path(item["file"]).is_absolute():
            note("mypy", item["file"], item["line"], item["message"])
    options = "--outputjson", "--level=error", "--pythonpath", sys.executable
    result = python("-m", "basedpyright", *options, cwd=folder)
    for item in json.loads(result.stdout)["generalDiagnostics"]:
        note("basedpyright", item["file"], item["range"]["start"]["line"] + 1, item["message"])
    return found


@pytest.mark.parametrize("checker", CHECKERS)
@pytest.mark.parametrize("name", MISTAKES)
def test_a_checker_names_the_mistake_and_accepts_its_correction(findings, checker, name):
    assert findings[checker].get((name, "right")) is None
    if says := MISTAKES[name].get("says"):
        assert says[CHECKERS.index(checker)] in " ".join(findings[checker].get((name, "wrong"), []))


@pytest.mark.parametrize("checker", CHECKERS)
def test_correct_expressions_are_accepted_with_exact_types(findings, checker):
    assert "\n".join(findings[checker].get(None, [])) == ""


@pytest.mark.parametrize("name", [name for name in MISTAKES if not MISTAKES[name].get("runs")])
def test_without_a_checker_the_mistake_is_refused_at_its_line(name):
    mistake = MISTAKES[name]
    exec(HEAD + mistake["right"], {})
    with pytest.raises((OperatorError, NameError, ValueError), match=mistake.get("raises")):
        exec(HEAD + mistake["wrong"], {})


def test_the_accepted_expressions_run():
    names = runpy.run_path(HERE / "accepted_expressions.py")
    for name in ("leaves", "operators", "functions", "several_outputs", "containers", "control"):
        names[name]()
