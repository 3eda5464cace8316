# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Operators as functions. Use them through `onnxtyped.expr`."""
