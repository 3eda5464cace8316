"""Sums of products."""

from onnxtyped._semantics.inference.magnitudes import MOST_ELEMENTS, Span
from onnxtyped._semantics.ranges.arithmetic import minus, plus, rounding, times, total
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import FORMATS, ONE, ZERO, Range, of_type
from onnxtyped._semantics.ranges.stored import read, signed_sums
from onnxtyped.proto import DataType


def weighted(op: Estimate, x: Range, index: int, count: Span, axis: int | None) -> Range:
    """Sums of `count` products of `x` with the input at `index`. If that is stored, and each sum
    takes the weights at one position along `axis`, each position gets its own bound."""
    weights, stored = op.range(index), op.operand(index).stored
    found = total(times(x, weights), count, op.dtype)
    if stored is None or axis is None or not weights.is_finite or op.dtype not in FORMATS:
        return found
    if x.low > x.high or x.open or (array := read(stored)) is None or not array.size:
        return found
    above, below = signed_sums(array, axis)
    reach = float((above - below).max()) * x.peak
    error = reach * rounding(op.dtype, count[1] + 2) + count[1] * FORMATS[op.dtype].normal
    if not reach + error < of_type(op.dtype).high:
        return found
    low = float((above * x.low + below * x.high).min())
    high = float((above * x.high + below * x.low).max())
    found = found.within(low - error, high + error)
    return found.finite() if x.is_finite else found


def biased(op: Estimate, found: Range, bias: Range, count: Span) -> Range:
    """A kernel may start its sum from the bias, which is then rounded at every step."""
    if bias == ZERO:
        return found
    result = plus(found, bias)
    error = rounding(op.dtype, count[1] + 2)
    if error and not (result.whole and found.peak + bias.peak <= 1 / rounding(op.dtype)):
        return result.loosened(0, error * (bias.peak + found.peak))
    return result


def _inner(op: Estimate, first: int, second: int) -> Span:
    """The length of the axis that the two inputs share."""
    one, other = op.length(0, [first]), op.length(1, [second])
    op.is_open = min(one[1], other[1]) >= MOST_ELEMENTS
    return max(one[0], other[0]), min(one[1], other[1])


@rule("MatMul")
def mat_mul(op: Estimate) -> Range:
    ranks = op.fact(0).rank, op.fact(1).rank
    count = _inner(op, -1, 0 if ranks[1] == 1 else -2)
    if op.operand(0).are_shares and op.dtype in FORMATS:
        op.is_open, values = False, op.range(1)
        # The shares were divided by a rounded sum, and are summed with rounding again.
        most = (1 + rounding(op.dtype, count[1] + 8)) ** 2
        found = times(Range.between(0, most, nan=op.range(0).nan), values)
        smallest = FORMATS[DataType.FLOAT].smallest  # each product may be rounded up to this
        found = found.loosened(0, count[1] * smallest).fitted(op.dtype)
        return found.union(ZERO)._replace(nan=found.nan or not found.is_finite)
    if op.operand(0).stored and not op.operand(1).stored:
        return weighted(op, op.range(1), 0, count, 0 if ranks[0] == 2 else None)
    return weighted(op, op.range(0), 1, count, 1 if ranks[1] == 2 else None)


@rule("Gemm")
def gemm(op: Estimate) -> Range:
    turn_a, turn_b = bool(op.get_int("transA")), bool(op.get_int("transB"))
    count = _inner(op, 1 - turn_a, turn_b)
    found = weighted(op, op.range(0), 1, count, 1 - turn_b)
    alpha, beta = (Range.exactly(op.attribute(name)) for name in ("alpha", "beta"))
    if alpha != ONE:  # it may scale the sum, the products or an input
        scaled = times(found, alpha).fitted(op.dtype)
        error = scaled.peak * rounding(op.dtype, count[1] + 2)
        found = scaled.loosened(0, error)._replace(nan=not scaled.is_finite)
    bias = times(op.range(2, ZERO), beta).fitted(op.dtype)
    return biased(op, found, bias.union(*[ZERO] * beta.zero), count)


@rule("MatMulInteger")
def mat_mul_integer(op: Estimate) -> Range:
    one, other = (minus(op.range(index), op.range(index + 2, ZERO)) for index in range(2))
    return total(times(one, other), _inner(op, -1, 0 if op.fact(1).rank == 1 else -2), op.dtype)


@rule("Einsum")
def einsum(op: Estimate) -> Range | None:
    given, arrow, kept = op.get_text("equation").replace(" ", "").partition("->")
    if not arrow or ("..." in given and "..." not in kept) or len(op.operands) > 2:
        return None
    most: dict[str, float] = {}
    for index, term in enumerate(given.split(",")):
        front, _, back = term.partition("...")
        for axis, label in (*enumerate(front), *enumerate(back, -len(back))):
            if label not in kept:
                most[label] = max(most.get(label, 0), op.length(index, [axis])[1])
    count = 0, op.count(map(int, most.values()))[1]
    found = total(times(op.range(0), op.range(1, ONE)), count, op.dtype)
    # An input may be summed by itself first, and overflow then.
    parts = [total(each, count, op.dtype) for each in op.data()]
    return found if all(part.is_finite for part in parts) else None
