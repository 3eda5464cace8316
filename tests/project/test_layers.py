"""Imports go downward only."""

import ast

import pytest

from tests.support import ROOT, python

LAYERS = [
    {"errors", "_text", "_version", "_extras", "_lazy", "_collector"},
    {"_wire"},
    {"proto"},
    {"_tensors"},
    {"_views"},
    {"_files", "ops"},
    {"_bind", "_check", "_diff", "_display", "_edit", "_export", "_interop", "_suite"}
    | {"build", "draw", "edit", "plot", "suite", "tables"},
    {"_cli", "__init__", "__main__"},
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names}
# Notebooks look for `_repr_html_` on the views, which import this when they are displayed.
EXEMPT = {"onnxtyped._display.notebook"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            whole = node.module == "onnxtyped"
            yield from (f"onnxtyped.{a.name}" for a in node.names) if whole else [node.module]


def level(module):
    return LEVELS[[*module.split("."), "__init__"][1]]


def test_the_package_imports_downward():
    for path in (ROOT / "onnxtyped").rglob("*.py"):
        part = path.relative_to(ROOT / "onnxtyped").parts[0].removesuffix(".py")
        for module in set(imports(path)) - EXEMPT:
            top = module.partition(".")[0]
            assert top != "onnxtyped" or level(module) <= LEVELS[part], (path, module)
            assert top not in ("typer", "rich") or part == "_cli", path


def test_generated_code_stands_on_the_base_modules():
    for path in (ROOT / "generated").rglob("*.py"):
        ceiling = LEVELS["_views" if "ops" in path.parts else "_wire"]
        ours = [module for module in imports(path) if module.startswith("onnxtyped.")]
        assert all(level(module) <= ceiling for module in ours), path


def test_the_generators_import_neither_package():
    tools = ROOT / "tools"
    for path in (
        *(tools / "codegen").glob("*.py"),
        tools / "generate.py",
        tools / "update_schemas.py",
    ):
        assert not any(module.startswith("onnxtyped") for module in imports(path)), path


@pytest.mark.parametrize(
    "module",
    [
        "onnxtyped_generated.messages",
        "onnxtyped_generated.ops.standard.op_conv",
        "onnxtyped.proto",
        "onnxtyped.edit",
    ],
)
def test_any_module_can_be_imported_first(module, tmp_path):
    assert python("-c", f"import {module}", cwd=tmp_path).stderr == ""
