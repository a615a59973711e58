"""The routes of the lessons, first games and drills."""
