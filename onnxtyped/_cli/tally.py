"""The table that shows a model before and after a change."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from onnxtyped._cli.output import Format
from onnxtyped._graph.functions import every_node
from onnxtyped._graph.names import roots_of
from onnxtyped._support.table import Table, column
from onnxtyped._support.text import byte_size
from onnxtyped._views.model import Model

_BYTES = "tensor bytes"


class Tally(NamedTuple):
    totals: dict[str, int]
    operators: Counter[str]


@dataclass(frozen=True)
class Row:
    what: str = column()
    before: int | str = column()
    after: int | str = column()
    change: int | str = column()


def tally(model: Model) -> Tally:
    """Over the main graph, nested graphs and functions. No weight is read."""
    roots = roots_of(model.proto)
    operators = Counter(node.op_type or "" for root in roots for node in every_node(root))
    totals = {
        "nodes": operators.total(),
        "nodes but Constants": operators.total() - operators["Constant"],
        _BYTES: sum(tensor.nbytes for tensor in model.tensors()),
        "functions": len(model.functions),
        "opset": model.opsets.get("", 0),
        "IR version": model.ir_version,
    }
    return Tally(totals, operators)


def before_and_after(before: Tally, after: Tally, form: Format) -> Table[Row]:
    """The totals, then each operator whose count changed. People get no row that says nothing."""
    counts = [(what, old, after.totals[what]) for what, old in before.totals.items()]
    operators = [
        (op, before.operators[op], after.operators[op])
        for op in sorted(before.operators | after.operators)
        if before.operators[op] != after.operators[op]
    ]
    operators.sort(key=lambda row: -abs(row[2] - row[1]))
    if form in (Format.json, Format.csv):
        return Table(Row, [Row(what, old, new, new - old) for what, old, new in counts + operators])
    counts = [row for row in counts if row[0] in ("nodes", _BYTES) or row[1] != row[2]]
    if not (before.operators["Constant"] or after.operators["Constant"]):
        counts = [row for row in counts if row[0] != "nodes but Constants"]
    rows = [_readable(*row) for row in counts + operators]
    width = max(len(cell) for row in rows for cell in ("before", *row[1:]))
    return Table(Row, [Row(what, *(cell.rjust(width) for cell in cells)) for what, *cells in rows])


def _readable(what: str, old: int, new: int) -> tuple[str, str, str, str]:
    if what == _BYTES:
        share = round((new - old) / old, 3) if old else 0
        return what, byte_size(old), byte_size(new), f"{share:+.1%}" if share else ""
    return what, f"{old:,}", f"{new:,}", f"{new - old:+,}" if new != old else ""
