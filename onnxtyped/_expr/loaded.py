"""The values of an existing model, as terms."""

from onnxtyped._expr.steps import Loaded, Term
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._views.model import Model, require_model
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError


def loaded(value: Value, fact: Fact) -> Term:
    return Term(Loaded(value, fixed_tensor(value._slot())), fact)


def find_value(model: Model, name: str | Value) -> Term:
    require_model(model)
    value = name if isinstance(name, Value) else model.graph.value(name)
    if value.graph._model is not model.proto:
        raise OperatorError(f"{value!r} is not of this model; pass its name")
    return loaded(value, tracker_of(model.proto).fact(value._slot()))
