"""Makes a function of each kind of layer, and a call of each repeat.

The grouping says which nodes belong together. Repeats share a function where their statements
read alike, which they may not if a constant that is part of the syntax differs, as in `x[0]`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.modules import Module
from onnxtyped._graph.names import FreeNames
from onnxtyped._semantics.layers.grouping import Grouping, Layer, Repeat
from onnxtyped._source import keys, spelling
from onnxtyped._source.lines import flat
from onnxtyped._source.program import (
    Definition,
    LayerCall,
    Reference,
    Statement,
    Stored,
    Variable,
    called,
    every_read,
    every_statement,
    reads_in,
    returning,
)
from onnxtyped._source.translation import LARGEST_COPY

_FEWEST, _FEWEST_ACROSS_MODULES = 3, 12
"""Statements in a function."""
_MOST_CONSTANTS = 3
"""Small ones that differ between repeats are arguments, where a reader sees them."""


@dataclass
class _Instance:
    """The statements of one repeat."""

    repeat: Repeat
    statements: list[Statement]
    own: dict[Variable, int] = field(default_factory=dict)
    """The variables that it defines, numbered."""
    outer: list[Reference] = field(default_factory=list)
    """Each read of another variable."""
    counts: Counter[Variable] = field(default_factory=Counter)

    def outline(self) -> Hashable:
        """Equal for repeats that differ only in what they read from outside."""
        statements = list(every_statement(self.statements))
        for statement in statements:
            inner = (v for body in statement.bodies for v in (body.variable, *body.parameters))
            for variable in (*inner, *statement.targets):
                self.own[variable] = len(self.own)

        def show(read: Reference) -> str:
            self.counts[read.variable] += 1
            if read.variable in self.own:
                return f"#{self.own[read.variable]}"
            self.outer.append(read)
            return f"<{read.variable.annotation}>"

        lines = [(flat(s.form, show), s.call and s.call.layer, len(s.targets)) for s in statements]
        return *lines, *(variable.annotation for variable in self.own)

    def nested_weights(self) -> Iterator[Stored]:
        calls = (statement.call for statement in every_statement(self.statements))
        return (stored for call in calls if call for stored in call.weights)


class Folding:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self._uses = Counter(read.variable for read in every_read(statements))
        self._names = FreeNames(())
        self.layers: list[Definition] = []

    def folded(
        self, statements: Sequence[Statement], groupings: Mapping[Scope, Grouping]
    ) -> list[Statement]:
        """The statements of one graph, with calls for its repeats and those of its bodies."""
        by_part: dict[Entry | Repeat | None, list[Statement]] = defaultdict(list)
        for statement in statements:
            by_part[statement.entry].append(statement)
            for body in statement.bodies:
                body.statements = self.folded(body.statements, groupings)
        if not statements or not statements[-1].entry:
            return list(statements)

        def joined(parts: Iterable[Entry | Repeat]) -> list[Statement]:
            return [statement for part in parts for statement in by_part.get(part, ())]

        grouping = groupings[statements[-1].entry.scope]
        for layer in grouping.layers:
            alike: dict[Hashable, list[_Instance]] = defaultdict(list)
            for repeat in layer.repeats:
                by_part[repeat] = joined(repeat.parts)
                if _is_worth_a_function(repeat, by_part[repeat]):
                    instance = _Instance(repeat, by_part[repeat])
                    alike[instance.outline()].append(instance)
            for instances in (each for each in alike.values() if len(each) > 1):
                for instance, call in zip(instances, self._calls(layer, instances), strict=True):
                    by_part[instance.repeat] = [call]
        return by_part[None] + joined(grouping.parts)

    def _is_weight(self, column: Sequence[Variable], instances: Sequence[_Instance]) -> bool:
        """Whether each repeat can take what it reads here from its own `Weights`."""
        if not all(stored := [variable.stored for variable in column]):
            return False
        tensors = [each.tensor for each in stored if each]
        return any(each and each.method for each in stored) or all(
            tensor.nbytes <= LARGEST_COPY or self._uses[variable] == instance.counts[variable]
            for tensor, variable, instance in zip(tensors, column, instances, strict=True)
        )

    def _calls(self, layer: Layer, instances: Sequence[_Instance]) -> Iterator[Statement]:
        first, homes = instances[0], _homes(instances)
        parameters: dict[tuple[Variable, ...], Variable] = {}
        weights: dict[tuple[Variable, ...], Variable] = {}
        differing, small = [], set()
        for reads in zip(*(instance.outer for instance in instances), strict=True):
            column = tuple(read.variable for read in reads)
            texts = set(map(_literal_text, column))
            if len(texts) > 1 or None in texts:
                differing.append((reads[0], column))
                small.update([column] * (None not in texts))
        if len(small) > _MOST_CONSTANTS:  # such as a quantised model's scales
            small = {column for column in small if column[0].annotation == "Var[int64]"}
        for read, column in differing:
            head = column[0]
            if head.stored and column not in small and self._is_weight(column, instances):
                stored = Stored(head.stored.tensor, head.stored.name, None, head.stored.method)
                inside = weights.setdefault(column, Variable("", head.annotation, stored=stored))
            else:
                stem = _unnumbered(head.stem) if parameters else "x"
                inside = parameters.setdefault(column, Variable(stem, head.annotation))
            read.variable = inside
        owns = [list(instance.own) for instance in instances]
        results = [
            place
            for place in range(len(first.own))
            if any(
                self._uses[own[place]] > instance.counts[own[place]]
                for own, instance in zip(owns, instances, strict=True)
            )
        ]
        # The first repeat's variables are now the function's, so its call gets new ones.
        outputs = [[own[place] for place in results] for own in owns]
        inner = {old: _copy(old) for old in outputs[0]}
        for statement in every_statement(first.statements):
            statement.targets = [inner.get(target, target) for target in statement.targets]
            for read in reads_in(statement.form):
                read.variable = inner.get(read.variable, read.variable)
        for same in zip(*owns, strict=True):
            inner.get(same[0], same[0]).sizes = _common_sizes(same)
        name = self._names.fresh(spelling.identifier(layer.name, "layer"))
        result, returns = returning(list(inner.values()))
        result.module = first.statements[-1].module
        function = Definition(
            Variable(name, name=name), [*parameters.values()], first.statements, result, returns
        )
        nested = [list(instance.nested_weights()) for instance in instances]
        own_keys = keys.assign(first.statements, homes[0])
        function.keys = [v.stored.key for v in weights.values() if v.stored] + own_keys.nested
        self.layers.append(function)
        for place, instance in enumerate(instances):
            arguments = [Reference(column[place]) for column in parameters]
            self._uses.subtract(instance.counts)
            self._uses.update(read.variable for read in arguments)
            held = list(filter(None, (column[place].stored for column in weights)))
            self._uses.update(column[place] for column in weights)
            module = homes[place]
            for output in outputs[place] if len(results) == 1 else ():
                output.stem = output.stem if output.is_pinned else _result_stem(module, name)
            yield Statement(
                outputs[place],
                called(name, *arguments),
                len(results) > 1,
                instance.statements[0].entry,
                module,
                call=LayerCall(function, arguments, held + nested[place]),
            )


def _is_worth_a_function(repeat: Repeat, statements: Sequence[Statement]) -> bool:
    """A few nodes read better where they stand, and more so if they are no module of their own,
    since their weights would lose their names."""
    module, named = repeat.module, [s.module for s in statements if s.module and not s.call]
    if any(each[: len(module)] != module for each in named):
        return len(statements) >= _FEWEST_ACROSS_MODULES
    if all(t.annotation == "Var[int64]" for statement in statements for t in statement.targets):
        return len(statements) >= _FEWEST_ACROSS_MODULES  # they only compute sizes
    if any(statement.call for statement in statements):
        return len(statements) > 1
    return len(statements) >= _FEWEST


def _literal_text(variable: Variable) -> str | None:
    stored = variable.stored
    return flat(stored.literal) if stored and stored.literal is not None else None


def _unnumbered(stem: str) -> str:
    """What `past_0_key` is called in a function for all layers."""
    return spelling.identifier(re.sub(r"_[0-9]+_", "_", stem))


def _homes(instances: Sequence[_Instance]) -> list[Module]:
    """The module that holds most of each repeat, where the grouping made a name up."""
    found = []
    for instance in instances:
        modules = [statement.module for statement in instance.statements]
        if instance.repeat.module[:1] not in {module[:1] for module in modules if module}:
            counts = Counter(module[:n] for module in modules for n in range(1, len(module) + 1))
            most = (module for module, count in counts.items() if 3 * count > 2 * len(modules))
            found.append(max(most, key=len, default=instance.repeat.module))
        else:
            found.append(instance.repeat.module)
    return found if len(set(found)) == len(found) else [each.repeat.module for each in instances]


def _copy(variable: Variable) -> Variable:
    return Variable(_unnumbered(variable.stem), variable.annotation, variable.sizes)


def _common_sizes(variables: Sequence[Variable]) -> tuple[str, ...] | None:
    shapes = [variable.sizes for variable in variables if variable.sizes is not None]
    if len(shapes) < len(variables) or len(set(map(len, shapes))) > 1:
        return None
    return tuple(same[0] if len(set(same)) == 1 else "?" for same in zip(*shapes, strict=True))


def _result_stem(module: Module, function: str) -> str:
    stem = spelling.snake_case(module[-1]) if module else ""
    is_telling = stem and stem not in spelling.RESERVED and not function.startswith(stem)
    return stem if is_telling else "x"
