"""Changes to a whole model that keep its answers."""
