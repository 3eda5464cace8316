"""Makes text from a model safe to show."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """`text` on one line, with control characters and stray bytes written as escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else _escape(c) for c in text)


def _escape(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def shorten(text: str, width: int) -> str:
    """`text` cut in the middle, since generated names differ at both ends."""
    if len(text) <= width:
        return text
    tail = (width - 1) // 2
    return f"{text[: width - 1 - tail]}…{text[len(text) - tail :]}"


def quote(name: str | None) -> str:
    """A name as an error message shows it."""
    return repr(shorten(name or "", 120))


def listing(items: Iterable[str], most: int = 6) -> str:
    """The first few of `items`, joined with commas."""
    every = list(items)
    more = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def suggestion(name: str, known: Iterable[str]) -> str:
    """A "did you mean" clause for a misspelt name, or nothing."""
    import difflib
    import itertools

    by_lower = {item.lower(): item for item in itertools.islice(known, 2000) if len(item) < 200}
    close = difflib.get_close_matches(name[:200].lower(), by_lower, n=1)
    return f"; did you mean {quote(by_lower[close[0]])}?" if close else ""


def counted(count: int, noun: str) -> str:
    """Such as `1 node` or `2,048 nodes`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def byte_size(count: int) -> str:
    """Such as `312 B` or `23.4 KiB`."""
    for power, unit in ((40, "TiB"), (30, "GiB"), (20, "MiB"), (10, "KiB")):
        if count >> power > 0:
            return f"{min(count, 1 << 100) / (1 << power):.1f} {unit}"
    return f"{count} B"


def _dim_text(dim: int | str | None) -> str:
    if not isinstance(dim, str) or not dim:
        return "?" if dim in (None, "") else str(dim)
    is_several = "," in dim.partition("(")[0] + dim.rpartition(")")[2]
    is_other_kind = dim in ("?", "...") or dim.lstrip("+-").isdigit()
    if is_several or is_other_kind or dim[0] in "'\"" or dim != dim.strip():
        return repr(dim)
    return printable(dim)


def shape_text(shape: Iterable[int | str | None]) -> str:
    """Such as `[batch, 3, ?]`. A name that would read as something else is quoted: `['1', 3]`."""
    return f"[{', '.join(map(_dim_text, shape))}]"
