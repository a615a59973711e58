"""A party is friends at one table: who is there, how they play, and what they said."""
