"""Lessons, drills and first games. They pose questions, and the games' engines judge them."""
