"""Finds how many rows the tables have that an input's integers index."""

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.op import Op
from onnxtyped.proto import ModelProto
from onnxtyped_generated.traits import INDEXED


def rows_indexed_by(model: ModelProto, inference: Inference, name: str) -> int | None:
    """The least such number, or None if the input indexes nothing of a known size."""
    functions = callable_functions(model)
    start = root_scopes(model)[0].find(name)
    pending, seen, sizes = [start], set[Slot](), list[int]()
    while pending:
        if (slot := pending.pop()) is None or slot in seen:
            continue
        seen.add(slot)
        for entry, position in slot.uses:
            key = key_of(entry.message)
            op = Op.of(entry.message, entry.scope.opsets(model))
            port = op.signature.input_at(position)
            if key in functions:
                pending += scope_of(functions[key]).listed(Role.INPUT)[position : position + 1]
            elif port and (table := INDEXED.get((op.domain, op.op_type, port.name))):
                sizes += _rows(inference, entry, op.position(table))
            elif op.has_trait("movement", "cast") and op.role(position) is None:
                pending += entry.outputs
    return min(sizes, default=None)


def _rows(inference: Inference, entry: Entry, position: int | None) -> list[int]:
    table = None if position is None else entry.inputs[position]
    usual = 1 if (entry.message.op_type or "").endswith("Loss") else 0
    stated = (a.i or 0 for a in entry.message.attribute if a.name in ("axis", "gather_axis"))
    axis = next(stated, usual)
    frames = inference.frames(entry.scope.body)
    shapes = [frame.fact(table.name).shape or () for frame in frames] if table else []
    sizes = [shape[axis] for shape in shapes if -len(shape) <= axis < len(shape)]
    return [size for size in sizes if isinstance(size, int) and size > 0]
