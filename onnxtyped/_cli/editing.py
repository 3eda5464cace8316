"""`edit`."""

import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tokenize import TokenError
from typing import Annotated, Any

import typer

import onnxtyped as ot
from onnxtyped._bind.drift import split_dims
from onnxtyped._cli import output, writing
from onnxtyped._cli.reading import ModelArgument, Opener, nodes_called, opener, set_dim
from onnxtyped._support.text import counted, listing, quote, suggestion

Many = list[str] | None


def _many(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help)


def _pairs(flag: str, given: Many, *, in_key: bool = True) -> dict[str, str]:
    """`KEY=VALUE` options. `in_key` says on which side a second `=` belongs."""
    pairs = {}
    for text in given or ():
        key, equals, value = text.rpartition("=") if in_key else text.partition("=")
        if not (key and equals) or key in pairs:
            cause = "is given twice" if key in pairs else "needs the form NAME=VALUE"
            raise ot.OnnxError(f"{flag} {quote(text)} {cause}")
        pairs[key] = value
    return pairs


def _dim(text: str) -> ot.Dim:
    text = text.strip()
    if text in ("?", "-1", "None"):
        return None
    if re.fullmatch(r"[0-9]{1,19}", text):
        return int(text)
    if re.fullmatch(r"'[^'\\]*'|\"[^\"\\]*\"", text):  # as `show` quotes an odd name
        return text[1:-1]
    if not re.match(r"[^\W\d]|[0-9]+ ?[*+] ?[^\W\d]|\(.*\)", text) or re.search(
        r" [0-9]+ [0-9]|\[", text
    ):
        raise ot.OnnxError(
            f"{quote(text)} is not a dimension; use a size, a name, or ? for unknown"
        )
    return text


def _axis(text: str) -> int:
    if not re.fullmatch(r"\s*-?[0-9]{1,3}\s*", text):
        raise ot.OnnxError(f"{quote(text)} is not the number of an axis")
    return int(text)


def _shape(text: str) -> tuple[ot.Dim, ...]:
    inner = text.strip()
    if inner[:1] + inner[-1:] in ("[]", "()"):
        inner = inner[1:-1].strip()
    parts = split_dims(inner.removesuffix(","))
    if len(parts) == 1 and "," not in inner:
        parts = re.split(r"(?<=[\d?])[x×]|[x×](?=[\d?]+(?:[x×]|$))", inner)
    return tuple(map(_dim, parts)) if inner else ()


def _type(text: str) -> ot.TensorType:
    found = re.fullmatch(r"\s*(\w+)\s*(\[.*\])\s*", text)
    if not found or found[1].upper() not in ot.DataType.__members__:
        raise ot.OnnxError(f"{quote(text)} is not a type; write it like FLOAT[batch,3,224,224]")
    return ot.TensorType(ot.DataType[found[1].upper()], _shape(found[2]))


def _replace_weight(model: ot.Model, name: str, file: Path, options: Opener) -> None:
    import numpy as np

    with file.open("rb") as stream:
        is_npy = stream.read(6) == np.lib.format.MAGIC_PREFIX
    try:
        read = partial(ot.load_tensor, allow_dirs=options.allow_dirs, limits=options.limits)
        array = np.load(file, allow_pickle=False) if is_npy else read(file)
    except ot.errors.WrongFileError:
        raise ot.OnnxError(f"{file}: this is not a .npy array or a .pb tensor") from None
    # numpy reads the header as Python, and allocates whatever that declares.
    except (ValueError, TypeError, SyntaxError, TokenError, MemoryError, OverflowError):
        raise ot.OnnxError(f"{file}: this is not a whole .npy array of plain values") from None
    ot.edit.replace_weight(model, name, array)


def _load_weights(model: ot.Model, file: Path, renamed: Many, skipped: Many) -> None:
    rename = {**_pairs("--weights-as", renamed), **dict.fromkeys(skipped or ())}
    with output.status("Loading weights") as show:
        loaded = ot.edit.load_weights(model, file, rename=rename, progress=lambda n: show(quote(n)))
    for line in str(loaded).split("\n"):
        output.note(line)


def _remove(model: ot.Model, wanted: list[str]) -> None:
    if "" in wanted:  # as from an unset shell variable; it would match every unnamed node
        raise ot.OnnxError("--bypass needs a node's name, but it is empty")
    nodes = []
    for name in dict.fromkeys(wanted):
        if not (found := nodes_called(model, name)):
            hint = suggestion(name, (node.name for node in model.graph.walk()))
            raise ot.OnnxError(f"there is no node named {quote(name)}{hint}")
        nodes += found
    ot.edit.remove_nodes(model, nodes, reconnect=True)


def _set_shapes(model: ot.Model, given: dict[str, str]) -> list[str]:
    """What to say if the edit succeeds. A node that stops a fixed size refuses it instead."""
    shapes = {}
    for name, text in given.items():
        if re.match(r"\s*\w+\[", text):  # a whole type, as `nodes` prints it
            if any(v.name == name and v.dtype != _type(text).dtype for v in model.inputs):
                raise ot.OnnxError(f"--shape cannot change the element type of {quote(name)}")
            text = text[text.index("[") :]
        shapes[name] = _shape(text)
    change = ot.edit.set_shape(model, shapes)
    notes = [f"dropped stale dimensions of {listing(map(quote, change.dropped), 3)}"]
    notes *= bool(change.dropped)
    if change.pinned and not all(isinstance(dim, int) for dims in shapes.values() for dim in dims):
        notes += [f"warning: still holds the old size: {pin}" for pin in change.pinned]
        notes.append("--dynamic NAME rewrites such nodes")
    return notes


def edit(
    context: typer.Context,
    path: ModelArgument,
    target: writing.OutputOption = None,
    in_place: writing.InPlaceOption = False,
    strip: Annotated[
        bool,
        typer.Option("--strip", help="Remove doc strings and stack traces, which hold file paths."),
    ] = False,
    doc: Annotated[str | None, typer.Option(help="Set the doc string.")] = None,
    metadata: Annotated[Many, _many("--metadata", "KEY=VALUE", "Set a metadata entry.")] = None,
    remove_metadata: Annotated[Many, _many("--remove-metadata", "KEY", "Remove one.")] = None,
    sort: Annotated[bool, typer.Option("--sort", help="Sort the nodes topologically.")] = False,
    weight: Annotated[
        Many, _many("--weight", "NAME=FILE", "Replace a weight from a .npy or .pb.")
    ] = None,
    weights_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Load a .safetensors or .npz checkpoint.")
    ] = None,
    weights_as: Annotated[
        Many, _many("--weights-as", "OLD=NEW", "Load a name of it, or a prefix., as another.")
    ] = None,
    weights_skip: Annotated[
        Many, _many("--weights-skip", "NAME", "Skip a name of it, or a prefix.")
    ] = None,
    redirect: Annotated[
        Many, _many("--redirect", "OLD=NEW", "Make OLD's readers read NEW.")
    ] = None,
    bypass: Annotated[
        Many, _many("--bypass", "NODE", "Remove a node and join its neighbours.")
    ] = None,
    starts: Annotated[Many, _many("--from", "VALUE", "Extract the part that starts here.")] = None,
    ends: Annotated[Many, _many("--to", "VALUE", "Extract the part that ends here.")] = None,
    expose: Annotated[
        Many, _many("--expose", "VALUE", "Add an inner value to the outputs.")
    ] = None,
    types: Annotated[Many, _many("--type", "VALUE=FLOAT[1,n]", "The type of such a value.")] = None,
    shape: Annotated[Many, _many("--shape", "INPUT=n,3,?", "Set an input's shape.")] = None,
    dim: Annotated[
        Many, _many("--dim", "NAME=SIZE", "Fix a named dimension, or free it with ?.")
    ] = None,
    dynamic: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Free the fixed batch, or the --axis, under this name."),
    ] = None,
    axis: Annotated[Many, _many("--axis", "INPUT=2", "The axis for --dynamic, if not 0.")] = None,
    rename: Annotated[Many, _many("--rename", "OLD=NEW", "Rename a value.")] = None,
    prune: Annotated[bool, typer.Option("--prune", help="Remove what no output needs.")] = False,
    infer_shapes: Annotated[
        bool, typer.Option("--infer-shapes", help="Declare every value's type and shape.")
    ] = False,
    external_data: writing.ExternalDataOption = None,
    shard_size: writing.ShardSizeOption = None,
    inline: writing.InlineOption = False,
    overwrite_data: writing.OverwriteDataOption = False,
) -> None:
    """Change a model and write it. Edits apply in the order listed, and most can be repeated.

    Example: onnxtyped edit model.onnx --shape x=batch,3,224,224 --rename x=image -o new.onnx
    """
    write = writing.writer(
        path, target, in_place, external_data, inline, overwrite_data, shard_size
    )
    model = opener(context).model(path)
    if strip:
        output.note(str(ot.edit.strip(model)))
    if doc is not None:
        model.doc_string = doc
    model.metadata.update(_pairs("--metadata", metadata, in_key=False))
    for key in remove_metadata or ():
        if model.metadata.pop(key, None) is None:
            raise ot.OnnxError(
                f"{path}: there is no metadata key {quote(key)}{suggestion(key, model.metadata)}"
            )
    declared = {name: _type(text) for name, text in _pairs("--type", types).items()}
    for name in declared.keys() - {*(starts or ()), *(ends or ()), *(expose or ())}:
        raise ot.OnnxError(f"--type is for a value of --from, --to or --expose, not {quote(name)}")
    with writing.noted_warnings(), ExitStack() as together:  # one edit may need the next
        together.enter_context(ot.edit.transaction(model))
        if sort:
            ot.edit.sort(model)
        for name, file in _pairs("--weight", weight).items():
            _replace_weight(model, name, Path(file), opener(context))
        if weights_from:
            _load_weights(model, weights_from, weights_as, weights_skip)
        elif weights_as or weights_skip:
            raise ot.OnnxError("--weights-as and --weights-skip need --weights-from")
        for old, new in _pairs("--redirect", redirect).items():
            ot.edit.redirect(model, old, new)
        if bypass:
            _remove(model, bypass)
        if starts or ends:
            model = ot.edit.extract(
                model, inputs=starts or None, outputs=ends or None, types=declared
            )
            together.close()
            together.enter_context(ot.edit.transaction(model))
        if expose:
            ot.edit.expose(model, *expose, types=declared)
        notes = _set_shapes(model, _pairs("--shape", shape)) if shape else []
        for name, text in _pairs("--dim", dim).items():
            set_dim(model, name, _dim(text))
    if axis and dynamic is None:
        raise ot.OnnxError("--axis says which axis --dynamic frees, so it needs --dynamic NAME")
    if dynamic is not None:
        axes = {name: _axis(text) for name, text in _pairs("--axis", axis).items()}
        ot.edit.make_dynamic(model, dynamic, axes or None)
    for note in notes:
        output.note(note)
    if rename:
        ot.edit.rename(model, _pairs("--rename", rename))
    if prune:
        pruned = ot.edit.prune(model)
        output.note(
            f"pruned {counted(pruned.nodes, 'node')} and {counted(pruned.weights, 'weight')}"
        )
    if infer_shapes:
        model = ot.infer_shapes(model)
    write(model)
