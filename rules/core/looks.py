"""How a fighter looks. Stored files hold it as one word, such as "male" or "frog/tiger/bear"."""

from typing import NamedTuple

SEPARATOR = "/"
RIVAL_BODIES = ("pip", "mochi", "ziggy", "nana", "disco", "luna", "bruno", "sifu")
COACH_BODY = "coach"
CAST = (*RIVAL_BODIES, COACH_BODY)
"""The bodies of the people whom players meet, and cannot choose."""


class Look(NamedTuple):
    """A fighter's body and costume. A part that is "" is the body's own, or the side's."""

    body: str
    colour: str = ""
    """A colour for the vest and shorts, or the key of the boss whose colour the whole kit has."""
    gloves: str = ""
    """The key of the boss whose colour the gloves have."""
    skin: str = ""
    hair: str = ""
    hairstyle: str = ""
    eyes: str = ""

    @classmethod
    def of(cls, character: str) -> "Look":
        """Parse a look from its stored form, such as "frog/tiger/bear" or "male///7/black"."""
        return cls(*character.split(SEPARATOR)[: len(cls._fields)])

    def __str__(self) -> str:
        return SEPARATOR.join(self).rstrip(SEPARATOR)


def impersonal(character: str) -> str:
    """Return a look's stored word without the skin, hair and eyes, which are its player's own."""
    look = Look.of(character)
    return str(Look(look.body, look.colour, look.gloves))
