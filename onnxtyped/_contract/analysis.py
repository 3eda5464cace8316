"""A model's contract, as the rest of the package uses it."""

from collections.abc import Mapping
from functools import cached_property

from onnxtyped._contract.clauses import names_in
from onnxtyped._contract.deriving import Gatherer, inferred, visited
from onnxtyped._contract.dimensions import dimensions_of
from onnxtyped._contract.reducing import Reduction
from onnxtyped._contract.rules import Need, Rule
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.sizes import named, symbols_of
from onnxtyped._types.value_types import Dim, TensorType
from onnxtyped.proto import ModelProto


class Analysis:
    @paused_collector()
    def __init__(self, model: ModelProto, shapes: Mapping[str, tuple[Dim, ...]] = {}) -> None:
        """`shapes` replace those that the inputs declare."""
        self.dimensions = dimensions_of(model, shapes)
        top = inferred(model, self.dimensions)
        self.root = top.frame
        self.axes = {
            name: (_least(self.root, *places[0]), tuple(places))
            for name, places in self.dimensions.axes.items()
        }
        """As `enforcing` takes them."""
        declared = self.dimensions.declared.items()
        dtypes = {name: each.dtype for name, each in declared if isinstance(each, TensorType)}
        self._least = {name: low for name, (low, _) in self.axes.items()}
        self._needs = Gatherer(dtypes).needs(top)
        self.reduction = Reduction(self._needs, self._least)

    @cached_property
    def rules(self) -> list[Rule]:
        return self.reduction.rules()

    def broken_by(self, sizes: Mapping[str, int]) -> Rule | None:
        """A condition that these sizes cannot meet, whatever the others are."""
        if not self._needs or self.reduction.clashes:
            return None
        anywhere = next(iter(self._needs.values()))
        fixed = {Need(((named(name), "==", size),)): anywhere for name, size in sizes.items()}
        if not (clashes := Reduction(fixed | self._needs, self._least).clashes):
            return None
        from onnxtyped._contract.enforcing import _value

        plain = (r for r in self.rules if not r.bounded and sizes.keys() >= set(r.names))
        return next((rule for rule in plain if not _value(rule.term, sizes)), clashes[0])


def glance(inference: Inference) -> Reduction:
    """What shows of the sizes in an inference that was made for another purpose, and kept the
    demands. It may be too strict, so it only tells whether an `Analysis` is worth its cost."""
    has_demands = any(frame.demands for frame in inference.root.walk())
    needs = Gatherer({}).needs(visited(inference.root)) if has_demands else {}
    return Reduction(needs, {name: 1 for need in needs for name in names_in(need.clause)})


def _least(root: Frame, name: str, axis: int) -> int:
    """Inference takes a size to be at least 1, unless it may be the length of an empty cache."""
    size = (root.fact(name).shape or ())[axis]
    return int(min((atom.low for atom in symbols_of(size)), default=1) > 0)
