"""Works out each operator's view classes: one for any opset, and one for each exact signature."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tools.codegen.operator_changes import Changes
from tools.codegen.operator_model import MICROSOFT, Operator, Port, Setting, Version

_ITEM_TYPES = {
    "FLOAT": "float",
    "GRAPH": "Graph",
    "INT": "int",
    "SPARSE_TENSOR": "SparseTensor",
    "STRING": "str",
    "TENSOR": "Tensor",
    "TYPE_PROTO": "ValueType",
}


@dataclass(frozen=True)
class View:
    name: str
    operator: Operator
    versions: Sequence[Version]
    """Those that it matches."""
    made_for: Sequence[Version] = ()
    """Those whose meaning `make` gives to a node. Empty in the view for any opset."""
    base: str | None = None
    """The view whose members it inherits, where only the meaning changed."""


class Member(NamedTuple):
    name: str
    annotation: str
    factory: str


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


def _member(name: str, versions: Sequence[Version]) -> Member:
    options = _member_type(name, versions)
    assignable = [option for option in options if option not in ("Value", "tuple[Value, ...]")]
    read, written = " | ".join(options), " | ".join(assignable)
    if written in ("", "None"):
        return Member(name, f"Member[{read}]", "port_member")
    if written == read:
        return Member(name, f"AttributeMember[{read}]", "attribute_member")
    return Member(name, f"MovedMember[{read}, {written}]", "moved_member")


def members(versions: Sequence[Version]) -> list[Member]:
    newest_first = list(reversed(versions))
    names = [
        *(port.member for version in newest_first for port in version.inputs),
        *(port.member for version in newest_first for port in version.outputs),
        *(setting.name for version in newest_first for setting in version.attributes),
    ]
    return [_member(name, versions) for name in dict.fromkeys(names)]


def make_parameters(version: Version) -> list[str]:
    parameters = ["cls"]
    for position, port in enumerate(version.inputs):
        name = version.parameter(port)
        is_last_run = all(later.option != "single" for later in version.inputs[position:])
        optional = " | None" + " = None" * is_last_run if port.option == "optional" else ""
        star = "*" * (port.option == "variadic")
        parameters.append(f"{star}{name}: str | Value{optional}")
    if not any(port.option == "variadic" for port in version.inputs):
        parameters.append("*")
    parameters += ["outputs: Names", 'name: str = ""']
    for setting in version.attributes:
        item = _item_type(setting, setting.choices).replace("Graph", "Graph | GraphProto")
        if setting.kind.endswith("S"):
            item = "Names" if item == "str" else f"Sequence[{item}]"
        parameters.append(f"{setting.name}: {item}{'' if setting.required else ' | None = None'}")
    return parameters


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


def views(operator: Operator, changes: Changes) -> Iterator[View]:
    if operator.domain == MICROSOFT:  # it has one opset, so one class serves both purposes
        (version,) = operator.versions
        yield View(operator.name, operator, [version], [version])
        return
    yield View(operator.name, operator, operator.versions)
    for name, group in operator.classes().items():
        first, *later = _meanings(operator, group, changes)
        yield View(name, operator, group, first)
        for run in later:
            yield View(f"{operator.name}_{run[0].since}", operator, group, run, base=name)


def exact_view(candidates: Sequence[View], opset: int) -> View | None:
    """Which of an operator's views stands for it in `opset`, if it exists there."""
    starts = {version.since: view for view in candidates for version in view.made_for}
    return next((starts[since] for since in range(opset, 0, -1) if since in starts), None)
