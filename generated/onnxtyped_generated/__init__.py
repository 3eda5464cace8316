# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Generated parts of onnxtyped. See `onnxtyped.proto` and `onnxtyped.ops`."""

from typing import TYPE_CHECKING

# The two packages import each other. This fixes the order, whichever is asked for first. mypy is
# not shown it, since it is much slower on modules that it must analyse as one circle.
if not TYPE_CHECKING:
    import onnxtyped  # noqa: F401
