"""Compares two main graphs or functions, with all that is nested in them."""

from collections.abc import Collection, Sequence

from onnxtyped._diff.fields import change_text, other_fields
from onnxtyped._diff.findings import Findings
from onnxtyped._diff.matching import match
from onnxtyped._diff.nodes import NodeComparison, call, label, rewiring
from onnxtyped._diff.pairing import grouped, nested, ports
from onnxtyped._diff.result import Kind
from onnxtyped._graph.core import Mention, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import type_text
from onnxtyped._support.text import counted, listing
from onnxtyped.proto import GraphProto

_GRAPH_FIELDS = (
    *("node", "name", "initializer", "sparse_initializer"),
    *("input", "output", "value_info"),
)


def _mentions(scope: Scope, *fields: str) -> list[Mention]:
    return [mention for field in fields for mention in scope.lists.get(field, ())]


def _port_mentions(scope: Scope, role: Role) -> list[Mention]:
    """In step with `ports`. Empty for a function, whose ports are only names."""
    listed = set(ports(scope, role))
    return [mention for mention in _mentions(scope, role.name.lower()) if mention.slot in listed]


class GraphComparison:
    def __init__(self, findings: Findings, roots: Sequence[tuple[Scope, Scope]]) -> None:
        """`roots` is as `match` takes it."""
        self.findings = findings
        self.pairing = match(roots)
        findings.pairings.append(self.pairing)
        self.nodes = NodeComparison(findings, self.pairing, *roots[0])

    def scopes(self, prefix: str, old: Scope) -> None:
        """Compares `old` with its counterpart. A function's own fields are left to the caller."""
        new = self.pairing.scopes[old]
        self._ports(prefix, old, new, Role.INPUT)
        self._ports(prefix, old, new, Role.OUTPUT)
        self._nodes(prefix, old, new)
        self._weights(prefix, old, new)
        self.findings.subject = None
        self._types(prefix, old, new)
        a, b = old.body, new.body
        if isinstance(a, GraphProto):
            if (a.name or "") != (b.name or ""):
                kind: Kind = "renamed" if old.parent else "changed"
                detail = change_text(a.name or "", b.name or "")
                self.findings.note("metadata", kind, f"{prefix}graph name", detail)
            others = list(other_fields(a, b, _GRAPH_FIELDS, self.nodes.judge))
            self.findings.details("other", f"{prefix}graph", others)

    def _ports(self, prefix: str, old: Scope, new: Scope, role: Role) -> None:
        note, stem = self.findings.note, prefix + role.name.lower()
        first, second = ports(old, role), ports(new, role)
        olds, news = _port_mentions(old, role), _port_mentions(new, role)
        pairs = self.pairing.positions(old, role)
        sides: tuple[tuple[Kind, list[Slot], list[Mention], Collection[int]], ...] = (
            ("removed", first, olds, pairs),
            ("added", second, news, set(pairs.values())),
        )
        for kind, slots, mentions, paired in sides:
            for at in (at for at in range(len(slots)) if at not in paired):
                self.findings.subject = slots[at]
                declared = declared_type(mentions[at].message) if mentions else None
                note("signature", kind, f"{stem} {slots[at].name}", str(declared or ""))
        for i, j in pairs.items():
            x, y, where = first[i], second[j], f"{stem} {first[i].name}"
            self.findings.subject = x
            if x.name != y.name:
                note("signature", "renamed", where, change_text(x.name, y.name))
            if olds and news:
                self.findings.declared("signature", where, olds[i].message, news[j].message)
            if not self.pairing.is_same(x, y):
                detail = rewiring(x, y) if x.name == y.name else "it comes from another node"
                note("signature", "changed", where, detail)
        self.findings.subject = None
        if list(pairs.values()) != sorted(pairs.values()):
            note("signature", "changed", f"{stem}s", "the order differs")

    def _nodes(self, prefix: str, old: Scope, new: Scope) -> None:
        paired = self.pairing.nodes
        for entry in old.nodes:
            self.findings.subject = entry
            if entry not in paired:
                self.findings.note("nodes", "removed", prefix + label(entry), call(entry))
                continue
            self.nodes.node(prefix, entry, paired[entry])
            for name, scope in nested(entry).items() if entry.children else ():
                if scope in self.pairing.scopes:
                    self.scopes(f"{prefix}{entry.name or entry.message.op_type}/{name}/", scope)
        for entry in new.nodes:
            if entry not in paired.taken:
                self.findings.subject = entry
                self.findings.note("nodes", "added", prefix + label(entry), call(entry))

    def _counterparts(
        self, olds: list[Mention], news: list[Mention]
    ) -> tuple[list[tuple[Mention, Mention]], list[Mention], list[Mention]]:
        """The mentions of paired values, then the old and the new ones that are left."""
        keyed = ((self.pairing.values.get(mention.slot), mention) for mention in olds)
        pairs = list(grouped(keyed, ((m.slot, m) for m in news), unique=False))
        first, second = {x for x, _ in pairs}, {y for _, y in pairs}
        return pairs, [m for m in olds if m not in first], [m for m in news if m not in second]

    def _weights(self, prefix: str, old: Scope, new: Scope) -> None:
        note = self.findings.note
        lists = (_mentions(scope, "initializer", "sparse_initializer") for scope in (old, new))
        pairs, removed, added = self._counterparts(*lists)
        for x, y in pairs:
            self.findings.subject, where = x.slot, prefix + x.slot.name
            if x.slot.name != y.slot.name:
                note("weights", "renamed", where, change_text(x.slot.name, y.slot.name))
            before, after = x.slot.mentioned(Role.INPUT), y.slot.mentioned(Role.INPUT)
            if old.parent is None and before and after:  # elsewhere they are ports
                where_input = f"{prefix}input {x.slot.name}"
                self.findings.declared("signature", where_input, before.message, after.message)
            elif old.parent is None and (before or after):
                state = "now" if after else "no longer"
                note("signature", "changed", where, f"the weight is {state} an input too")
            self.findings.tensor(where, x.message, y.message)
        for mention in removed:
            self.findings.subject = mention.slot
            note("weights", "removed", prefix + mention.slot.name, type_text(mention.message))
        for mention in added:
            self.findings.subject = mention.slot
            note("weights", "added", prefix + mention.slot.name, type_text(mention.message))

    def _types(self, prefix: str, old: Scope, new: Scope) -> None:
        lists = (_mentions(scope, "value_info") for scope in (old, new))
        pairs, removed, added = self._counterparts(*lists)
        for x, y in pairs:
            self.findings.declared("types", prefix + x.slot.name, x.message, y.message)
        sides: tuple[tuple[Kind, list[Mention]], ...] = (("removed", removed), ("added", added))
        for kind, only in sides:
            if only:
                detail = f"{counted(len(only), 'value')}: {listing((m.slot.name for m in only), 4)}"
                self.findings.note("types", kind, f"{prefix}value_info", detail)
