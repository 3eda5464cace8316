"""How a long job tells its caller where it is."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[str], None]
"""Is called with a few words as a job goes on, such as `rounding the weights, 40%`."""


def percentages(progress: Progress | None, stage: str, total: int) -> Callable[[int], None]:
    """A function that takes each amount done, and tells `progress` of each new percentage."""
    done, told = 0, -1

    def advance(amount: int) -> None:
        nonlocal done, told
        done = min(done + amount, total)
        if progress and (percent := 100 * done // total if total else 100) > told:
            progress(f"{stage}, {(told := percent)}%")

    return advance
