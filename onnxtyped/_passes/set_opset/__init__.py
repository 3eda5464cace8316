"""Converts nodes between the versions of their operators."""
