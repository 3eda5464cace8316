"""Element types, value types and dimensions."""
