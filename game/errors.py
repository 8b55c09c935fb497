"""The one error that reaches people."""


class UserError(Exception):
    """A problem that the user can mend. Shown as one message, with exit status 2."""
