"""Keeps the cycle collector from rescanning a large model."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY = 20_000


@contextmanager
def paused_collector() -> Iterator[None]:
    """For work that makes many objects and no cycles, where collections would find nothing."""
    if not gc.isenabled():  # by the user, or by another thread that may resume it at any moment
        yield
        return
    try:
        gc.disable()
        yield
        if gc.get_count()[0] > _MANY:  # one scan, where it would make one for each young generation
            gc.collect(1)
        gc.enable()  # not in a `finally`, which an interrupt could cut short
    except BaseException:
        gc.enable()
        raise
