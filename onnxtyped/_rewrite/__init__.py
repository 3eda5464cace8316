"""Patterns and rewriting."""
