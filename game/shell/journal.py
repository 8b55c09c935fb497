"""What the shell tells a crash report, without anything that people typed."""

import unicodedata

from game.input.signals import Signal


class JournalWriter:
    """Takes note of input for a crash report, before it is acted on.

    This base class keeps nothing.
    """

    def begin_frame(self, ticks: int) -> None: ...

    def add(self, signal: Signal) -> None: ...

    def hide(self, text: str, instead_of: str = "") -> None:
        """Keep typed `text` out of a crash report's messages.

        `instead_of` is the text as it was before this edit.
        """


def placeholder(text: str) -> str:
    """Return a disguise for `text`, with each character drawn and encoded much as the original."""
    return "".join(map(_placeholder, text))


def _placeholder(character: str) -> str:
    if character.isascii():
        return "x"
    if ord(character) > 0xFFFF:
        return "\U00020000"
    return "\u53e3" if unicodedata.east_asian_width(character) in "WF" else "\u00d7"
