"""Operator signatures and attributes, as data."""
