"""Stored American tables and cards."""
