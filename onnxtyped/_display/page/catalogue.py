"""What the page's panel says of each node, value and operator, as plain data."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from onnxtyped._cost.by_entry import Price, prices_of
from onnxtyped._diff.overlay import Overlay
from onnxtyped._display.diagram import input_role, one_line
from onnxtyped._display.literals import literal
from onnxtyped._display.nodes import attribute_texts
from onnxtyped._display.page.privacy import Redactor
from onnxtyped._display.shown_types import type_reader
from onnxtyped._display.summary import statistics_facts, tensor_facts
from onnxtyped._display.thumbnails import thumbnail
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._graph.weights import tensor_view, type_text
from onnxtyped._operators.catalog import standard_operator
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.text import printable
from onnxtyped._tensors.numbers import tensor_statistics
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

Record: TypeAlias = dict[str, object]

LONGEST_TEXT = 300


def record(**fields: object) -> Record:
    """Leaves out what is empty. A 0 is a position, and stays."""
    return {key: value for key, value in fields.items() if value or type(value) is int}


def price_facts(price: Price) -> list[tuple[str, str]]:
    macs = f"{price.macs:,}" if isinstance(price.macs, int) else str(price.macs).replace("*", "×")
    facts = [("parameters", f"{price.parameters:,}"), ("MACs", one_line(macs, LONGEST_TEXT))]
    return [(name, text) for name, text in facts if text != "0"]


def _operator(domain: str, op_type: str, opset: int | None) -> Record:
    view, signature = standard_operator(domain, op_type), signature_of(domain, op_type, opset)
    settings = signature.attributes.items() if signature else ()
    return record(
        name=one_line(op_type or "?", LONGEST_TEXT),
        origin=one_line(domain or "ai.onnx")
        + (f", version {signature.since}" if signature else ""),
        text=view and " ".join((view.__doc__ or "").partition("\n\n")[0].split()),
        defaults=[
            (name, str(list(each.default)) if type(each.default) is tuple else repr(each.default))
            for name, each in settings
            if each.default is not None
        ],
    )


class Catalogue:
    """Numbers the nodes and the values. Those of an older model come last, if they were removed."""

    def __init__(self, model: Model, overlay: Overlay | None) -> None:
        self.overlay = overlay
        self.kinds = overlay.kinds if overlay else {}
        models = [model, overlay.old] if overlay else [model]
        self.redacted = Redactor(*models)
        self.prices: dict[Entry, Price] = {}
        self.model_of: dict[Scope, Model] = {}
        self._types: dict[Scope, Callable[[Slot], ValueType | None]] = {}
        for each in models:
            scopes = all_scopes(each.proto)
            self.model_of |= dict.fromkeys(scopes, each)
            self._types |= dict.fromkeys(scopes, type_reader(each, infer=True))
            self.prices |= prices_of(each)
        self._opsets = {scope: scope.opsets(each.proto) for scope, each in self.model_of.items()}
        entries = (entry for scope in self.model_of for entry in scope.nodes)
        kept = (entry for entry in entries if not (overlay and entry in overlay.nodes))
        self.numbers = {entry: number for number, entry in enumerate(kept)}
        self._values: dict[Slot, int] = {}
        self._operators: dict[tuple[str, str, int | None], int] = {}

    def type_of(self, slot: Slot) -> ValueType | None:
        return self._types[slot.scope](slot)

    def role(self, entry: Entry, position: int) -> str:
        node = entry.message
        return input_role(self._opsets[entry.scope], node.domain, node.op_type, position) or ""

    def value(self, slot: Slot) -> int:
        slot = self.overlay.values.get(slot, slot) if self.overlay else slot
        return self._values.setdefault(slot, len(self._values))

    def node(self, entry: Entry) -> Record:
        node = entry.message
        domain = standard_domain(node.domain)
        operator = domain, node.op_type or "", self._opsets[entry.scope].get(domain)
        inputs = enumerate(entry.inputs)
        return record(
            operator=self._operators.setdefault(operator, len(self._operators)),
            name=one_line(entry.name or "", LONGEST_TEXT),
            inputs=[(self.value(slot), self.role(entry, at)) for at, slot in inputs if slot],
            captures=[self.value(slot) for slot in entry.captures or ()],
            outputs=[self.value(slot) for slot in entry.outputs if slot],
            attributes=[(one_line(k), printable(v)) for k, v in attribute_texts(node).items()],
            facts=price_facts(self.prices.get(entry, Price())),
            mark=self.kinds.get(entry),
        )

    def _weight(self, slot: Slot) -> Record:
        if not (held := held_by(slot)):
            return {}
        if elements := literal(slot):
            return record(type=type_text(held), literal=elements)
        tensor, picture = tensor_view(held), None
        facts = [fact for fact in tensor_facts(tensor) if fact[0] == "size"]
        try:
            facts += statistics_facts(stats := tensor_statistics(tensor))
            picture = thumbnail(tensor, stats) if isinstance(tensor, Tensor) else None
        except OnnxError as error:
            facts.append(("unreadable", self.redacted(str(error))))
        described = one_line(type_text(held), LONGEST_TEXT)
        return record(type=described, facts=facts, picture=picture and picture._asdict())

    def values(self) -> Iterator[tuple[Slot, Record]]:
        """Those that have been given a number. Each one's weight is read now."""
        for slot in self._values:
            name, described = (
                one_line(x, LONGEST_TEXT) for x in (slot.name, str(self.type_of(slot) or ""))
            )
            yield (
                slot,
                record(name=name, type=described, mark=self.kinds.get(slot)) | self._weight(slot),
            )

    def operators(self) -> list[Record]:
        return [_operator(*key) for key in self._operators]
