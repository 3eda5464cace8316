"""Changes a node's attributes, and keeps the model true."""

from onnxtyped._edit.influence import heeding
from onnxtyped._edit.pins import FinalCheck, flaw_of, spread
from onnxtyped._edit.retyping import follow
from onnxtyped._edit.targets import editing, entry_for
from onnxtyped._graph.journal import refill
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._semantics.op import Op
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError
from onnxtyped.proto import AttributeProto, AttributeType, ModelProto

_NUMBERS = AttributeType.FLOAT, AttributeType.FLOATS, AttributeType.INT, AttributeType.INTS


def set_attributes(proto: ModelProto, node: Node, attributes: list[AttributeProto]) -> None:
    model, former = Model(proto), list(node.proto._attribute)
    with editing(model) as editor:
        try:
            entry = entry_for(model, node)
        except EditError:  # it has been removed
            return refill(proto, node.proto, "attribute", attributes)
        tracker = tracker_of(proto)

        def flaw_with(given: list[AttributeProto]) -> str | None:
            refill(proto, node.proto, "attribute", given)
            editor.update(entry)
            # Inference judges numbers, and is much faster than a check.
            is_plain = len(given) >= len(former) and all(a._type in _NUMBERS for a in given)
            fits = is_plain and Op.of(node.proto, entry.scope.opsets(proto)).fits()
            return None if fits else flaw_of(proto, entry)

        is_new_flaw = flaw_with(attributes) and flaw_with(former) != flaw_with(attributes)
        doubted = heeding(proto, entry.outputs)
        doubted += [entry] * (not has_trait(node.proto, "elementwise", "normalisation"))
        change = follow(editor, proto, tracker, doubted if attributes != former else ())
        if is_new_flaw:
            FinalCheck.due(editor, model, tracker, change).flawed[entry] = None
        if change.reaches_far or change.faults:
            spread(editor, model, tracker, change)
