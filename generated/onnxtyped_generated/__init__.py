# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Generated parts of onnxtyped. See `onnxtyped.proto` and `onnxtyped.ops`."""

# The two packages import each other. This fixes the order, whichever is asked for first.
import onnxtyped  # noqa: F401
