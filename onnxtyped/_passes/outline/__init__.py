"""Turns repeated blocks into functions."""
