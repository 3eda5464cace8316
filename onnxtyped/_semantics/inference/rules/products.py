"""Matrix products and their generalisation."""

import re
from collections import Counter

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._semantics.inference.rules.demands import doubt, expect, reject, stored_within
from onnxtyped._semantics.inference.rules.elementwise import broadcasts_to
from onnxtyped._support.text import quote
from onnxtyped._types.sizes import Size

_TERM = r"[A-Za-z]*(?:\.\.\.[A-Za-z]*)?"
_EQUATION = re.compile(rf"{_TERM}(?:,{_TERM})*(?:->{_TERM})?")


def matmul_shape(call: NodeCall, left: Shape, right: Shape) -> Shape:
    """The shape of `numpy.matmul`'s result."""
    if not left or not right:
        call.fail("shape", "a scalar has no matrix product")
    inner = right[-2] if len(right) > 1 else right[0]
    if left[-1] != inner:
        what = f"the inner sizes of {show_shape(left)} and {show_shape(right)}"
        call.unify(left[-1], inner, what)
    columns = right[-1:] if len(right) > 1 else ()
    return (*call.broadcast(left[:-2], right[:-2]), *left[-2:-1], *columns)


@rule("MatMul")
def matmul(call: NodeCall) -> None:
    call.set(0, matmul_shape(call, call.need_shape(0), call.need_shape(1)))


@rule("Gemm")
def gemm(call: NodeCall) -> None:
    # onnxruntime also takes a vector as A, but refuses it when it knows the rank on loading.
    left = call.need_shape(0, 1) if call.version >= 29 else call.ranked(0, 2)
    right = call.ranked(1, 2)
    left = (*left[:-2], *left[:-3:-1]) if call.get_int("transA") else left
    right = right[::-1] if call.get_int("transB") else right
    shape = matmul_shape(call, left, right)
    call.set(0, shape)
    if (bias := call.shape(2)) is not None:
        broadcasts_to(call, bias, shape, "C")


@rule("Einsum")
def einsum(call: NodeCall) -> None:
    equation = call.get_text("equation").replace(" ", "")
    if not _EQUATION.fullmatch(equation):
        call.fail("attribute", f"the equation {quote(equation)} is malformed")
    left, arrow, result = equation.replace("...", ".").partition("->")
    terms = left.split(",")
    if len(terms) != len(call.inputs):
        found = f"{len(terms)} operands, but there are {len(call.inputs)} inputs"
        call.fail("attribute", f"the equation {quote(equation)} has {found}")
    if not arrow:
        once = (label for label, count in Counter(left).items() if count == 1 and label.isalpha())
        result = "." + "".join(sorted(once))
    if len(set(result)) < len(result) or set(result) - {*left, "."}:
        call.fail("attribute", f"the result of {quote(equation)} repeats or invents a label")

    found_sizes: dict[str, Shape] = {".": ()}
    widths: dict[str, int] = {}
    for index, term in enumerate(terms):
        shape = (
            call.need_shape(index, len(term) - 1) if "." in term else call.ranked(index, len(term))
        )
        position, own = 0, dict[str, Shape]()
        for label in term:
            width = len(shape) - len(term) + 1 if label == "." else 1
            sizes = shape[position : position + width]
            if label in own:  # a diagonal
                call.unify_shapes(own[label], sizes, f"the sizes of the repeated {quote(label)}")
            if label == "." and widths.setdefault(label, width) != width:
                reject(call, "'...' must stand for the same number of axes in every operand")
            own[label] = sizes
            found_sizes[label] = call.broadcast(found_sizes.get(label, ()), sizes)
            position += width
    if arrow and "." not in result and found_sizes["."]:
        doubt(call, f"the result of {quote(equation)} lacks the operands' '...'")
    dimensions: list[Size] = [size for label in result for size in found_sizes[label]]
    call.set(0, dimensions)


@rule("GroupedMatMul")
def grouped_matmul(call: NodeCall) -> None:
    tokens, inner = call.ranked(0, 2)
    if call.get_int("transB"):
        groups, columns, _ = expect(call, 1, None, None, inner)
    else:
        groups, _, columns = expect(call, 1, None, inner, None)
    expect(call, 3, groups, columns)
    call.set(0, (*expect(call, 2, tokens, None), columns))
    stored_within(call, 2, 0, groups - 1)
