"""The options of the commands that write a model, and the writing itself."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from onnxtyped._cli import output
from onnxtyped._cli.reading import refuse_overwriting, refuse_side_file
from onnxtyped._files.formats import BINARY, BY_EXTENSION, chosen_format, format_at, suffix_of
from onnxtyped._files.opening import UNLIMITED
from onnxtyped._files.ownership import identity, links, locations_in
from onnxtyped._files.save import save
from onnxtyped._files.shards import is_shard
from onnxtyped._support.text import counted, quote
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
ShardSizeOption = Annotated[
    str | None,
    typer.Option(metavar="SIZE", help="Move weights to side files of at most this size, as 2GB."),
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


def _bytes(text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]{1,9})?) ?(?:([KMGT])(I?))?B?", text.upper())
    unit = (1024 if found[3] else 1000) ** " KMGT".index(found[2] or " ") if found else 0
    if not (found and (size := int(Fraction(found[1]) * unit))):
        raise OnnxError(f"--shard-size {quote(text)} is not a size; write it like 2GB or 500MiB")
    return size


def writer(
    source: Path,
    target: Path | None,
    in_place: bool,
    external_data: str | None = None,
    inline: bool = False,
    overwrite_data: bool = False,
    shard_size: str | None = None,
) -> Callable[[Model], None]:
    """The function that writes the result. Call this first, so that bad options fail early."""
    if (target is not None) == in_place:
        raise OnnxError("say where to write: pass either -o FILE or --in-place")
    for flag, value in (("--external-data", external_data), ("--shard-size", shard_size)):
        if inline and value is not None:
            raise OnnxError(f"pass either {flag} or --inline, not both")
    most = None if shard_size is None else _bytes(shard_size)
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
        with noted_warnings(), output.status("Writing"):
            save(
                model,
                path,
                external_data=external_data,
                inline=inline,
                shard_size=most,
                overwrite_data=overwrite_data,
                format=form,
            )
        sides = locations_in(str(path), UNLIMITED) if external_data or most else None
        if sides is not None and not sides:
            name = external_data or "side file"
            output.note(f"no weight is large enough to move, so there is no {name}")
        shards = sum(map(is_shard, sides or ()))
        output.note(f"wrote {path}" + f" and {counted(shards, 'shard')}" * bool(shards))

    return write
