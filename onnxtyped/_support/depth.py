"""Reports nesting that Python cannot follow as a limit."""

from collections.abc import Iterator
from contextlib import contextmanager

from onnxtyped.errors import LimitError

TOO_DEEP = "messages are nested deeper than Python's recursion limit allows"


@contextmanager
def bounded_depth() -> Iterator[None]:
    """For work that follows nested graphs and types. Within the default `Limits` it never fails."""
    try:
        yield
    except RecursionError:
        raise LimitError(TOO_DEEP) from None
