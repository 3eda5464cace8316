"""Classes that have any member and pass for the real ones. See foreign.pyi."""

from typing import Any

class DataFrame(Any): ...  # type: ignore[misc]  # a base of Any is what makes them pass
class Figure(Any): ...  # type: ignore[misc]  # likewise
