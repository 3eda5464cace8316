# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Typed operators. Use them through `onnxtyped.ops`."""
