"""A sequence of typed rows, and its text, CSV, JSON, Markdown, HTML and pandas forms."""

from __future__ import annotations

import dataclasses
import html
import io
import json
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from fnmatch import fnmatchcase
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, cast, overload

from onnxtyped._support import layout
from onnxtyped._support.exports import move
from onnxtyped._support.extras import require
from onnxtyped._support.text import byte_size, counted, printable, shape_text, shorten

if TYPE_CHECKING:
    from onnxtyped._support.foreign import DataFrame

_Row = TypeVar("_Row")

# Underscores inside a word are never emphasis, and names are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
_HTML_ROWS = 30


def column(*, fold: int = 0, unit: str = "", default: object = dataclasses.MISSING) -> Any:
    """A row's field, with how it is shown. `unit` is `bytes`, `shape` or `nonzero`."""
    return dataclasses.field(default=default, metadata={"fold": fold, "unit": unit})


def matches(pattern: str | None, *texts: str) -> bool:
    """The filter by name: one of `texts` contains `pattern`, or matches it as a glob."""
    return pattern is None or any(pattern in text or fnmatchcase(text, pattern) for text in texts)


class Spelt:
    """A cell that every form of a table writes as its `str`."""

    __slots__ = ()


def _text(value: object, unit: str, pretty: bool) -> str:
    if type(value) is str:
        return printable(value)
    if isinstance(value, Spelt):
        return printable(str(value))
    if isinstance(value, tuple):
        if unit == "shape":
            return shape_text(value)
        items = value if all(value) else [item or "-" for item in value] if any(value) else ()
        return printable(", ".join(items))
    if value is None:
        return ""
    if isinstance(value, (dict, Mapping)):  # the first is much quicker to test
        return printable(", ".join([f"{key}={item}" for key, item in value.items()]))
    if pretty and type(value) is int:
        return byte_size(value) if unit == "bytes" else "" if unit and not value else f"{value:,}"
    return f"{value:.4g}" if pretty and isinstance(value, float) else str(value)


def _cells(values: list[Any], kinds: set[type], unit: str) -> list[str]:
    """A column for people. Most are plain text, or a few numbers over and over."""
    if kinds == {str} and "".join(values).isprintable():
        return values
    if kinds == {int}:
        texts = {value: _text(value, unit, pretty=True) for value in set(values)}
        return [texts[value] for value in values]
    return [_text(value, unit, pretty=True) for value in values]


def _plain(value: object) -> object:
    if isinstance(value, (Enum, Spelt)):
        return str(value)
    return dict(value) if isinstance(value, Mapping) else value


def _csv_cell(value: object, unit: str) -> str:
    text = _text(value, unit, pretty=False)
    is_formula = type(value) not in (int, float) and text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def _markdown_cell(text: str) -> str:
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", text), quote=False)


class Table(Sequence[_Row]):
    """Rows that print well. In every form, text from a model stays text."""

    def __init__(
        self, row_type: type[_Row], rows: Iterable[_Row], *, omit: Iterable[str] = ()
    ) -> None:
        """`row_type` is a dataclass. Its fields, other than `omit`, are the columns."""
        self._type = row_type
        self._rows = tuple(rows)
        self._omitted = frozenset(omit)

    @property
    def _fields(self) -> list[dataclasses.Field[object]]:
        """Not stored, since fields cannot be pickled."""
        described: Any = self._type
        return [f for f in dataclasses.fields(described) if f.name not in self._omitted]

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns."""
        return tuple(field.name for field in self._fields)

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[_Row]:
        return iter(self._rows)

    @overload
    def __getitem__(self, index: int) -> _Row: ...
    @overload
    def __getitem__(self, index: slice) -> Table[_Row]: ...
    def __getitem__(self, index: int | slice) -> _Row | Table[_Row]:
        if isinstance(index, slice):
            return Table(self._type, self._rows[index], omit=self._omitted)
        return self._rows[index]

    def where(self, keep: Callable[[_Row], bool]) -> Table[_Row]:
        """A table of the rows for which `keep` is true."""
        return Table(self._type, filter(keep, self._rows), omit=self._omitted)

    def _values(self, name: str) -> list[object]:
        return list(map(attrgetter(name), self._rows))

    def _shown(self) -> list[layout.Column]:
        """The columns for people: those that are empty in every row are left out."""
        columns = []
        for field in self._fields:
            values, unit = self._values(field.name), field.metadata.get("unit", "")
            kinds = set(map(type, values))
            cells = _cells(values, kinds, unit)
            if any(cells) or not cells:
                has_words = any(issubclass(kind, (str, Spelt)) for kind in kinds)
                numeric = not has_words and not kinds.isdisjoint((int, float))
                columns.append(
                    layout.Column(field.name, cells, numeric, field.metadata.get("fold", 0))
                )
        return columns or [layout.Column(self.columns[0], [""] * len(self))]

    def to_text(self, *, width: int | None = None, color: bool = False) -> str:
        """Aligned columns, a line to a row. What exceeds `width` folds under its row."""
        return layout.render(self._shown(), width, color)

    def to_csv(self) -> str:
        """CSV with a header. Text that a spreadsheet would run as a formula gets a leading `'`."""
        import csv

        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(self.columns)
        units = [(field.name, field.metadata.get("unit", "")) for field in self._fields]
        writer.writerows([_csv_cell(getattr(row, n), unit) for n, unit in units] for row in self)
        return out.getvalue()

    def to_json(self) -> str:
        """A list with an object for each row. Enums are names, and infinity is `"inf"`."""

        def cell(value: object) -> object:
            return (
                str(value)
                if isinstance(value, float) and not math.isfinite(value)
                else _plain(value)
            )

        names = self.columns
        rows = [json.dumps({name: cell(getattr(row, name)) for name in names}) for row in self]
        return "[\n  " + ",\n  ".join(rows) + "\n]" if rows else "[]"

    def to_markdown(self) -> str:
        """A Markdown table."""
        columns = self._shown()
        lines = [
            [column.title for column in columns],
            ["---:" if column.numeric else "---" for column in columns],
            *zip(*(map(_markdown_cell, column.cells) for column in columns), strict=True),
        ]
        return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)

    def to_pandas(self) -> DataFrame:
        """A data frame in which numbers stay numbers. It needs the `pandas` extra."""
        require("pandas", "pandas", "to_pandas")
        import pandas

        def series(values: list[object]) -> pandas.Series[Any]:
            plain = list(map(_plain, values))
            is_numeric = any(type(value) in (int, float) for value in plain)
            return pandas.Series(plain, dtype=None if is_numeric else object)

        frame = pandas.DataFrame({name: series(self._values(name)) for name in self.columns})
        return cast("DataFrame", frame)

    def __str__(self) -> str:
        import shutil

        on_terminal = sys.stdout is not None and sys.stdout.isatty()
        return self.to_text(width=shutil.get_terminal_size().columns if on_terminal else None)

    def _more(self, shown: int) -> str:
        return f"… and {counted(len(self) - shown, 'more row')}" if len(self) > shown else ""

    def __repr__(self) -> str:
        columns = [c._replace(cells=[shorten(x, 40) for x in c.cells]) for c in self[:12]._shown()]
        kept = [column for column in columns if column.fold < 4]
        return f"{layout.render(kept, None, False)}\n{self._more(12)}".rstrip()

    def _repr_html_(self) -> str:
        columns = self[:_HTML_ROWS]._shown()

        def row(tag: str, cells: Iterable[str]) -> str:
            return (
                "<tr>"
                + "".join(
                    f'<{tag} style="text-align:{"right" if column.numeric else "left"}">'
                    f"{html.escape(shorten(cell, 80))}</{tag}>"
                    for column, cell in zip(columns, cells, strict=True)
                )
                + "</tr>"
            )

        body = "".join(row("td", cells) for cells in zip(*(c.cells for c in columns), strict=True))
        more = f"<p>{self._more(_HTML_ROWS)}</p>" if len(self) > _HTML_ROWS else ""
        return (
            '<table class="tex2jax_ignore mathjax_ignore">'
            f"<thead>{row('th', (c.title for c in columns))}</thead>"
            f"<tbody>{body}</tbody></table>{more}"
        )


move(Table, "onnxtyped.tables")  # a diff holds one, whether or not that module is loaded
