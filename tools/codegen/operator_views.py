"""Renders the operator views twice: a module for each operator, and a stub for each domain.

Programs and editors open only the operators that they use. mypy reads all that it could need, and
pays for each module, so it is shown the stubs instead.
"""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from tools.codegen.operator_classes import View, make_parameters, members
from tools.codegen.operator_docs import OperatorDocs
from tools.codegen.operator_hover import make_text, member_text, view_text
from tools.codegen.operator_model import MICROSOFT, Operator

_IMPORTS = """
from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember, DataType, Graph, GraphProto, Member, MovedMember, Names, NodeProto, Operator,
    SparseTensor, Tensor, Value, ValueType, attribute_member, make_node, moved_member, port_member,
    signatures, standard_signatures,
)
"""


def _docstring(paragraphs: Sequence[str], indent: int) -> str:
    """A paragraph of several lines keeps them."""
    text = "\n\n".join(
        p
        if "\n" in p
        else textwrap.fill(p, 92 - indent, break_long_words=False, break_on_hyphens=False)
        for p in paragraphs
    )
    return textwrap.indent(f'"""{text}\n"""', " " * indent)


def _class_doc(view: View, docs: OperatorDocs) -> str:
    versions = view.made_for or view.versions
    listed = ", ".join(str(version.since) for version in versions)
    scope = f"version{'s' * (len(versions) > 1)} {listed}"
    if not view.made_for:
        scope = f"in any opset. Its versions: {listed}"
    return _docstring(view_text(docs, view.operator, versions[-1], scope), indent=4)


def _make_head(view: View) -> str:
    parameters = ", ".join(make_parameters(view.versions[-1]))
    return f"    @classmethod\n    def make({parameters}) -> NodeProto:"


def _class(view: View, docs: OperatorDocs) -> Iterator[str]:
    operator, newest = view.operator, view.versions[-1]
    bases = view.base or f"Operator, domain={operator.domain!r}, op_type={operator.name!r}"
    yield from (f"class {view.name}({bases}):", _class_doc(view, docs), "    __slots__ = ()")
    if view.made_for:
        yield f"    _made_for = {view.made_for[-1].since}"
    if view.base:  # every view lists its own members, for code that reads `vars(view)`
        yield from (f"    {name} = {view.base}.{name}" for name, _, _ in members(view.versions))
        return
    if view.made_for:
        yield f"    _versions = {tuple(version.since for version in view.versions)}"
    yield "    _signatures = SIGNATURES\n"
    for name, annotation, factory in members(view.versions):
        yield f"    {name}: {annotation} = {factory}()"
        yield _docstring(member_text(docs, operator, name, view.versions), indent=4) + "\n"
    if view.made_for:
        inputs = ("*" * (p.option == "variadic") + newest.parameter(p) for p in newest.inputs)
        attributes = (f"{setting.name!r}: {setting.name}" for setting in newest.attributes)
        arguments = f"[{', '.join(inputs)}], outputs, name, {{{', '.join(attributes)}}}"
        yield _make_head(view)
        yield _docstring(make_text(docs, operator, newest), indent=8)
        yield f"        return make_node(cls, {arguments})"


def _stub_class(view: View) -> Iterator[str]:
    if view.base:
        yield f"class {view.name}({view.base}): ..."
        return
    yield f"class {view.name}(Operator):"
    yield from (f"    {member.name}: {member.annotation}" for member in members(view.versions))
    if view.made_for:
        yield f"{_make_head(view)} ..."


def render_module(operator: Operator, views: Iterable[View], docs: OperatorDocs) -> str:
    reader = "signatures" if operator.domain == MICROSOFT else "standard_signatures"
    lines = [f'"""The operator {operator.name}."""', "from __future__ import annotations", _IMPORTS]
    lines.append(f"SIGNATURES = {reader}({operator.domain!r}, {operator.name!r})")
    return "\n".join([*lines, *(line for view in views for line in _class(view, docs))])


def render_stub(title: str, views: Iterable[View]) -> str:
    lines = [f'"""The views of {title}, as mypy sees them."""', _IMPORTS]
    return "\n".join([*lines, *(line for view in views for line in _stub_class(view))])
