"""Renders the operator functions of `onnxtyped.expr`: a module for each opset, which declares the
functions that changed in it and imports the others."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from tools.codegen.expression_signatures import Function, constraint
from tools.codegen.expression_types import TypeVariables, markers
from tools.codegen.operator_docs import OperatorDocs, Role, read_docs
from tools.codegen.operator_hover import shown_default, types_text
from tools.codegen.operator_model import Catalog, Operator, Port, Version, read_catalog

_ROOT = "onnxtyped_generated.expr"
# Each domain's package and its first opset.
_DOMAINS = {"": ("", 11), "ai.onnx.ml": (".ml", 1)}
# Operators that take functions, or whose result's type no constraint can express.
_BY_HAND = {
    "control": ("If", "Loop", "Scan", "SequenceMap"),
    "polymorphic": (
        *("Constant", "ConstantOfShape", "Identity", "Optional", "OptionalGetElement"),
        "OptionalHasElement",
    ),
}
_HOMES = {name: f"onnxtyped._expr.{home}" for home, names in _BY_HAND.items() for name in names}

_IMPORTS = f"""
from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

import numpy as np
from numpy.typing import ArrayLike

from onnxtyped._expr.elements import E, ElementType, OtherType, ResultT, {{markers}}
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone, Untyped
from onnxtyped._expr.var import AnyVar, Outputs, SequenceVar, Var
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from {_ROOT}.bounds import {{variables}}
"""


def _docstring(operator: Operator, version: Version, docs: OperatorDocs) -> str:
    """Editors show an argument's line while it is being typed."""
    key = operator.domain, operator.name, version.since

    def entry(role: Role, name: str, more: str) -> str:
        text = f"    {name}: {docs.phrase(*key, role, name)}{more}"
        return textwrap.fill(text, 94, subsequent_indent=" " * 8, break_on_hyphens=False)

    def types(port: Port) -> str:
        if operator.name == "Cast":
            return ""
        first = next(other for other in version.inputs if other.type == port.type)
        if first is not port and port.type in version.types:
            return f" Of the type of `{first.name}`."
        return f" Type: {types_text(constraint(version, port).split('|'))}."

    arguments = [entry("input", port.name, types(port)) for port in version.inputs]
    for setting in version.attributes:
        default = "" if setting.default is None else f" By default {shown_default(setting)}."
        arguments.append(entry("attribute", setting.name, default))
    paragraphs = [
        textwrap.fill(docs.summary(*key), 92),
        "\n".join(["Args:", *arguments]),
        "\n".join(["Returns:", *(entry("output", port.name, "") for port in version.outputs)]),
        "Raises `OperatorError` if the types or shapes do not fit.",
    ]
    return textwrap.indent('"""' + "\n\n".join(paragraphs) + '\n"""', "    ")


def _declaration(function: Function, docs: OperatorDocs) -> str:
    header, overloads = function.with_untyped(*function.headers())
    name = function.operator.name
    return "\n".join(
        [
            *(f"@overload\ndef {name}{overload}: ..." for overload in overloads),
            f"def {name}{header}:",
            _docstring(function.operator, function.version, docs),
            "    return arguments(locals())",
        ]
    )


def _in_force(catalog: Catalog, domain: str, opset: int) -> Iterator[tuple[Operator, Version]]:
    for operator in catalog.operators:
        versions = [version for version in operator.versions if version.since <= opset]
        if operator.domain == domain and versions and not versions[-1].deprecated:
            yield operator, versions[-1]


def _module(
    domain: str, opset: int, homes: dict[str, str], declared: list[str], variables: TypeVariables
) -> str:
    source = "\n".join(declared)
    words = set(re.findall(r"\w+", source))
    elements = sorted(words & {m for allowed in variables.used.values() for m in allowed})
    imports = _IMPORTS.format(
        markers=", ".join(elements or ["float32"]),
        variables=", ".join(sorted(words & variables.used.keys()) or ["FloatT"]),
    )
    here = f"{_ROOT}{_DOMAINS[domain][0]}.v{opset}"
    return "\n".join(
        [
            f'"""The operators of {domain or "ai.onnx"} in opset {opset}, as functions."""',
            '# mypy: disable-error-code="overload-overlap"',
            imports,
            *(f"from {home} import {name}" for name, home in homes.items() if home != here),
            f"__all__ = {list(homes)}",
            source,
            f"bind(globals(), {domain!r}, {opset})",
        ]
    )


def _domain(
    catalog: Catalog, domain: str, variables: TypeVariables, docs: OperatorDocs
) -> Iterator[tuple[str, str]]:
    package, first = _DOMAINS[domain]
    first_homes: dict[str, str] = {}
    for opset in range(first, catalog.opsets[domain] + 1):
        homes, declared = {}, []
        for operator, version in _in_force(catalog, domain, opset):
            if operator.name in _HOMES:
                homes[operator.name] = _HOMES[operator.name]
                continue
            source = _declaration(Function(operator, version, variables), docs)
            if source not in first_homes:
                first_homes[source] = f"{_ROOT}{package}.v{opset}"
                declared.append(source)
            homes[operator.name] = first_homes[source]
        path = f"expr{package.replace('.', '/')}/v{opset}.py"
        yield path, _module(domain, opset, homes, declared, variables)


def _ml_package(catalog: Catalog) -> str:
    """Each operator from the last opset in which its definition is new, and the opsets."""
    opsets = range(1, catalog.opsets["ai.onnx.ml"] + 1)
    homes = {
        operator.name: version.since
        for opset in opsets
        for operator, version in _in_force(catalog, "ai.onnx.ml", opset)
    }
    modules = [f"v{opset}" for opset in opsets]
    return "\n".join(
        [
            '"""The operators of ai.onnx.ml, each in its newest definition, and its opsets."""',
            f"from {_ROOT}.ml import {', '.join(modules)}",
            *(f"from {_ROOT}.ml.v{since} import {name}" for name, since in homes.items()),
            f"__all__ = {[*sorted(homes), *modules]}",
        ]
    )


def render(schemas: Path) -> dict[str, str]:
    catalog = read_catalog(schemas)
    docs = read_docs(schemas, [*catalog.operators, *catalog.runtime_operators])
    variables = TypeVariables(
        markers(allowed)
        for domain, (_, first) in _DOMAINS.items()
        for opset in range(first, catalog.opsets[domain] + 1)
        for _, version in _in_force(catalog, domain, opset)
        for allowed in version.types.values()
    )
    files = {
        "expr/__init__.py": '"""Operators as functions. Use them through `onnxtyped.expr`."""',
        "expr/ml/__init__.py": _ml_package(catalog),
    }
    for domain in _DOMAINS:
        files.update(_domain(catalog, domain, variables, docs))
    return files | {"expr/bounds.py": variables.render()}
