"""Compares paired nodes and attributes. Their nested graphs are left to `graphs`."""

from collections.abc import Iterator, Sequence

from onnxtyped._diff.fields import arrow, change_text, other_fields
from onnxtyped._diff.findings import Findings
from onnxtyped._diff.pairing import Pairing
from onnxtyped._diff.tensors import Held, held_in, name_of
from onnxtyped._graph.constants import constant_of
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import Place, Role
from onnxtyped._graph.names import graphs_in, numbered
from onnxtyped._schema.attributes import (
    VALUE_FIELDS,
    attribute_kind,
    attribute_value,
    kinds_present,
)
from onnxtyped._schema.brief import attribute_text
from onnxtyped._support.text import listing, quote
from onnxtyped.proto import AttributeProto, AttributeType, NodeProto

_NODE_FIELDS = ("input", "output", "name", "op_type", "domain", "overload", "attribute")
_VALUE_FIELDS = tuple(field.name for field in VALUE_FIELDS.values())
_INCIDENTAL = (Role.ANNOTATED, Role.PARAMETER, Role.SHARDED, Role.DIFFERENTIATED, Role.BOUND)
_NAMING = (("s", None), ("strings", 0))
"""Where an attribute of Gradient names a value."""
_CONSTANT_FORMS = {
    "value": AttributeType.TENSOR,
    "sparse_value": AttributeType.SPARSE_TENSOR,
    **{
        f"value_{kind.lower()}": AttributeType[kind]
        for kind in ("FLOAT", "FLOATS", "INT", "INTS", "STRING", "STRINGS")
    },
}


def _listed(slots: Sequence[Slot | None]) -> str:
    return listing(slot.name if slot else "" for slot in slots)


def label(entry: Entry) -> str:
    outputs = (slot.name if slot else "" for slot in entry.outputs)
    return entry.name or f"{entry.message.op_type} -> {listing(outputs, 2)}"


def call(entry: Entry) -> str:
    return f"{entry.message.op_type}({_listed(entry.inputs)})"


def _origin(slot: Slot) -> str:
    if (producer := slot.producer) is None:
        return "a weight" if slot.weight else "an input" if slot.is_input else "undefined"
    inputs = _listed(producer.inputs[:3]) + ", …" * (len(producer.inputs) > 3)
    name = f" {quote(producer.name)}" if producer.name else f"({inputs})"
    return f"from {producer.message.op_type}{name}"


def rewiring(old: Slot | None, new: Slot | None) -> str:
    """Two values that are not each other's counterparts, although their names may be equal."""
    if not (old and new and old.name == new.name):
        return change_text(old and old.name, new and new.name)
    if _origin(old) == _origin(new):
        return f"{quote(old.name)} is now another value of that name"
    return f"{quote(old.name)} was {_origin(old)} and is now {_origin(new)}"


def _plain_constant(node: NodeProto) -> Held | None:
    """A Constant's tensor, if its one attribute is only a way of storing that."""
    if not (held := constant_of(node)) or len(node.attribute) != 1:
        return None
    (attribute,) = node.attribute
    kinds = {attribute_kind(attribute), *kinds_present(attribute)}
    return held if kinds == {_CONSTANT_FORMS.get(attribute.name or "")} else None


def _incidental_names(root: Scope) -> dict[tuple[int, str, int | None], Slot]:
    return {
        (id(mention.place.holder), *mention.place[1:]): slot
        for scope in root.inwards()
        for slot in scope.slots.values()
        for mention in slot.mentions
        if mention.role in _INCIDENTAL
    }


class NodeComparison:
    def __init__(self, findings: Findings, pairing: Pairing, old: Scope, new: Scope) -> None:
        self.findings, self.pairing = findings, pairing
        self._named = _incidental_names(old), _incidental_names(new)

    def judge(self, old: Place, new: Place) -> str | None:
        """The `NameJudge` for sharding, annotations, Gradient and training bindings."""
        x = self._named[0].get((id(old.holder), *old[1:]))
        y = self._named[1].get((id(new.holder), *new[1:]))
        if x is None or y is None:
            return None
        return "" if self.pairing.is_same(x, y) else rewiring(x, y)

    def node(self, prefix: str, old: Entry, new: Entry) -> None:
        a, b = old.message, new.message
        details: list[str] = []
        renames = (
            [change_text(a.name or "", b.name or "")] if (a.name or "") != (b.name or "") else []
        )
        if key_of(a) != key_of(b):
            spelt = (".".join(filter(None, key_of(node))) for node in (a, b))
            details.append(f"operator: {arrow(*spelt)}")
        details += self._inputs(old.inputs, new.inputs)
        if list(map(bool, old.outputs)) != list(map(bool, new.outputs)):
            details.append(f"outputs: {arrow(*(f'({_listed(n.outputs)})' for n in (old, new)))}")
        for x, y in zip(old.outputs, new.outputs, strict=False):
            if x and y and x.name != y.name:
                renames.append(f"output {change_text(x.name, y.name)}")
        if (held := _plain_constant(a)) and (other := _plain_constant(b)):
            self.findings.tensor(prefix + a.output[0], held, other)
            first, second = a.attribute[0], b.attribute[0]
            details += other_fields(first, second, ["name", "type", *_VALUE_FIELDS])
            renames += _tensor_renames(first, second)
        else:
            where = prefix + (a.name or a.op_type or "")
            self.attributes(where, a._attribute, b._attribute, details, renames)
        details += other_fields(a, b, _NODE_FIELDS, self.judge)
        if details or renames:
            self.findings.details("nodes", prefix + label(old), details, renames)

    def _inputs(self, old: list[Slot | None], new: list[Slot | None]) -> list[str]:
        if self.pairing.are_same(old, new):
            return []
        places = enumerate(zip(old, new, strict=False))
        moved = [(at, x, y) for at, (x, y) in places if not self.pairing.is_same(x, y)]
        has_namesake = any(x and y and x.name == y.name for _, x, y in moved)
        if not has_namesake and _listed(old) != _listed(new):
            return [f"inputs: ({_listed(old)}) -> ({_listed(new)})"]
        texts = [f"input {at}: {rewiring(x, y)}" for at, x, y in moved[:4]]
        texts += [f"and {len(moved) - 4:,} more inputs"] * (len(moved) > 4)
        return texts + [f"inputs: {len(old):,} -> {len(new):,}"] * (len(old) != len(new))

    def attributes(
        self,
        where: str,
        first: Sequence[AttributeProto],
        second: Sequence[AttributeProto],
        details: list[str],
        renames: list[str],
    ) -> None:
        """Adds to `details` and `renames`."""
        if len(first) == len(second) and all(map(self._is_plainly_same, first, second)):
            return
        a, b = (numbered(side, lambda attribute: attribute.name) for side in (first, second))
        for name in a | b:
            if name in a and name in b:
                found = self._attribute(f"{where}/{name}", a[name], b[name])
                details += (f"{name}: {text}" for text in found)
                renames += _tensor_renames(a[name], b[name])
            else:
                texts = (attribute_text(side[name]) if name in side else "unset" for side in (a, b))
                details.append(f"{name}: {arrow(*texts)}")

    def _names_value(self, a: AttributeProto, b: AttributeProto) -> bool:
        places = ((Place(a, *at), Place(b, *at)) for at in _NAMING)
        return all(self._named) and any(self.judge(*pair) is not None for pair in places)

    def _is_plainly_same(self, a: AttributeProto, b: AttributeProto) -> bool:
        """Equal messages may still hold other weights, in side files, or name other values."""
        return not (held_in(a) or graphs_in(a)) and a == b and not self._names_value(a, b)

    def _attribute(self, where: str, a: AttributeProto, b: AttributeProto) -> Iterator[str]:
        kind, other_kind = attribute_kind(a), attribute_kind(b)
        before, after = attribute_text(a), attribute_text(b)
        known = {"name", "type"}
        if kind != other_kind:
            yield f"{kind} {before} -> {other_kind} {after}"
            known.update(_VALUE_FIELDS, ["ref_attr_name"])
        if _has_same_parts(a, b):
            known.update(["t", "tensors", "sparse_tensor", "sparse_tensors", "g", "graphs"])
            pairs = list(zip(held_in(a), held_in(b), strict=True))
            for position, pair in enumerate(pairs):
                self.findings.tensor(where + f"[{position}]" * (len(pairs) > 1), *pair)
        field = VALUE_FIELDS.get(kind)
        if field and field.name not in known and not self._names_value(a, b):
            if field.kind != "message" and attribute_value(a) == attribute_value(b) is not None:
                known.add(field.name)  # a zero may be stored or left out
            elif before != after:
                yield f"{before} -> {after}"
                known.update([field.name, "ref_attr_name"])
        yield from other_fields(a, b, known, self.judge)


def _has_same_parts(a: AttributeProto, b: AttributeProto) -> bool:
    """Whether their tensors and graphs can be compared one to one."""
    counts = [(len(held_in(each)), len(graphs_in(each))) for each in (a, b)]
    return any(counts[0]) and counts[0] == counts[1] and kinds_present(a) == kinds_present(b)


def _tensor_renames(a: AttributeProto, b: AttributeProto) -> list[str]:
    pairs = zip(map(name_of, held_in(a)), map(name_of, held_in(b)), strict=False)
    return [f"tensor {change_text(x, y)}" for x, y in pairs if x != y]
