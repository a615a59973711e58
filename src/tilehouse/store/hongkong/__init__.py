"""Stored Hong Kong tables and house rules."""
