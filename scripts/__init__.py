"""Setting up, checking and building a checkout."""
