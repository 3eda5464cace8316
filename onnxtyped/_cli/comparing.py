"""`compare`, and the options for running two models that `--verify` shares with it."""

import zipfile
import zlib
from pathlib import Path
from typing import Annotated

import typer

import onnxtyped as ot
from onnxtyped._cli import output
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import named_sizes, opener
from onnxtyped._support.table import Table
from onnxtyped._support.text import counted, printable, shape_text
from onnxtyped.errors import OnnxError

InputsOption = Annotated[
    Path | None,
    typer.Option("--inputs", metavar="FILE", help="Run on the arrays in this .npz file."),
]
SizeOption = Annotated[
    list[str] | None,
    typer.Option("--dim", metavar="NAME=SIZE", help="Make the inputs with this size. Repeatable."),
]
SeedOption = Annotated[int, typer.Option(min=0, help="For the inputs that are made.")]
RtolOption = Annotated[
    float | None,
    typer.Option(min=0, help="Relative tolerance. By default 1e-4, or 5e-2 with float16."),
]
AtolOption = Annotated[
    float | None,
    typer.Option(
        min=0,
        help="Absolute tolerance. By default, rtol times a value's usual size.",
    ),
]

_MOST_ROWS = 20


def read_feeds(path: Path | None) -> dict[str, object]:
    if path is None:
        return {}
    import numpy as np

    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return dict(arrays)
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        cause = str(error)[:1].lower() + str(error)[1:]
        raise OnnxError(
            f"{path}: {cause}; write the inputs with np.savez(FILE, NAME=array)"
        ) from None


def emit_comparison(result: "ot.Comparison", *, everything: bool = False) -> None:
    """The inputs, then the first values that differ and the outputs, then the verdict."""
    inputs = (f"{name}{shape_text(getattr(v, 'shape', ()))}" for name, v in result.feeds.items())
    output.emit_wrapped(printable(f"inputs: {', '.join(inputs) or 'none'}"))
    earliest = {value.name for value in result.differing[:_MOST_ROWS]}
    shown = [value for value in result if everything or value.is_output or value.name in earliest]
    output.emit()
    output.emit_table(Table(ot.ComparedValue, shown))
    if hidden := len(result.differing) - sum(value.differs for value in shown):
        output.emit(f"… and {counted(hidden, 'more value')} that differ")
    output.emit()
    output.emit_wrapped(f"{result.verdict} (rtol {result.rtol:g})")


def compare(
    context: typer.Context,
    first: Annotated[Path, typer.Argument(metavar="FIRST")],
    second: Annotated[Path, typer.Argument(metavar="SECOND")],
    inputs: InputsOption = None,
    dim: SizeOption = None,
    seed: SeedOption = 0,
    rtol: RtolOption = None,
    atol: AtolOption = None,
    outputs_only: Annotated[
        bool, typer.Option("--outputs-only", help="Leave out the inner values.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Also list the inner values that agree.")
    ] = False,
    form: FormatOption = Format.table,
) -> None:
    """Run two models and find the first value that differs. Exits with 1 if one does.

    Inputs that --inputs does not give are made from a seed.

    Example: onnxtyped compare before.onnx after.onnx --dim batch=1
    """
    if everything and outputs_only:
        raise OnnxError("pass either --all or --outputs-only, not both")
    feeds, dims = read_feeds(inputs), named_sizes(dim)
    a, b = map(opener(context).model, (first, second))
    with output.status("Comparing") as progress:
        result = ot.compare(
            a,
            b,
            feeds,
            rtol=rtol,
            atol=atol,
            dims=dims,
            seed=seed,
            outputs_only=outputs_only,
            progress=progress,
        )
    if form is Format.table:
        emit_comparison(result, everything=everything)
    else:
        output.emit_table(result.values, form)
    raise typer.Exit(int(bool(result)))
