"""The operators that take Python functions as their bodies.

`_opset` is filled in by the module through which a function is reached.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple, overload

from onnxtyped._expr import bodies
from onnxtyped._expr.elements import E, Element, ResultT, bool_, int64
from onnxtyped._expr.var import AnyVar, OptionalVar, SequenceVar, Var, VarT, wrap
from onnxtyped._support.text import counted
from onnxtyped.errors import OperatorError

F = TypeVar("F", bound=Element)
G = TypeVar("G", bound=Element)
StateT = TypeVar("StateT", bound=AnyVar | tuple[AnyVar, ...])
_State = TypeVarTuple("_State")

Condition: TypeAlias = Var[bool_] | bool
Count: TypeAlias = Var[int64] | int


class Then(Generic[StateT]):
    """An If that has its first branch."""

    def __init__(self, _finish: Callable[[Callable[[], StateT]], StateT]) -> None:
        self._finish = _finish

    def else_(self, else_branch: Callable[[], StateT]) -> StateT:
        """The If's result. Raises `OperatorError` if the branches differ in type."""
        return self._finish(else_branch)


# One type variable for both branches would be widened to fit whatever they return.
@overload
def If(
    cond: Condition, then_branch: Callable[[], Var[E]], else_branch: Callable[[], Var[E]]
) -> Var[E]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], tuple[Var[E]]],
    else_branch: Callable[[], tuple[Var[E]]],
) -> tuple[Var[E]]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], tuple[Var[E], Var[F]]],
    else_branch: Callable[[], tuple[Var[E], Var[F]]],
) -> tuple[Var[E], Var[F]]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], tuple[Var[E], Var[F], Var[G]]],
    else_branch: Callable[[], tuple[Var[E], Var[F], Var[G]]],
) -> tuple[Var[E], Var[F], Var[G]]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], SequenceVar[E]],
    else_branch: Callable[[], SequenceVar[E]],
) -> SequenceVar[E]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], OptionalVar[VarT]],
    else_branch: Callable[[], OptionalVar[VarT]],
) -> OptionalVar[VarT]: ...
@overload
def If(
    cond: Condition,
    then_branch: Callable[[], list[Var[E]]],
    else_branch: Callable[[], list[Var[E]]],
) -> tuple[Var[E], ...]: ...
@overload
def If(cond: Condition, then_branch: Callable[[], StateT]) -> Then[StateT]: ...
def If(
    cond: Condition,
    then_branch: Callable[[], object],
    else_branch: Callable[[], object] | None = None,
    *,
    _opset: int | None = None,
) -> object:
    """What `then_branch` returns if `cond`'s one element is true, else what `else_branch` does.

    A branch is a function without arguments that returns a value or a tuple. What it makes is
    computed only if it is taken. `If(cond, then_branch).else_(else_branch)` is the same, and is
    typed for tuples of any length. Raises `OperatorError` if the branches differ in type.
    """
    then = bodies.trace(then_branch, ())

    def finish(other: Callable[[], object]) -> Any:
        return bodies.branch(_opset, cond, then, bodies.trace(other, ()))

    return Then(finish) if else_branch is None else finish(else_branch)


def _counted_loop(opset: int | None, count: object, state: Any, body: Callable[..., Any]) -> object:
    is_single = type(state) not in (tuple, list)

    def whole_body(iteration: AnyVar, going: AnyVar, *values: AnyVar) -> list[object]:
        returned = body(iteration, values[0] if is_single else values)
        results = returned if type(returned) in (tuple, list) else [returned]
        if len(results) != len(values):
            raise OperatorError(
                f"Loop: the state has {counted(len(values), 'value')}, "
                f"but the body returns {len(results)}"
            )
        return [going, *results]

    terms = bodies.loop(opset, count, None, [state] if is_single else state, whole_body)
    return wrap(terms[0]) if is_single else tuple(map(wrap, terms))


@overload
def Loop(M: Count, state: StateT, body: Callable[[Var[int64], StateT], StateT], /) -> StateT: ...
@overload
def Loop(
    M: Count | None = None,
    cond: Condition | None = None,
    *v_initial: *_State,
    body: Callable[[Var[int64], Var[bool_], *_State], tuple[Condition, *_State]],
) -> tuple[*_State]: ...
@overload
def Loop(
    M: Count | None = None,
    cond: Condition | None = None,
    *v_initial: *_State,
    body: Callable[[Var[int64], Var[bool_], *_State], tuple[Condition, *_State, Var[E]]],
) -> tuple[*_State, Var[E]]: ...
@overload
def Loop(
    M: Count | None = None,
    cond: Condition | None = None,
    *v_initial: *_State,
    body: Callable[[Var[int64], Var[bool_], *_State], tuple[Condition, *_State, Var[E], Var[F]]],
) -> tuple[*_State, Var[E], Var[F]]: ...
@overload
def Loop(
    M: Count | None = None,
    cond: Condition | None = None,
    *v_initial: *_State,
    body: Callable[[Var[int64], Var[bool_], *_State], list[AnyVar]],
) -> tuple[Var[Any], ...]: ...
def Loop(  # type: ignore[misc]  # mypy cannot match *v_initial with its overloads'
    M: object = None,
    cond: object = None,
    *v_initial: Any,
    body: Callable[..., object] | None = None,
    _opset: int | None = None,
) -> object:
    """The state after a body has run at most `M` times, then each further result stacked.

    - `Loop(M, state, lambda i, state: ...)` runs `M` times. `state` is a value or a tuple, and the
      body and the loop return the same.
    - `Loop(M, cond, *v_initial, body=lambda i, cond, *state: (cond, *state, *more))` also stops
      when the condition is false, and returns a tuple. `M` or `cond` may be None.

    The body is called again, with less known, if it changes the state's shape. Raises
    `OperatorError` if it changes the state's type.
    """
    if body is not None:
        return tuple(map(wrap, bodies.loop(_opset, M, cond, v_initial, body)))
    if len(v_initial) != 1 or not callable(v_initial[0]):
        raise OperatorError("Loop: pass (M, state, body), or (M, cond, *v_initial, body=body)")
    return _counted_loop(_opset, M, cond, v_initial[0])


def Scan(
    *initial_state_and_scan_inputs: *_State,
    body: Callable[[*_State], StateT],
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] | None = None,
    scan_input_directions: Sequence[int] | None = None,
    scan_output_axes: Sequence[int] | None = None,
    scan_output_directions: Sequence[int] | None = None,
    _opset: int | None = None,
) -> StateT:
    """The final state, then each further result of `body` stacked.

    The last `num_scan_inputs` inputs are taken apart along an axis, by default the first, and the
    others are the state. `body` takes the state and one item of each, and returns the new state
    and any further results. A direction of 1 goes backwards. Raises `OperatorError` if the inputs
    differ in length, or the body changes the state's type.
    """
    result: StateT = bodies.scan(
        _opset,
        initial_state_and_scan_inputs,
        body,
        num_scan_inputs=num_scan_inputs,
        scan_input_axes=scan_input_axes,
        scan_input_directions=scan_input_directions,
        scan_output_axes=scan_output_axes,
        scan_output_directions=scan_output_directions,
    )
    return result


@overload
def SequenceMap(
    input_sequence: SequenceVar[E],
    *additional_inputs: *_State,
    body: Callable[[Var[E], *_State], Var[ResultT]],
) -> SequenceVar[ResultT]: ...
@overload
def SequenceMap(
    input_sequence: SequenceVar[E],
    second: SequenceVar[F],
    /,
    *,
    body: Callable[[Var[E], Var[F]], Var[ResultT]],
) -> SequenceVar[ResultT]: ...
@overload
def SequenceMap(
    input_sequence: SequenceVar[E],
    *additional_inputs: *_State,
    body: Callable[[Var[E], *_State], tuple[AnyVar, ...]],
) -> tuple[SequenceVar[Any], ...]: ...
def SequenceMap(  # type: ignore[misc]  # as for Loop
    input_sequence: AnyVar,
    *additional_inputs: Any,
    body: Callable[..., object],
    _opset: int | None = None,
) -> object:
    """A sequence of what `body` returns for each tensor of `input_sequence`, or a tuple of them.

    Of the additional inputs, `body` gets a sequence's matching item, and a tensor whole. Raises
    `OperatorError` if the first input is not a sequence.
    """
    return bodies.sequence_map(_opset, [input_sequence, *additional_inputs], body)
