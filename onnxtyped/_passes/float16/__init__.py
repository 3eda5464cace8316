"""The parts of `to_float16`."""
