"""What both games' experts share: a network that judges choices, and a search that checks it."""
