"""The run folder, and SQL over it."""
