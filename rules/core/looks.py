"""How a fighter looks. Stored files hold it as one word, such as "male" or "frog/tiger/bear"."""

from typing import NamedTuple

SEPARATOR = "/"


class Look(NamedTuple):
    """A fighter's body and costume."""

    body: str
    colour: str = ""
    gloves: str = ""
    """Like `colour`, this is the key of the boss who gives it, or "" for the side's own colour."""

    @classmethod
    def of(cls, character: str) -> "Look":
        """Parse a look from its stored form, such as "frog/tiger/bear"."""
        return cls(*character.split(SEPARATOR)[: len(cls._fields)])

    def __str__(self) -> str:
        return SEPARATOR.join(self).rstrip(SEPARATOR)
