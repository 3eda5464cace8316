"""Renders the operator views twice: a module for each operator to run, and a stub for each domain.

A program imports only the operators that it uses, but mypy reads all that it could, and pays for
each module. So checkers are shown the stub alone, and the members' hover text stands only there.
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


def _make_head(view: View, docs: OperatorDocs) -> Iterator[str]:
    yield "    @classmethod"
    yield f"    def make({', '.join(make_parameters(view.versions[-1]))}) -> NodeProto:"
    yield _docstring(make_text(docs, view.operator, view.versions[-1]), indent=8)


def _running_class(view: View, docs: OperatorDocs) -> Iterator[str]:
    operator, newest = view.operator, view.versions[-1]
    bases = view.base or f"Operator, domain={operator.domain!r}, op_type={operator.name!r}"
    yield from (f"class {view.name}({bases}):", _class_doc(view, docs), "    __slots__ = ()")
    if view.made_for:
        yield f"    _made_for = {view.made_for[-1].since}"
    if view.base:
        return
    if view.made_for:
        yield f"    _versions = {tuple(version.since for version in view.versions)}"
    yield "    _signatures = SIGNATURES\n"
    for name, annotation, factory in members(view.versions):
        yield f"    {name}: {annotation} = {factory}()"
    if view.made_for:
        inputs = ("*" * (p.option == "variadic") + newest.parameter(p) for p in newest.inputs)
        attributes = (f"{setting.name!r}: {setting.name}" for setting in newest.attributes)
        arguments = f"[{', '.join(inputs)}], outputs, name, {{{', '.join(attributes)}}}"
        yield from _make_head(view, docs)
        yield f"        return make_node(cls, {arguments})"


def _stub_class(view: View, docs: OperatorDocs) -> Iterator[str]:
    yield from (f"class {view.name}({view.base or 'Operator'}):", _class_doc(view, docs))
    if view.base:
        return
    for name, annotation, _ in members(view.versions):
        yield f"    {name}: {annotation}"
        yield _docstring(member_text(docs, view.operator, name, view.versions), indent=4)
    if view.made_for:
        yield from _make_head(view, docs)


def render_module(operator: Operator, views: Iterable[View], docs: OperatorDocs) -> str:
    reader = "signatures" if operator.domain == MICROSOFT else "standard_signatures"
    lines = [f'"""The operator {operator.name}."""', "from __future__ import annotations", _IMPORTS]
    lines.append(f"SIGNATURES = {reader}({operator.domain!r}, {operator.name!r})")
    return "\n".join([*lines, *(line for view in views for line in _running_class(view, docs))])


def render_stub(title: str, views: Iterable[View], docs: OperatorDocs) -> str:
    lines = [f'"""The views of {title}, as type checkers see them."""', _IMPORTS]
    return "\n".join([*lines, *(line for view in views for line in _stub_class(view, docs))])
