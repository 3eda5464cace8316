"""Computes a node in another element type, between Casts, where that gives the same result."""

from collections.abc import Iterator
from functools import partial

from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import Rule
from onnxtyped._passes.written_out.basics import DOUBLE, FLOAT, HALVES, INT64, V, cast
from onnxtyped._schema.signature import Port
from onnxtyped._semantics.inference.elements import integer_limits
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.op import Op
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

_BY_WIDTH = sorted(INTEGER_TYPES, key=lambda dtype: (ELEMENTS[dtype].bits, "U" in dtype.name))
_LOWEST = -(1 << 63)


def integer_need(node: Op) -> str | None:
    """What it needs of an integer: it `moves` it, `wraps` it, `orders` it or `counts` with it. None
    for an operator that may need more."""
    is_combining = "reduction" in node.attributes and node.get_text("reduction") != "none"
    if node.has_trait("movement", "filling", "scattering") and not is_combining:
        return "moves"
    if node.has_trait("comparison", "orders"):
        return "orders"
    return "wraps" if node.has_trait("wraps") else "counts" if node.has_trait("counts") else None


def _ends(dtype: DataType) -> tuple[int, int]:
    """Between these the type has every whole number."""
    if dtype in (FLOAT, DOUBLE):
        return -(most := 1 << (24 if dtype == FLOAT else 53)), most
    return (0, 1) if dtype == DataType.BOOL else integer_limits(dtype)


def _exact_types(node: Op, dtype: DataType, is_index: bool, is_full: bool) -> list[DataType]:
    """The narrowest come first. `is_full` says that the first input is never empty."""
    need = integer_need(node)
    is_limited = node.op_type != "Clip" or (node.has(1) and node.has(2))
    if dtype in (*HALVES, FLOAT):  # a float of twice the digits rounds to the same
        is_typed = node.has_trait("cast", "quantisation", "random") or node.op_type == "BitCast"
        is_exact = dtype in HALVES or need
        return [FLOAT if dtype in HALVES else DOUBLE] * bool(
            is_exact and is_limited and not is_typed
        )
    if dtype not in (*INTEGER_TYPES, DataType.BOOL) or not (need or is_index):
        return []
    if need == "orders" and node.has_trait("reduction") and not is_full:
        return []  # no elements give an end of the type's range
    low, high = _ends(dtype)
    floats = (FLOAT, DOUBLE) if need in ("moves", "orders") and not is_index else ()
    holding = [t for t in (*_BY_WIDTH, *floats) if _ends(t)[0] <= low and high <= _ends(t)[1]]
    if need in ("moves", "wraps") and not is_index:
        as_wide = [t for t in _BY_WIDTH if ELEMENTS[t].bits >= ELEMENTS[dtype].bits]
        return [*dict.fromkeys([*as_wide, *holding])]
    return [*holding, *[INT64] * (need == "orders" and dtype == DataType.UINT64 and not is_index)]


def _widen(parameter: str, old: DataType, new: DataType, move: Move) -> None:
    is_shifted = old == DataType.UINT64 and integer_need(move) == "orders"

    def shifted(x: V) -> V:
        """So that UINT64's upper half still lies above the lower."""
        return x + _LOWEST if is_shifted else x

    def is_bound(name: str, port: Port | None) -> bool:
        return bool(name and port and port.type == parameter)

    for position, name in enumerate(list(move.node.input)):
        if is_bound(name, move.signature.input_at(position)):
            x = shifted(cast(move[position], new))
            is_shift = move.op_type == "BitShift" and position == 1
            move.give(position, op.Min(x, ELEMENTS[old].bits) if is_shift else x)
    move.next_opset = move.opset
    for position, name in enumerate(list(move.node.output)):
        if is_bound(name, move.signature.output_at(position)):
            move.then(lambda y: cast(shifted(y), old), position)
    move.become(move.op_type, move.opset)


def _search_by_top_k(move: Move) -> None:
    """No type is wider than INT64, and TopK too gives the first of equal elements."""
    axis, largest = move.get_int("axis"), int(move.op_type == "ArgMax")
    _, found = op.TopK(move[0], [1], axis=axis, largest=largest)
    move.replace(found if move.get_int("keepdims") else op.Squeeze(found, [axis]))


def widenings(node: Op, facts: list[Fact]) -> Iterator[Rule]:
    """`facts` are those of the node's inputs and then its outputs."""
    is_plain = all(fact.kind in ("tensor", None) for fact in facts)
    if not is_plain or node.has_trait("control") or "dtype" in node.signature.attributes:
        return
    is_search = integer_need(node) == "orders" and "select_last_index" in node.signature.attributes
    if is_search and facts[0].dtype == INT64 and not node.get_int("select_last_index"):
        yield _search_by_top_k
    is_full, seen = bool(facts) and all(facts[0].fixed_shape or [facts[0].shape == ()]), set()
    for position, fact in enumerate(facts[: len(node.node.input)]):
        port = node.signature.input_at(position)
        if port and fact.dtype and port.type not in seen:
            seen.add(port.type)
            for dtype in _exact_types(node, fact.dtype, node.role(position) == "index", is_full):
                if dtype != fact.dtype and dtype in port.allowed.elements:
                    yield partial(_widen, port.type, fact.dtype, dtype)
