"""Shows models and values as text, tables, HTML and pictures."""
