"""Writes the calls of layers, and a `for` loop where each feeds the next."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from onnxtyped._source.program import (
    Form,
    Joined,
    LayerCall,
    Postfix,
    Quoted,
    Reference,
    Statement,
    Variable,
    called,
    every_read,
    listed,
    reads_in,
)


def _call(call: LayerCall, prefix: Form, arguments: Sequence[Form]) -> Form:
    weights = [called("w.under", prefix)] if call.weights else []
    return called(call.layer.variable.name, *weights, *arguments)


def _carried(before: Statement, after: Statement) -> dict[int, int]:
    """For each argument that is a result of the call before, which result."""
    assert after.call
    places = {target: place for place, target in enumerate(before.targets)}
    arguments = enumerate(after.call.arguments)
    return {i: places[read.variable] for i, read in arguments if read.variable in places}


def _numbered(first: str, second: str) -> tuple[str, int, str] | None:
    """The text around the number that is one higher in the second prefix, and that number."""
    for found in re.finditer(r"(?<![0-9])(0|[1-9][0-9]{0,8})(?![0-9])", first):
        head, tail = first[: found.start()], first[found.end() :]
        if second == f"{head}{int(found[0]) + 1}{tail}":
            return head, int(found[0]), tail
    return None


def _run_length(statements: Sequence[Statement], start: int) -> int:
    """How many calls from `start` on one loop can make."""
    first = statements[start]
    if not first.call or start + 1 == len(statements):
        return 1
    second = statements[start + 1]
    if not second.call or not (carried := _carried(first, second)):
        return 1
    pattern = _numbered(first.call.prefix, second.call.prefix)
    if len(set(carried.values())) < len(carried) or (first.call.weights and not pattern):
        return 1
    if any(
        first.call.arguments[i].variable.annotation != first.targets[place].annotation
        for i, place in carried.items()
        if second.call.layer is first.call.layer
    ):
        return 1
    made, count = set(first.targets), 1
    for place in range(start + 1, len(statements)):
        before, after = statements[place - 1], statements[place]
        if not after.call or after.call.layer is not first.call.layer:
            break
        if pattern and after.call.prefix != f"{pattern[0]}{pattern[1] + count}{pattern[2]}":
            break
        from_within = {i for i, read in enumerate(after.call.arguments) if read.variable in made}
        if _carried(before, after) != carried or from_within != carried.keys():
            break
        made.update(after.targets)
        count += 1
    return count


def _like(variable: Variable) -> Variable:
    return Variable(variable.stem, variable.annotation, variable.sizes, is_pinned=True)


def _list_of(variable: Variable) -> Variable:
    stem = re.sub(r"_[0-9]+(?=_)|_$", "", variable.stem)
    return Variable(f"{stem}_list", "list[Any]", is_pinned=True)


def _loop(run: Sequence[Statement], uses: Counter[Variable], own: set[Variable]) -> list[Statement]:
    """`own` are the variables of this function, which the loop may assign to."""
    calls = [statement.call for statement in run if statement.call]
    carried, last = _carried(run[0], run[1]), run[-1]
    head, start, tail = _numbered(calls[0].prefix, calls[1].prefix) or ("", 0, "")
    before, within, after = [], [], []
    targets = [_like(target) for target in last.targets]
    for target, inner in zip(targets, reads_in(calls[0].layer.result.form), strict=True):
        target.stem = "x" if len(targets) == 1 else inner.variable.stem
    arguments: list[Form] = []
    for i, column in enumerate(zip(*(call.arguments for call in calls), strict=True)):
        given = column[0].variable
        if i in carried:
            if given in own and uses[given] == 1 and not given.is_pinned:
                given.is_pinned, given.stem = True, "x" if len(carried) == 1 else given.stem
                targets[carried[i]] = given
            else:
                before.append(Statement([targets[carried[i]]], column[0]))
            arguments.append(Reference(targets[carried[i]]))
        elif all(read.variable is given for read in column):
            arguments.append(column[0])
        else:
            before.append(Statement([items := _list_of(given)], listed(column)))
            arguments.append(Postfix(Reference(items), f"[i - {start}]" if start else "[i]"))
    for place, target in enumerate(targets):
        results = [statement.targets[place] for statement in run]
        is_carried = place in carried.values()
        if any(uses[each] > is_carried for each in results[:-1]):
            before.append(Statement([items := _list_of(target)], "[]"))
            within.append(
                Statement(
                    [], Postfix(Reference(items), Joined([".append(", Reference(target), ")"]))
                )
            )
            after += [
                Statement([each], Postfix(Reference(items), f"[{k}]"))
                for k, each in enumerate(results)
                if uses[each] > (is_carried and each is not results[-1])
            ]
        elif uses[results[-1]]:
            after.append(Statement([results[-1]], Reference(target)))
    for statement in after:
        statement.targets[0].is_pinned = False
    # A prefix has only letters, digits, dots and underscores.
    form = _call(calls[0], f'f"{head}{{i}}{tail}"', arguments)
    within.insert(0, Statement(targets, form, last.unpacks))
    counter = "i" if calls[0].weights or any(isinstance(a, Postfix) for a in arguments) else "_"
    span = f"{start}, {start + len(run)}" if start else len(run)
    for statement in within:
        statement.in_loop = True
    return [*before, Statement([], f"for {counter} in range({span}):"), *within, *after]


def with_loops(statements: Sequence[Statement], result: Statement) -> Iterator[Statement]:
    uses = Counter(read.variable for read in every_read([*statements, result]))
    own = {target for statement in statements for target in statement.targets}
    start = 0
    while start < len(statements):
        statement, count = statements[start], _run_length(statements, start)
        for body in statement.bodies:
            body.statements = list(with_loops(body.statements, body.result))
        if count > 1:
            yield from _loop(statements[start : start + count], uses, own)
        else:
            if call := statement.call:
                statement.form = _call(call, Quoted(call.prefix), call.arguments)
            yield statement
        start += count
