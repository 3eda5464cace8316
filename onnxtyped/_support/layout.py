"""Lays a table out as text. Rich's tables take seconds for 6,000 rows."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_GAP = "  "
_WIDEST = 72  # a longer cell pushes its own row out, and not every row
_BOLD, _DIM, _RESET = "\x1b[1m", "\x1b[2m", "\x1b[0m"


class Column(NamedTuple):
    title: str
    cells: list[str]
    numeric: bool = False
    fold: int = 0
    """When the table is too wide, columns move under their row, the highest `fold` first."""


def display_width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(unicodedata.combining(c) > 0 for c in text)


def wrap(text: str, width: int | None, first: str = "", rest: str = "") -> Iterator[str]:
    """Lines of at most `width`, broken at spaces where there are any."""
    indent, start = first, 0
    while width:
        room = stop = max(width - len(indent), 8)
        while display_width(text[start : start + stop]) > room:
            stop -= 1
        if start + stop >= len(text):
            break
        space = text.rfind(" ", start + stop // 3, start + stop + 1)
        yield indent + text[start : space if space > 0 else start + stop]
        indent, start = rest, space + 1 if space > 0 else start + stop
    yield indent + text[start:]


def _padded(column: Column, width: int) -> list[str]:
    pad = str.rjust if column.numeric else str.ljust
    cells = column.title, *column.cells
    if "".join(cells).isascii():
        return [pad(cell, width) for cell in cells]
    return [pad(cell, width + len(cell) - display_width(cell)) for cell in cells]


def _natural(column: Column) -> int:
    cells = (column.title, *column.cells)
    return max(map(len if "".join(cells).isascii() else display_width, cells))


def _packed(details: list[str], room: int) -> list[str]:
    lines: list[str] = []
    for text in details:
        if lines and len(lines[-1]) + len(_GAP) + len(text) <= room:
            lines[-1] += _GAP + text
        else:
            lines.append(text)
    return lines


def render(columns: Sequence[Column], width: int | None, colour: bool) -> str:
    """The table. Nothing is cut: what does not fit in `width` goes on lines below its row."""
    sizes = {column.title: _natural(column) for column in columns}
    kept, folded = list(columns), list[Column]()
    while width and sum(sizes[c.title] + len(_GAP) for c in kept) - len(_GAP) > width:
        victim = max(reversed(kept), key=lambda column: column.fold)
        if not victim.fold:
            break
        kept.remove(victim)
        folded = [column for column in columns if column is victim or column in folded]
    cells = [_padded(column, min(sizes[column.title], _WIDEST)) for column in kept]
    header, *rows = (_GAP.join(row).rstrip() for row in zip(*cells, strict=True))
    lines = [_BOLD + header + _RESET if colour else header]
    if not width:
        return "\n".join(lines + rows)
    for position, row in enumerate(rows):
        lines += wrap(row, width, "", "    ")
        details = [f"{c.title}: {c.cells[position]}" for c in folded if c.cells[position]]
        for text in _packed(details, width - 4):
            parts = wrap(text, width, "    ", "      ")
            lines += (_DIM + part + _RESET for part in parts) if colour else parts
    return "\n".join(lines)
