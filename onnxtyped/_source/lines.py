"""Turns forms into text.

A form stands on one line of 88 columns, or is broken with a comma after each item. ruff's formatter
leaves both alone, at its own line length and at 100.
"""

from collections.abc import Callable

from onnxtyped._source.program import (
    Brackets,
    Form,
    Joined,
    Postfix,
    Quoted,
    Reference,
    Symbolic,
    called,
)
from onnxtyped._source.spelling import MARKERS
from onnxtyped.proto import DataType

WIDTH = 88
INDENT = "    "
_WIDEST = 100
"""The longest line that a linter is taken to allow."""
_UNARY, _ATOM = 7, 9
_PRECEDENCE = {"|": 2, "^": 3, "&": 4, "+": 5, "-": 5, "*": 6, "/": 6, "@": 6, "**": 8}
_PLAIN = {DataType.FLOAT, DataType.INT64, DataType.BOOL}
"""What Python's own numbers become."""


def quoted(text: str) -> str:
    """In ASCII, so that it holds nothing that looks like something else."""
    mark = "'" if text.count('"') > text.count("'") else '"'
    return mark + text.encode("unicode_escape").decode().replace(mark, f"\\{mark}") + mark


def resolved(form: Form) -> Form:
    """What stands for a read, unless that is a name."""
    while isinstance(form, Reference) and form.inlined is not None:
        form = form.inlined
    if not (isinstance(form, Reference) and (stored := form.variable.stored)):
        return form
    if stored.method:
        return called(f"w.{stored.method}", Quoted(stored.key))
    dtype = stored.tensor.dtype
    if stored.literal is None:
        return called("w", Quoted(stored.key), *[MARKERS[dtype]] * (dtype != DataType.FLOAT))
    if form.is_bare:
        return stored.literal
    is_plain = dtype in _PLAIN and len(stored.tensor.shape) < 2 and stored.tensor.size > 0
    return called("expr.const", stored.literal, *[MARKERS[dtype]] * (not is_plain))


def _precedence(form: Form) -> int:
    if isinstance(form, Symbolic):
        return _UNARY if len(form.operands) == 1 else _PRECEDENCE.get(form.symbol, 1)
    return _UNARY if isinstance(form, str) and form.startswith("-") else _ATOM


def _is_simple(form: Form) -> bool:
    """Whether a formatter lets `**` touch it."""
    if isinstance(form := resolved(form), Symbolic):
        return len(form.operands) == 1 and isinstance(resolved(form.operands[0]), Reference)
    return isinstance(form, str | Reference)


def _name(read: Reference) -> str:
    """Before it has a name, one of about the length that it will have."""
    return read.variable.name or f"{read.variable.stem}_0"


def flat(form: Form, show: Callable[[Reference], str] | None = None) -> str:
    """On one line. `show` gives the text of every read, constants too."""

    def operand(inner: Form, least: int) -> str:
        text = flat(inner, show)
        return text if _precedence(inner if show else resolved(inner)) >= least else f"({text})"

    match form := form if show else resolved(form):
        case str():
            return form
        case Reference():
            return (show or _name)(form)
        case Quoted(text):
            return quoted(text)
        case Brackets(head, items, tail):
            comma = "," * (head == "(" and len(items) == 1)
            return f"{head}{', '.join([flat(item, show) for item in items])}{comma}{tail}"
        case Joined(parts):
            return "".join([flat(part, show) for part in parts])
        case Postfix(inner, suffix):
            return operand(inner, _ATOM) + flat(suffix, show)
    symbol, own = form.symbol, _precedence(form)
    if len(form.operands) == 1:
        return symbol + operand(form.operands[0], _ATOM)
    left, right = form.operands
    if symbol == "**":
        space = " " * (not (isinstance(resolved(left), str | Reference) and _is_simple(right)))
        return f"{operand(left, _ATOM)}{space}**{space}{operand(right, _UNARY)}"
    # Comparisons would chain, and few know the order of the bitwise operators.
    least = (5, 5) if own < 5 else (own, own + 1)
    return f"{operand(left, least[0])} {symbol} {operand(right, least[1])}"


def _pieces(text: str, room: int) -> list[str]:
    """`text` in parts whose literals fit the room, cut after a line where one ends."""
    pieces, start, used = [], 0, 2
    for place, character in enumerate(text):
        cost = 2 if character in "'\"" else len(character.encode("unicode_escape"))
        if place > start and (used + cost > room or text[place - 1] == "\n"):
            pieces.append(text[start:place])
            start, used = place, 2
        used += cost
    return [*pieces, text[start:]]


def broken(form: Form, indent: str, before: str = "", after: str = "") -> list[str]:
    """The lines of a form that stands between `before` and `after`."""
    line, inner = f"{indent}{before}{flat(form)}{after}", indent + INDENT
    if len(line) <= WIDTH:
        return [line]
    match form := resolved(form):
        case Brackets(head, items, tail) if items:
            lines = [line for item in items for line in broken(item, inner, after=",")]
            return [indent + before + head, *lines, indent + tail + after]
        case Joined([Quoted() as key, colon, last]) if len(f"{indent}{flat(key)}: (") > _WIDEST:
            *lines, closing = broken(key, indent, before, ": (")
            return [*lines, *broken(last, indent, closing[len(indent) : -3] + flat(colon), after)]
        case Joined([*first, last]):
            return broken(last, indent, before + flat(Joined(first)), after)
        case Postfix(operand, suffix) if isinstance(resolved(operand), Brackets):
            return broken(operand, indent, before, flat(suffix) + after)
        case Symbolic(_, operands, function):
            return broken(called(function, *operands), indent, before, after)
        case Quoted(text) if len(line) > _WIDEST or before.endswith(" = "):
            room, is_short = max(WIDTH - len(inner), 40), len(inner + quoted(text)) <= _WIDEST
            parts = _pieces(text, min(room, len(quoted(text)) // 2 + 8) if is_short else room)
            pieces = [inner + quoted(part) for part in parts]
            if is_short:  # a comment keeps a formatter with longer lines from joining them
                pieces[0] += "  # continued"
            return [f"{indent}{before}(", *pieces, f"{indent}){after}"]
    return [line]
