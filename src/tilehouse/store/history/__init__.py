"""Finished four-player games, as their players look back on them."""
