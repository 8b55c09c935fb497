"""The one error that reaches people, and the one way to warn them."""

import sys


class UserError(Exception):
    """A problem that the user can mend. Shown as one message, with exit status 2."""


def warn(problem: str) -> None:
    print(f"dualfist: warning: {problem}", file=sys.stderr)
