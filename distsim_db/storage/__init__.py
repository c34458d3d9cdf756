"""The database file, and the one place where SQL runs on it."""
