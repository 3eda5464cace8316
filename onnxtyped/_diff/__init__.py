"""Compares two models."""
