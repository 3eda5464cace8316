"""Infers a model at the sizes that were asked for, and names those that only a run decides."""

from collections.abc import Mapping
from dataclasses import replace as with_fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._cost.formula import UNKNOWN, Formula, count_of, is_complete
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact, sizes_in
from onnxtyped._semantics.inference.findings import Finding
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._support.text import listing, quote, shape_text, suggestion
from onnxtyped._types.size_math import free_names, is_resolved, replace
from onnxtyped._types.size_text import as_size, axis_name, parse, size_name, substitute, to_dim
from onnxtyped._types.sizes import Atom, Expr, Size, named, symbols_of
from onnxtyped._types.value_types import Dim, TensorType
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError


def _checked(name: str, size: int) -> int:
    if (number := as_size(size)) is None:
        raise OnnxError(f"{quote(name)} cannot be {size!r}; a size is a whole number, 0 or more")
    return number


def _faults(inference: Inference) -> list[Finding]:
    return [found for found in inference.findings if not (found.stale or found.conditional)]


class Sizing:
    """Raises `OnnxError` if the model cannot run at `dims`, or `feeds` do not fit it."""

    def __init__(self, model: Model, dims: Mapping[str, int], feeds: Mapping[str, object]) -> None:
        self._dims = {name: _checked(name, size) for name, size in dims.items()}
        self._asked = list(dims)
        self._arrays: dict[str, NDArray[Any]] = {}
        if feeds:
            from onnxtyped._run.feeds import checked_feeds

            fed, self._dims = checked_feeds(model, feeds, self._dims)
            self._arrays = {name: v for name, v in fed.items() if isinstance(v, np.ndarray)}
        self._known: dict[str, None] = {}
        """Each name that `dims` may have."""
        self._named: dict[Atom, Size] = {}
        self._counts: dict[Size, int | Formula] = {}
        inputs = {
            value.name: self._input_type(value.name, value.type)
            for value in model.inputs
            if isinstance(value.type, TensorType)
        }
        self.inference = infer_model(model.proto, inputs=inputs, assume=USUAL)
        findings = self.inference.findings
        self.faults = {id(found.node): found.message for found in findings if not found.stale}
        """By a node's identity, why it cannot run."""
        if (dims or feeds) and (faults := _faults(self.inference)):
            excused = {id(found.node) for found in _faults(infer_model(model.proto, assume=USUAL))}
            if new := next((found for found in faults if id(found.node) not in excused), None):
                sizes = [f"{name}={self._dims[name]}" for name in self._asked]
                shapes = [f"{quote(n)} as {shape_text(a.shape)}" for n, a in self._arrays.items()]
                given = listing(sizes + shapes)
                raise OnnxError(f"the model cannot run with {given}: {new.message}")

    def _input_type(self, name: str, declared: TensorType) -> TensorType:
        axes = enumerate(declared.shape or ())
        dims = declared.shape and tuple(self._input_dim(dim, axis_name(name, i)) for i, dim in axes)
        if (array := self._arrays.get(name)) is None:
            return with_fields(declared, shape=dims)
        for dim, size in zip(dims or (), array.shape, strict=False):
            if isinstance(dim, int) and 0 <= dim != size:
                found = f"it has the shape {shape_text(array.shape)}"
                wanted = with_fields(declared, shape=dims)
                raise OnnxError(f"the input {quote(name)} should be {wanted}, but {found}")
        return with_fields(declared, shape=array.shape)

    def _input_dim(self, dim: Dim, stem: str) -> Dim:
        size = parse(dim)
        if isinstance(size, int):
            return size
        if size is None or not isinstance(dim, str):
            name = self._new_name(stem)
            return self._dims.get(name, name)
        self._known |= dict.fromkeys([*sorted(free_names(size)), dim])
        if dim in self._dims or free_names(size).isdisjoint(self._dims):
            return self._dims.get(dim, dim)
        try:
            fixed = substitute(size, self._dims)
        except ZeroDivisionError:
            fixed = -1
        if isinstance(fixed, int) and fixed < 0:
            raise OnnxError(f"with these sizes, the dimension {quote(dim)} is no size")
        return to_dim(fixed)

    def _new_name(self, stem: str) -> str:
        name = stem = size_name(stem)
        if name in self._known:
            name = f"{stem}_{len(self._known)}"
        self._known[name] = None
        return name

    def new_size(self, stem: str) -> Size:
        """A size that only a run decides, under a name by which `dims` can fix it."""
        return named(self._new_name(stem), 0)

    def note_names(self, fact: Fact) -> None:
        """A declaration that fills a gap may bring a name that no input has."""
        for size in sizes_in(fact):
            self._known |= dict.fromkeys(sorted(free_names(size)))

    def is_counted(self, fact: Fact) -> bool:
        """Whether each of a value's sizes is a number or has a name."""
        if fact.shape is None:
            return fact.kind not in (None, "tensor")
        return all(is_complete(self.count(size)) for size in fact.shape)

    def name_sizes(self, value: str, fact: Fact, *, is_input: bool = False) -> None:
        """Names each size that first shows in `value`, and the number that an input holds."""
        parts = [(axis_name(value, axis), size) for axis, size in enumerate(fact.shape or ())]
        if is_input and fact.values and value in self._arrays:
            for part, number in zip(fact.values, self._arrays[value].flat, strict=False):
                if isinstance(part, Expr) and part.atom is not None:
                    self._named[part.atom] = int(number)
        if is_input and fact.values and len(fact.values) == 1 and isinstance(fact.values[0], Expr):
            parts.append((value, fact.values[0]))
        for stem, part in parts:
            if not isinstance(part, Expr) or part.atom is None or is_resolved(part):
                continue
            if not is_resolved(replace(part, self._named.get)):
                self._named[part.atom] = self.new_size(stem)

    def count(self, size: Size | None) -> int | Formula:
        """`size` under the names given so far, with `dims` put in."""
        if size is None or not symbols_of(size):
            return count_of(size)
        if size in self._counts:
            return self._counts[size]
        try:
            fixed = substitute(replace(size, self._named.get), self._dims)
        except ZeroDivisionError:
            return UNKNOWN
        count = UNKNOWN if isinstance(fixed, int) and fixed < 0 else count_of(fixed)
        if is_complete(count):  # the others may yet get their names
            self._counts[size] = count
        return count

    def refuse_unused(self) -> None:
        """Raises `OnnxError` for a name in `dims` that nothing has."""
        for name in self._asked:
            if name not in self._known:
                known = listing(map(quote, self._known), 12)
                names = f"the names are {known}" if known else "the model's sizes are all fixed"
                hint = suggestion(str(name), self._known)
                raise OnnxError(f"no dimension is named {quote(str(name))}; {names}{hint}")
