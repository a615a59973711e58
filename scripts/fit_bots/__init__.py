"""Fitting the strong bots by self-play."""
