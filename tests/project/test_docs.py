"""Runs the examples in the README and in docs/, page by page, in a folder with their files."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import onnxtyped as ot
from tests.support import ROOT, SAMPLE, python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks_of(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"^```(python|pycon|console)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def run_console(block):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        environment = {**os.environ, "PATH": path, "COLUMNS": "80"}
        result = subprocess.run(
            command,
            shell=True,
            env=environment,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if expected:
            assert doctest.OutputChecker().check_output(expected, result.stdout, FLAGS), (
                result.stdout
            )
        else:
            assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_print_what_they_show(page, request, tmp_path, monkeypatch):
    blocks = blocks_of(page)
    shutil.copy(SAMPLE, tmp_path)
    if any("mnist" in block for _, block in blocks):
        folder = request.getfixturevalue("mnist_path").parent
        shutil.copytree(folder, tmp_path / "mnist")
        shutil.copy(folder / "mnist-12.onnx", tmp_path)
    if any("minilm.onnx" in block for _, block in blocks):
        (tmp_path / "minilm.onnx").symlink_to(request.getfixturevalue("minilm_path"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "__main__"}
    for language, block in blocks:
        if language == "console":
            run_console(block)
        elif language == "python":
            if saved := re.match(r"# (\w+\.py)\n", block):  # a file for a later command
                Path(saved[1]).write_text(block)
            else:
                exec(block, names)
        else:
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert (
                doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed == 0
            )
            names = example.globs


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def code_of(page):
    """The page's examples as one program, without the files and the lines that show a mistake."""
    for language, block in blocks_of(page):
        if language == "python" and not re.match(r"# \w+\.py\n", block):
            yield block
        elif language == "pycon":
            examples = doctest.DocTestParser().get_examples(block)
            yield from (example.source for example in examples if not example.exc_msg)


def test_the_pages_and_their_examples_are_found():
    found = Counter(language for page in PAGES for language, _ in blocks_of(page))
    assert len(PAGES) > 15 and len(found) == 3 and found.total() > 80
    fences = [
        re.findall(r"^ *```(?:python|pycon|console)", p.read_text("utf-8"), re.M) for p in PAGES
    ]
    assert sum(map(len, fences)) == found.total()


def test_examples_pass_mypy(mnist, tmp_path, monkeypatch):
    """It runs in the project's folder, where mypy has cached the package."""
    (tmp_path / "digits.py").write_text(ot.bind(mnist, "Digits"))
    (tmp_path / "edge_model.py").write_text(ot.bind(ot.load(SAMPLE), "Edges"))
    for page in PAGES:
        code = "".join(code_of(page))
        # The project's settings excuse these packages' lack of types, and a reader's do not.
        assert not re.search(r"^import (onnxruntime|onnx_ir)\b[^#]*?$", code, re.MULTILINE), page
        name = f"page_{page.stem.lower().replace('-', '_')}.py"
        (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.setenv("MYPYPATH", str(tmp_path))
    result = python("-m", "mypy", "--strict", *tmp_path.glob("*.py"), cwd=ROOT)
    assert result.returncode == 0, result.stdout
