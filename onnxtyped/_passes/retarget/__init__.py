"""Makes a model load in a given runtime."""
