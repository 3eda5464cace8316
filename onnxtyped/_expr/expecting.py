"""Adds what the user says of a value's type to what is inferred."""

from onnxtyped._expr.steps import Term, new_term
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.value_types import ValueType
from onnxtyped.errors import OperatorError


def expected(term: Term, declared: ValueType) -> Term:
    """The term, known to be of that type."""
    told = Fact.of_type(declared)
    if how := contradiction(term.fact, told):
        remedy = "; to convert a tensor, use Cast" * (how == "type")
        raise OperatorError(f"expected {declared}, found {term.type}{remedy}")
    fact = refine(term.fact, told, lambda old, new: isinstance(new, int) or to_dim(old) is None)
    return term if fact == term.fact else new_term(term.step, fact, term.index, is_declared=True)
