"""What import-linter, which holds the layers, cannot see."""

import ast
import re
from collections import Counter

import pytest

from onnxtyped_generated.traits import TRAITS
from tests.support import ROOT, python


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            whole = node.module == "onnxtyped"
            yield from (f"onnxtyped.{a.name}" for a in node.names) if whole else [node.module]


def test_the_generators_import_neither_package():
    tools = ROOT / "tools"
    paths = [*(tools / "codegen").glob("*.py"), tools / "generate.py", tools / "update_schemas.py"]
    assert len(paths) > 5
    for path in paths:
        assert not any(module.startswith("onnxtyped") for module in imports(path)), path


@pytest.mark.parametrize(
    "module",
    [
        "onnxtyped_generated.messages",
        "onnxtyped_generated.ops.standard.v21",
        "onnxtyped.proto",
        "onnxtyped.edit",
    ],
)
def test_any_module_can_be_imported_first(module, tmp_path):
    assert python("-c", f"import {module}", cwd=tmp_path).stderr == ""


def is_registering(call):
    return getattr(call.func, "id", "") in ("rule", "extended", "down", "stands_for")


def operator_lists(path):
    """The literals that name three or more operators. Registering a rule makes none."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    marks = [mark for node in ast.walk(tree) for mark in getattr(node, "decorator_list", ())]
    registered = {id(part) for mark in marks for part in ast.walk(mark)}
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    registered |= {id(call.args[0]) for call in calls if call.args and is_registering(call)}
    operators = {name for _, name in TRAITS}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant):  # names with spaces between, or a regular expression
            words = re.findall(r"\w+", str(node.value))
            words *= all(word[0].isupper() for word in words)
        else:
            items = getattr(node, "elts", None) or getattr(node, "keys", ())
            words = [item.value for item in items if isinstance(item, ast.Constant)]
        if id(node) not in registered and len(operators.intersection(words)) >= 3:
            yield f"{path.name}:{node.lineno}"


def test_the_package_keeps_few_lists_of_operators():
    found = [each for path in (ROOT / "onnxtyped").rglob("*.py") for each in operator_lists(path)]
    assert 0 < len(found) <= 10, f"state a trait in schemas/operator-traits.toml instead: {found}"


def test_no_private_class_takes_another_class_s_name():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "onnxtyped").rglob("*.py"))
    names = Counter(name for text in texts for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert len(names) > 200
    twice = [name for name, count in names.items() if count > 1]
    assert twice == ["Loaded"]  # one is public, and stored pickles name the other
