"""`nodes`, `weights` and `dump`: the inside of a model, line by line."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from onnxtyped import tables
from onnxtyped._cli import output
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import (
    KindOption,
    ModelArgument,
    ModuleOption,
    NameOption,
    OpOption,
    opener,
    refuse_overwriting,
    split_at_commas,
)
from onnxtyped._display.dump import dump_lines
from onnxtyped._graph.weights import all_weights
from onnxtyped._support.text import byte_size, counted, quote, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.errors import OnnxError, TensorError
from onnxtyped.proto import DataType, TensorProto

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DeclaredOption = Annotated[
    bool, typer.Option("--declared", help="Show only the shapes that the model declares.")
]


def nodes(
    context: typer.Context,
    path: ModelArgument,
    op: OpOption = None,
    name: NameOption = None,
    module: ModuleOption = None,
    functions: Annotated[
        bool, typer.Option("--functions", help="List function bodies too.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Give each Constant node a row, as other formats do.")
    ] = False,
    declared: DeclaredOption = False,
    form: FormatOption = Format.table,
) -> None:
    """List the nodes, with attributes, shapes, parameter counts and nesting.

    A small constant is shown where it is read.

    Example: onnxtyped nodes model.onnx --op Conv --name 'encoder*'
    """
    model = opener(context).model(path)
    wanted = split_at_commas(op)
    listed = partial(
        tables.nodes,
        model,
        op=wanted,
        name=name,
        module=module,
        functions=functions,
        infer=not declared,
    )
    inline = form is Format.table and not everything
    table = listed(inline_constants=inline)
    if inline and name and not table:  # the name may be a constant's
        table = listed()
    output.emit_table(table, form)
    if not table and (wanted or module) and form is Format.table:
        used = {row.op_type for row in tables.operators(model)} - {*(wanted or ())}
        output.note(f"no node matches{suggestion(wanted[0], sorted(used)) if wanted else ''}")


def _export(path: Path, chosen: Mapping[str, Tensor | SparseTensor], target: Path) -> None:
    from onnxtyped._export import export_weights

    refuse_overwriting(path, target)
    if not chosen:
        raise OnnxError(f"{path}: there is no such weight to export")
    with output.status("Exporting") as progress:
        members = export_weights(chosen, target, progress=progress)
    if changed := [(old, new) for old, new in members.items() if old != new]:
        example = " as ".join(map(quote, changed[0]))
        output.note(f"escaped {counted(len(changed), 'name')}, such as {example}")


class _Dequantized(Tensor):
    """Computed when it is read, so that an export holds one weight at a time."""

    def __init__(self, row: tables.QuantizedRow) -> None:
        super().__init__(TensorProto(data_type=DataType.FLOAT, dims=list(row.shape)))
        self._row = row

    def _array(self) -> "NDArray[np.generic]":
        return self._row.dequantize()


def _quantized(
    path: Path, table: tables.Table[tables.QuantizedRow], export: Path | None, form: Format
) -> None:
    totals = counted(len(table), "quantised weight")
    if export is None or form is not Format.table:
        output.emit_table(table, form)
    if export is None:
        if form is Format.table:
            output.emit(f"\n{totals}")
        return
    chosen: dict[str, Tensor] = {}
    for position, row in enumerate(table):
        chosen[f"{row.name}#{position}" if row.name in chosen else row.name] = _Dequantized(row)
    _export(path, chosen, export)
    output.note(f"wrote {export}: {totals}, as FLOAT")


def weights(
    context: typer.Context,
    path: ModelArgument,
    op: OpOption = None,
    name: NameOption = None,
    module: ModuleOption = None,
    stats: Annotated[
        bool, typer.Option("--stats", help="Add min, max, mean and NaN counts.")
    ] = False,
    quantized: Annotated[
        bool,
        typer.Option(
            "--quantized",
            help="Only the quantised ones, with scale and zero point. --export dequantises them.",
        ),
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
    if quantized and stats:
        raise OnnxError("--stats is of the stored numbers, and does not go with --quantized")
    model = opener(context).model(path)
    if quantized:
        _quantized(
            path,
            tables.quantized(model, op=split_at_commas(op), name=name, module=module),
            export,
            form,
        )
        return
    listed = partial(tables.weights, model, op=split_at_commas(op), name=name, module=module)
    table = listed()
    total = sum(row.nbytes for row in table)
    numbers = counted(sum(row.size for row in table), "number")
    totals = f"{counted(len(table), 'tensor')}, {numbers}, {byte_size(total)}"
    if export:
        every = all_weights(model.proto)
        _export(path, {row.name: every[row.name] for row in table}, export)
        output.note(f"wrote {export}: {totals}")
        if not stats and form is Format.table:
            return
    if stats:
        with output.status("Statistics") as progress:
            table = listed(stats=True, keep_going=True, progress=progress)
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
