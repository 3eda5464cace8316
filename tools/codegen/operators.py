"""Renders the operator packages: one per domain, with a module per operator and per opset."""

from pathlib import Path

from tools.codegen import operator_signatures, operator_views
from tools.codegen.operator_changes import Changes, read_changes
from tools.codegen.operator_docs import OperatorDocs, read_docs
from tools.codegen.operator_model import ALL_PACKAGES, PACKAGES, Catalog, read_catalog

_ROOT = "onnxtyped_generated.ops"


def _namespace(doc: str, imports: dict[str, str], domain: str, opset: int | None) -> str:
    """A module that type checkers see whole, and that imports each name on first use."""
    return "\n".join(
        [
            f'"""{doc}"""',
            "from typing import TYPE_CHECKING",
            "from onnxtyped._operators import namespace",
            f"__all__ = {list(imports)}",
            "if TYPE_CHECKING:",
            *(f"    {line}" for line in imports.values()),
            "else:",
            f"    __getattr__, __dir__ = namespace(globals(), {domain!r}, {opset})",
        ]
    )


def _domain(catalog: Catalog, docs: OperatorDocs, changes: Changes, domain: str) -> dict[str, str]:
    source = catalog.operators if domain in PACKAGES else catalog.runtime_operators
    operators = [operator for operator in source if operator.domain == domain]
    package = ALL_PACKAGES[domain]
    title, here = domain or "ai.onnx", f"{_ROOT}.{package}"
    files = {
        f"{operator.module}.py": operator_views.render(operator, docs, changes)
        for operator in operators
    }
    everything = {op.name: f"from {here}.{op.module} import {op.name}" for op in operators}
    for opset in range(1, catalog.opsets.get(domain, 1) + 1):
        imports = {
            op.name: f"from {here}.{op.module} import {exact} as {op.name}"
            for op in operators
            if (exact := operator_views.exact_name(op, opset, changes))
        }
        doc = f"The exact signatures of {title} in opset {opset}."
        files[f"v{opset}.py"] = _namespace(doc, imports, domain, opset)
        everything[f"v{opset}"] = f"from {here} import v{opset}"
    files["__init__.py"] = _namespace(f"The operators of {title}.", everything, domain, None)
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
                f"PACKAGES = {ALL_PACKAGES!r}",
                f"NEWEST_OPSETS = {catalog.opsets!r}",
                "# The first IR version that came with each opset.",
                f"IR_VERSIONS = {ir_versions!r}",
                f"DATA_TYPE_ATTRIBUTES = frozenset({sorted(typed)})",
                f"OPERATORS: dict[str, tuple[str, ...]] = {names!r}",
            ]
        ),
    }
    docs = read_docs(schemas, catalog.operators + catalog.runtime_operators)
    for domain in ALL_PACKAGES:
        files |= _domain(catalog, docs, changes, domain)
    return files | operator_signatures.render(catalog, changes)
