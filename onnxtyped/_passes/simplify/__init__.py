"""The steps of `simplify` and `fold_constants`."""
