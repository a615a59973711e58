"""Friends at one table, whichever game it plays."""
