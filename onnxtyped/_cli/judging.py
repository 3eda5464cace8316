"""`check`, `diff`, `verify` and `bind`: the commands that exit with 1 on a finding."""

import dataclasses
import re
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import onnxtyped as ot
from onnxtyped._cli import output
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import ModelArgument, Opener, opener, refuse_overwriting
from onnxtyped._files.formats import refuse_misleading
from onnxtyped._files.locking import replacing
from onnxtyped._support.extras import require
from onnxtyped._support.table import Table, column
from onnxtyped._support.text import counted, printable
from onnxtyped.errors import OnnxError, TargetError

_COLOURS = {"error": "1;31", "warning": "1;33"}

Rtol = Annotated[float, typer.Option(min=0, help="Relative tolerance for floats.")]
Atol = Annotated[float, typer.Option(min=0, help="Absolute tolerance for floats.")]


@dataclasses.dataclass(frozen=True)
class _FileProblem:
    """A row of `check` on several files."""

    file: str = column()
    severity: str = column()
    where: str = column()
    message: str = column()


def _emit_problems(path: Path, problems: "list[ot.Problem]") -> None:
    for problem in problems:
        severity = output.styled(problem.severity, _COLOURS[problem.severity])
        output.emit(f"{severity}: {problem.where}")
        output.emit_wrapped(output.for_command_line(problem.message), "  ")
    counts = Counter(problem.severity for problem in problems)
    verdict = ", ".join(counted(count, severity) for severity, count in sorted(counts.items()))
    output.emit(f"{printable(str(path))}: {verdict or 'no problems'}")


def check(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="MODEL...", help="Binary or text.")],
    errors_only: Annotated[bool, typer.Option("--errors-only", help="Ignore warnings.")] = False,
    form: FormatOption = Format.table,
    no_shapes: Annotated[
        bool, typer.Option("--no-shapes", help="Infer no types or shapes, which is faster.")
    ] = False,
    target: Annotated[
        str | None,
        typer.Option(help="A runtime that must load it: onnxruntime==1.17, or a TOML file."),
    ] = None,
) -> None:
    """List every problem in some models. Exits with 1 if there is any.

    A file that cannot be read does not stop the others, and makes the exit code 2.

    Example: onnxtyped check models/*.onnx --target onnxruntime==1.17
    """
    rows, failed, unread = list[_FileProblem](), 0, 0
    for path in paths:
        try:
            with output.progress("Checking"), opener(context).model(path) as model:
                found = ot.check(model, shapes=not no_shapes, target=target)
        except output.FAILURES as error:
            if len(paths) == 1 or isinstance(error, TargetError):
                raise
            rows.append(_FileProblem(str(path), "error", "file", output.complain(error)))
            unread += 1
            continue
        problems = [each for each in found if each.severity == "error" or not errors_only]
        rows += [_FileProblem(str(path), p.severity, p.where, p.message) for p in problems]
        failed += bool(problems)
        if form is Format.table:
            _emit_problems(path, problems)
    if form is not Format.table:
        output.emit_table(Table(_FileProblem, rows, omit=["file"] * (len(paths) == 1)), form)
    elif len(paths) > 1:
        rest = f", {unread:,} could not be read" * bool(unread)
        output.emit(f"\n{counted(len(paths), 'file')}: {failed:,} with problems{rest}")
    raise typer.Exit(2 if unread else int(bool(failed)))


def diff(
    context: typer.Context,
    old: Annotated[Path, typer.Argument(metavar="OLD")],
    new: Annotated[Path, typer.Argument(metavar="NEW")],
    rtol: Rtol = 0.0,
    atol: Atol = 0.0,
    ignore_renames: Annotated[
        bool, typer.Option("--ignore-renames", help="Leave out what only has a new name.")
    ] = False,
    breaking: Annotated[
        bool, typer.Option("--breaking", help="Only what could fail for a caller of OLD.")
    ] = False,
    form: FormatOption = Format.table,
) -> None:
    """Say what differs between two models. Exits with 1 if anything does.

    Example: onnxtyped diff before.onnx after.onnx --atol 1e-6
    """
    if breaking and (rtol or atol or ignore_renames):
        raise OnnxError("--breaking takes no --rtol, --atol or --ignore-renames; drop them")
    with output.progress("Comparing"):
        a, b = map(opener(context).model, (old, new))
        if breaking:
            result = ot.Diff(list(ot.breaking_changes(a, b)))
        else:
            result = ot.diff(a, b, rtol=rtol, atol=atol, ignore_renames=ignore_renames)
    if form is Format.table and breaking and not result:
        output.emit("no breaking changes")
    elif form is Format.table:
        for line in str(result).split("\n"):
            output.emit_wrapped(line)
    else:
        output.emit_table(result.changes, form)
    raise typer.Exit(int(bool(result)))


def verify(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A test case, or a folder of them.")
    ],
    rtol: Annotated[
        float | None,
        typer.Option(
            min=0,
            help="Relative tolerance. By default the case's own, or 1e-3.",
        ),
    ] = None,
    atol: Annotated[
        float | None,
        typer.Option(
            min=0,
            help="Absolute tolerance. By default the case's own, or 1e-7.",
        ),
    ] = None,
    form: FormatOption = Format.table,
) -> None:
    """Run test cases on onnxruntime. Exits with 1 if one fails, and with 2 if none could run.

    Example: onnxtyped verify tests/data --atol 1e-5
    """
    if opener(context) != Opener():
        raise ot.OnnxError("verify takes no --allow-dir or limit: onnxruntime opens the files")
    cases = [ot.suite.read(folder)] if folder.is_file() else ot.suite.discover(folder)
    if not cases and not any(folder.rglob("data.json")):  # ONNX's real/ has only descriptions
        raise ot.OnnxError(
            f"{folder}: no test cases here; one is a model.onnx with test_data_set_N folders"
        )
    require("onnxruntime", "run", "verify")
    results = []
    with output.progress("Running", len(cases)) as advance:
        for case in cases:  # on a copy, so that each case's data is freed after its run
            results.append(ot.suite.verify(dataclasses.replace(case), rtol=rtol, atol=atol))
            advance(1)
    counts = Counter(result.status for result in results)
    if form is not Format.table:
        output.emit_table(Table(ot.suite.Result, results), form)
    else:
        if shown := [result for result in results if result.status != "pass" or len(results) <= 20]:
            output.emit_table(Table(ot.suite.Result, shown))
            output.emit()
        line = f"{counts['pass']:,} passed, {counts['fail']:,} failed, "
        line += f"{counts['unsupported']:,} unsupported"
        if compared := [result for result in results if result.max_difference is not None]:
            worst = max(compared, key=lambda result: result.max_difference or 0)
            line += f"; worst difference {worst.max_difference:.3g} in {printable(worst.name)}"
        output.emit_wrapped(line)
    if not (counts["pass"] or counts["fail"]):
        raise ot.OnnxError(f"{folder}: nothing was verified, since no case could be run")
    raise typer.Exit(int(bool(counts["fail"])))


def bind(
    context: typer.Context,
    path: ModelArgument,
    target: Annotated[
        Path | None, typer.Option("--output", "-o", help="The module. By default, stdout.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="The name of the class. By default Model.")
    ] = None,
    strict_floats: Annotated[
        bool,
        typer.Option(
            "--strict-floats", help="Have checkers reject all float64, and `x / 255` too."
        ),
    ] = False,
    is_check: Annotated[
        bool,
        typer.Option("--check", help="Write nothing; exit with 1 if the module no longer fits."),
    ] = False,
) -> None:
    """Write a typed Python module for calling one model.

    Example: onnxtyped bind mnist.onnx -o digits.py --name Digits
    """
    model = opener(context).model(path)
    write = partial(ot.bind, model, "Model" if name is None else name, strict_floats=strict_floats)
    if target is None:
        if is_check:
            raise ot.OnnxError("--check needs the module: pass it with -o")
        output.emit(write())
    elif is_check:
        drift = ["it does not exist"]
        if target.exists():
            drift = ot.binding_drift(model, source := target.read_text("utf-8", "replace"))
            if name is not None and f"\nclass {name}:" not in source:
                drift.append(f"it has no class {printable(name)}")
            if strict_floats and re.search(r":\s*\(?\s*(\S+\[\s*)*_FloatArray\[", source):
                drift.append("it was written without --strict-floats")
        verdict = "is out of date; write it again without --check" if drift else "is up to date"
        output.emit("\n  ".join([f"{printable(str(target))} {verdict}", *drift]))
        raise typer.Exit(int(bool(drift)))
    else:
        refuse_overwriting(path, target)
        refuse_misleading(target, "a Python module", ".py")
        with replacing(target) as file:
            file.write(write().encode())
        output.note(f"wrote {target}")
