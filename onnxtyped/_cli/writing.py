"""The options of the commands that write a model, and the writing itself."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from onnxtyped._cli import output
from onnxtyped._cli.reading import refuse_overwriting, refuse_side_file
from onnxtyped._files.formats import BINARY, BY_EXTENSION, chosen_format, format_at, suffix_of
from onnxtyped._files.ownership import identity, links
from onnxtyped._files.save import save
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="Where to write the result, in its extension's format."),
]
InPlaceOption = Annotated[bool, typer.Option("--in-place", help="Replace MODEL instead.")]
ExternalDataOption = Annotated[
    str | None,
    typer.Option("--external-data", metavar="NAME", help="Move weights to this side file."),
]
InlineOption = Annotated[bool, typer.Option("--inline", help="Move external data into the model.")]
OverwriteDataOption = Annotated[
    bool, typer.Option("--overwrite-data", help="Replace another model's side file.")
]


@contextmanager
def noted_warnings() -> Iterator[None]:
    """Prints the library's warnings as plain lines, once the block has succeeded."""
    with warnings.catch_warnings(record=True) as caught:
        yield
    for warning in caught:
        output.note(f"warning: {output.for_command_line(str(warning.message))}")


def writer(
    source: Path,
    target: Path | None,
    in_place: bool,
    external_data: str | None = None,
    inline: bool = False,
    overwrite_data: bool = False,
) -> Callable[[Model], None]:
    """The function that writes the result. Call this first, so that bad options fail early."""
    if (target is not None) == in_place:
        raise OnnxError("say where to write: pass either -o FILE or --in-place")
    if inline and external_data is not None:
        raise OnnxError("pass either --external-data or --inline, not both")
    path = target or source
    # In place, a file whose extension names no format of ours stays in the one that it has.
    is_kept = in_place and suffix_of(path) not in (*BINARY, *BY_EXTENSION)
    form = format_at(str(path)) if is_kept else chosen_format(None, str(path))

    def write(model: Model) -> None:
        # `save` protects the source, unless the result is a new model with none of its tensors.
        if identity(str(path)) not in map(identity, links(str(source))):
            refuse_side_file(source, path)
            if external_data:
                refuse_overwriting(source, path.parent / external_data)
        with noted_warnings(), output.progress("Writing"):
            save(
                model,
                path,
                external_data=external_data,
                inline=inline,
                overwrite_data=overwrite_data,
                format=form,
            )
        if external_data and not (path.parent / external_data).exists():
            output.note(f"no weight is large enough to move, so there is no {external_data}")
        output.note(f"wrote {path}")

    return write
