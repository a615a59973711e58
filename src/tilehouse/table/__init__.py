"""What the four-player games share. Nothing here asks which game it serves."""
