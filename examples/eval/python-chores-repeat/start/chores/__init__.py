"""A list of chores, kept in one JSON file."""
