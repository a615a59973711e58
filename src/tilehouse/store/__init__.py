"""What is kept: profiles, the log of each game, and the summaries drawn from it."""
