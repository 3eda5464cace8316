"""`simplify` and `convert`: the commands that run passes."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

import onnxtyped as ot
from onnxtyped._cli import comparing, output, writing
from onnxtyped._cli.comparing import AtolOption, InputsOption, RtolOption
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import (
    DimOption,
    ModelArgument,
    named_sizes,
    opener,
    set_dim,
    split_at_commas,
)
from onnxtyped._cli.tally import before_and_after, tally
from onnxtyped._cli.verifying import (
    Verification,
    VerifyDimOption,
    VerifyOption,
    explained,
    verification,
    verify_result,
)
from onnxtyped._operators.choosing import chosen_nodes
from onnxtyped._passes.report import Report
from onnxtyped._passes.simplify.steps import STEPS, steps_named
from onnxtyped._support.progress import Progress
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError, OnnxError

_Stage: TypeAlias = tuple[str, Callable[[Model, Progress], Report]]
"""A pass, with its title."""

KeepOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NODE", help="Keep this node, module or glob as it is. Repeatable."),
]
KeepOpOption = Annotated[
    list[str] | None, typer.Option(metavar="OP", help="Keep this operator as it is. Repeatable.")
]


class WeightType(StrEnum):
    int8 = "int8"
    int4 = "int4"


_QUANTISED_RTOLS = {WeightType.int8: 0.3, WeightType.int4: 0.75}
"""For the worst element, which is off by several times the mean. From 1 on, zeros would pass."""


def _apply(
    path: Path,
    model: Model,
    sizes: Mapping[str, int],
    stages: Sequence[_Stage],
    trial: Verification | None,
    form: Format,
) -> None:
    original, before = model.copy() if trial else model, tally(model)
    for name, size in sizes.items():
        if trial and trial.dims.get(name, size) != size:
            raise OnnxError(f"--dim and --verify-dim give {quote(name)} different sizes")
        with explained(f"{path}: "):
            set_dim(model, name, size)
    reports = []
    for title, run in stages:
        with explained(f"{path}: "), writing.noted_warnings(), output.status(title) as progress:
            reports.append((title, run(model, progress)))
    output.emit_table(before_and_after(before, tally(model), form), form)
    for title, report in reports if form is Format.table else ():
        output.heading(title)
        for line in ["  nothing changed"] * (not report) + str(report).split("\n")[1:]:
            output.emit(line)
    if trial:
        verify_result(original, model, trial, form)
    for name, size in sizes.items():
        output.note(f"the result takes only {name}={size}")


def simplify(
    context: typer.Context,
    path: ModelArgument,
    target: writing.OutputOption = None,
    in_place: writing.InPlaceOption = False,
    dim: DimOption = None,
    fuse: Annotated[
        bool,
        typer.Option(
            "--fuse",
            help="Turn GELU and layer and RMS normalisation into one node each. "
            "This raises the opset as far as they need.",
        ),
    ] = False,
    max_opset: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="With --fuse, raise the opset no further than N."),
    ] = None,
    keep: KeepOption = None,
    keep_op: KeepOpOption = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(metavar="STEP", help=f"Leave out a step: {', '.join(STEPS)}. Repeatable."),
    ] = None,
    verify: VerifyOption = False,
    inputs: InputsOption = None,
    verify_dim: VerifyDimOption = None,
    rtol: RtolOption = None,
    atol: AtolOption = None,
    external_data: writing.ExternalDataOption = None,
    shard_size: writing.ShardSizeOption = None,
    inline: writing.InlineOption = False,
    overwrite_data: writing.OverwriteDataOption = False,
    form: FormatOption = Format.table,
) -> None:
    """Make a model smaller without changing its answers.

    Example: onnxtyped simplify model.onnx -o small.onnx --verify
    """
    write = writing.writer(
        path, target, in_place, external_data, inline, overwrite_data, shard_size
    )
    trial = verification(verify, inputs, verify_dim, rtol, atol)
    if max_opset is not None and not fuse:
        raise OnnxError("--max-opset only limits --fuse; add that, or use `onnxtyped convert`")
    skipped = steps_named(split_at_commas(skip) or ())
    model = opener(context).model(path)
    with explained(f"{path}: "):
        chosen = {id(entry.message) for entry in chosen_nodes(model, _kept(model, keep, keep_op))}
    # By their outputs, which outlast a change of opset, and unlike labels do not shift.
    kept = [v for n in model.walk() if id(n.proto) in chosen for v in n.outputs if v]
    simplifying = partial(ot.passes.simplify, keep=kept, skip=skipped)
    stages: list[_Stage] = [("Simplifying", lambda model, show: simplifying(model, progress=show))]
    if fuse:
        fusing = partial(ot.passes.fuse, max_opset=max_opset, keep=kept)
        stages.append(("Fusing", lambda model, show: fusing(model, progress=show)))
        stages.append(("Simplifying again", stages[0][1]))  # a newer opset brings Constant nodes
    _apply(path, model, named_sizes(dim), stages, trial, form)
    write(model)


def _kept(model: Model, keep: list[str] | None, keep_op: list[str] | None) -> list["str | ot.Node"]:
    found: list[str | ot.Node] = [*(keep or ())]
    for op_type in split_at_commas(keep_op) or ():
        if not (nodes := model.select(op=op_type)):
            hint = suggestion(op_type, sorted({node.op_type for node in model.walk()}))
            raise EditError(f"there is no {quote(op_type)} node{hint}")
        found += nodes
    return found


def _retarget(model: Model, runtime: str) -> Report:
    """An error is printed as one line, so its causes come before it."""
    try:
        return ot.passes.retarget(model, runtime)
    except EditError as error:
        heading, *causes = str(error).split("\n  ")
        for cause in causes:
            output.note(cause)
        raise EditError(heading.rstrip(":") + "; the causes are above" * bool(causes)) from None


def convert(
    context: typer.Context,
    path: ModelArgument,
    target: writing.OutputOption = None,
    in_place: writing.InPlaceOption = False,
    dim: DimOption = None,
    inline_functions: Annotated[
        bool, typer.Option("--inline-functions", help="Replace calls by their functions' nodes.")
    ] = False,
    inline_function: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Likewise for this function or glob alone. Repeatable."),
    ] = None,
    outline: Annotated[
        bool, typer.Option("--outline", help="Replace repeated blocks by calls of functions.")
    ] = False,
    opset: Annotated[int | None, typer.Option(metavar="N", help="Convert to this opset.")] = None,
    runtime: Annotated[
        str | None,
        typer.Option(
            "--target",
            metavar="TARGET",
            help="Last, make it load in this runtime: onnxruntime==1.17, or a TOML file.",
        ),
    ] = None,
    float16: Annotated[bool, typer.Option("--float16", help="Convert float32 to float16.")] = False,
    float16_io: Annotated[
        bool, typer.Option("--float16-io", help="Like --float16, for inputs and outputs too.")
    ] = False,
    bfloat16: Annotated[
        bool, typer.Option("--bfloat16", help="Convert float32 to bfloat16.")
    ] = False,
    bfloat16_io: Annotated[
        bool, typer.Option("--bfloat16-io", help="Like --bfloat16, for inputs and outputs too.")
    ] = False,
    float32: Annotated[
        bool, typer.Option("--float32", help="Convert float16 and bfloat16 to float32.")
    ] = False,
    samples: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE.npz", help="Keep in float32 what these inputs need. Repeatable."
        ),
    ] = None,
    weights: Annotated[
        WeightType | None, typer.Option(help="Quantise the weights to 8 or 4 bits.")
    ] = None,
    block: Annotated[
        int | None, typer.Option(metavar="N", help="How many quantised values share a scale.")
    ] = None,
    keep: KeepOption = None,
    keep_op: KeepOpOption = None,
    verify: VerifyOption = False,
    inputs: InputsOption = None,
    verify_dim: VerifyDimOption = None,
    rtol: RtolOption = None,
    atol: AtolOption = None,
    external_data: writing.ExternalDataOption = None,
    shard_size: writing.ShardSizeOption = None,
    inline: writing.InlineOption = False,
    overwrite_data: writing.OverwriteDataOption = False,
    form: FormatOption = Format.table,
) -> None:
    """Inline a model's functions, change its opset or its floats' type, quantise or outline it.

    They are done in that order. With none of them, only the file's format or storage changes.

    Example: onnxtyped convert model.onnx --opset 21 --float16 -o half.onnx --verify
    """
    write = writing.writer(
        path, target, in_place, external_data, inline, overwrite_data, shard_size
    )
    if verify and weights and rtol is None:
        rtol = _QUANTISED_RTOLS[weights]
    trial = verification(verify, inputs, verify_dim, rtol, atol)

    to_float16, to_bfloat16 = float16 or float16_io, bfloat16 or bfloat16_io
    if to_float16 + to_bfloat16 + float32 > 1:
        raise OnnxError("give only one of --float16, --bfloat16 and --float32")
    if samples and not (to_float16 or to_bfloat16):
        raise OnnxError("--samples says what stays in float32; add --float16")
    if (keep or keep_op) and not (to_float16 or to_bfloat16 or weights):
        raise OnnxError("--keep and --keep-op say what stays as it is; add --float16 or --weights")
    if block is not None and not weights:
        raise OnnxError("--block says how weights are quantised; add --weights")
    feeds = list(map(comparing.read_feeds, samples or ()))

    kept = partial(_kept, keep=keep, keep_op=keep_op)

    def quantize(model: Model, show: Progress) -> Report:
        bits = 4 if weights is WeightType.int4 else 8
        return ot.passes.quantize_weights(
            model, bits=bits, block=block, keep=kept(model), progress=show
        )

    def narrow(model: Model, show: Progress) -> Report:
        run = ot.passes.to_float16 if to_float16 else ot.passes.to_bfloat16
        keep_io = not (float16_io or bfloat16_io)
        return run(model, keep_io=keep_io, keep=kept(model), samples=feeds, progress=show)

    def widen(model: Model, show: Progress) -> Report:
        return ot.passes.to_float32(model, progress=show)

    stages: list[_Stage] = []
    if inline_functions and inline_function:
        raise OnnxError("--inline-functions takes all of them; drop it, or --inline-function")
    if inline_functions or inline_function:
        inlining = partial(ot.passes.inline_functions, only=inline_function or None)
        stages.append(("Inlining functions", lambda model, _: inlining(model)))
    if opset is not None:
        title = f"Converting to opset {opset}"
        stages.append((title, lambda model, _: ot.passes.set_opset(model, opset)))
    if to_float16 or to_bfloat16:
        stages.append((f"Converting to {'float16' if to_float16 else 'bfloat16'}", narrow))
    elif float32:
        stages.append(("Converting to float32", widen))
    if weights:
        stages.append(("Quantising", quantize))
    if outline:
        stages.append(("Outlining", lambda model, _: ot.passes.outline(model)))
    model = opener(context).model(path)
    if runtime is not None:
        from onnxtyped._check.targets.runtimes import resolve

        name = resolve(runtime).name  # a bad target fails before any work
        stages.append((f"Fitting {name}", lambda model, _: _retarget(model, runtime)))
    _apply(path, model, named_sizes(dim), stages, trial, form)
    if inline and model.functions:
        output.note(
            "--inline is for external data; to inline the functions, pass --inline-functions"
        )
    write(model)
