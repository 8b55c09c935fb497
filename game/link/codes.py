"""The codes that let a guest in: a mailbox's number, and a secret that never leaves the game."""

import re
import secrets
import unicodedata

from game.link.status import Failure, LinkError

SECRET_DIGITS = 5
LONGEST_NUMBER = 6
_NUMBERED = re.compile(rf"([0-9]{{1,{LONGEST_NUMBER}}})-(.+)")
_RUN_TOGETHER = re.compile(rf"([0-9]{{1,{LONGEST_NUMBER}}})([0-9]{{{SECRET_DIGITS}}})")


def random_digits(count: int = SECRET_DIGITS) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


def password_of(words: str) -> bytes:
    """Return the same bytes however the words were spaced, or capitalised, or in full width."""
    return re.sub(r"[\s_-]+", "", _plain(words)).encode(errors="replace")


def number_in(words: str) -> str | None:
    """Return the mailbox's number, if these words are a whole code such as `7-cat-red`."""
    found = _NUMBERED.fullmatch(_plain(words))
    return found[1] if found else None


def split(code: str) -> tuple[str, bytes]:
    """Return a code's mailbox number and password. A code of digits needs no hyphen."""
    plain = _plain(code)
    found = _NUMBERED.fullmatch(plain) or _RUN_TOGETHER.fullmatch("".join(plain.split()))
    if not found:
        raise LinkError(Failure.NOT_A_CODE)
    return found[1], password_of(found[2])


def _plain(words: str) -> str:
    return unicodedata.normalize("NFKC", words).casefold().strip()
