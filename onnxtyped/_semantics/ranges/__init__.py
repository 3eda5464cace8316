"""Which numbers the elements of each value can be."""
