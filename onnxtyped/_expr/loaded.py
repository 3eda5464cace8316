"""The values of an existing model, as terms."""

from onnxtyped._expr.steps import Loaded, Term
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import held_by
from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._views.model import Model, require_model
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import TensorProto


def _is_copy(entry: Entry) -> bool:
    """Exporters share equal weights through Identity."""
    node = entry.message
    return node.op_type == "Identity" and not standard_domain(node.domain) and bool(entry.inputs)


def fixed_tensor(model: Model, slot: Slot) -> TensorProto | None:
    """What a value always holds. Training changes the weights that it binds, and from IR 4 on, an
    initializer that is an input can be fed."""
    seen = set()
    while (entry := slot.producer) and entry not in seen and _is_copy(entry) and entry.inputs[0]:
        seen.add(entry)
        slot = entry.inputs[0]
    held = held_by(slot)
    can_be_fed = slot.is_input and not (0 < model.ir_version < 4 and slot.scope.parent is None)
    may_vary = can_be_fed or slot.mentioned(Role.BOUND)
    return held if isinstance(held, TensorProto) and not may_vary else None


def loaded(model: Model, value: Value, fact: Fact) -> Term:
    return Term(Loaded(value, fixed_tensor(model, value._slot())), fact)


def find_value(model: Model, name: str | Value) -> Term:
    require_model(model)
    value = name if isinstance(name, Value) else model.graph.value(name)
    if value.graph._model is not model.proto:
        raise OperatorError(f"{value!r} is not of this model; pass its name")
    return loaded(model, value, tracker_of(model.proto).fact(value._slot()))
