"""Sizes as the text of a `dim_param`: Python syntax, which is parsed and never run."""

import ast
import keyword
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from onnxtyped._types.size_math import ceil_divide, maximum, minimum, replace
from onnxtyped._types.sizes import Atom, Expr, Monomial, Size, named, product
from onnxtyped._types.value_types import Dim

CACHE_NAME = re.compile("past|cache", re.IGNORECASE)
"""A size so named may be 0, as a decoder's is at the first step."""
_LONGEST = 500
_PLAIN = re.compile(r"[\w\s()+\-*/%,]+")

_BINARY: dict[type[ast.operator], Callable[[Size, Size], Size]] = {
    ast.Add: lambda a, b: a + b,
    ast.Sub: lambda a, b: a - b,
    ast.Mult: lambda a, b: a * b,
    ast.FloorDiv: lambda a, b: a // b,
    ast.Mod: lambda a, b: a % b,
}


def usual_symbol(name: str) -> Expr:
    """The size called `name`: at least 1, unless the name is a cache's."""
    return named(name, 0 if CACHE_NAME.search(name) else 1)


def _bounded(size: Size) -> Size:
    """Each `%` doubles an expression, so a short text can spell a vast one."""
    if isinstance(size, Expr) and size.weight > _LONGEST:
        raise SyntaxError
    return size


def _read(node: ast.expr, symbol: Callable[[str], Size]) -> Size:
    """It also reads the spellings of sympy, which torch's exporter and onnxruntime write."""
    match node:
        case ast.Constant(value=int() as number) if not isinstance(number, bool):
            return number
        case ast.Name(id=name):
            return symbol(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_read(operand, symbol)
        case ast.BinOp(ast.Name(id=name), ast.Pow(), ast.Constant(int() as n)) if 2 <= n <= 4:
            return product([symbol(name)] * n)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _BINARY:
            return _bounded(_BINARY[type(op)](_read(left, symbol), _read(right, symbol)))
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
            match name.lower(), args:
                case "min" | "max" as extreme, [_, _, *_]:
                    pick = minimum if extreme == "min" else maximum
                    return pick(*(_read(arg, symbol) for arg in args))
                case "mod" | "pythonmod", [left, right]:
                    return _bounded(_read(left, symbol) % _read(right, symbol))
                case "floor" | "ceiling" as way, [inner]:
                    top, bottom = _read_fraction(inner, symbol)
                    return top // bottom if way == "floor" else ceil_divide(top, bottom)
    raise SyntaxError


def _read_fraction(node: ast.expr, symbol: Callable[[str], Size]) -> tuple[Size, Size]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Div, ast.Add, ast.Sub)):
        (a, b), (c, d) = _read_fraction(node.left, symbol), _read_fraction(node.right, symbol)
        if isinstance(node.op, ast.Div):
            return a * d, b * c
        return _bounded(_BINARY[type(node.op)](a * d, c * b)), b * d
    return _read(node, symbol), 1


@lru_cache(1 << 10)
def _tree(text: str) -> ast.expr | None:
    if len(text) > _LONGEST or not _PLAIN.fullmatch(text) or re.search(r"\b\d+[^\W\d]", text):
        return None
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def parse_expression(text: str, symbol: Callable[[str], Size] = usual_symbol) -> Size | None:
    """The size that `text` spells, or None if it is not an expression."""
    tree = _tree(text)
    try:
        return None if tree is None else _read(tree, symbol)
    except (SyntaxError, ZeroDivisionError, RecursionError):
        return None


UNKNOWN_NAMES = ("", "?", "-1", "None", "unk", "*")
"""What exporters call a dimension that they know nothing about. Two of these need not be equal."""


def parse(dim: Dim, symbol: Callable[[str], Size] = usual_symbol) -> Size | None:
    """A declared dimension as a size. None for a negative number and for `UNKNOWN_NAMES`.

    Text that is not an expression, such as `batch size`, is one name.
    """
    if isinstance(dim, int):
        return dim if dim >= 0 else None
    if not dim or dim in UNKNOWN_NAMES:
        return None
    size = None if dim.isidentifier() else parse_expression(dim, symbol)
    if isinstance(size, int) and size < 0:
        return None
    return symbol(dim) if size is None else size


def substitute(size: Size, sizes: Mapping[str, Size]) -> Size:
    """`size` with these names replaced. Raises `ZeroDivisionError` if a divisor becomes 0."""

    def replacement(atom: Atom) -> Size | None:
        if atom.op != "name":
            return None
        if atom.name in sizes or atom.name.isidentifier():
            return sizes.get(atom.name)
        spelt = parse_expression(atom.name)  # such as an input's `past + 1`, taken as one name
        new = None if spelt is None else substitute(spelt, sizes)
        return None if new == spelt else new

    return replace(size, replacement)


def evaluate(size: Size | None, sizes: Mapping[str, int]) -> int | None:
    """The number that `size` comes to, or None if `sizes` do not settle it."""
    try:
        result = None if size is None else substitute(size, sizes)
    except ZeroDivisionError:
        return None
    return result if isinstance(result, int) else None


def is_spellable(size: Size) -> bool:
    """Whether `text(size)` reads back: no name in an expression is one like `batch size`."""
    if isinstance(size, int) or (size.atom and not size.atom.args):
        return True
    return all(
        atom.serial or _is_word(atom.name) or isinstance(parse_expression(atom.name), Expr)
        for atom in size.symbols
    )


def _is_word(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


@lru_cache(1 << 12)
def text(size: Size | None) -> str:
    """Such as `past + seq` or `(height + 1) // 2`. What is unknown or fresh shows as `?`."""
    if not isinstance(size, Expr):
        return "?" if size is None else str(size)
    if size.atom and size.atom.op == "name":
        return size.atom.name
    terms = sorted(size.terms.items(), key=lambda term: term[1] < 0)
    parts: list[str] = []
    for monomial, factor in terms:
        leads_with_minus = factor < 0 and not parts
        sign = "-" if leads_with_minus else "" if not parts else " - " if factor < 0 else " + "
        parts.append(sign + _term_text(monomial, abs(factor), leads_with_minus))
    return "".join(parts)


def _term_text(monomial: Monomial, factor: int, negated: bool) -> str:
    alone = len(monomial) == 1 and factor == 1 and not negated
    factors = [
        f"({_atom_text(atom)})" if atom.op == "//" and not alone else _atom_text(atom)
        for atom in monomial
    ]
    return " * ".join(factors if factor == 1 and factors else [str(factor), *factors])


def _operand(size: Size) -> str:
    bare = isinstance(size, int) or (size.atom and size.atom.op in ("fresh", "min", "max"))
    return text(size) if bare or _is_word(text(size)) else f"({text(size)})"


def _atom_text(atom: Atom) -> str:
    if atom.op == "fresh":
        return "?"
    if atom.op == "name":
        return atom.name if _is_word(atom.name) else f"({atom.name})"
    if atom.op == "//":
        return " // ".join(map(_operand, atom.args))
    args = ", ".join(map(text, atom.args))
    if atom.op == "broadcast":
        return f"max({args}) * min({args}, 1)"
    return f"({args})" if atom.op == "group" else f"{atom.op}({args})"


def to_dim(size: Size | None) -> Dim:
    """`size` as a dimension to declare. None if it mentions a fresh size or cannot be spelt."""
    if not isinstance(size, Expr):
        return size
    if any(atom.serial for atom in size.symbols) or not is_spellable(size):
        return None
    return text(size)


def size_name(stem: str) -> str:
    """What a size without a name is called, for a `stem` such as `loop_trips`."""
    stem = re.sub(r"\W+", "_", stem, flags=re.ASCII).strip("_")
    return stem if stem.isidentifier() else f"_{stem}"


def axis_name(value: str, axis: int) -> str:
    """Such as `x_dim0`. Contracts, costs and made-up inputs all call an unnamed axis so."""
    return size_name(f"{value}_dim{axis}")


def as_size(given: int) -> int | None:
    """None unless it is a whole number that a dimension can hold. numpy's integers are."""
    try:
        number = -1 if isinstance(given, bool) else operator.index(given)
    except TypeError:
        return None
    return number if 0 <= number < 1 << 63 else None
