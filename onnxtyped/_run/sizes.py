"""Chooses sizes for the dimensions that a model's inputs leave open."""

import itertools
import re
from collections.abc import Container, Iterator, Mapping

from onnxtyped._run.demands import Demands, Shapes
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._support.text import listing, quote
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import axis_name, evaluate, parse
from onnxtyped._types.sizes import Size, named
from onnxtyped._types.value_types import TensorType
from onnxtyped.errors import OnnxError
from onnxtyped.proto import ModelProto

_BATCH = 2
_CACHE = re.compile("past|cache", re.IGNORECASE)


class Sizes:
    def __init__(
        self,
        demands: Demands,
        types: Mapping[str, TensorType],
        fed: Shapes,
        dims: Mapping[str, int],
    ) -> None:
        """`types` has every tensor input of a known rank, and `fed` the shapes of those given."""
        self._demands, self._types, self._fed = demands, types, fed
        self._forms = {name: _forms(name, each, dims) for name, each in types.items()}
        self._axes: dict[str, tuple[int, int]] = {}
        """For each free name, the axis and the rank at which it first stands."""
        for forms in self._forms.values():
            for axis, form in enumerate(forms):
                for name in sorted(free_names(form)):
                    self._axes.setdefault(name, (axis, len(forms)))
        declared = {
            name
            for value, each in types.items()
            for axis, size in enumerate(map(parse, each.shape or ()))
            for name in ([axis_name(value, axis)] if size is None else free_names(size))
        }
        for name, size in dims.items():
            if name not in declared:
                known = (
                    f"the inputs have {listing(sorted(declared))}" if declared else "none has one"
                )
                raise OnnxError(f"no input has a dimension named {quote(name)}; {known}")
            if type(size) is not int or size < 0:
                raise OnnxError(f"the size of {quote(name)} must be a whole number, not {size!r}")
        self._fixed = dict(dims)
        for name, shape in fed.items():
            for form, size in zip(self._forms.get(name, ()), shape, strict=False):
                if not isinstance(form, int) and form.atom and form.atom.op == "name":
                    self._fixed.setdefault(form.atom.name, size)
                    if (asked := dims.get(form.atom.name, size)) != size:
                        raise OnnxError(
                            f"{quote(form.atom.name)} cannot be {asked}: "
                            f"it is {size} in the input {quote(name)}"
                        )

    def candidates(self, model: ModelProto) -> Iterator[Shapes]:
        """Shapes that meet the contract, and on which inference finds no fault. Failing that, a
        first guess."""
        tried: list[Shapes] = []
        is_found = False
        for sizes in self._guesses():
            shapes = self._shapes(sizes | self._fixed)
            shapes = shapes and self._demands.fitted(shapes, self._is_fixed)
            if shapes is None or shapes in tried:
                continue
            tried.append(shapes)
            inputs = {n: TensorType(self._types[n].dtype, shape) for n, shape in shapes.items()}
            findings = infer_model(model, inputs=inputs, declared=False, assume=USUAL).findings
            if all(finding.conditional for finding in findings):
                is_found = True
                yield shapes
        if not tried:
            raise OnnxError("no sizes fit the inputs' dimensions; pass the inputs in feeds")
        if not is_found:
            yield tried[0]

    def _is_fixed(self, name: str, axis: int) -> bool:
        return name in self._fed or free_names(self._forms[name][axis]) <= self._fixed.keys()

    def _shapes(self, sizes: Mapping[str, int]) -> Shapes | None:
        shapes = {}
        for name, forms in self._forms.items():
            found = [evaluate(form, sizes) for form in forms]
            shapes[name] = tuple(size for size in found if size is not None and size >= 0)
            if len(shapes[name]) < len(found):
                return None
        return shapes | {name: shape for name, shape in self._fed.items() if name in shapes}

    def _guesses(self) -> Iterator[dict[str, int]]:
        """Sizes that differ come first, since equal ones would hide two axes that were swapped."""
        batches = {name: _BATCH for name, (axis, _) in self._axes.items() if axis == 0}
        others = [name for name in self._axes if name not in batches]
        lengths, sides = itertools.count(5), itertools.count(64, 32)
        distinct = batches | self._fixed
        for name in others:
            axis, rank = self._axes[name]
            is_side = rank == 4 and name not in self._fixed and not _CACHE.search(name)
            distinct.setdefault(name, next(sides if is_side and axis else lengths))
        caches = [name for name in others if _CACHE.search(name)]
        for name in others:
            if "total" in name and caches and name != others[0]:
                distinct[name] = distinct[caches[0]] + distinct[others[0]]
        yield distinct
        yield distinct | dict.fromkeys(batches, 1)
        for size, batch in itertools.product((8, 32, 224, 256), (_BATCH, 1)):
            yield dict.fromkeys(batches, batch) | dict.fromkeys(others, size)
        for size in (8, 64, 1):
            yield dict.fromkeys(self._axes, size)


def _forms(name: str, declared: TensorType, asked: Container[str]) -> list[Size]:
    """Each dimension as a number, or in terms of names."""
    dims = declared.shape or ()
    forms: list[Size] = []
    for axis, stated in enumerate(map(parse, dims)):
        if stated is None:
            own = axis_name(name, axis)
            stated = named(own if own in asked else f"axis {axis} of {len(dims)}")
        forms.append(stated)
    return forms
