"""The benchmark: `python -m tools.benchmark` runs these jobs, each in a process of its own."""
