"""Renders one module per operator: its view for any opset, and its exact views."""

import textwrap
from collections.abc import Iterator, Sequence

from tools.codegen.operator_changes import Changes
from tools.codegen.operator_docs import OperatorDocs
from tools.codegen.operator_hover import make_text, member_text, view_text
from tools.codegen.operator_model import MICROSOFT, Operator, Port, Setting, Version

_IMPORTS = """
from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    DataType, Graph, GraphProto, Member, Names, NodeProto, Operator, SparseTensor, Tensor, Value,
    ValueType, AttributeMember, MovedMember, attribute_member, make_node, moved_member,
    port_member, signatures, standard_signatures,
)
"""

_ITEM_TYPES = {
    "FLOAT": "float",
    "GRAPH": "Graph",
    "INT": "int",
    "SPARSE_TENSOR": "SparseTensor",
    "STRING": "str",
    "TENSOR": "Tensor",
    "TYPE_PROTO": "ValueType",
}


def _docstring(paragraphs: Sequence[str], indent: int) -> str:
    """A paragraph of several lines keeps them."""
    text = "\n\n".join(
        p
        if "\n" in p
        else textwrap.fill(p, 92 - indent, break_long_words=False, break_on_hyphens=False)
        for p in paragraphs
    )
    return textwrap.indent(f'"""{text}\n"""', " " * indent)


def _item_type(setting: Setting, choices: Sequence[str]) -> str:
    if setting.holds_data_type:
        return "DataType"
    if choices:
        return f"Literal[{', '.join(map(repr, choices))}]"
    return _ITEM_TYPES[setting.kind.removesuffix("S")]


def _member_type(name: str, versions: Sequence[Version]) -> list[str]:
    """The alternatives of its union."""
    every = [use for version in reversed(versions) for use in version.uses(name)]
    choices = list(
        dict.fromkeys(c for use in every if isinstance(use, Setting) for c in use.choices)
    )
    options, may_be_none = [], not all(version.uses(name) for version in versions)
    for use in every:
        if isinstance(use, Port):
            options.append("tuple[Value, ...]" if use.option == "variadic" else "Value")
            may_be_none |= use.option == "optional"
        else:
            item = _item_type(use, choices)
            options.append(f"tuple[{item}, ...]" if use.kind.endswith("S") else item)
            may_be_none |= not use.required and use.default is None
    return list(dict.fromkeys([*options, *["None"] * may_be_none]))


def _declaration(name: str, versions: Sequence[Version]) -> str:
    read = _member_type(name, versions)
    written = [option for option in read if option not in ("Value", "tuple[Value, ...]")]
    if written in ([], ["None"]):
        return f"Member[{' | '.join(read)}] = port_member()"
    if written == read:
        return f"AttributeMember[{' | '.join(read)}] = attribute_member()"
    return f"MovedMember[{' | '.join(read)}, {' | '.join(written)}] = moved_member()"


def _members(operator: Operator, versions: Sequence[Version], docs: OperatorDocs) -> Iterator[str]:
    newest_first = list(reversed(versions))
    names = [
        *(port.member for version in newest_first for port in version.inputs),
        *(port.member for version in newest_first for port in version.outputs),
        *(setting.name for version in newest_first for setting in version.attributes),
    ]
    for name in dict.fromkeys(names):
        yield ""
        yield f"    {name}: {_declaration(name, versions)}"
        yield _docstring(member_text(docs, operator, name, versions), indent=4)


def _make(operator: Operator, version: Version, docs: OperatorDocs) -> Iterator[str]:
    parameters, inputs = ["cls"], []
    for position, port in enumerate(version.inputs):
        name = version.parameter(port)
        is_last_run = all(later.option != "single" for later in version.inputs[position:])
        optional = " | None" + " = None" * is_last_run if port.option == "optional" else ""
        star = "*" * (port.option == "variadic")
        parameters.append(f"{star}{name}: str | Value{optional}")
        inputs.append(star + name)
    if not any(port.option == "variadic" for port in version.inputs):
        parameters.append("*")
    parameters += ["outputs: Names", 'name: str = ""']
    for setting in version.attributes:
        item = _item_type(setting, setting.choices).replace("Graph", "Graph | GraphProto")
        if setting.kind.endswith("S"):
            item = "Names" if item == "str" else f"Sequence[{item}]"
        parameters.append(f"{setting.name}: {item}{'' if setting.required else ' | None = None'}")
    attributes = ", ".join(f"{setting.name!r}: {setting.name}" for setting in version.attributes)
    yield "    @classmethod"
    yield f"    def make({', '.join(parameters)}) -> NodeProto:"
    yield _docstring(make_text(docs, operator, version), indent=8)
    yield f"        return make_node(cls, [{', '.join(inputs)}], outputs, name, {{{attributes}}})"


def _meanings(
    operator: Operator, group: Sequence[Version], changes: Changes
) -> list[list[Version]]:
    """The versions of one class, parted where the same node comes to mean something else."""
    runs: list[list[Version]] = []
    for version in group:
        if not runs or changes[operator.domain, operator.name, version.since].is_noticed:
            runs.append([])
        runs[-1].append(version)
    return runs


def _class(operator: Operator, name: str, text: list[str]) -> Iterator[str]:
    yield f"class {name}(Operator, domain={operator.domain!r}, op_type={operator.name!r}):"
    yield _docstring(text, indent=4)
    yield from ("", "    __slots__ = ()", "    _signatures = SIGNATURES")


def _general(operator: Operator, docs: OperatorDocs) -> Iterator[str]:
    opsets = ", ".join(str(version.since) for version in operator.versions)
    text = view_text(docs, operator, operator.versions[-1], f"in any opset. Its versions: {opsets}")
    yield from _class(operator, operator.name, text)
    yield from _members(operator, operator.versions, docs)


def _exact(
    operator: Operator, name: str, group: list[Version], docs: OperatorDocs, changes: Changes
) -> Iterator[str]:
    def text(run: list[Version]) -> list[str]:
        scope = f"version{'s' * (len(run) > 1)} {', '.join(str(version.since) for version in run)}"
        return view_text(docs, operator, run[-1], scope)

    first, *later = _meanings(operator, group, changes)
    yield from _class(operator, name, text(first))
    yield f"    _versions = {tuple(version.since for version in group)}"
    yield f"    _made_for = {first[-1].since}"
    yield from _members(operator, group, docs)
    yield from _make(operator, group[-1], docs)
    for run in later:
        yield f"class {operator.name}_{run[0].since}({name}):"
        yield _docstring(text(run), indent=4)
        yield from ("", "    __slots__ = ()", f"    _made_for = {run[-1].since}")


def exact_name(operator: Operator, opset: int, changes: Changes) -> str | None:
    """The class that stands for the operator in `opset`, if it exists there."""
    name = operator.class_in(opset)
    if name is None or operator.domain == MICROSOFT:
        return name and operator.name
    runs = _meanings(operator, operator.classes()[name], changes)
    return f"{operator.name}_{max(run[0].since for run in runs if run[0].since <= opset)}"


def _classes(operator: Operator, docs: OperatorDocs, changes: Changes) -> Iterator[str]:
    if operator.domain == MICROSOFT:  # it has one opset, so one class serves both purposes
        (group,) = operator.classes().values()
        yield from _exact(operator, operator.name, group, docs, changes)
        return
    yield from _general(operator, docs)
    for name, group in operator.classes().items():
        yield from _exact(operator, name, group, docs, changes)


def render(operator: Operator, docs: OperatorDocs, changes: Changes) -> str:
    reader = "signatures" if operator.domain == MICROSOFT else "standard_signatures"
    lines = [f'"""The operator {operator.name}."""', _IMPORTS]
    lines.append(f"SIGNATURES = {reader}({operator.domain!r}, {operator.name!r})")
    return "\n".join([*lines, *_classes(operator, docs, changes)]) + "\n"
