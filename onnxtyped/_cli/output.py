"""Writes to the terminal or a pipe."""

import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, Any, TextIO

import typer

from onnxtyped._display.summary import Facts
from onnxtyped._support import layout
from onnxtyped._support.table import Table
from onnxtyped._support.text import printable
from onnxtyped.errors import MissingExtraError, OnnxError

FAILURES = (OnnxError, MissingExtraError, OSError, MemoryError)
"""What ends in a message, and not in a traceback."""


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    markdown = "markdown"


FormatOption = Annotated[Format, typer.Option("--format", "-f", help="How to print the table.")]


def prepare_streams() -> None:
    """A stream that was closed discards what it is given, and a file or a pipe gets UTF-8."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115 (open until the program ends)
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def _is_coloured(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def styled(text: str, code: str, stream: TextIO | None = None) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if _is_coloured(stream or sys.stdout) else text


def width() -> int | None:
    """None in a pipe, where each row stays on one line for `grep`, unless COLUMNS is set."""
    if sys.stdout.isatty() or os.environ.get("COLUMNS"):
        return max(shutil.get_terminal_size().columns, 20)
    return None


def emit(text: str = "") -> None:
    """Prints `text`. If the reader has left, the command ends as usual, in silence."""
    try:
        sys.stdout.write(text.removesuffix("\n") + "\n")
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit tries again
        if not isinstance(error, BrokenPipeError):
            raise OSError(error.errno, error.strerror, "standard output") from None


def emit_wrapped(text: str, indent: str = "") -> None:
    emit("\n".join(layout.wrap(text, width(), indent, indent + "    ")))


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def heading(text: str) -> None:
    emit("\n" + styled(text, "1;36"))


def emit_table(table: Table[Any], form: Format = Format.table) -> None:
    if form is Format.table:
        emit(table.to_text(width=width(), color=_is_coloured(sys.stdout)))
    else:
        emit(
            {
                Format.json: table.to_json,
                Format.csv: table.to_csv,
                Format.markdown: table.to_markdown,
            }[form]()
        )


def emit_facts(facts: Facts, indent: str = "  ") -> None:
    size = max((len(label) for label, _ in facts), default=0) + 2
    for label, text in facts:
        emit("\n".join(layout.wrap(text, width(), indent + label.ljust(size), indent + " " * size)))


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], object]]:
    """A bar on stderr, if that is a terminal. It yields the function that advances it."""
    if not sys.stderr.isatty():
        yield bool
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)


@contextmanager
def status(label: str) -> Iterator[Callable[[str], None]]:
    """A spinner on stderr, if that is a terminal. It yields the function that names each stage."""
    if not sys.stderr.isatty():
        yield lambda stage: None
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as line:
        task = line.add_task(label, total=None)
        yield lambda stage: line.update(task, description=f"{label}: {stage}", refresh=True)


# The library's remedies, and how they are spelt on the command line.
_REMEDIES = {
    r"pass the file's folder in allow_dirs": "run `onnxtyped --allow-dir FOLDER ...`",
    r"pass limits=Limits\((\w+)=\.\.\.\)": r"run `onnxtyped --max-\1 N ...`",
    r"use \.values and .*dense_bytes=\.\.\.\)": "run `onnxtyped --max-dense-bytes N ...`",
    r"external_data name": "--external-data name",
    r"overwrite_data=True": "--overwrite-data",
    r"choose by passing the type that the model declares, .*": "choose one with --as",
    r"(open it with load\w*\(\)|load_data\(\) opens any kind)": "`onnxtyped show` opens any kind",
    r"types=\{.*TensorType\(dtype, shape\)\}": "--type VALUE=FLOAT[1,n]",
    r"; pass reshape=True if you mean to change it": "",
    r"with edit\.sort": "with `onnxtyped edit --sort`",
    r"run infer_shapes": "run `onnxtyped edit --infer-shapes`",
    r"pass the inputs in feeds": "pass the inputs with --inputs",
    r"with passes\.set_opset": "with --opset",
    r"passes\.retarget": "`onnxtyped convert --target`",
    r"for arrays use export_weights": "for arrays use `onnxtyped weights --export`",
    r"make all in one edit\.transaction": "make all in one `onnxtyped edit`",
    r"lacks, with rename=": "lacks, with --weights-as or --weights-skip",
    r"; use set_shape": "; use `onnxtyped edit --shape`",
    r"fix it with edit\.set_shape": "fix it with `onnxtyped edit --shape`",
    r"add that to inputs": "add that with --from",
}


def for_command_line(message: str) -> str:
    for pattern, replacement in _REMEDIES.items():
        message = re.sub(pattern, replacement, message)
    return message


def complain(error: Exception) -> str:
    """Prints one of `FAILURES` on stderr, and returns the message."""
    message = for_command_line(str(error))
    if isinstance(error, MemoryError):
        message = f"out of memory: {message[:1].lower()}{message[1:]}".removesuffix(": ")
    if isinstance(error, OSError) and error.filename and error.strerror:
        message = f"{error.filename}: {error.strerror[0].lower()}{error.strerror[1:]}"
    print(f"{styled('error', '1;31', sys.stderr)}: {printable(message)}", file=sys.stderr)
    return message
