"""What import-linter, which holds the layers, cannot see."""

import ast

import pytest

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
