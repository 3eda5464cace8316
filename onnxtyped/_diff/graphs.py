"""Compares two graphs or functions."""

from collections import ChainMap, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from onnxtyped._diff import tensors
from onnxtyped._diff.matching import Matching, operator_of, pair_names
from onnxtyped._diff.result import Change, Kind, Section
from onnxtyped._graph import names
from onnxtyped._graph.constants import constant_of, held_tensors
from onnxtyped._schema.attributes import VALUE_FIELDS
from onnxtyped._schema.brief import attribute_text
from onnxtyped._support.text import counted, listing, quote, shorten
from onnxtyped._types.value_types import read_type
from onnxtyped._views.attribute import Attribute
from onnxtyped._wire.message import Message
from onnxtyped._wire.structure import same_field
from onnxtyped.proto import AttributeProto, GraphProto, NodeProto, ValueInfoProto

_NOTES = ("doc_string", "metadata_props")


def other_fields(a: Message, b: Message, *fields: str) -> Iterator[str]:
    """Which of these fields differ, counting empty as unset, and whether the unknown ones do."""
    for each in a._spec.fields:
        if (
            each.name in fields
            and (each.stored(a) or each.stored(b))
            and not same_field(each, a, b)
        ):
            yield f"{each.name} differs"
    if a._unknown_fields != b._unknown_fields:
        yield "unknown fields differ"


def _label(node: NodeProto) -> str:
    return node.name or f"{node.op_type} -> {listing(node.output, 2)}"


def _call(node: NodeProto) -> str:
    return f"{node.op_type}({listing(node.input)})"


def _held_in(attribute: AttributeProto) -> list[tensors.Held]:
    single = [attribute.t, attribute.sparse_tensor]
    return [*filter(None, single), *(attribute._tensors or ()), *(attribute._sparse_tensors or ())]


def _same_setting(a: Attribute, b: Attribute) -> bool:
    if a.type != b.type or a.ref_attr_name != b.ref_attr_name:
        return False
    stored = VALUE_FIELDS.get(a.type)
    return stored is None or same_field(stored, a.proto, b.proto) or a.value == b.value


@dataclass
class Comparison:
    rtol: float
    atol: float
    changes: list[Change] = field(default_factory=list)

    def note(
        self,
        section: Section,
        kind: Kind,
        where: str,
        detail: str = "",
        largest: float | None = None,
    ) -> None:
        self.changes.append(Change(section, kind, where, detail, largest))

    def mappings(
        self, section: Section, prefix: str, a: Mapping[str, object], b: Mapping[str, object]
    ) -> None:
        def shown(value: object) -> str:
            return quote(shorten(value, 80)) if isinstance(value, str) else str(value)

        for key in {**a, **b}:
            if key not in b:
                self.note(section, "removed", prefix + key, shown(a[key]))
            elif key not in a:
                self.note(section, "added", prefix + key, shown(b[key]))
            elif a[key] != b[key]:
                self.note(section, "changed", prefix + key, f"{shown(a[key])} -> {shown(b[key])}")

    def _tensor(self, where: str, a: tensors.Held, b: tensors.Held) -> None:
        if finding := tensors.compare(a, b, self.rtol, self.atol):
            self.note("weights", "changed", where, *finding)

    def attributes(
        self,
        where: str,
        first: list[AttributeProto],
        second: list[AttributeProto],
        values: ChainMap[str, str],
    ) -> Iterator[str]:
        a, b = ({proto.name or "": Attribute(proto) for proto in side} for side in (first, second))
        for name in {**a, **b}:
            if name not in a or name not in b:
                before, after = (
                    attribute_text(s[name].proto) if name in s else "unset" for s in (a, b)
                )
                yield f"{name}: {before} -> {after}"
                continue
            x, y = a[name].proto, b[name].proto
            yield from (f"{name}: {text}" for text in other_fields(x, y, "doc_string"))
            graphs = [
                [graph for _, graph in names.subgraphs(NodeProto(attribute=[p]))] for p in (x, y)
            ]
            if graphs[0] and len(graphs[0]) == len(graphs[1]):
                for one, other in zip(*graphs, strict=True):
                    self.bodies(f"{where}/{name}/", one, other, values)
            elif _held_in(x) and len(_held_in(x)) == len(_held_in(y)):
                for held, changed in zip(_held_in(x), _held_in(y), strict=True):
                    self._tensor(f"{where}/{name}", held, changed)
            elif not _same_setting(a[name], b[name]):
                before, after = attribute_text(a[name].proto), attribute_text(b[name].proto)
                yield (
                    f"{name}: values differ" if before == after else f"{name}: {before} -> {after}"
                )

    def _node(self, prefix: str, a: NodeProto, b: NodeProto, values: ChainMap[str, str]) -> None:
        where, details = prefix + _label(a), []
        if operator_of(a) != operator_of(b):
            before, after = (
                ".".join(filter(None, (n.domain, n.op_type, n.overload))) for n in (a, b)
            )
            details.append(f"operator: {before} -> {after}")
        if [values.get(name, name) for name in a.input] != b.input:
            details.append(f"inputs: ({listing(a.input)}) -> ({listing(b.input)})")
        if list(map(bool, a.output)) != list(map(bool, b.output)):
            details.append(f"outputs: ({listing(a.output)}) -> ({listing(b.output)})")
        if (held := constant_of(a)) and (changed := constant_of(b)):
            self._tensor(prefix + a.output[0], held, changed)
        else:
            details += self.attributes(
                prefix + (a.name or a.op_type or ""), a.attribute, b.attribute, values
            )
        details += other_fields(a, b, *_NOTES, "device_configurations")
        renames = [f"{quote(a.name)} -> {quote(b.name)}"] * ((a.name or "") != (b.name or ""))
        outputs = zip(a.output, b.output, strict=False)
        renames += [f"output {quote(x)} -> {quote(y)}" for x, y in outputs if x and y and x != y]
        if details or renames:
            self.note(
                "nodes", "changed" if details else "renamed", where, "; ".join(details + renames)
            )

    def _declared(self, section: Section, where: str, a: ValueInfoProto, b: ValueInfoProto) -> None:
        before, after = read_type(a._type), read_type(b._type)
        details = [f"{before or 'untyped'} -> {after or 'untyped'}"] if before != after else []
        details += other_fields(a, b, *_NOTES, *["type"] * (before == after))
        if details:
            self.note(section, "changed", where, "; ".join(details))

    def _ports(
        self, prefix: str, role: str, a: names.Body, b: names.Body, matching: Matching
    ) -> None:
        first, second = (getattr(side, f"{role}s") for side in (matching.a, matching.b))
        infos = [
            {i.name: i for i in getattr(body, role) if isinstance(i, ValueInfoProto)}
            for body in (a, b)
        ]
        pairs = pair_names(first, second)
        paired = set(pairs.values())
        sides: tuple[tuple[Kind, list[str]], ...] = (
            ("removed", [name for name in first if name not in pairs]),
            ("added", [name for name in second if name not in paired]),
        )
        for (kind, only), known in zip(sides, infos, strict=True):
            for name in only:
                declared = read_type(known[name].type) if name in known else None
                self.note("signature", kind, f"{prefix}{role} {name}", str(declared or ""))
        for x, y in pairs.items():
            where = f"{prefix}{role} {x}"
            if x != y:
                self.note("signature", "renamed", where, f"{quote(x)} -> {quote(y)}")
            if x in infos[0] and y in infos[1]:
                self._declared("signature", where, infos[0][x], infos[1][y])
            if role == "output" and matching.values.get(x, y) != y:
                self.note("signature", "changed", where, "it comes from another node")
        if [pairs[x] for x in first if x in pairs] != [y for y in second if y in paired]:
            self.note("signature", "changed", f"{prefix}{role}s", "the order or the count differs")

    def _weights(self, prefix: str, a: GraphProto, b: GraphProto, matching: Matching) -> None:
        first, second = held_tensors(a), held_tensors(b)
        open_a, open_b = (set(names.input_names(graph)) for graph in (a, b))
        unseen = dict.fromkeys(names.weight_names(b))
        paired = matching.values.maps[0]
        strays: dict[str, deque[str]] = {}  # no node reads these, so only their values can match
        taken = set(paired.values())
        for name in (name for name in unseen if name not in taken):
            strays.setdefault(tensors.describe(second[name]), deque()).append(name)
        for name in dict.fromkeys(names.weight_names(a)):
            other, queue = paired.get(name), strays.get(tensors.describe(first[name]))
            if not other and queue and not tensors.compare(first[name], second[queue[0]], 0, 0):
                other = queue.popleft()
            if other is None or other not in unseen:
                self.note("weights", "removed", prefix + name, tensors.describe(first[name]))
                continue
            del unseen[other]
            if other != name:
                self.note("weights", "renamed", prefix + name, f"{quote(name)} -> {quote(other)}")
            if (name in open_a) != (other in open_b):
                state = "now" if other in open_b else "no longer"
                self.note(
                    "signature", "changed", prefix + name, f"the weight is {state} an input too"
                )
            self._tensor(prefix + name, first[name], second[other])
            for text in (
                other_fields(first[name], second[other], *_NOTES)
                if type(first[name]) is type(second[other])
                else ()
            ):
                self.note("other", "changed", prefix + name, text)
        for name in unseen:
            self.note("weights", "added", prefix + name, tensors.describe(second[name]))

    def _types(self, prefix: str, a: names.Body, b: names.Body, values: ChainMap[str, str]) -> None:
        first = {values.get(info.name or "", info.name or ""): info for info in a.value_info}
        second = {info.name or "": info for info in b.value_info}
        for name in (name for name in first if name in second):
            self._declared("types", prefix + (first[name].name or ""), first[name], second[name])
        sides: tuple[tuple[Kind, list[str]], ...] = (
            ("removed", [info.name or "" for name, info in first.items() if name not in second]),
            ("added", [name for name in second if name not in first]),
        )
        for kind, only in sides:
            if only:
                self.note(
                    "types",
                    kind,
                    f"{prefix}value_info",
                    f"{counted(len(only), 'value')}: {listing(only, 4)}",
                )

    def bodies(self, prefix: str, a: names.Body, b: names.Body, outer: ChainMap[str, str]) -> None:
        matching = Matching(a, b, outer)
        for role in ("input", "output"):
            self._ports(prefix, role, a, b, matching)
        for i, node in enumerate(matching.a.nodes):
            if i in matching.pairs:
                self._node(prefix, node, matching.b.nodes[matching.pairs[i]], matching.values)
            else:
                self.note("nodes", "removed", prefix + _label(node), _call(node))
        for node in matching.b.free.values():
            self.note("nodes", "added", prefix + _label(node), _call(node))
        if isinstance(a, GraphProto) and isinstance(b, GraphProto):
            self._weights(prefix, a, b, matching)
        self._types(prefix, a, b, matching.values)
        self.mappings("metadata", f"{prefix}graph ", {"name": a.name or ""}, {"name": b.name or ""})
        for text in other_fields(a, b, *_NOTES, "quantization_annotation"):
            self.note("other", "changed", f"{prefix}graph", text)
