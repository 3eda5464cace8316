"""The program: its commands, its shared options, and how it reports errors."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from onnxtyped._cli import (
    comparing,
    converting,
    cost,
    demo,
    editing,
    judging,
    listing,
    output,
    pictures,
    running,
    show,
    source,
)
from onnxtyped._cli.reading import Opener
from onnxtyped._support.depth import bounded_depth
from onnxtyped._version import __version__
from onnxtyped._wire.limits import DEFAULT_LIMITS, Limits

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(show.show, listing.nodes, listing.weights, cost.cost, listing.dump),
    *(pictures.plot, pictures.graph, pictures.view),
    source.source,
    *(running.run, running.profile),
    *(editing.edit, converting.simplify, converting.convert),
    *(judging.check, judging.diff, comparing.compare, judging.verify, judging.bind, demo.demo),
):
    app.command(
        short_help=(command.__doc__ or "").partition("\n")[0].partition(". ")[0].rstrip(".") + "."
    )(command)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        output.emit(f"onnxtyped {__version__}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    allow_dir: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="Also read external data from this folder."),
    ] = None,
    max_depth: Annotated[
        int, typer.Option(min=0, help="Limit on nested messages.")
    ] = DEFAULT_LIMITS.depth,
    max_messages: Annotated[
        int, typer.Option(min=0, help="Limit on messages in a file.")
    ] = DEFAULT_LIMITS.messages,
    max_dense_bytes: Annotated[
        int, typer.Option(min=0, help="Limit on an expanded sparse tensor.")
    ] = DEFAULT_LIMITS.dense_bytes,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Open, inspect, edit and write ONNX models and test data.

    Example: onnxtyped show model.onnx
    """
    limits = Limits(depth=max_depth, messages=max_messages, dense_bytes=max_dense_bytes)
    context.obj = Opener(allow_dir or [], limits)


def main() -> None:
    """Exits with 0, with 1 on a finding, or with 2 after one message on stderr."""
    gc.set_threshold(200_000)  # a model is many objects and no cycles, so scans find nothing
    gc.freeze()  # nor need the last one, at exit, look at what was imported
    output.prepare_streams()
    try:
        with bounded_depth():
            app(prog_name="onnxtyped")
    except output.FAILURES as error:
        output.complain(error)
        sys.exit(2)
