"""Lays out a function: which values get a line, what they are called, and their comments."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence

from onnxtyped._graph.names import free_name
from onnxtyped._source import spelling
from onnxtyped._source.lines import INDENT, WIDTH, broken, flat, resolved
from onnxtyped._source.program import (
    Brackets,
    Definition,
    Form,
    Postfix,
    Reference,
    Statement,
    Symbolic,
    Variable,
    every_read,
    reads_in,
)

_MOST_NESTED = 6
"""Nodes in one line."""
_SHORT, _REMEMBERED = 28, 12


def without_unused(statements: Sequence[Statement], result: Statement) -> list[Statement]:
    """A list such as `[batch, -1]` leaves the nodes that made it unused."""
    needed, kept = {read.variable for read in reads_in(result.form)}, []
    for statement in reversed(statements):
        if not needed.isdisjoint(statement.targets):
            for body in statement.bodies:
                body.statements = without_unused(body.statements, body.result)
            needed.update(read.variable for read in every_read([statement]))
            kept.append(statement)
    return kept[::-1]


def name_after_modules(statements: Sequence[Statement]) -> None:
    """What a module hands to the code outside it is called after the module."""
    makers = {s.targets[0]: s for s in statements if len(s.targets) == 1 and not s.call}
    for statement in statements:
        for body in statement.bodies:
            name_after_modules(body.statements)
        for read in every_read([statement]):
            if (maker := makers.get(read.variable)) and not read.variable.is_pinned:
                pairs = zip(maker.module, (*statement.module, ""), strict=False)
                left = next((part for part, other in pairs if part != other), "")
                if (stem := spelling.snake_case(left)) and stem not in spelling.RESERVED:
                    read.variable.stem = stem


def _prefix(statement: Statement) -> str:
    names = [target.name or f"{target.stem}_0" for target in statement.targets]
    if not names:
        return ""
    return (
        f"({names[0]},) = " if statement.unpacks and len(names) == 1 else f"{', '.join(names)} = "
    )


def _first_output(read: Reference, made: Form, reader: Statement) -> Form | None:
    """`made` without its `[0]`, where an operator's function takes `Outputs` for the first."""
    form = reader.form.operand if isinstance(reader.form, Postfix) else reader.form
    if reader.bodies or not (isinstance(form, Brackets) and form.head.startswith("op.")):
        return None
    if isinstance(made, Postfix) and isinstance(made.operand, Brackets) and made.suffix == "[0]":
        return made.operand if form.items[0] is read else None
    return None


def _inlined(function: Definition, indent: int) -> list[Statement]:
    """A value that is read once stands where it is read, if the line has room."""
    everything = [*function.statements, function.result]
    uses = Counter(read.variable for read in every_read(everything))
    makers: dict[Variable, Statement] = {}
    sizes: dict[Statement, int] = {}
    aliases: dict[Variable, Variable] = {}
    gone = set()
    for statement in everything:
        for read in every_read([statement]) if aliases else ():
            read.variable = aliases.get(read.variable, read.variable)
        form, size = statement.form, int(not isinstance(statement.form, Reference))
        if isinstance(form, Reference) and statement.targets and not statement.targets[0].is_pinned:
            aliases[statement.targets[0]] = form.variable  # what a loop left in its variable
            gone.add(statement)
            continue
        room = WIDTH - indent - len(_prefix(statement) or "return ")
        found = [(r, makers[r.variable]) for r in reads_in(form) if r.variable in makers]
        is_broken = bool(found) and len(flat(form)) > room
        for read, maker in sorted(found, key=lambda pair: sizes[pair[1]]):
            is_near = maker.module == statement.module or sizes[maker] == 1 or not statement.entry
            if statement.in_loop or not is_near:
                continue
            read.inlined = _first_output(read, maker.form, statement) or maker.form
            if is_broken:  # an item on its own line has room for something short
                fits = not isinstance(form, Symbolic) and len(flat(read)) <= _SHORT
            else:
                fits = size + sizes[maker] <= _MOST_NESTED and len(flat(form)) <= room
            if fits:
                size += sizes[maker]
                gone.add(maker)
            else:
                read.inlined = None
        sizes[statement] = size
        if len(statement.targets) == 1 and not (statement.unpacks or statement.bodies):
            (target,) = statement.targets
            is_returned = statement is everything[-2] and isinstance(
                function.result.form, Reference
            )
            if uses[target] == 1 and not target.is_pinned and (is_returned or not statement.call):
                makers[target] = statement
    return [statement for statement in function.statements if statement not in gone]


class Names:
    """A name is used again once its value is no longer read, so that a change to a model renames
    little. A type checker allows that for a value of the same type."""

    def __init__(self, outer: "Names | None" = None) -> None:
        self._outer = outer
        self._taken: set[str] = set()
        self._free: dict[tuple[str, str], list[tuple[int, str]]] = {}
        self._counts: dict[str, int] = {}

    def _is_taken(self, name: str) -> bool:
        return name in self._taken or (self._outer is not None and self._outer._is_taken(name))

    def give(self, variable: Variable) -> None:
        if free := self._free.get((variable.stem, variable.annotation)):
            _, variable.name = heapq.heappop(free)
            return
        name, base = variable.stem, variable.stem.rstrip("_")
        if self._is_taken(name):
            name = free_name(
                base, lambda other: other == base or self._is_taken(other), self._counts
            )
        self._taken.add(name)
        variable.name = name

    def release(self, variable: Variable) -> None:
        if "Any" not in variable.annotation:
            free = self._free.setdefault((variable.stem, variable.annotation), [])
            heapq.heappush(free, (len(variable.name), variable.name))


def _comment(statement: Statement, lines: list[str], indent: str, shown: list[str]) -> None:
    """Adds the result's shape, unless it is the last in `shown` or says little. Only a shape that
    is not among those gets a line of its own."""
    target = next((target for target in statement.targets if target.name != "_"), None)
    if not target or not target.sizes or 2 * target.sizes.count("?") > len(target.sizes):
        return
    comment = f"# [{', '.join(target.sizes)}]"
    if comment in shown[-1:] or (len(target.sizes) == 1 and target.annotation == "Var[int64]"):
        return
    if len(line := f"{lines[-1]}  {comment}") <= WIDTH:
        lines[-1] = line
    elif comment not in shown[-_REMEMBERED:] and len(indent + comment) <= WIDTH:
        lines.insert(0, indent + comment)
    else:
        return
    shown.append(comment)


def _assignment(statement: Statement, indent: str) -> list[str]:
    lead, form = _prefix(statement), statement.form
    lines = broken(form, indent, lead)
    if len(lines[0]) <= WIDTH or not statement.unpacks:
        return lines
    names = [f"{indent}{INDENT}{target.name}," for target in statement.targets]
    return [f"{indent}(", *names, *broken(form, indent, ") = ")]


def _header(function: Definition, indent: str) -> list[str]:
    parameters: list[Form] = ["w: Weights"] * bool(function.keys)
    parameters += [f"{each.name}: {each.annotation}" for each in function.parameters]
    head = Brackets(f"def {function.variable.name}(", parameters, ")")
    if not parameters:
        return broken(function.returns, indent, f"{flat(head)} -> ", ":")
    if len(line := f"{indent}{flat(head)} -> {flat(function.returns)}:") <= WIDTH:
        return [line]
    listed = [f"{indent}{INDENT}{parameter}," for parameter in parameters]
    return [indent + head.head, *listed, *broken(function.returns, indent, ") -> ", ":")]


def body_lines(function: Definition, names: Names, indent: str) -> Iterator[str]:
    """The lines before the result."""
    statements = _inlined(function, len(indent))
    last: dict[Variable, int] = {}
    reads = [[r.variable for r in every_read([s])] for s in (*statements, function.result)]
    for place, variables in enumerate(reads):
        last.update(dict.fromkeys(variables, place))
    own, waiting = set(function.parameters), []
    shown: list[str] = []
    for place, statement in enumerate(statements):
        for body in statement.bodies:
            names.give(body.variable)
            yield from ["", *definition(body, names, indent)]
        yield from [""] * bool(statement.bodies)
        waiting += [v for v in dict.fromkeys(reads[place]) if v in own and last[v] == place]
        while waiting and not statement.in_loop:
            names.release(waiting.pop())
        for target in statement.targets:
            if target not in last:
                target.name = "_"
            elif target not in own:
                names.give(target)
                own.add(target)
        inner = indent + INDENT * statement.in_loop
        lines = _assignment(statement, inner)
        if (
            isinstance(statement.form, Reference)
            and flat(statement.form) == statement.targets[0].name
        ):
            continue  # one loop goes on where another ended
        if not statement.in_loop:
            _comment(statement, lines, inner, shown)
        yield from lines


def definition(function: Definition, outer: Names, indent: str = "") -> list[str]:
    names = Names(outer)
    for parameter in function.parameters:
        names.give(parameter)
    lines = list(body_lines(function, names, inner := indent + INDENT))
    result = resolved(function.result.form)
    if isinstance(result, Brackets) and result.head == "(":
        bare = f"{inner}return {', '.join(map(flat, result.items))}"
        ending = [bare] if len(bare) <= WIDTH else broken(result, inner, "return ")
    else:
        ending = broken(result, inner, "return ")
    return [*_header(function, indent), *lines[lines[:1] == [""] :], *ending]
