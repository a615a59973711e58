"""Each step from one schema to the next. `database.upgrade` runs them."""
