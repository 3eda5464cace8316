"""Checks training graphs and their bindings. A model runs without them, so these are warnings."""

from collections.abc import Iterator
from dataclasses import replace

from onnxtyped._check.flaws import Annex, Context, Flaw, doubtful
from onnxtyped._check.graphs import check_scope, is_default_for, stored_type
from onnxtyped._graph.core import Scope
from onnxtyped._graph.declarations import declared_type
from onnxtyped._support.text import quote
from onnxtyped.proto import ModelProto, StringStringEntryProto


def _binding_flaws(
    pair: StringStringEntryProto, owners: list[Scope], sources: list[Scope], source_label: str
) -> Iterator[Flaw]:
    """`owners` may have the initializer that is set, and `sources` the output that it is set to."""
    slots = (scope.slots.get(pair.key or "") for scope in owners)
    weight = next((slot.weight for slot in slots if slot and slot.weight), None)
    if weight is None:
        yield doubtful(f"the key {quote(pair.key)} is no initializer of the graph or the algorithm")
    outputs = [
        mention.message
        for scope in sources
        for mention in scope.resolve(pair.value or "").mentions
        if mention.field == "output" and mention.scope is scope
    ]
    if not outputs:
        yield doubtful(f"the value {quote(pair.value)} is no output of {source_label}")
    elif weight and not is_default_for(stored := stored_type(weight), declared_type(outputs[0])):
        found = f"{quote(pair.value)} is {declared_type(outputs[0])}"
        yield doubtful(f"{found}, but the initializer {quote(pair.key)} is {stored}")


def check_training(context: Context, model: ModelProto, main: Scope) -> None:
    def in_main(name: str) -> bool:
        return main.find(name) is not None

    def is_weight(name: str) -> bool:
        return (slot := main.find(name)) is not None and slot.weight is not None

    context = replace(context, is_verified=False, is_loaded=False)
    annexes = iter(main.annexes)
    for position, stage in enumerate(model.training_info):
        where = f"training_info[{position}]"
        start = [next(annexes)] if stage.initialization else []
        step = [next(annexes)] if stage.algorithm else []
        for scope in start:
            if scope.body.input:
                context.note(f"{where}.initialization", [doubtful("it may have no inputs")])
            annex = Annex(scope, is_weight, lambda name: False)
            if scope.nodes.length or scope.body.output:  # an empty graph is the default
                check_scope(replace(context, annex=annex), f"{where}.initialization", scope)
        for scope in step:
            annex = Annex(scope, in_main, in_main, continues=True)
            if scope.nodes.length or any(chain.length for chain in scope.lists.values()):
                check_scope(replace(context, annex=annex), f"{where}.algorithm", scope)
        for field, pairs, sources, label, within in (
            (
                "initialization_binding",
                stage.initialization_binding,
                start,
                "the initialization",
                where,
            ),
            (
                "update_binding",
                stage.update_binding,
                [*step, main],
                "the algorithm or the graph",
                "",
            ),
        ):
            for index, pair in enumerate(pairs):
                flaws = list(_binding_flaws(pair, [*step, main], sources, label))
                if not context.report.is_new(field, within, pair.key):
                    flaws.append(doubtful(f"the key {quote(pair.key)} is bound twice; keep one"))
                context.note(f"{where}.{field}[{index}]", flaws)
