"""Stored Solitaire games, and their results."""
