"""One HTML file in which to browse a model."""
