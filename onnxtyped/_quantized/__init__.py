"""Finds the quantised weights of a model, and turns them back into floats."""
