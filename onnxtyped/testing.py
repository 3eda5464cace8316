"""Assertions for a test suite that checks models."""

from collections.abc import Mapping

from onnxtyped._run.compare import compare
from onnxtyped._views.model import Model

__all__ = ["assert_close"]


def assert_close(
    a: Model,
    b: Model,
    feeds: Mapping[str, object] | None = None,
    *,
    rtol: float | None = None,
    atol: float | None = None,
) -> None:
    """Raises `AssertionError` if the models' outputs differ, naming the first value that does.

    That may be an inner value, though inner values alone do not fail it. Inputs, tolerances and
    other errors are as in `compare`.
    """
    __tracebackhide__ = True  # for pytest
    outputs = compare(a, b, feeds, rtol=rtol, atol=atol, outputs_only=True)
    if outputs:
        traced = compare(a, b, outputs.feeds, rtol=rtol, atol=atol) or outputs
        raise AssertionError(f"{traced}\nthe outputs that differ:\n{outputs.differing}")
