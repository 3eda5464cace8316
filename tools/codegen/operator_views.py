"""Renders one module per operator: its signatures, its view for any opset, and its exact views."""

import struct
import textwrap
from collections.abc import Iterator, Sequence

from tools.codegen.operator_changes import Changes
from tools.codegen.operator_model import Operator, Port, Setting, Version

_IMPORTS = """
from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    DataType, Graph, GraphProto, Member, Names, NodeProto, Operator, SparseTensor, Tensor, Value,
    ValueType, AttributeMember, MovedMember, attribute_member, make_node, moved_member,
    port_member, standard_signatures,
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


def _docstring(*paragraphs: str, indent: int) -> Iterator[str]:
    text = "\n\n".join(textwrap.fill(p, 92 - indent, break_long_words=False) for p in paragraphs)
    closing = "\n" if "\n" in text else ""
    yield textwrap.indent(f'"""{text}{closing}"""', " " * indent)


def _shown(setting: Setting) -> str:
    """A default as people would write it: 0.01, not its 32-bit value."""
    value = setting.default
    if isinstance(value, float):
        candidates = (float(f"{value:.{digits}g}") for digits in range(1, 10))
        packed = struct.pack("f", value)
        value = next(
            (c for c in candidates if abs(c) < 3.4e38 and struct.pack("f", c) == packed), value
        )
    return f"DataType({value})" if setting.holds_data_type else repr(value).replace('"', "'")


def _item_type(setting: Setting, choices: Sequence[str]) -> str:
    if setting.holds_data_type:
        return "DataType"
    if choices:
        return f"Literal[{', '.join(map(repr, choices))}]"
    return _ITEM_TYPES[setting.kind.removesuffix("S")]


def _uses(version: Version, name: str) -> list[Port | Setting]:
    ports = [port for port in version.inputs + version.outputs if port.member == name]
    return [*ports, *(setting for setting in version.attributes if setting.name == name)]


def _member_type(name: str, versions: Sequence[Version]) -> list[str]:
    """The alternatives of its union."""
    every = [use for version in reversed(versions) for use in _uses(version, name)]
    choices = list(
        dict.fromkeys(c for use in every if isinstance(use, Setting) for c in use.choices)
    )
    options, may_be_none = [], not all(_uses(version, name) for version in versions)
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


def _role(version: Version, use: Port | Setting) -> str:
    if isinstance(use, Setting):
        if use.default is not None:
            return f"attribute, by default {_shown(use)}"
        return "required attribute" if use.required else "optional attribute"
    side, ports = (
        ("input", version.inputs) if use in version.inputs else ("output", version.outputs)
    )
    if use.option == "variadic":
        return f"{side}s from position {ports.index(use)} on"
    return f"{'optional ' * (use.option == 'optional')}{side} {ports.index(use)}"


def _member_doc(name: str, versions: Sequence[Version]) -> str:
    spans: list[tuple[int, str]] = []
    for version in versions:
        role = " or ".join(_role(version, use) for use in _uses(version, name)) or "absent (None)"
        if not spans or spans[-1][1] != role:
            spans.append((version.since, role))
    if len(spans) == 1:
        return f"{spans[0][1][0].upper()}{spans[0][1][1:]}."
    return " ".join(f"From opset {since}: {role}." for since, role in spans)


def _members(versions: Sequence[Version]) -> Iterator[str]:
    newest_first = list(reversed(versions))
    names = [
        *(port.member for version in newest_first for port in version.inputs),
        *(port.member for version in newest_first for port in version.outputs),
        *(setting.name for version in newest_first for setting in version.attributes),
    ]
    for name in dict.fromkeys(names):
        yield f"    {name}: {_declaration(name, versions)}"
        yield from _docstring(_member_doc(name, versions), indent=4)
        yield ""


def _call(operator: Operator, version: Version) -> str:
    marks = {"single": "", "optional": "?", "variadic": "..."}
    inputs, outputs = (
        ", ".join(port.member + marks[port.option] for port in ports)
        for ports in (version.inputs, version.outputs)
    )
    return f"`{operator.name}({inputs}) -> {outputs}`"


def _link(operator: Operator) -> str:
    domain = operator.domain.replace(".", "")
    return f"https://onnx.ai/onnx/operators/onnx_{domain}_{operator.name}.html"


def _make(operator: Operator, version: Version) -> Iterator[str]:
    settings = {setting.name for setting in version.attributes}
    parameters, inputs = ["cls"], []
    for position, port in enumerate(version.inputs):
        name = f"{port.member}_input" if port.member in settings else port.member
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
    summary = f"A checked node {_call(operator, version)}. Raises `OperatorError`."
    yield from _docstring(summary, indent=8)
    yield f"        return make_node(cls, [{', '.join(inputs)}], outputs, name, {{{attributes}}})"


def _meanings(operator: Operator, group: Sequence[Version], changes: Changes) -> list[list[int]]:
    """The versions of one class, parted where the same node comes to mean something else."""
    runs: list[list[int]] = []
    for version in group:
        if not runs or changes[operator.domain, operator.name, version.since].is_noticed:
            runs.append([])
        runs[-1].append(version.since)
    return runs


def render(operator: Operator, changes: Changes) -> str:
    name, newest = operator.name, operator.versions[-1]
    identity = f"domain={operator.domain!r}, op_type={name!r}"
    lines = [f'"""The operator {name}."""', _IMPORTS]
    lines += [f"SIGNATURES = standard_signatures({operator.domain!r}, {name!r})"]
    lines.append(f"class {name}(Operator, {identity}):")
    opsets = ", ".join(str(version.since) for version in operator.versions)
    summary = f"{_call(operator, newest)}, in any opset. Its versions: {opsets}."
    lines += [*_docstring(summary, _link(operator), indent=4), ""]
    lines += [
        "    __slots__ = ()",
        "    _signatures = SIGNATURES",
        "",
        *_members(operator.versions),
    ]
    for class_name, group in operator.classes().items():
        versions = tuple(version.since for version in group)
        summary = f"{_call(operator, group[0])}, version {' or '.join(map(str, versions))}."
        lines.append(f"class {class_name}(Operator, {identity}):")
        lines += _docstring(
            summary + " Deprecated." * group[0].deprecated, _link(operator), indent=4
        )
        lines += ["", "    __slots__ = ()", "    _signatures = SIGNATURES"]
        first, *later = _meanings(operator, group, changes)
        lines += [f"    _versions = {versions}", f"    _made_for = {first[-1]}", ""]
        lines += [*_members(group), *_make(operator, group[0])]
        for run in later:
            lines.append(f"class {name}_{run[0]}({class_name}):")
            summary = f"{_call(operator, group[0])}, with the meaning of version {run[0]}."
            lines += _docstring(summary, _link(operator), indent=4)
            lines += ["", "    __slots__ = ()", f"    _made_for = {run[-1]}"]
    return "\n".join(lines) + "\n"
