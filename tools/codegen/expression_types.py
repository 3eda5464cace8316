"""Turns type constraints into the bounded type variables of the operator functions."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

_MARKERS = {
    "bool": "bool_",
    "double": "float64",
    "float": "float32",
}
_FLOATS = frozenset({"bfloat16", "float16", "float32", "float64"})
_INTEGERS = frozenset(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
_BASES = {"Floating": _FLOATS, "Integer": _INTEGERS}


def markers(constraint: str) -> frozenset[str]:
    """The element types in a constraint, whether of tensors or of sequences of them."""
    names = re.findall(r"tensor\((\w+)\)", constraint)
    return frozenset(
        _MARKERS.get(name) or re.sub(r"(\d)e(?=\d+m)", r"\1_e", name) for name in names
    )


def _members(allowed: frozenset[str]) -> list[str]:
    bases = {base: members for base, members in _BASES.items() if members <= allowed}
    return [*bases, *sorted(allowed.difference(*bases.values()))]


def _family(allowed: frozenset[str]) -> str:
    """What a checker's message calls the set: the name is all that it says about it."""
    if "bool_" in allowed:
        return "Element" if "string" in allowed else "NumberOrBool"
    if "string" in allowed:
        return "Label"
    if allowed == {"int32", "int64"}:
        return "Index"
    if all("float" in name for name in allowed):
        return "Float"
    if not allowed & _FLOATS:
        return "Integer" if allowed <= _INTEGERS else "Quantized"
    if not any(name.startswith("uint") for name in allowed):
        return "Signed"
    return "Number" if allowed >= _INTEGERS else "WideNumber"


class TypeVariables:
    """Names a type variable for each set. In a family, the commonest has the plainest name."""

    def __init__(self, uses: Iterable[frozenset[str]]) -> None:
        ranks: Counter[str] = Counter()
        self._names: dict[frozenset[str], str] = {}
        for allowed, _ in Counter(use for use in uses if len(use) > 1).most_common():
            ranks[family := _family(allowed)] += 1
            self._names[allowed] = f"{family}{{}}{ranks[family] if ranks[family] > 1 else ''}"
        self.used: dict[str, frozenset[str]] = {}

    def name(self, allowed: frozenset[str], taken: Collection[str]) -> str:
        """A variable for `allowed` that is not among those that a function has `taken`."""
        name = next(name for name in map(self._names[allowed].format, "TUVW") if name not in taken)
        self.used[name] = allowed
        return name

    def render(self) -> str:
        bounds = {name: _members(allowed) for name, allowed in sorted(self.used.items())}
        imported = sorted({member for members in bounds.values() for member in members})
        return "\n".join(
            [
                '"""A type variable for each set of element types that an operator takes."""',
                "from typing import TypeVar",
                f"from onnxtyped._expr.elements import {', '.join(imported)}",
                *(f"{n} = TypeVar({n!r}, bound={' | '.join(b)})" for n, b in bounds.items()),
            ]
        )
