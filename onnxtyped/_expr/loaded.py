"""The values of an existing model, as terms."""

from onnxtyped._expr.steps import Loaded, Term, new_term
from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import held_by
from onnxtyped._infer.engine import infer_model
from onnxtyped._infer.facts import UNKNOWN
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import TensorProto


def fixed_tensor(model: Model, slot: Slot) -> TensorProto | None:
    """What a value always holds. From IR 4 on, an initializer that is an input can be fed."""
    held = held_by(slot)
    can_be_fed = slot.is_input and not (0 < model.ir_version < 4 and slot.scope.parent is None)
    return held if isinstance(held, TensorProto) and not can_be_fed else None


def find_value(model: Model, name: str | Value) -> Term:
    if not isinstance(model, Model):
        raise TypeError(f"expected a Model, found {type(model).__name__}")
    value = name if isinstance(name, Value) else model.graph.value(name)
    if value.graph._model is not model.proto:
        raise OperatorError(f"{value!r} is not of this model; pass its name")
    slot = value._slot()
    fact = infer_model(model.proto).fact(slot.scope.body, slot.name) or UNKNOWN
    return new_term(Loaded(value, fixed_tensor(model, slot)), fact)
