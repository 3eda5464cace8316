"""A model's contract, as the rest of the package uses it."""

from collections.abc import Mapping
from functools import cached_property

from onnxtyped._contract.deriving import Gatherer, inferred
from onnxtyped._contract.dimensions import dimensions_of
from onnxtyped._contract.reducing import Reduction
from onnxtyped._contract.rules import Rule
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.sizes import symbols_of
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
        least = {name: low for name, (low, _) in self.axes.items()}
        self.reduction = Reduction(Gatherer(dtypes).needs(top), least)

    @cached_property
    def rules(self) -> list[Rule]:
        return self.reduction.rules()

    @property
    def forced(self) -> dict[str, Rule]:
        """The dimensions that can take only one size, each with the condition that says so."""
        domains = self.reduction.domains.items()
        return {name: d.rules()[0] for name, d in domains if d.low == d.high and not d.clash}


def _least(root: Frame, name: str, axis: int) -> int:
    """Inference takes a size to be at least 1, unless it may be the length of an empty cache."""
    size = (root.fact(name).shape or ())[axis]
    return int(min((atom.low for atom in symbols_of(size)), default=1) > 0)
