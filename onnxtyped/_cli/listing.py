"""`nodes`, `weights` and `dump`: the inside of a model, line by line."""

from pathlib import Path
from typing import Annotated

import typer

from onnxtyped import tables
from onnxtyped._cli import output
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import KindOption, ModelArgument, opener, refuse_overwriting
from onnxtyped._display.dump import dump_lines
from onnxtyped._graph.weights import all_weights
from onnxtyped._support.text import byte_size, counted, quote, suggestion
from onnxtyped.errors import TensorError

NameOption = Annotated[
    str | None, typer.Option("--name", help="Only names that contain this, or match it as a glob.")
]


def nodes(
    context: typer.Context,
    path: ModelArgument,
    op: Annotated[
        list[str] | None, typer.Option("--op", help="Only this operator. Repeatable.")
    ] = None,
    name: NameOption = None,
    functions: Annotated[
        bool, typer.Option("--functions", help="List function bodies too.")
    ] = False,
    form: FormatOption = Format.table,
) -> None:
    """List the nodes, with attributes, known shapes, parameter counts and nesting.

    Example: onnxtyped nodes model.onnx --op Conv --name 'encoder*'
    """
    model = opener(context).model(path)
    wanted = [op_type for given in op or () for op_type in given.split(",")]
    table = tables.nodes(model, op_types=wanted, name=name, functions=functions)
    output.emit_table(table, form)
    if not table and wanted and form is Format.table:
        used = {row.op_type for row in tables.operators(model)} - {*wanted}
        output.note(f"no node matches{suggestion(wanted[0], sorted(used))}")


def weights(
    context: typer.Context,
    path: ModelArgument,
    name: NameOption = None,
    stats: Annotated[
        bool, typer.Option("--stats", help="Add min, max, mean and NaN counts.")
    ] = False,
    export: Annotated[
        Path | None,
        typer.Option("--export", "-o", help="Write them to a .npz or .safetensors file."),
    ] = None,
    form: FormatOption = Format.table,
) -> None:
    """List the weights with their storage and size, or export them.

    Example: onnxtyped weights model.onnx --stats
    """
    model = opener(context).model(path)
    table = tables.weights(model, name=name)
    total = sum(row.nbytes for row in table)
    numbers = counted(sum(row.size for row in table), "number")
    totals = f"{counted(len(table), 'tensor')}, {numbers}, {byte_size(total)}"
    if export:
        from onnxtyped._export import export_weights

        refuse_overwriting(path, export)
        every = all_weights(model.proto)
        with output.progress("Exporting", total) as advance:
            members = export_weights(
                {row.name: every[row.name] for row in table}, export, progress=advance
            )
        if changed := [(old, new) for old, new in members.items() if old != new]:
            example = " as ".join(map(quote, changed[0]))
            output.note(f"escaped {counted(len(changed), 'name')}, such as {example}")
        output.note(f"wrote {export}: {totals}")
        if not stats:
            return
    if stats:
        with output.progress("Reading", total) as advance:
            table = tables.weights(model, name=name, stats=True, keep_going=True, progress=advance)
    output.emit_table(table, form)
    if form is Format.table:
        output.emit(f"\n{totals}")
    if problems := [row.problem for row in table if row.problem]:
        others = f" (and {counted(len(problems) - 1, 'other weight')})" * (len(problems) > 1)
        raise TensorError(problems[0] + others)


def dump(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A model or a .pb value.")],
    kind: KindOption = None,
) -> None:
    """Print the raw message tree, with enum names and without the weights.

    Example: onnxtyped dump model.onnx | less
    """
    output.emit("\n".join(dump_lines(opener(context).anything(path, kind).proto)))
