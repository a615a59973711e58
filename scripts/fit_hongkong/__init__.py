"""Fitting the strong Hong Kong bot by self-play."""
