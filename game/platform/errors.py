"""The one error that reaches people, and the one way to warn them."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.platform.console import complain


class UserError(Exception):
    """A problem that the user can mend. Shown as one message, with exit status 2."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Turn a `ValueError` in the block into a `UserError` that names `place`, a file or flag."""
    try:
        yield
    except ValueError as error:
        raise UserError(f"{place}: {error}") from error


def warn(problem: str) -> None:
    complain(f"warning: {problem}")
