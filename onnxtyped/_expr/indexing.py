"""numpy's indexing, as Slice, Gather and Unsqueeze."""

from collections.abc import Iterator, Sequence
from numbers import Integral

from onnxtyped._expr.apply import term_of
from onnxtyped._expr.arithmetic import call
from onnxtyped._expr.steps import Term
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType

_LAST, _FIRST = (1 << 63) - 1, -(1 << 63)


def _with_axes(items: Sequence[object]) -> Iterator[tuple[int, object]]:
    """Axes after an ellipsis count from the end, so the rank need not be known."""
    split = next((i for i, item in enumerate(items) if item is Ellipsis), len(items))
    yield from enumerate(items[:split])
    yield from enumerate(items[split + 1 :], split + 1 - len(items))


def _is_scalar(item: object) -> bool:
    term = term_of(item)
    return term.shape == () if term else isinstance(item, Integral)


def _is_mask(item: object) -> bool:
    if term := term_of(item):
        return term.dtype == DataType.BOOL
    if isinstance(item, (list, tuple)):
        return any(map(_is_mask, item))
    return isinstance(item, bool) or getattr(item, "dtype", None) == "bool"


def _sliced(data: Term, slices: dict[int, slice]) -> Term:
    rows = []
    for axis, part in slices.items():
        start, stop, step = part.start, part.stop, 1 if part.step is None else part.step
        if not isinstance(step, Integral) or step == 0:
            raise OperatorError(f"a slice's step must be an integer other than 0, not {step!r}")
        if int(step) < 0 and (term_of(start) or (start is not None and start < -1)):
            # Going backwards from before the first item, Slice gives that item and numpy none.
            data = call("Slice", data, [-1], [_FIRST], [axis], [-1])
            start, stop, step = -1 - start, None if stop is None else -1 - stop, -step
        first, last = (0, _LAST) if int(step) > 0 else (-1, _FIRST)
        rows.append((first if start is None else start, last if stop is None else stop, axis, step))
    starts, stops, axes, steps = map(list, zip(*rows, strict=True))
    return call("Slice", data, starts, stops, axes, None if set(steps) == {1} else steps)


def _check(data: Term, items: Sequence[object]) -> None:
    if sum(item is Ellipsis for item in items) > 1:
        raise OperatorError("an index can have only one ellipsis")
    if any(map(_is_mask, items)):
        raise OperatorError("an index cannot be True or False; to select by a mask, use Compress")
    taking = [item for item in items if item is not None and item is not Ellipsis]
    if data.shape is not None and len(taking) > len(data.shape):
        raise OperatorError(f"{len(taking)} indices are too many for {data.type}")
    others = [item for item in items if item is not Ellipsis and not isinstance(item, slice)]
    if len(others) > 1 and not all(item is None or _is_scalar(item) for item in others):
        raise OperatorError(
            "a list or a tensor of indices can stand only beside slices; "
            "index in several steps, or use GatherND"
        )


def index(data: Term, key: object) -> Term:
    items = key if type(key) is tuple else (key,)
    _check(data, items)
    by_axis = dict(_with_axes([item for item in items if item is not None]))
    slices = {
        axis: item
        for axis, item in by_axis.items()
        if isinstance(item, slice)
        and any(p is not None for p in (item.start, item.stop, item.step))
    }
    if slices:
        data = _sliced(data, slices)
    # The axes farthest from their end go first, so that the others keep their numbers.
    for axis in sorted(by_axis, key=abs, reverse=True):
        if not isinstance(item := by_axis[axis], slice):
            position = int(item) if isinstance(item, Integral) else item
            data = call("Gather", data, position, axis=axis)
    kept = [item for item in items if not _is_scalar(item)]
    new_axes = [axis for axis, item in _with_axes(kept) if item is None]
    return call("Unsqueeze", data, new_axes) if new_axes else data
