"""`source`."""

from pathlib import Path
from typing import Annotated

import typer

from onnxtyped._cli import output
from onnxtyped._cli.reading import ModelArgument, opener, refuse_overwriting


def source(
    context: typer.Context,
    path: ModelArgument,
    target: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .py file. Large tensors go in a file beside it."),
    ] = None,
) -> None:
    """Write a model as typed Python that builds it. Without -o, only print that.

    Example: onnxtyped source model.onnx -o net.py
    """
    from onnxtyped._source.files import write
    from onnxtyped._source.module import source_of

    if target is None:
        output.emit(source_of(opener(context).model(path)).text)
        return
    refuse_overwriting(path, target)
    side = write(opener(context).model(path), target)
    output.note(f"wrote {target}" + f" and {side}" * bool(side))
