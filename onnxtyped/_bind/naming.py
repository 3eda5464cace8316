"""Maps a model's names to Python identifiers."""

import keyword
import re
import unicodedata
from collections.abc import Iterable

# The generated module's own names. They start with an underscore to leave the rest to the model.
_RESERVED = {"_self", "_np", "_builtins", "_typing", "_feed", "_results", "_Outputs"}


def is_usable(name: str) -> bool:
    """Whether `name` can be an argument and an attribute just as it is."""
    return (
        name.isidentifier()
        and unicodedata.normalize("NFKC", name) == name  # Python would read it as another name
        and not keyword.iskeyword(name)
        and not name.startswith("__")  # mangled inside a class
        and name not in _RESERVED
    )


def _nearest(name: str) -> str:
    stem = re.sub(r"[^A-Za-z0-9_]", "_", name).lstrip("_")
    if not stem[:1].isalpha():
        stem = f"v_{stem}"
    return f"{stem}_" if keyword.iskeyword(stem) else stem


def identifiers(names: Iterable[str]) -> dict[str, str]:
    """An identifier for each name. Those that are usable keep themselves; the rest give way."""
    every = list(dict.fromkeys(names))
    taken = set(filter(is_usable, every))
    found = {}
    for name in every:
        stem = candidate = name if is_usable(name) else _nearest(name)
        number = 1
        while candidate != name and candidate in taken:
            number += 1
            candidate = f"{stem}_{number}"
        found[name] = candidate
        taken.add(candidate)
    return found
