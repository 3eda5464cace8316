"""`cost`: parameters, multiply-accumulates and activation bytes."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from onnxtyped import tables
from onnxtyped._cli import output
from onnxtyped._cli.comparing import read_feeds
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import (
    DimOption,
    ModelArgument,
    ModuleOption,
    NameOption,
    OpOption,
    named_sizes,
    opener,
    split_at_commas,
)
from onnxtyped._cost.table import summed
from onnxtyped._support.text import byte_size, listing, printable
from onnxtyped.errors import OnnxError


class GroupBy(StrEnum):
    node = "node"
    operator = "operator"
    module = "module"
    model = "model"


def _emit_total(whole: tables.CostRow) -> None:
    macs, nbytes = whole.macs, whole.activation_bytes
    output.heading("Total")
    facts = [
        ("parameters", f"{whole.parameters:,}"),
        ("MACs", f"{macs:,}" if isinstance(macs, int) else str(macs)),
        ("activation bytes", byte_size(nbytes) if isinstance(nbytes, int) else str(nbytes)),
    ]
    output.emit_facts([(label, printable(text)) for label, text in facts])
    formulas = [count for count in (macs, nbytes) if isinstance(count, tables.Formula)]
    # The names in the MACs come first, since the bytes may depend on many more.
    if names := dict.fromkeys(name for formula in formulas for name in sorted(formula.names)):
        output.note(f"for numbers, give --dim NAME=SIZE for {listing(names, 12)}")
    if not all(formula.is_complete for formula in formulas):
        output.note("? stands for what is not known, so the rest of that total is a lower bound")


def cost(
    context: typer.Context,
    path: ModelArgument,
    dim: DimOption = None,
    inputs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take the sizes from this .npz file.")
    ] = None,
    by: Annotated[GroupBy, typer.Option(help="What a row stands for.")] = GroupBy.node,
    depth: Annotated[
        int | None, typer.Option(min=1, help="With --by module, keep so many levels.")
    ] = None,
    op: OpOption = None,
    name: NameOption = None,
    module: ModuleOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Keep the rows that cost nothing.")
    ] = False,
    form: FormatOption = Format.table,
) -> None:
    """Count parameters, multiply-accumulates (MACs) and activation bytes.

    A function counts at each call, a loop's body at each iteration, and of an If the branch that
    is taken, or else the costlier one.

    Example: onnxtyped cost model.onnx --dim batch=1 --by module --depth 2
    """
    sizes, feeds = named_sizes(dim), read_feeds(inputs)
    model = opener(context).model(path)
    grouping: Any = by.value
    try:
        table = tables.cost(
            model,
            feeds,
            dims=sizes,
            by=grouping,
            depth=depth,
            op=split_at_commas(op),
            name=name,
            module=module,
        )
    except OnnxError as error:
        raise OnnxError(f"{path}: {error}") from None
    if form is not Format.table:
        output.emit_table(table, form)
        return
    if by is not GroupBy.model:
        shown = table.where(
            lambda row: (
                everything or any((row.parameters, row.macs, row.activation_bytes, row.note))
            )
        )
        output.emit_table(shown)
    _emit_total(summed("total", table))
