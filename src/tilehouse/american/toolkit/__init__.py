"""Help for a player with real tiles, who tells us their rack and nothing else."""
