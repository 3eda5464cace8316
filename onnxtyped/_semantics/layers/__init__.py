"""Finds the blocks of nodes that a graph repeats."""
