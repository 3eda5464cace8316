"""Composes what an editor shows for an operator view: our text, then the signature's facts."""

import re
import struct
from collections.abc import Iterable, Sequence

from tools.codegen.operator_docs import OperatorDocs
from tools.codegen.operator_model import MICROSOFT, Operator, Port, Setting, Version

_CONTAINERS = {
    "tensor": "",
    "sparse_tensor": "a sparse tensor of ",
    "seq(tensor": "a sequence of ",
    "optional(tensor": "an optional ",
    "optional(seq(tensor": "an optional sequence of ",
}


def shown_default(setting: Setting) -> str:
    """A default as people would write it: 0.01, not its 32-bit value."""
    value = setting.default
    if isinstance(value, float):
        candidates = (float(f"{value:.{digits}g}") for digits in range(1, 10))
        packed = struct.pack("f", value)
        value = next(
            (c for c in candidates if abs(c) < 3.4e38 and struct.pack("f", c) == packed), value
        )
    return f"DataType({value})" if setting.holds_data_type else repr(value).replace('"', "'")


def _natural(text: str) -> list[object]:
    return [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", text.rstrip(")"))]


def types_text(names: Iterable[str]) -> str:
    """Types as the specification spells them, in few words: `float, int8; a sequence of those`."""
    elements: dict[str, list[str]] = {container: [] for container in _CONTAINERS}
    others = []
    for name in sorted(names, key=_natural):
        container, _, element = name.rstrip(")").rpartition("(")
        if container in elements:
            elements[container].append(element)
        else:
            others.append(name)
    parts, previous = [], None
    for container, listed in elements.items():
        if listed:
            is_repeat = listed == previous and len(listed) > 2
            parts.append(_CONTAINERS[container] + ("those" if is_repeat else ", ".join(listed)))
            previous = listed
    return "; ".join([*parts, *others])


def _port_types(ports: Sequence[tuple[Version, Port]]) -> str:
    """The types of a port's newest version, with the opset from which each is allowed."""
    allowed = [(v.since, v.types.get(port.type, port.type).split("|")) for v, port in ports]
    arrivals: dict[int, list[str]] = {}
    for name in allowed[-1][1]:
        since = next(since for since, names in allowed if name in names)
        arrivals.setdefault(since, []).append(name)
    first, *later = sorted(arrivals)
    version, port = ports[-1]
    parameter = f" `{port.type}`" if port.type in version.types else ""
    if len(later) > 2:
        return (
            f"Type{parameter} from opset {later[-1]} (fewer before): {types_text(allowed[-1][1])}."
        )
    sentences = [f"Type{parameter}: {types_text(arrivals[first])}."]
    sentences += [f"From opset {since} also {types_text(arrivals[since])}." for since in later]
    return " ".join(sentences)


def _role(version: Version, use: Port | Setting) -> str:
    if isinstance(use, Setting):
        if use.default is not None:
            return f"attribute, by default {shown_default(use)}"
        return "required attribute" if use.required else "optional attribute"
    side, ports = (
        ("input", version.inputs) if use in version.inputs else ("output", version.outputs)
    )
    if use.option == "variadic":
        return f"{side}s from position {ports.index(use)} on"
    return f"{'optional ' * (use.option == 'optional')}{side} {ports.index(use)}"


def _roles(name: str, versions: Sequence[Version]) -> str:
    spans: list[tuple[int, str]] = []
    for version in versions:
        role = " or ".join(_role(version, use) for use in version.uses(name)) or "absent (None)"
        if not spans or spans[-1][1] != role:
            spans.append((version.since, role))
    if len(spans) == 1:
        return f"{spans[0][1][0].upper()}{spans[0][1][1:]}."
    return " ".join(f"From opset {since}: {role}." for since, role in spans)


def _phrase(docs: OperatorDocs, operator: Operator, version: Version, use: Port | Setting) -> str:
    key = operator.domain, operator.name, version.since
    if isinstance(use, Setting):
        return docs.phrase(*key, "attribute", use.name)
    return docs.phrase(*key, "input" if use in version.inputs else "output", use.name)


def member_text(
    docs: OperatorDocs, operator: Operator, name: str, versions: Sequence[Version]
) -> list[str]:
    """The paragraphs for one member of the view that stands for `versions`."""
    uses = [(version, use) for version in versions for use in version.uses(name)]
    ports = [(version, use) for version, use in uses if isinstance(use, Port)]
    facts = [_roles(name, versions), *([_port_types(ports)] if ports else [])]
    return [_phrase(docs, operator, *uses[-1]), " ".join(facts)]


def _call(operator: Operator, version: Version) -> str:
    marks = {"single": "", "optional": "?", "variadic": "..."}
    inputs, outputs = (
        ", ".join(port.member + marks[port.option] for port in ports)
        for ports in (version.inputs, version.outputs)
    )
    return f"`{operator.name}({inputs}) -> {outputs}`"


def _link(operator: Operator) -> str:
    if operator.domain == MICROSOFT:
        page = "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md"
        return f"{page}#{MICROSOFT}.{operator.name}"
    domain = operator.domain.replace(".", "")
    return f"https://onnx.ai/onnx/operators/onnx_{domain}_{operator.name}.html"


def view_text(docs: OperatorDocs, operator: Operator, version: Version, scope: str) -> list[str]:
    """The paragraphs for a view whose newest version is `version`."""
    summary = docs.summary(operator.domain, operator.name, version.since)
    deprecated = f" Deprecated from opset {version.since}." * version.deprecated
    return [summary, f"{_call(operator, version)}, {scope}.{deprecated}", _link(operator)]


def make_text(docs: OperatorDocs, operator: Operator, version: Version) -> list[str]:
    """The paragraphs for `make`. Editors show an argument's line while it is being typed."""
    summary = docs.summary(operator.domain, operator.name, version.since)
    arguments: list[tuple[str, Port | Setting]] = [
        *((version.parameter(port), port) for port in version.inputs),
        *((setting.name, setting) for setting in version.attributes),
    ]
    lines = [f"    {name}: {_phrase(docs, operator, version, use)}" for name, use in arguments]
    head = f"A checked node {_call(operator, version)}. Raises `OperatorError`."
    return [head, summary, *(["\n".join(["Args:", *lines])] if lines else [])]
