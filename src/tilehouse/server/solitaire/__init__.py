"""Solitaire over HTTP."""
