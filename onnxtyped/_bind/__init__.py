"""Writes a typed module for calling one model."""
