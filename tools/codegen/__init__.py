"""The generators behind `python -m tools.generate`. They import neither package."""
