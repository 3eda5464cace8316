"""Typed expressions, and turning them into nodes."""
