"""Pairs the nodes and values of two graphs, in linear time.

Sure pairs are made first, and each pair proposes its neighbours. Equal names are the best evidence
until an exporter's counters shift, and then the worst. So the graphs are matched once trusting
names and once not, and the pairing that leaves less to report wins.
"""

from collections import deque
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import islice

from onnxtyped._diff.pairing import Pairing, grouped, nested, ports
from onnxtyped._diff.survey import Hashes, Survey, is_source
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import dims_of
from onnxtyped._tensors.layout import element_count
from onnxtyped.proto import GraphProto

_REACH = 24
"""How many nodes are searched above a place where the graphs part, for one where they meet."""

_NodeKey = Callable[[Entry, Hashes], Hashable]
_ValueKey = Callable[[Slot, int | None], Hashable]


def _names(slots: Sequence[Slot | None]) -> tuple[str, ...]:
    return tuple([slot.name if slot else "" for slot in slots])


def _telling_content(slot: Slot, content: int | None) -> int | None:
    """A few numbers may be equal by chance."""
    return content if slot.weight and element_count(dims_of(slot.weight)) > 4 else None


def _every_name(node: Entry, hashes: Hashes) -> Hashable:
    return hashes.operator, node.name, tuple(node.message._input), *node.message._output


_BY_NAME: tuple[_NodeKey, ...] = (
    lambda node, hashes: (hashes.operator, node.name) if node.name else None,
    lambda node, hashes: (hashes.operator, *node.message._output),
)
_BY_CONTENT: tuple[_NodeKey, ...] = (
    lambda node, hashes: hashes.lineage if node.inputs else None,  # a Constant follows its reader
    lambda node, hashes: hashes.content,
)


class _Matcher:
    def __init__(self, old: Survey, new: Survey, trusts_names: bool) -> None:
        self.old, self.new, self.trusts_names = old, new, trusts_names
        self.pairing = Pairing()
        self.scopes: list[tuple[Scope, Scope]] = []
        self.fresh: deque[tuple[Slot, Slot]] = deque()
        """Paired values whose readers have not been proposed yet."""
        self.proposals: list[deque[tuple[Entry, Entry] | tuple[Slot, Slot]]]
        self.proposals = [deque() for _ in range(4)]
        """By falling likeness. The last are nodes of different operators."""

    def run(self, roots: Sequence[tuple[Scope, Scope]]) -> Pairing:
        for old, new in roots:
            self._pair_scopes(old, new)
        self._spread()
        for old, new in self.scopes:  # grows as nodes with graphs are paired
            self._pair_rest(old, new)
        return self.pairing

    def _has_nodes_left(self) -> bool:
        return len(self.pairing.nodes) < min(len(self.old.nodes), len(self.new.nodes))

    def _pair_values(self, old: Slot, new: Slot) -> None:
        if self.pairing.scopes.get(old.scope) is new.scope and self.pairing.values.add(old, new):
            self.fresh.append((old, new))

    def _pair_nodes(self, old: Entry, new: Entry) -> None:
        if self.pairing.scopes.get(old.scope) is not new.scope:
            return
        if not self.pairing.nodes.add(old, new):
            return
        for x, y in zip(old.outputs, new.outputs, strict=False):
            if x and y:
                self._pair_values(x, y)
        for x, y in zip(old.inputs, new.inputs, strict=False):
            if x and y:
                self._propose_origins(x, y)
        for mention, other in zip(old.mentions, new.mentions, strict=False):
            self._propose_origins(mention.slot, other.slot)
        if old.children and new.children:
            others = nested(new)
            for label, scope in nested(old).items():
                if label in others:
                    self._pair_scopes(scope, others[label])

    def _pair_scopes(self, old: Scope, new: Scope) -> None:
        self.pairing.scopes.add(old, new)
        self.scopes.append((old, new))
        for name, slot in old.slots.items():
            if not slot.is_defined and name in new.slots and not new.slots[name].is_defined:
                self._pair_values(slot, new.slots[name])
        if self.trusts_names:
            self._sources_by(old, new, lambda slot, content: slot.name)
            self._nodes_by(old, new, _every_name)
        for x, y in self._likely_ports(old, new, Role.INPUT):
            self._pair_values(x, y)
        for key in (*_BY_NAME, *_BY_CONTENT) if self.trusts_names else _BY_CONTENT:
            self._nodes_by(old, new, key, unique=True)
        self._sources_by(old, new, _telling_content, unique=True)
        for x, y in self._likely_ports(old, new, Role.OUTPUT):
            self._propose_origins(x, y)

    def _likely_ports(self, old: Scope, new: Scope, role: Role) -> Iterator[tuple[Slot, Slot]]:
        """A model is called by name, and a nested graph or a function by position."""
        first, second = ports(old, role), ports(new, role)
        is_main = old.parent is None and isinstance(old.body, GraphProto)
        if self.trusts_names or (is_main and {*_names(first)} == {*_names(second)}):
            self.pairing.by_name.add((old, role))
        elif is_main and role is Role.INPUT:
            return  # their readers will tell
        elif len(first) == len(second):
            yield from zip(first, second, strict=True)
            return
        yield from grouped(*([(s.name, s) for s in side] for side in (first, second)), unique=False)

    def _nodes_by(self, old: Scope, new: Scope, key: _NodeKey, *, unique: bool = False) -> None:
        for pair in self._alike(old, new, key, unique):
            self._pair_nodes(*pair)

    def _alike(
        self, old: Scope, new: Scope, key: _NodeKey, unique: bool
    ) -> list[tuple[Entry, Entry]]:
        paired = self.pairing.nodes
        if not self._has_nodes_left():
            return []
        olds = ((key(n, self.old.nodes[n]), n) for n in self.old.order[old] if n not in paired)
        news = (
            (key(n, self.new.nodes[n]), n) for n in self.new.order[new] if n not in paired.taken
        )
        return list(grouped(olds, news, unique=unique))

    def _sources_by(self, old: Scope, new: Scope, key: _ValueKey, *, unique: bool = False) -> None:
        """Pairs inputs and initializers."""
        paired = self.pairing.values
        olds, news = (
            [(key(s, survey.contents.get(s)), s) for s in survey.sources[scope] if s not in taken]
            for scope, survey, taken in ((old, self.old, paired), (new, self.new, paired.taken))
        )
        for pair in grouped(olds, news, unique=unique):
            self._pair_values(*pair)

    def _propose_origins(self, old: Slot, new: Slot) -> None:
        """The two values stand in one place, so what they come from may be the same."""
        if old.producer and new.producer:
            self._propose(old.producer, new.producer)
        elif self.pairing.values.are_free(old, new) and is_source(old) and is_source(new):
            x, y = self.old.contents.get(old), self.new.contents.get(new)
            if (x is None) == (y is None):
                self.proposals[0 if x == y else 2].append((old, new))

    def _propose(self, old: Entry, new: Entry) -> None:
        if self.pairing.nodes.are_free(old, new):
            x, y = self.old.nodes[old], self.new.nodes[new]
            likeness = x.lineage == y.lineage, x.locale == y.locale, x.operator == y.operator, True
            self.proposals[likeness.index(True)].append((old, new))

    def _propose_readers(self, old: Slot, new: Slot) -> None:
        paired = self.pairing.nodes
        olds = [(self.old.nodes[n], at, n) for n, at in old.uses if n not in paired]
        news = [(self.new.nodes[n], at, n) for n, at in new.uses if n not in paired.taken]
        for trait in ("lineage", "locale", "operator") if olds and news else ():
            keyed = ([((getattr(t, trait), at), n) for t, at, n in side] for side in (olds, news))
            for pair in grouped(*keyed, unique=True):
                self._propose(*pair)

    def _spread(self) -> None:
        """Takes up the best proposal until none is left."""
        while True:
            while self.fresh and self._has_nodes_left():
                self._propose_readers(*self.fresh.popleft())
            queue = next(filter(None, self.proposals), None)
            if queue is None:
                return
            match queue.popleft():
                case Slot() as old_value, Slot() as new_value:
                    self._pair_values(old_value, new_value)
                case Entry() as old, Entry() as new if queue is self.proposals[-1]:
                    self._bridge(old, new)
                case Entry() as old, Entry() as new:
                    self._pair_nodes(old, new)

    def _bridge(self, old: Entry, new: Entry) -> None:
        """Gets past two nodes of different operators that stand in one place: either one replaced
        the other, or nodes were put in or taken out and the graphs meet again above."""
        paired = self.pairing.nodes
        if not paired.are_free(old, new):
            return
        olds, news = _above(old, paired), _above(new, paired.taken)
        first = [(self.old.nodes[node].locale, step) for step, node in enumerate(olds)]
        second = [(self.new.nodes[node].locale, step) for step, node in enumerate(news)]
        found = grouped(first, second, unique=False)
        steps = min(found, key=lambda steps: (sum(steps), max(steps)), default=None)
        if (steps is None or sum(steps) > 1) and self._read_alike(old, new):
            self._pair_nodes(old, new)
        elif steps:
            self._pair_nodes(olds[steps[0]], news[steps[1]])

    def _read_alike(self, old: Entry, new: Entry) -> bool:
        pairs = islice(zip(old.inputs, new.inputs, strict=False), _REACH)
        alike = [self.old.kinds.get(x) == self.new.kinds.get(y) for x, y in pairs]
        return len(old.inputs) == len(new.inputs) and 2 * sum(alike) >= len(alike) > 0

    def _pair_rest(self, old: Scope, new: Scope) -> None:
        """Pairs what spreading did not reach, on ever weaker evidence."""
        passes: list[tuple[_NodeKey, bool]] = [
            (lambda node, hashes: hashes.lineage, False),
            (lambda node, hashes: hashes.locale if node.inputs else None, True),
            *((key, True) for key in _BY_NAME),
        ]
        for key, unique in passes:
            alike = self._alike(old, new, key, unique)
            # Readers go first, since they tell equal nodes above them apart.
            for pair in sorted(alike, key=lambda pair: -pair[0].label):
                self._pair_nodes(*pair)
                self._spread()
        self._sources_by(old, new, lambda slot, content: (slot.name, content))
        self._sources_by(old, new, lambda slot, content: content)
        self._sources_by(old, new, lambda slot, content: slot.name)
        for x, y in zip(ports(old, Role.INPUT), ports(new, Role.INPUT), strict=False):
            self._pair_values(x, y)
        self._spread()
        if self._has_nodes_left():
            self._pair_replaced(old, new)
        self._nodes_by(old, new, lambda node, hashes: node.name or None, unique=True)
        self._nodes_by(old, new, lambda node, hashes: _names(node.outputs), unique=True)
        self._spread()

    def _pair_replaced(self, old: Scope, new: Scope) -> None:
        """Pairs nodes of any operators that read the same values for the same readers."""
        pairing = self.pairing
        places = [
            (x, y)
            for node in self.old.order[old]
            if node in pairing.nodes
            for x, y in zip(node.inputs, pairing.nodes[node].inputs, strict=False)
        ]
        first, second = ports(old, Role.OUTPUT), ports(new, Role.OUTPUT)
        places += [(first[i], second[j]) for i, j in pairing.positions(old, Role.OUTPUT).items()]
        producers = [(x.producer, y.producer) for x, y in places if x and y]
        for before, after in dict.fromkeys(producers):
            if before and after and pairing.are_same(before.inputs, after.inputs):
                self._pair_nodes(before, after)

    def cost(self) -> int:
        """About how many changes other than renames the pairing leaves to report."""
        pairing, count = self.pairing, 0
        for old, new in pairing.nodes.items():
            count += self.old.nodes[old].settings != self.new.nodes[new].settings or not (
                pairing.are_same(old.inputs, new.inputs)
            )
        count += len(self.old.nodes) + len(self.new.nodes) - 2 * len(pairing.nodes)
        for slot, content in self.old.contents.items():
            other = pairing.values.get(slot)
            count += not slot.producer and not (other and self.new.contents.get(other) == content)
        count += sum(not s.producer and s not in pairing.values.taken for s in self.new.contents)
        for scope, counterpart in self.scopes:
            for role in (Role.INPUT, Role.OUTPUT):
                first, second = ports(scope, role), ports(counterpart, role)
                found = pairing.positions(scope, role)
                count += len(first) + len(second) - 2 * len(found)
                count += list(found.values()) != sorted(found.values())
                count += sum(not pairing.is_same(first[i], second[j]) for i, j in found.items())
        return count


def _above(start: Entry, paired: Container[Entry]) -> list[Entry]:
    """`start` and the nearest unpaired nodes that it is computed from."""
    found = [start]
    for entry in islice(found, _REACH):
        for slot in islice(entry.inputs, _REACH):
            node = slot.producer if slot else None
            if node and node.inputs and node not in paired and node not in found:
                found += [node] * (len(found) < _REACH)
    return found


def match(roots: Sequence[tuple[Scope, Scope]]) -> Pairing:
    """`roots` has two main graphs or functions, then those of their annexes that correspond."""
    old, new = map(Survey, roots[0])
    by_name = _Matcher(old, new, trusts_names=True)
    by_name.run(roots)
    if not (cost := by_name.cost()):
        return by_name.pairing
    by_structure = _Matcher(old, new, trusts_names=False)
    by_structure.run(roots)
    return (by_structure if by_structure.cost() < cost else by_name).pairing
