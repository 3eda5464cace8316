"""`run` and `profile`: the commands that run one model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

import onnxtyped as ot
from onnxtyped._cli import output
from onnxtyped._cli.comparing import SeedOption, SizeOption, read_feeds
from onnxtyped._cli.cost import GroupBy
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import (
    ModelArgument,
    ModuleOption,
    NameOption,
    OpOption,
    named_sizes,
    opener,
    refuse_overwriting,
    split_at_commas,
)
from onnxtyped._cli.show import brief, show_data
from onnxtyped._files import formats
from onnxtyped._files.load import load_data
from onnxtyped._files.locking import replacing
from onnxtyped._support.table import Table
from onnxtyped._support.text import counted, listing, printable, quote, suggestion
from onnxtyped._tensors.containers import Data
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

FeedsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--inputs",
        "--input",
        "-i",
        metavar="[NAME=]FILE",
        help="Inputs in .npz, or one in .npy or .pb. Repeatable. The rest are made up.",
    ),
]

_ARCHIVES = (".npz", ".safetensors")


def _read_array(path: Path) -> object:
    import numpy as np

    try:
        with path.open("rb") as file:
            return np.lib.format.read_array(file)
    except (ValueError, EOFError) as error:
        raise OnnxError(f"{path}: {error}; write the input with np.save(FILE, array)") from None


def _sources(model: Model, given: Sequence[str] | None) -> list[tuple[str, Path]]:
    """Both a name and a path may hold `=`."""
    names, sources = sorted(model.graph.inputs.keys(), key=len, reverse=True), []
    for text in given or ():
        name = next((name for name in names if text.startswith(f"{name}=")), "")
        if not name and "=" in text and Path(text.partition("=")[2]).is_file():
            name = "" if Path(text).exists() else text.partition("=")[0]
            if name:
                raise OnnxError(
                    f"the model has no input named {quote(name)}{suggestion(name, names)}"
                )
        sources.append((name, Path(text[len(name) + bool(name) :])))
    return sources


def _feeds(
    context: typer.Context, model: Model, sources: Sequence[tuple[str, Path]]
) -> dict[str, object]:
    """A lone value is for the input that it or its file is named after, or else for the next."""
    feeds: dict[str, object] = {}
    inputs, files = model.graph.inputs, opener(context)

    def put(name: str, value: object, path: Path) -> None:
        if name in feeds:
            raise OnnxError(f"{path}: the input {quote(name)} is given twice")
        feeds[name] = value

    def read(path: Path, name: str) -> Any:
        if formats.suffix_of(path) == ".npy":
            return _read_array(path)
        declared = inputs[name].type if name else None
        return load_data(path, declared, allow_dirs=files.allow_dirs, limits=files.limits)

    unnamed = []
    for name, path in sources:
        if formats.suffix_of(path) == ".npz":
            arrays = read_feeds(path)
            if name and name not in arrays and len(arrays) != 1:
                raise OnnxError(f"{path}: it has no array named {quote(name)}")
            chosen = {name: arrays.get(name, *list(arrays.values())[:1])} if name else arrays
            for key, value in chosen.items():
                put(key, value, path)
            continue
        name = name or (path.stem if path.stem in inputs else "")
        if not name and all(isinstance(each.type, ot.TensorType) for each in inputs):
            name = getattr(read(path, ""), "name", "")
        if name in inputs:
            put(name, read(path, name), path)
        else:
            unnamed.append(path)
    left = [value.name for value in model.inputs if value.name not in feeds]
    if unnamed and len(unnamed) != len(left):
        raise OnnxError(
            f"{unnamed[0]}: say which input it is, as NAME=FILE; "
            f"those not yet given are: {listing(map(quote, left)) or 'none'}"
        )
    feeds |= {name: read(path, name) for name, path in zip(left, unnamed, strict=False)}
    if made := left[len(unnamed) :]:
        output.note(f"made up {listing(map(quote, made))}; give real inputs with --inputs")
    return feeds


def _write(results: Mapping[str, Data], path: Path) -> None:
    suffix = formats.suffix_of(path)
    tensors = {name: data for name, data in results.items() if isinstance(data, Tensor)}
    if suffix not in (".npy", *_ARCHIVES):
        ot.save(next(iter(results.values())), path)
    elif other := next((name for name in results if name not in tensors), None):
        raise OnnxError(
            f"{path}: {suffix} holds only tensors, and {quote(other)} is none; "
            "choose it with --value, and write it as .pb"
        )
    elif suffix == ".npy":
        from onnxtyped._export import write_npy

        with replacing(path) as file:
            write_npy(file, *next(iter(tensors.items())))
    else:
        for name, member in ot.export_weights(tensors, path).items():
            if name != member:
                output.note(f"{quote(name)} is stored as {quote(member)}")
    output.note(f"wrote {listing(map(quote, results))} to {path}")


def run(
    context: typer.Context,
    path: ModelArgument,
    inputs: FeedsOption = None,
    value: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Also give this inner value. Repeatable."),
    ] = None,
    target: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="Write .npz or .safetensors, or one value as .npy or .pb."
        ),
    ] = None,
    dim: SizeOption = None,
    seed: SeedOption = 0,
) -> None:
    """Run a model on onnxruntime, and print or write its outputs.

    Example: onnxtyped run model.onnx --inputs feeds.npz --value hidden -o results.npz
    """
    model = opener(context).model(path)
    sources = _sources(model, inputs)
    names = list(dict.fromkeys([*model.outputs.keys(), *(value or ())]))
    if target:
        refuse_overwriting(path, target)
        if target.exists() and any(target.samefile(source) for _, source in sources):
            raise OnnxError(f"{target}: that holds the inputs; choose another output")
        if formats.suffix_of(target) not in _ARCHIVES:
            fitting = (".npz", ".npy", ".safetensors", ".pb", ".json", ".textproto", ".txtpb")
            if formats.suffix_of(target) not in fitting:
                raise OnnxError(f"{target}: the name must end in one of {', '.join(fitting)}")
            if len(names := list(dict.fromkeys(value or names))) != 1:
                raise OnnxError(
                    f"{target}: that holds one value, and there are {len(names):,}; "
                    "choose one with --value, or end the name in .npz"
                )
    feeds = _feeds(context, model, sources)
    with output.status("Running"):
        found = ot.run(model, feeds, values=value or (), dims=named_sizes(dim), seed=seed)
    results = {name: ot.from_python(found[name], name=name if target else "") for name in names}
    if target:
        _write(results, target)
        return
    for name, data in results.items():
        output.heading(printable(name if isinstance(data, Tensor) else f"{name}: {brief(data)}"))
        show_data(data, "  ")


def profile(
    context: typer.Context,
    path: ModelArgument,
    inputs: FeedsOption = None,
    by: Annotated[GroupBy, typer.Option(help="What a row stands for.")] = GroupBy.node,
    depth: Annotated[
        int | None, typer.Option(min=1, help="With --by module, keep so many levels.")
    ] = None,
    op: OpOption = None,
    name: NameOption = None,
    module: ModuleOption = None,
    top: Annotated[int, typer.Option(min=1, help="Print so many of the slowest rows.")] = 20,
    everything: Annotated[
        bool, typer.Option("--all", help="Print every row, in running order.")
    ] = False,
    dim: SizeOption = None,
    seed: SeedOption = 0,
    form: FormatOption = Format.table,
) -> None:
    """Find what is slow, and where NaN or infinity comes from.

    It runs the model on onnxruntime, and gives the time and the range of each node. Other formats
    than the table have every row.

    Example: onnxtyped profile model.onnx --inputs feeds.npz --by module --depth 2
    """
    model = opener(context).model(path)
    feeds = _feeds(context, model, _sources(model, inputs))
    grouping: Any = by.value
    with output.status("Profiling"):
        table = ot.tables.profile(
            model,
            feeds,
            by=grouping,
            depth=depth,
            dims=named_sizes(dim),
            seed=seed,
            op=split_at_commas(op),
            name=name,
            module=module,
        )
    if form is not Format.table:
        output.emit_table(table, form)
        for line in table.verdict.split("\n") if table.first else ():
            output.note(line)
        return
    rows = list(table) if everything else sorted(table, key=lambda row: -row.seconds)[:top]
    output.emit_table(Table(ot.tables.ProfileRow, rows))
    if len(rows) < len(table):
        output.emit(f"… and {counted(len(table) - len(rows), 'quicker row')}; --all prints them")
    output.emit(f"\n{sum(row.seconds for row in table) * 1000:,.3f} ms in all")
    for line in table.verdict.split("\n"):
        output.emit_wrapped(line)
