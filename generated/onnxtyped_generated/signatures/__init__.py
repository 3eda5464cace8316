# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Operator signatures as data, by domain."""
