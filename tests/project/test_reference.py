import re

import griffe
import pytest

from tests.project.test_public_api import exported, is_generated
from tools import reference


@pytest.fixture(scope="module")
def page():
    return reference.render()


def test_the_committed_reference_is_what_the_docstrings_give(page):
    is_current = reference.PAGE.read_text(encoding="utf-8") == page
    assert is_current, "docs/reference.md is out of date; run `python -m tools.reference`"


def test_every_name_that_is_not_generated_has_an_entry(page):
    paths = [path for path, item in exported() if not is_generated(item)]
    assert len(paths) > 100
    for path in paths:
        short, name = path.removeprefix("onnxtyped."), path.rpartition(".")[2]
        assert re.search(rf"^(## {path}|### {short}|- `class {name}\b.*)$", page, re.M), path


@pytest.mark.parametrize(
    "written",
    [
        "(a: int, /)",
        "(a: int, /, b: str = 'x', *, c: int, d: int = 1)",
        "(*rest: int, c: int = 1, **more: str)",
        "()",
    ],
)
def test_a_signature_is_shown_as_it_is_written(written):
    with griffe.temporary_visited_module(f"def f{written} -> None: ...") as module:
        assert reference.overloads("f", module["f"]) == [f"f{written} -> None"]
