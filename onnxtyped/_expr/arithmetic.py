"""What Python's operators mean, in nodes that suit any opset."""

from onnxtyped._expr.apply import apply, term_of
from onnxtyped._expr.literals import holds_fractions
from onnxtyped._expr.steps import Apply, Term
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType


def call(op_type: str, *operands: object, **attributes: object) -> Term:
    return apply(op_type, None, operands, attributes)[0]


def _dtype(*operands: object) -> DataType | None:
    return next((term.dtype for term in map(term_of, operands) if term and term.dtype), None)


def logical(op_type: str, *operands: object) -> Term:
    is_bitwise = _dtype(*operands) not in (None, DataType.BOOL)
    return call(f"Bitwise{op_type}" if is_bitwise else op_type, *operands)


def power(base: object, exponent: object) -> Term:
    dtype = _dtype(base, exponent)
    if dtype and not holds_fractions(dtype) and float in (type(base), type(exponent)):
        raise OperatorError(f"** of {dtype} and a float would drop the fraction; Cast the Var")
    return call("Pow", base, exponent)


def _is_float(symbol: str, *operands: object) -> bool:
    dtype = _dtype(*operands)
    if dtype is None:
        raise OperatorError(f"{symbol} needs the element type; give it with .expect(...)")
    return holds_fractions(dtype)


def remainder(left: object, right: object) -> Term:
    if not _is_float("%", left, right):
        return call("Mod", left, right)
    # On floats Mod has only C's form, whose result takes the sign of the left side.
    rest = call("Mod", left, right, fmod=1)
    signs = call("Mul", call("Sign", rest), right)
    return call("Where", call("Less", signs, 0), call("Add", rest, right), rest)


def floor_divide(left: object, right: object) -> Term:
    if _is_float("//", left, right):
        return call("Round", call("Div", call("Sub", left, remainder(left, right)), right))
    # Subtracting the remainder first would overflow near the type's lower end.
    quotient = call("Div", left, right)
    rest = call("Sub", left, call("Mul", quotient, right))
    was_rounded_up = call("Not", call("Equal", rest, call("Mod", left, right)))
    return call("Sub", quotient, call("Cast", was_rounded_up, to=quotient.dtype))


def restated(step: Apply, opset: int) -> Term | None:
    """Another way to say what one of Python's operators made, if `opset` lacks this one."""
    op_type = step.node.op_type or ""
    if opset < 12 and op_type in ("GreaterOrEqual", "LessOrEqual"):
        strict = call(op_type.removesuffix("OrEqual"), *step.inputs)
        return call("Or", strict, call("Equal", *step.inputs))
    if opset < 13 and op_type == "Unsqueeze":
        data, axes = step.inputs
        return apply(op_type, 11, [data], {"axes": axes})[0]
    return None
