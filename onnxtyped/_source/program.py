"""What the source is made of, before it has names and lines.

A `str` in a form is code. Text from a model enters only as `Quoted`, or through `spelling.py`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from onnxtyped._graph.core import Entry
from onnxtyped._graph.modules import Module
from onnxtyped._tensors.tensor import Tensor


@dataclass(eq=False, slots=True)
class Variable:
    """A value, a constant or a function."""

    stem: str
    """What it would like to be called: a safe identifier."""
    annotation: str = "Any"
    sizes: tuple[str, ...] | None = None
    """Its shape, as a comment may show it."""
    stored: Stored | None = None
    is_pinned: bool = False
    """Whether it keeps a line and a name of its own, even if it is read only once."""
    name: str = ""


@dataclass(eq=False, slots=True)
class Stored:
    """A constant's elements."""

    tensor: Tensor
    name: str
    literal: Form | None
    """The elements as Python's, if they are few and that is exact."""
    method: str = ""
    """For an attribute, the method of `Weights` that gives it."""
    key: str = ""
    """Its name in the `Weights` at hand, once it has one."""


@dataclass(eq=False, slots=True)
class Reference:
    """One use of a variable."""

    variable: Variable
    is_bare: bool = False
    """Whether plain numbers in this place become the same constant."""
    inlined: Form | None = None
    """What computes the variable, if that stands here."""


@dataclass(slots=True)
class Quoted:
    text: str


@dataclass(slots=True)
class Brackets:
    """A call, a list, a tuple or a dict, which can be broken into a line for each item."""

    head: str
    items: list[Form]
    tail: str


@dataclass(slots=True)
class Joined:
    """Forms side by side, such as a keyword and its value."""

    parts: list[Form]


@dataclass(slots=True)
class Postfix:
    """An index or a method call."""

    operand: Form
    suffix: Form


@dataclass(slots=True)
class Symbolic:
    """One of Python's operators, with one or two operands."""

    symbol: str
    operands: list[Form]
    function: str
    """The call that means the same, and can be broken into lines."""


Form: TypeAlias = str | Reference | Quoted | Brackets | Joined | Postfix | Symbolic


@dataclass(eq=False, slots=True)
class Statement:
    targets: list[Variable]
    form: Form
    unpacks: bool = False
    entry: Entry | None = None
    module: Module = ()
    bodies: list[Definition] = field(default_factory=list)
    """The functions that are defined for it."""
    call: LayerCall | None = None
    in_loop: bool = False


@dataclass(eq=False, slots=True)
class Definition:
    """A function: `build`, a layer, or a nested graph."""

    variable: Variable
    parameters: list[Variable]
    statements: list[Statement]
    result: Statement
    """What is returned."""
    returns: Form
    """The annotation of that."""
    keys: list[str] = field(default_factory=list)
    """For a layer, the weights that it takes from its `Weights`."""


@dataclass(eq=False, slots=True)
class LayerCall:
    layer: Definition
    arguments: list[Reference]
    weights: list[Stored]
    """One for each of the layer's keys."""
    prefix: str = ""


def called(function: str, *items: Form, **keywords: Form) -> Brackets:
    named = (Joined([f"{key}=", value]) for key, value in keywords.items())
    return Brackets(f"{function}(", [*items, *named], ")")


def listed(items: Iterable[Form]) -> Brackets:
    return Brackets("[", list(items), "]")


def tupled(items: Iterable[Form]) -> Brackets:
    return Brackets("(", list(items), ")")


def mapped(items: Iterable[tuple[str, Form]]) -> Brackets:
    return Brackets("{", [Joined([Quoted(key), ": ", value]) for key, value in items], "}")


def reads_in(form: Form) -> Iterator[Reference]:
    """From left to right. A read that is inlined gives way to those within it."""
    stack = [form]
    while stack:
        if isinstance(form := stack.pop(), Reference):
            if form.inlined is None:
                yield form
            else:
                stack.append(form.inlined)
        elif isinstance(form, Brackets):
            stack += reversed(form.items)
        elif isinstance(form, Joined):
            stack += reversed(form.parts)
        elif isinstance(form, Symbolic):
            stack += reversed(form.operands)
        elif isinstance(form, Postfix):
            stack += form.suffix, form.operand


def every_statement(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Each one after those in its bodies."""
    for statement in statements:
        for body in statement.bodies:
            yield from every_statement([*body.statements, body.result])
        yield statement


def every_read(statements: Iterable[Statement]) -> Iterator[Reference]:
    return (read for each in every_statement(statements) for read in reads_in(each.form))


def returning(variables: list[Variable], *, as_list: bool = False) -> tuple[Statement, Form]:
    """The result of a function that returns these, and its annotation."""
    reads: list[Form] = [Reference(variable) for variable in variables]
    if as_list:
        return Statement([], listed(reads)), "list[AnyVar]"
    if len(reads) == 1:
        return Statement([], reads[0]), variables[0].annotation
    return Statement([], tupled(reads)), Brackets("tuple[", [v.annotation for v in variables], "]")
