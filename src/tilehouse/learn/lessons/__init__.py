"""A module for each course, and in it a function for each lesson, which gives its steps."""
