"""The steps of `simplify`, as `skip=` names them."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from onnxtyped._support.text import quote, suggestion
from onnxtyped.errors import OnnxError

SimplifyStep: TypeAlias = Literal[
    "unused",
    "fold",
    "branches",
    "no-ops",
    "chains",
    "shapes",
    "fusions",
    "duplicates",
    "initializers",
]
"""A step of `simplify` that `skip=` can leave out."""

STEPS: tuple[SimplifyStep, ...] = get_args(SimplifyStep)


def steps_named(names: str | Iterable[str]) -> set[SimplifyStep]:
    """Raises `OnnxError` for a name that is no step's."""
    given = [names] if isinstance(names, str) else list(names)
    for name in given:
        if name not in STEPS:
            hint = suggestion(str(name), STEPS) or f"; it has {', '.join(STEPS)}"
            raise OnnxError(f"simplify has no step {quote(str(name))}{hint}")
    return {step for step in STEPS if step in given}
