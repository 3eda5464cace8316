"""Finds what can be fused, raises the opset for that, and then rewrites."""

from collections import Counter
from functools import wraps

from onnxtyped._edit.targets import editing, entry_for
from onnxtyped._expr.steps import Loaded, new_term
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped._graph.core import Entry
from onnxtyped._operators.choosing import kept_nodes
from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.fuse.spellings import FUSIONS, Fusion, Spelling, VarFunction
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.raising import opsets_of, raise_opset
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._passes.set_opset.site import Evidence
from onnxtyped._rewrite.public import rewrite
from onnxtyped._schema.traits import has_trait
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.progress import Progress
from onnxtyped._support.text import counted
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError


def _outputs(entry: Entry) -> tuple[str, ...]:
    """What a node is known by, since converting it to another opset replaces it."""
    return tuple(entry.message.output)


class _Fuser:
    def __init__(self, model: Model, keep: NodeChoice) -> None:
        self._model = model
        self._kept = {_outputs(e) for e in kept_nodes(model, keep)}
        self._claimed: set[Entry] = set()
        self.evidence = Evidence(model.proto)

    def _proven(self, argument: object) -> object:
        """A matched value without the sizes that are only declared, which may be false."""
        if not (isinstance(argument, Var) and isinstance(step := argument._term.step, Loaded)):
            return argument
        slot = step.value._slot()
        return Var(new_term(step, self.evidence.fact(slot.scope.body, slot.name)))

    def _may_go(self, nodes: tuple[Node, ...]) -> bool:
        """Whether no node is to be kept, and all but the last serve only the match."""
        *inner, last = entries = [entry_for(self._model, node) for node in nodes]
        known = set(entries)
        for entry in inner:
            for slot in filter(None, entry.outputs):
                if slot.is_output:
                    return False
                for reader in {reader for reader, _ in slot.uses} - known:
                    if not (
                        has_trait(reader.message, "cast") or reader.message.op_type == "Identity"
                    ):
                        return False
                    known.add(reader)
                    inner.append(reader)
        return self._kept.isdisjoint(map(_outputs, [*inner, last]))

    def _occurs(self, part: VarFunction) -> bool:
        found: list[object] = []
        rewrite(self._model, part, lambda nodes: found.append(nodes))
        return bool(found)

    def find(self, fusion: Fusion) -> list[tuple[Spelling, int]]:
        """Its spellings that the model has, and how often. It changes nothing."""
        found = []
        for part, spellings in fusion.spellings():
            for spelling in spellings if self._occurs(part) else ():
                if count := self._count(spelling):
                    found.append((spelling, count))
        return found

    def _count(self, spelling: Spelling) -> int:
        """A longer spelling has claimed its nodes, which a shorter one would match too."""
        matches: list[set[Entry]] = []
        seen: list[set[Entry]] = []

        def is_free(nodes: tuple[Node, ...]) -> bool:
            seen[:] = [{entry_for(self._model, node) for node in nodes}]
            return self._claimed.isdisjoint(seen[0]) and self._may_go(nodes)

        @wraps(spelling.replacement)
        def note(*arguments: object) -> None:
            if self._fits(spelling, arguments):
                matches.extend(seen)
                self._claimed.update(*seen)

        rewrite(self._model, spelling.pattern, note, where=is_free)
        return len(matches)

    def _fits(self, spelling: Spelling, arguments: tuple[object, ...]) -> bool:
        return spelling.replacement(*map(self._proven, arguments)) is not None

    def replace(self, spelling: Spelling) -> int:
        @wraps(spelling.replacement)
        def replacement(*arguments: object) -> AnyVar | None:
            return spelling.replacement(*arguments) if self._fits(spelling, arguments) else None

        return rewrite(self._model, spelling.pattern, replacement, where=self._may_go)


def _raise_for(model: Model, fusion: Fusion) -> tuple[Counter[ChangeKind], str]:
    with editing(model):
        changes, note = raise_opset(model, fusion.opset)
        if changes[ChangeKind.NODES_LEFT_WITHOUT_KERNEL]:
            raise EditError("there onnxruntime lacks a kernel for another of the model's nodes")
    return changes, note


@paused_collector()
def fuse_model(model: Model, max_opset: int | None, keep: NodeChoice, progress: Progress) -> Report:
    with editing(model):
        fuser, before = _Fuser(model, keep), count_nodes(model.proto)
        progress("looking for what can be fused")
        found = [(fusion, spellings) for fusion in FUSIONS if (spellings := fuser.find(fusion))]
        changes, notes = Counter[ChangeKind](), list[str]()
        while found and (fusion := found[-1][0]).opset > min(opsets_of(model)):
            count = sum(count for _, count in found[-1][1])
            cause = f"the opset may be at most {max_opset}"
            if max_opset is None or fusion.opset <= max(max_opset, *opsets_of(model)):
                progress(f"raising the opset to {fusion.opset}")
                try:
                    changes, note = _raise_for(model, fusion)
                    fuser.evidence = Evidence(model.proto)
                    notes.insert(0, f"{note}, which {fusion.op_type} needs")
                    break
                except EditError as error:
                    cause = str(error)
            notes.append(
                f"not fused: {counted(count, fusion.op_type)}, which would need opset "
                f"{fusion.opset}; {cause}"
            )
            found.pop()
        fused = Counter[ChangeKind]()
        for fusion, spellings in found:
            progress(f"fusing {fusion.op_type}")
            fused[fusion.kind] = sum(fuser.replace(spelling) for spelling, _ in spellings)
        return make_report({**fused, **changes}, before, model.proto, *notes)
