"""Whether a given runtime loads a model."""
