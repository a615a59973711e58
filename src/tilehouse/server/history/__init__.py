"""Finished games: listing, replaying, reviewing, exporting and importing them."""
