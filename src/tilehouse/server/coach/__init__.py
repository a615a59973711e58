"""Advice at a table."""
