"""`--verify`: runs a model before and after its passes, and stops if they differ."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

import onnxtyped as ot
from onnxtyped._cli import comparing, output
from onnxtyped._cli.output import Format
from onnxtyped._cli.reading import (
    named_sizes,
)
from onnxtyped._support.extras import require
from onnxtyped._support.text import counted, quote
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

VerifyOption = Annotated[
    bool, typer.Option("--verify", help="Run both models, and write nothing if the result fails.")
]
VerifyDimOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=SIZE", help="Verify at this size, and leave the dimension free."),
]


class Verification(NamedTuple):
    """How `--verify` runs the models."""

    feeds: Mapping[str, object]
    dims: Mapping[str, int]
    rtol: float | None
    atol: float | None


def verification(
    verify: bool, inputs: Path | None, dim: list[str] | None, rtol: float | None, atol: float | None
) -> Verification | None:
    if verify:
        require("onnxruntime", "run", "--verify")
        return Verification(
            comparing.read_feeds(inputs), named_sizes(dim, "--verify-dim"), rtol, atol
        )
    options = {"--inputs": inputs, "--verify-dim": dim, "--rtol": rtol, "--atol": atol}
    for name, value in options.items():
        if value is not None:
            raise OnnxError(f"{name} only says how to verify; add --verify")
    return None


@contextmanager
def explained(before: str, after: str = "") -> Iterator[None]:
    try:
        yield
    except OnnxError as error:
        raise OnnxError(f"{before}{str(error).removeprefix(before)}{after}") from None


def verify_result(original: Model, result: Model, trial: Verification, form: Format) -> None:
    """Only the outputs count. If they differ, the inner values show where that begins."""
    from onnxtyped._run.inputs import Request
    from onnxtyped._run.verifying import Trial

    compare = partial(ot.compare, original, result, rtol=trial.rtol, atol=trial.atol)
    with explained("cannot verify: ", "; nothing was written"), output.status("Verifying") as show:
        show("running the original")
        runs = Trial(original, result, Request(trial.feeds, trial.dims))
        show("trying the default session")
        caveat = runs.try_default_session()
        found = compare(runs.feeds, outputs_only=True, progress=show)
        if edge := None if found else runs.differing_edge(found.rtol, trial.atol):
            found = compare(runs.edges[edge], outputs_only=True, progress=show)
        if (found or edge) and form is Format.table:
            found = compare(found.feeds, progress=show) or found
    if caveat:
        output.note(f"warning: {caveat}")
    if not (found or edge):
        output.note(f"verified: {found.verdict} (rtol {found.rtol:g})")
        if runs.edges:
            output.note(f"they also agree on {counted(len(runs.edges), 'edge')} of the inputs")
        return
    if form is Format.table:
        output.heading("Differences")
        comparing.emit_comparison(found)
    where = (f" with {edge}" if edge else "") + f", first in {quote(found.first)}" * bool(found)
    output.note(f"nothing was written, since the result differs{where}")
    raise typer.Exit(1)
