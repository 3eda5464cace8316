"""Adds what the user says of a value's type to what is inferred."""

from onnxtyped._expr.steps import Term, new_term
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.value_types import ValueType
from onnxtyped.errors import OperatorError


def _combined(known: Fact, told: Fact) -> Fact:
    if known.kind is None:
        return told
    shape = told.shape if known.shape is None else known.shape
    if known.shape and told.shape:
        shape = tuple(
            new if isinstance(new, int) or (new is not None and to_dim(old) is None) else old
            for old, new in zip(known.shape, told.shape, strict=True)
        )
    item = _combined(known.item, told.item) if known.item and told.item else known.item or told.item
    return known._replace(dtype=known.dtype or told.dtype, shape=shape, item=item)


def expected(term: Term, declared: ValueType) -> Term:
    """The term, known to be of that type."""
    told = Fact.of_type(declared)
    if how := contradiction(term.fact, told):
        remedy = "; to convert a tensor, use Cast" * (how == "type")
        raise OperatorError(f"expected {declared}, found {term.type}{remedy}")
    fact = _combined(term.fact, told)
    return term if fact == term.fact else new_term(term.step, fact, term.index, is_declared=True)
