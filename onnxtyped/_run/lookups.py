"""Finds how many rows the tables have that an input's integers index."""

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped.proto import ModelProto

_PASSING = frozenset(
    {"Cast", "Concat", "Expand", "Flatten", "Gather", "Identity", "Reshape", "Slice", "Split"}
    | {"Squeeze", "Tile", "Transpose", "Unsqueeze", "Where"}
)
"""Their outputs hold elements of their inputs."""
_TABLES = {
    ("EmbedLayerNormalization", 0): 2,
    ("EmbedLayerNormalization", 1): 4,
    ("EmbedLayerNormalization", 8): 3,
    ("Gather", 1): 0,
    ("GatherBlockQuantized", 1): 0,
    ("GatherElements", 1): 0,
    ("NegativeLogLikelihoodLoss", 1): 0,
    ("ScatterElements", 1): 0,
    ("SoftmaxCrossEntropyLoss", 1): 0,
}
"""For an operator and the position of its indices, the position of what they index."""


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
            if key in functions:
                pending += scope_of(functions[key]).listed(Role.INPUT)[position : position + 1]
            elif (key[1], position) in _TABLES:
                sizes += _rows(inference, entry, _TABLES[key[1], position])
            elif key[1] in _PASSING and (position == 0 or key[1] in ("Concat", "Where")):
                pending += entry.outputs
    return min(sizes, default=None)


def _rows(inference: Inference, entry: Entry, position: int) -> list[int]:
    table = (*entry.inputs[position:], None)[0]
    usual = 1 if (entry.message.op_type or "").endswith("Loss") else 0
    stated = (a.i or 0 for a in entry.message.attribute if a.name in ("axis", "gather_axis"))
    axis = next(stated, usual)
    frames = inference.frames(entry.scope.body)
    shapes = [frame.fact(table.name).shape or () for frame in frames] if table else []
    sizes = [shape[axis] for shape in shapes if -len(shape) <= axis < len(shape)]
    return [size for size in sizes if isinstance(size, int) and size > 0]
