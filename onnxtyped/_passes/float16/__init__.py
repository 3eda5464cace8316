"""The parts of `to_float16`, `to_bfloat16` and `to_float32`."""
