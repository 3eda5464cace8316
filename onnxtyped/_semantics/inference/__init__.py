"""Symbolic inference of types and shapes, on the bare messages."""
