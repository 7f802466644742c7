"""The error for mistakes that a user can put right."""


class UserError(Exception):
    """Names the file, row or setting at fault, and the way out. The command line exits 2 on it."""
