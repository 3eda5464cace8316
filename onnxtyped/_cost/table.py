"""The table of what a model costs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from onnxtyped._cost.formula import Formula, total
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._support.table import Table, column
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import OnnxError

_GROUPINGS = ("node", "operator", "module", "model")


@dataclass(frozen=True)
class CostRow:
    """What one node, or one group of nodes, costs in a run of the model."""

    name: str = column()
    """Of the node, the operator or the module."""
    op_type: str = column(fold=2)
    """A column only by node."""
    nodes: int = column(fold=2)
    """How many nodes are in the group."""
    parameters: int = column()
    """The elements of the weights that are first used here, without shapes, scalars and scales."""
    macs: int | Formula = column(fold=1)
    """The multiply-accumulates of contractions, without biases."""
    activation_bytes: int | Formula = column(unit="bytes", fold=3)
    """The size of the outputs, without those that follow from weights or shapes alone."""
    note: str = column(fold=4, default="")
    """How control flow was counted, or why the MACs are unknown. A column only by node."""


def summed(name: str, rows: Sequence[CostRow]) -> CostRow:
    return CostRow(
        name,
        "",
        sum(row.nodes for row in rows),
        sum(row.parameters for row in rows),
        total(row.macs for row in rows),
        total(row.activation_bytes for row in rows),
    )


def _rank(row: CostRow) -> tuple[bool, int, int]:
    return isinstance(row.macs, int), -row.macs if isinstance(row.macs, int) else 0, -row.parameters


def check_grouping(by: str, depth: int | None) -> None:
    if by not in _GROUPINGS:
        raise OnnxError(f"cannot group by {by!r}; choose from {', '.join(_GROUPINGS)}")
    if depth is not None and (by != "module" or depth < 1):
        raise OnnxError("a depth is 1 or more, and goes only with grouping by module")


def group_of(op: str, module: Sequence[str], by: str, depth: int | None) -> str:
    if by == "module":
        return ".".join(module[:depth]) or "(no module)"
    return op if by == "operator" else "total"


def cost(
    model: Model,
    feeds: Mapping[str, object] | None = None,
    *,
    dims: Mapping[str, int] | None = None,
    by: Literal["node", "operator", "module", "model"] = "node",
    depth: int | None = None,
    op: OperatorChoice | None = None,
    name: str | None = None,
    module: str | Iterable[str] | None = None,
    only: NodeChoice | None = None,
) -> Table[CostRow]:
    """Parameters, multiply-accumulates and activation bytes, in rows that add up to the total.

    A count is a `Formula` until `feeds` or `dims` fix the sizes that it depends on, and where it is
    not known. `by="model"` gives the total alone, and `depth` cuts modules' names to so many
    levels. `op`, `name`, `module` and `only` choose the nodes that count, as in `nodes`.
    A function counts at each call, a loop's body at each iteration, and of an If the branch that
    is taken, or else the costlier one. Nothing is run, and no large weight is read.

    Raises `OnnxError` for an input that does not fit, a name in `dims` that the model lacks, a
    size at which it cannot run, or a filter that leaves no node.
    """
    from onnxtyped._cost.counting import charges_of
    from onnxtyped._cost.visits import chosen_visits, name_by_layers
    from onnxtyped._operators.choosing import RowFilter

    require_model(model)
    check_grouping(by, depth)
    groups: dict[str, list[CostRow]] = {"total": []} if by == "model" else {}
    wanted = RowFilter(model, op, name, module, only)
    charges = list(charges_of(model, dims or {}, {} if feeds is None else feeds))
    if by == "module":
        name_by_layers(model.proto, [charge.visit for charge in charges])
    chosen = chosen_visits((charge.visit for charge in charges), wanted)
    for charge in (each for each in charges if each.visit in chosen):
        visit, counts = charge.visit, charge.counts
        row = CostRow(
            visit.name,
            visit.op_type,
            1,
            charge.parameters,
            counts["macs"],
            counts["bytes"],
            charge.note,
        )
        groups.setdefault(group_of(visit.op_type, visit.module, by, depth), []).append(row)
    if by == "node":
        return Table(CostRow, groups.get("total", ()), omit=["nodes"])
    rows = [summed(group, members) for group, members in groups.items()]
    if by == "operator":
        rows.sort(key=_rank)
    return Table(CostRow, rows, omit=["op_type", "note"])
