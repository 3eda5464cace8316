"""Turns Python functions into the bodies of If, Loop, Scan and SequenceMap, and types the nodes."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple

from onnxtyped._expr import literals
from onnxtyped._expr.apply import attribute, term_of
from onnxtyped._expr.inference import expected
from onnxtyped._expr.steps import Apply, Body, Parameter, Term, check_depth, new_term, next_serial
from onnxtyped._expr.var import wrap
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction, join, tensor
from onnxtyped._support.text import counted
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import SequenceType
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType

_depth = ContextVar("depth", default=0)


class Traced(NamedTuple):
    body: Body
    is_single: bool
    """Whether the function returned one value, and not a tuple or a list."""

    def shaped(self, terms: Sequence[Term]) -> Any:
        return wrap(terms[0]) if self.is_single and len(terms) == 1 else tuple(map(wrap, terms))


def as_term(value: object, dtype: DataType | None = None) -> Term:
    return term_of(value) or literals.constant(literals.as_tensor(value, dtype))


def trace(function: Callable[..., object], parameters: Sequence[tuple[str, Fact]]) -> Traced:
    if not callable(function):
        raise OperatorError(f"a body must be a function, such as `lambda: x`, not {function!r}")
    start = next_serial()
    terms = [new_term(Parameter(name), fact) for name, fact in parameters]
    check_depth(depth := _depth.get() + 1)
    token = _depth.set(depth)
    try:
        returned: Any = function(*map(wrap, terms))
    finally:
        _depth.reset(token)
    is_single = type(returned) not in (tuple, list)
    results = [as_term(item) for item in ([returned] if is_single else returned)]
    if not results:
        raise OperatorError("a body must return at least one value")
    return Traced(Body(start, terms, results), is_single)


def _outputs(
    op_type: str,
    opset: int | None,
    inputs: Sequence[Term | None],
    bodies: Mapping[str, Body],
    facts: Sequence[Fact],
    **attributes: object,
) -> list[Term]:
    signature = signature_of("", op_type, opset)
    assert signature is not None
    node = new_node(op_type, [""] * len(inputs), [""] * len(facts))
    for name, value in attributes.items():
        if value is not None:
            node.attribute.append(attribute(name, value, signature.attributes[name]))
    step = Apply(node, opset, inputs, bodies, {})
    return [new_term(step, fact, index) for index, fact in enumerate(facts)]


def _one_element(subject: str, value: object, dtype: DataType) -> Term:
    term = as_term(value, dtype)
    has_more = any(isinstance(size, int) and size != 1 for size in term.shape or ())
    if has_more or contradiction(term.fact, tensor(dtype)):
        raise OperatorError(f"{subject} is {term.type}, but must be one {dtype}")
    return term


def branch(opset: int | None, cond: object, then: Traced, other: Traced) -> Any:
    condition = _one_element("If: cond", cond, DataType.BOOL)
    ours, theirs = ([term.fact for term in side.body.results] for side in (then, other))
    if len(ours) != len(theirs):
        raise OperatorError(
            f"If: then_branch gives {counted(len(ours), 'value')}, but else_branch {len(theirs)}"
        )
    for a, b in zip(ours, theirs, strict=True):
        if contradiction(a, b) == "type":
            raise OperatorError(f"If: then_branch gives {a}, but else_branch {b}; Cast one of them")
    bodies = {"then_branch": then.body, "else_branch": other.body}
    return then.shaped(_outputs("If", opset, [condition], bodies, [*map(join, ours, theirs)]))


def _without_contents(fact: Fact) -> Fact:
    """An empty sequence stays empty, so that its items can take the shape of those put in."""
    item = fact.item and _without_contents(fact.item)
    length = 0 if fact.length == 0 else None
    return Fact(fact.kind, fact.dtype, fact.shape, item=item, length=length, opaque=fact.opaque)


def _settle(
    op_type: str, state: Sequence[Term], run: Callable[[Sequence[Fact]], Traced]
) -> tuple[Traced, list[Fact]]:
    """Traces a body until what it assumes of the state also holds for what it returns. Each round
    assumes less, so this ends."""
    assumed = [_without_contents(term.fact) for term in state]
    while True:
        try:
            traced = run(assumed)
        except OperatorError:
            if all(fact.length is None for fact in assumed):
                raise
            # A branch in the body may read a sequence only once that has items.
            assumed = [fact._replace(length=None) for fact in assumed]
            continue
        returned = [term.fact for term in traced.body.results]
        if len(returned) < len(state):
            raise OperatorError(
                f"{op_type}: the body returns {counted(len(returned), 'value')}, but must return "
                f"at least {len(state)}: {'the condition, then ' * (op_type == 'Loop')}the state"
            )
        for before, after in zip(assumed, returned, strict=False):
            if contradiction(before, after) == "type":
                raise OperatorError(
                    f"{op_type}: the body takes {before}, but returns {after} for it"
                )
        widened = [*map(join, assumed, returned)]
        if widened == assumed:
            return traced, assumed
        assumed = widened


def _stacked(op_type: str, item: Fact, length: Size | None, axis: int = 0) -> Fact:
    if item.kind not in (None, "tensor"):
        raise OperatorError(f"{op_type}: only tensors can be stacked, but the body returns {item}")
    if item.shape is None:
        return tensor(item.dtype)
    at = _axis(op_type, axis, len(item.shape) + 1)
    return tensor(item.dtype, (*item.shape[:at], length, *item.shape[at:]))


def _axis(op_type: str, axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise OperatorError(f"{op_type}: axis {axis} is out of range for rank {rank}")
    return axis % rank


def loop(
    opset: int | None,
    trips: object,
    cond: object,
    initial: Sequence[object],
    body: Callable[..., object],
) -> list[Term]:
    count = None if trips is None else _one_element("Loop: M", trips, DataType.INT64)
    condition = None if cond is None else _one_element("Loop: cond", cond, DataType.BOOL)
    state = [as_term(value) for value in initial]
    flag = condition or as_term(True)

    def run(facts: Sequence[Fact]) -> Traced:
        names = ["condition", *["state"] * len(state)]
        iteration = "iteration", tensor(DataType.INT64, ())
        return trace(body, [iteration, *zip(names, facts, strict=True)])

    traced, facts = _settle("Loop", [flag, *state], run)
    going, *results = traced.body.results
    _one_element("Loop: the condition that the body returns", going, DataType.BOOL)
    if not results:
        raise OperatorError("Loop: the body must return something besides the condition")
    always = literals.elements_of(going)
    never_stops = going.step is traced.body.parameters[1].step or (
        always is not None and bool(always.all())
    )
    if count is None and condition is None and never_stops:
        raise OperatorError("Loop: it would never end; pass M, or return a condition from the body")
    fixed = literals.elements_of(count) if count and never_stops and not condition else None
    length = None if fixed is None else max(int(fixed.item()), 0)
    stacks = [_stacked("Loop", term.fact, length) for term in results[len(state) :]]
    # Without a first condition, some runtimes heed the body's and some do not.
    inputs = [count, condition if never_stops else flag, *state]
    return _outputs("Loop", opset, inputs, {"body": traced.body}, [*facts[1:], *stacks])


def scan(
    opset: int | None, operands: Sequence[object], body: Callable[..., object], **attributes: Any
) -> Any:
    inputs, count = [as_term(value) for value in operands], attributes["num_scan_inputs"]
    if not 0 < count <= len(inputs):
        raise OperatorError(f"Scan: num_scan_inputs is {count}, but must be 1 to {len(inputs)}")

    def for_each(name: str, length: int) -> Sequence[int]:
        given: Sequence[int] = attributes[name] or [0] * length
        if len(given) != length:
            raise OperatorError(f"Scan: {name} has {counted(len(given), 'item')}, not {length}")
        return given

    state, items, lengths = inputs[:-count], [], []
    for term, axis in zip(inputs[-count:], for_each("scan_input_axes", count), strict=True):
        shape = term.fact.shape
        if shape is not None:
            at = _axis("Scan", axis, len(shape))
            lengths.append(shape[at])
            shape = shape[:at] + shape[at + 1 :]
        items.append(("item", tensor(term.fact.dtype, shape)))
    if len({length for length in lengths if isinstance(length, int)}) > 1:
        shown = " and ".join(str(term.type) for term in inputs[-count:])
        raise OperatorError(f"Scan: the scanned inputs differ in length: {shown}")
    traced, facts = _settle(
        "Scan", state, lambda facts: trace(body, [*(("state", f) for f in facts), *items])
    )
    results = traced.body.results[len(state) :]
    for_each("scan_input_directions", count)
    for_each("scan_output_directions", len(results))
    stacks = [
        _stacked("Scan", term.fact, next(iter(lengths), None), axis)
        for term, axis in zip(results, for_each("scan_output_axes", len(results)), strict=True)
    ]
    bodies = {"body": traced.body}
    return traced.shaped(_outputs("Scan", opset, inputs, bodies, [*facts, *stacks], **attributes))


def sequence_map(opset: int | None, operands: Sequence[object], body: Callable[..., object]) -> Any:
    first, *others = map(as_term, operands)
    inputs = [expected(first, SequenceType(None)), *others]
    items = [(t.fact.item or UNKNOWN) if t.fact.kind == "sequence" else t.fact for t in inputs]
    traced = trace(body, [("item", item) for item in items])
    # By way of the type, since a size without a name may differ from item to item.
    results = [Fact.of_type(SequenceType(term.type)) for term in traced.body.results]
    return traced.shaped(_outputs("SequenceMap", opset, inputs, {"body": traced.body}, results))
