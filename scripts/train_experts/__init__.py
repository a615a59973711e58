"""Training the experts' networks by self-play."""
