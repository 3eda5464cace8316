"""What each release of onnxruntime loads on the CPU, as schemas/runtime-releases.json has it."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.constraints import Constraint
from onnxtyped.proto import AttributeType, DataType, NodeProto
from onnxtyped_generated.releases import LIMITS, OPERATORS


class OperatorSupport(NamedTuple):
    """One version of an operator, in one release."""

    since: int
    deprecated: bool
    inputs: tuple[str, ...]
    """Each port's type or type parameter, with `?` after it if optional and `*` if variadic."""
    outputs: tuple[str, ...]
    attributes: tuple[str, ...] | None
    """Likewise marked, with a lone `*` if any name will do. None if they are as ONNX has them."""
    types: Mapping[str, Constraint]
    kernels: tuple[Mapping[str, Constraint], ...]
    """For each, the type parameters for which it takes less than `types`."""
    expands: Mapping[int, Mapping[str, Constraint]]
    """From an opset on, the types of the first input that load by way of the function body: under
    "" those of any node, and under its `variant` those of a node that is known to take fewer."""
    refuses: tuple[str, ...]
    """Settings, such as `layout=1`, with which a node does not load."""


class Release(NamedTuple):
    """A minor release, such as 1.17, as its last patch has it."""

    name: str
    version: str
    ir_version: int
    opsets: Mapping[str, int]
    elements: frozenset[DataType]
    """Those that a file may mention."""
    values: Constraint
    """The types that an input or an output can have."""

    @property
    def drops_branches(self) -> bool:
        """Whether it replaces an If with a constant condition by the branch that runs."""
        return self.name not in ("1.15", "1.16")


def variant(node: NodeProto) -> str:
    """What an operator's function body may depend on, other than types."""
    inputs = "".join(["x" if name else "-" for name in node._input]).rstrip("-")
    if not node._attribute:
        return inputs
    settings = (
        f"{a.name}={a.i if a.type == AttributeType.INT else bytes(a.s or b'').decode('latin-1')}"
        for a in node.attribute
    )
    return " ".join([inputs, *sorted(settings)])


@cache
def constraint(text: str) -> Constraint:
    """The tables write `float` for `tensor(float)`."""
    return Constraint(tuple(name if "(" in name else f"tensor({name})" for name in text.split()))


@cache
def _limits() -> Any:
    return json.loads(LIMITS)


def release_names() -> list[str]:
    """Oldest first."""
    return list(_limits())


def row_in(name: str, changes: Mapping[str, Any], order: list[str]) -> dict[str, Any]:
    """A row as the release `name` has it, from what each changed. Empty if it has none."""
    row: dict[str, Any] = {}
    for each in order[: order.index(name) + 1]:
        change = changes.get(each, {})
        row = {} if change is None else row | change
    return {part: value for part, value in row.items() if value is not None}


@cache
def release(name: str) -> Release:
    row = row_in(name, _limits(), release_names())
    values = (form.format(each) for form, text in row["values"].items() for each in text.split())
    elements = constraint(row["elements"]).elements
    limits = row["version"], row["ir_version"], row["opsets"]
    return Release(name, *limits, elements, constraint(" ".join(values)))


def _operator(domain: str, op_type: str, since: int, row: Mapping[str, Any]) -> OperatorSupport:
    def constraints(texts: Mapping[str, str]) -> dict[str, Constraint]:
        return {name: constraint(text) for name, text in texts.items()}

    def ports(side: str) -> tuple[str, ...]:
        marks = {"single": "", "optional": "?", "variadic": "*"}
        specified = (port.type + marks[port.option] for port in getattr(standard, side, ()))
        return tuple(row[side].split() if side in row else specified)

    standard = signature_of(domain, op_type, since)  # a row leaves out what is as ONNX has it
    return OperatorSupport(
        since,
        "deprecated" in row,
        ports("inputs"),
        ports("outputs"),
        tuple(row["attributes"].split()) if "attributes" in row else None,
        constraints(row["types"]) if "types" in row or not standard else standard.types,
        tuple(map(constraints, row.get("kernels", ()))),
        {int(opset): constraints(texts) for opset, texts in row.get("expands", {}).items()},
        tuple(row.get("refuses", ())),
    )


@cache
def _versions(name: str, domain: str, op_type: str) -> tuple[OperatorSupport, ...]:
    changes = json.loads(OPERATORS[f"{domain}:{op_type}"])
    rows = {int(since): row_in(name, each, release_names()) for since, each in changes.items()}
    return tuple(
        _operator(domain, op_type, since, {"types": {}} | row if "deprecated" in row else row)
        for since, row in sorted(rows.items())
        if row
    )


def operator_versions(name: str, domain: str, op_type: str) -> tuple[OperatorSupport, ...]:
    """Those that the release `name` knows, oldest first."""
    return _versions(name, domain, op_type) if f"{domain}:{op_type}" in OPERATORS else ()
