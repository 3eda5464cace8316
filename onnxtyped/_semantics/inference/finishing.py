"""Turns what a rule gave into a value's fact: with its declarations, and symbols for the rest."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

from onnxtyped._semantics.inference.declarations import declared_fact
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.findings import FaultKind
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.literals import has_floats
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._support.text import quote
from onnxtyped._types.sizes import Size, next_serial
from onnxtyped._types.value_types import SparseTensorType, ValueType
from onnxtyped.proto import NodeProto

Refutation: TypeAlias = tuple[FaultKind, str]


class Finisher:
    """Equal facts come out as one object, so that later work on them can be shared by `id`."""

    def __init__(self, knowledge: Knowledge, symbol: Callable[[str], Size] | None) -> None:
        self._knowledge, self._symbol = knowledge, symbol
        self._distinct: dict[Fact, Fact] = {}
        self._finished: dict[Hashable, tuple[Fact, Fact]] = {}
        """Each result, beside the fact whose `id` is in its key and must not be used again."""

    def first_like(self, fact: Fact) -> Fact:
        """The first fact that was equal to this one, unless it may hold floats."""
        if fact.item or fact.fill is not None or has_floats(fact):
            return fact
        return self._distinct.setdefault(fact, fact)

    def finish(
        self, name: str, fact: Fact, declarations: Sequence[ValueType], node: NodeProto
    ) -> tuple[Fact, Sequence[Refutation]]:
        """The fact of a node's output, and what is wrong with its declarations."""
        key = (id(fact), *map(id, declarations)) if declarations else id(fact)
        if known := self._finished.get(key):
            return known[0], ()
        serial = next_serial()
        result, wrong = self.reconciled(name, fact, declarations, node.op_type == "Constant")
        result = self.first_like(with_symbols(result, self._knowledge))
        is_sparse = SparseTensorType in map(type, declarations)
        if next_serial() == serial + 1 and not wrong and not is_sparse:
            self._finished[key] = result, fact
        return result, wrong

    def reconciled(
        self, name: str, fact: Fact, declarations: Sequence[ValueType], is_stored: bool = True
    ) -> tuple[Fact, Sequence[Refutation]]:
        """`fact` with its gaps filled from the declarations, and what is wrong with those."""
        wrong: list[Refutation] = []
        for stated in declarations:
            assert self._symbol
            declared = declared_fact(stated, self._symbol)
            if declared.kind == "sparse" and is_stored:
                continue  # a sparse constant may be declared either way
            refined = refine(fact, declared, self._knowledge.believes)
            if refined is fact and (kind := contradiction(fact, declared)):
                wrong.append((kind, f"{quote(name)} is declared as {stated}, but is {fact}"))
            fact = refined
        return fact, wrong
