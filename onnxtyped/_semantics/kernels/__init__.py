"""Computes operators on constants with numpy, for folding."""
