"""Renders the operator packages: one per domain, with a module per operator and per opset."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from tools.codegen import operator_signatures, operator_traits
from tools.codegen.operator_changes import Changes, read_changes
from tools.codegen.operator_classes import View, exact_view, views
from tools.codegen.operator_docs import OperatorDocs, read_docs
from tools.codegen.operator_model import (
    ALL_PACKAGES,
    PACKAGES,
    SIGNATURE_MODULES,
    Catalog,
    read_catalog,
)
from tools.codegen.operator_views import render_module, render_stub

_ROOT = "onnxtyped_generated.ops"


def _namespace(
    doc: str, domain: str, classes: dict[str, View], opset: int | None, opsets: Sequence[str] = ()
) -> str:
    """A module that type checkers see whole, and that imports each name on first use."""
    here = f"{_ROOT}.{ALL_PACKAGES[domain]}"
    aliases = {
        view.operator.module: name if view.name == name else f"{view.name} as {name}"
        for name, view in classes.items()
    }
    return "\n".join(
        [
            f'"""{doc}"""',
            "# isort: skip_file",
            "from typing import TYPE_CHECKING, Final",
            "from onnxtyped._operators import namespace",
            f"__all__ = {[*classes, *opsets]}",
            "MYPY: Final = False",
            *(["if TYPE_CHECKING:"] if opsets else []),
            *(f"    from {here} import {module}" for module in opsets),
            "if MYPY:",
            f"    from {here}.views import {', '.join(aliases.values())}",
            "elif TYPE_CHECKING:",
            *(f"    from {here}.{module} import {alias}" for module, alias in aliases.items()),
            "else:",
            f"    __getattr__, __dir__ = namespace(globals(), {domain!r}, {opset})",
        ]
    )


def _domain(catalog: Catalog, docs: OperatorDocs, changes: Changes, domain: str) -> dict[str, str]:
    source = catalog.operators if domain in PACKAGES else catalog.runtime_operators
    operators = [operator for operator in source if operator.domain == domain]
    package, title = ALL_PACKAGES[domain], domain or "ai.onnx"
    classes = {op.name: list(views(op, changes)) for op in operators}
    files = {f"{op.module}.py": render_module(op, classes[op.name], docs) for op in operators}
    files["views.pyi"] = render_stub(title, chain(*classes.values()))
    opsets = {f"v{opset}": opset for opset in range(1, catalog.opsets.get(domain, 1) + 1)}
    for module, opset in opsets.items():
        found = {name: exact_view(candidates, opset) for name, candidates in classes.items()}
        exact = {name: view for name, view in found.items() if view}
        doc = f"The exact signatures of {title} in opset {opset}."
        files[f"{module}.py"] = _namespace(doc, domain, exact, opset)
    general = {name: candidates[0] for name, candidates in classes.items()}
    files["__init__.py"] = _namespace(
        f"The operators of {title}.", domain, general, None, [*opsets]
    )
    return {f"ops/{package}/{name}": source for name, source in files.items()}


def _first_ir_versions(catalog: Catalog, column: int) -> dict[int, int]:
    newest = max(row[column] for row in catalog.ir_versions)
    return {
        opset: next(row[0] for row in catalog.ir_versions if row[column] >= opset)
        for opset in range(1, newest + 1)
    }


def render(schemas: Path) -> dict[str, str]:
    catalog = read_catalog(schemas)
    changes = read_changes(schemas, catalog)
    names = {d: tuple(op.name for op in catalog.operators if op.domain == d) for d in PACKAGES}
    ir_versions = {"": _first_ir_versions(catalog, 1), "ai.onnx.ml": _first_ir_versions(catalog, 2)}
    versions = (version for operator in catalog.operators for version in operator.versions)
    typed = {s.name for version in versions for s in version.attributes if s.holds_data_type}
    files = {
        "ops/__init__.py": '"""Typed operators. Use them through `onnxtyped.ops`."""',
        "ops/index.py": "\n".join(
            [
                '"""What the pinned ONNX release defines, by domain."""',
                f"RELEASE = {catalog.release!r}",
                f"RUNTIME_RELEASE = {catalog.runtime_release!r}",
                f"PACKAGES = {SIGNATURE_MODULES!r}",
                f"NEWEST_OPSETS = {catalog.opsets!r}",
                "# The first IR version that came with each opset.",
                f"IR_VERSIONS = {ir_versions!r}",
                f"DATA_TYPE_ATTRIBUTES = frozenset({sorted(typed)})",
                f"OPERATORS: dict[str, tuple[str, ...]] = {names!r}",
            ]
        ),
    }
    files["traits.py"] = operator_traits.render(schemas, catalog)
    docs = read_docs(schemas, catalog.operators + catalog.runtime_operators)
    for domain in ALL_PACKAGES:
        files |= _domain(catalog, docs, changes, domain)
    return files | operator_signatures.render(catalog, changes)
