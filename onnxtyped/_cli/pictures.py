"""`plot`, `graph` and `view`."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from onnxtyped._cli import output
from onnxtyped._cli.listing import DeclaredOption
from onnxtyped._cli.reading import ModelArgument, opener, refuse_overwriting
from onnxtyped._files.formats import refuse_misleading, suffix_of
from onnxtyped._files.locking import replacing
from onnxtyped._graph.weights import all_weights
from onnxtyped._support.text import quote, suggestion
from onnxtyped.errors import OnnxError


class PlotKind(StrEnum):
    auto = "auto"
    filters = "filters"
    heatmap = "heatmap"
    histogram = "histogram"


class Language(StrEnum):
    dot = "dot"
    mermaid = "mermaid"


_SUFFIXES = {Language.dot: (".dot", ".gv"), Language.mermaid: (".mmd", ".mermaid", ".md")}
_PICTURES: dict[str, Literal["svg", "png"]] = {".svg": "svg", ".png": "png"}


def plot(
    context: typer.Context,
    path: ModelArgument,
    weight: Annotated[
        str, typer.Argument(metavar="WEIGHT", help="A name from `onnxtyped weights`.")
    ],
    target: Annotated[Path, typer.Option("--output", "-o", help="A .png, .svg or .pdf file.")],
    kind: Annotated[PlotKind, typer.Option(help="By default the shape decides.")] = PlotKind.auto,
) -> None:
    """Draw a weight as a grid of filters, a heat map or a histogram.

    Example: onnxtyped plot mnist.onnx Parameter5 -o filters.png
    """
    from onnxtyped import plot

    weights = all_weights(opener(context).model(path).proto)
    if weight not in weights:
        hint = suggestion(weight, weights) or "; `onnxtyped weights` lists them"
        raise OnnxError(f"{path}: there is no weight named {quote(weight)}{hint}")
    refuse_overwriting(path, target)
    chosen: Any = kind.value
    figure = plot.weight(weights[weight], kind=chosen, title=weight)
    suffix = target.suffix[1:].lower() or "png"
    if suffix not in figure.canvas.get_supported_filetypes() or suffix in ("pgf", "raw"):
        raise OnnxError(f"{target}: cannot write this kind of picture; use .png, .svg or .pdf")
    with replacing(target) as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format=suffix, dpi=120)
    output.note(f"wrote {target}")


@contextmanager
def _without_font_warnings() -> Iterator[None]:
    """Graphviz's own Fontconfig complains, from C, of settings that are meant for a newer one."""
    import tempfile

    with tempfile.TemporaryFile() as held, open(os.dup(2), "wb") as errors:
        try:
            os.dup2(held.fileno(), 2)
            yield
        finally:
            os.dup2(errors.fileno(), 2)
            held.seek(0)
            errors.writelines(x for x in held if not x.startswith(b"Fontconfig warning"))


def graph(
    context: typer.Context,
    path: ModelArgument,
    language: Annotated[
        Language | None,
        typer.Option("--format", "-f", help="By default that of the output's extension, or dot."),
    ] = None,
    around: Annotated[
        str | None, typer.Option(help="Draw only the surroundings of this node, value or module.")
    ] = None,
    radius: Annotated[
        int | None, typer.Option(min=0, help="How many edges the surroundings reach. By default 2.")
    ] = None,
    declared: DeclaredOption = False,
    target: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .svg, .png, .dot, .mmd or .md file.")
    ] = None,
) -> None:
    """Draw the graph, or write it for Graphviz or Mermaid.

    In a picture of a large model, layers and modules are folded.

    Example: onnxtyped graph model.onnx -o model.svg
    """
    from onnxtyped import draw

    if radius is not None and around is None:
        raise OnnxError("--radius says how far to draw from a node; add --around")
    radius, suffix = 2 if radius is None else radius, suffix_of(target or "")
    if language is None:
        language = Language.mermaid if suffix in _SUFFIXES[Language.mermaid] else Language.dot
    if target and language is Language.dot and suffix in _PICTURES:
        from onnxtyped._display.picture import picture

        model = opener(context).model(path)
        refuse_overwriting(path, target)
        with _without_font_warnings():
            content, is_folded = picture(
                model, _PICTURES[suffix], around=around, radius=radius, infer=not declared
            )
        with replacing(target) as file:
            file.write(content)
        hint = ", with layers folded; `onnxtyped view` and --around show what is in them"
        output.note(f"wrote {target}{hint * is_folded}")
        return
    if target:
        refuse_overwriting(path, target)
        hint = ", and render that with mmdc" if language is Language.mermaid else ", .svg or .png"
        refuse_misleading(target, f"{language} source", *_SUFFIXES[language], hint=hint)
    render = draw.dot if language is Language.dot else draw.mermaid
    text = render(opener(context).model(path), around=around, radius=radius, infer=not declared)
    if language is Language.mermaid and text.count("->") > 500:
        output.note("by default Mermaid renders at most 500 edges; try --around, or --format dot")
    if target is None:
        output.emit(text)
        return
    with replacing(target) as file:
        file.write((f"```mermaid\n{text.rstrip()}\n```\n" if suffix == ".md" else text).encode())
    output.note(f"wrote {target}")


def view(
    context: typer.Context,
    path: ModelArgument,
    target: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="An .html file. Without it, the browser opens."),
    ] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="OLD", help="Colour what changed since this model.")
    ] = None,
) -> None:
    """Browse the model in one HTML page, with its layers folded.

    Example: onnxtyped view model.onnx --against old.onnx -o page.html
    """
    import tempfile
    import webbrowser

    from onnxtyped._display.page.document import page_text
    from onnxtyped._display.page.public import write_page

    model = opener(context).model(path)
    old = opener(context).model(against) if against else None
    if target:
        for source in filter(None, (path, against)):
            refuse_overwriting(source, target)
        write_page(model, target, against=old)
        output.note(f"wrote {target}")
        return
    text = page_text(model, old)
    # It is left in place, since the browser reads it after we have gone.
    with tempfile.NamedTemporaryFile(prefix="onnxtyped-", suffix=".html", delete=False) as file:
        file.write(text.encode())
    is_open = webbrowser.open(Path(os.path.abspath(file.name)).as_uri())
    output.note(f"wrote {file.name}" + "; no browser was found to open it" * (not is_open))
