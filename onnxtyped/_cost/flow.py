"""What flows through each node: data, or only weights, sizes and settings."""

import re
from collections.abc import Sequence
from functools import cache

from onnxtyped._cost.visits import CalledValue, Visit
from onnxtyped._semantics.macs import is_contraction
from onnxtyped._types.elements import INDEX_TYPES
from onnxtyped.proto import DataType

_STEERING_TYPES = INDEX_TYPES | {DataType.BOOL}
_SETTING = re.compile(
    r"\w+_scale|(\w+_)?(scales|zero_points?)|absmax|roi|min|max|constant_value|ratio|target_type"
    r"|\w+_threshold|(cos|sin)_cache|attn_mask|window",
    re.IGNORECASE,
)
"""The inputs, besides those that take only indices, that hold nothing learnt."""
_LEARNT_SCALES = frozenset(("norm_scale", "decay_scale"))


@cache
def _is_setting(name: str) -> bool:
    return bool(_SETTING.fullmatch(name)) and name not in _LEARNT_SCALES


def data_inputs(visit: Visit) -> list[tuple[int, CalledValue]]:
    """The inputs whose numbers flow into the result, unlike a shape, an index or a scale."""
    given = [(index, operand) for index, operand in enumerate(visit.inputs) if operand]
    if not visit.is_known:
        return given
    if visit.has_trait("creation"):
        return []
    if visit.op_type == "QLinearConcat":
        return given[2::3]
    found = []
    for index, operand in given:
        if port := visit.signature.input_at(index):
            steers = port.allowed.elements and port.allowed.elements <= _STEERING_TYPES
            if steers and not (port.name in ("B", "C") and is_contraction(visit)):
                continue
            if _is_setting(port.name):
                continue
        found.append((index, operand))
    return found


class Lifetimes:
    """It follows from the graph alone, and so is the same at any size. `visits` are in order."""

    def __init__(self, visits: Sequence[Visit]) -> None:
        self.constant: set[Visit] = set()
        """The nodes that compute from weights alone."""
        self.sizes: set[Visit] = set()
        """Those that compute shapes."""
        self.data: set[Visit | None] = set()
        """All but those whose results serve only as shapes, indices and other settings."""
        for visit in visits:
            is_random = visit.has_trait("random") and "Dropout" not in visit.op_type
            if visit.is_known and not visit.bodies and not is_random:
                self._classify(visit)
        read = {operand.writer for visit in visits for operand in visit.inputs if operand}
        for visit in reversed(visits):
            is_end = visit not in read or any(each.is_output for each in visit.outputs)
            if is_end or visit in self.data or is_contraction(visit):
                self.data.add(visit)
                self.data.update(operand.writer for _, operand in data_inputs(visit))

    def _classify(self, visit: Visit) -> None:
        given = [each.writer for each in visit.inputs if each and each.slot.weight is None]
        varying = [writer for writer in given if writer not in self.constant]
        from_sizes = self.sizes.issuperset(varying)
        if visit.role(0) == "type_only" and visit.signature.outputs[0].allowed.elements == {
            DataType.INT64
        }:
            (self.constant if from_sizes else self.sizes).add(visit)
        elif not varying:
            self.constant.add(visit)
        elif from_sizes and visit.op_type not in ("Expand", "Tile"):
            flowing = [operand.writer for _, operand in data_inputs(visit)]
            if not self.sizes.isdisjoint(flowing):
                self.sizes.add(visit)
