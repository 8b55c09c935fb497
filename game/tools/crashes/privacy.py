"""Taking names, looks, typed text and paths out of what a crash report holds."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from traceback import TracebackException

from attrs import evolve

from game.platform.folders import ROOT
from game.shell.journal import placeholder
from rules.core.looks import impersonal
from rules.core.match import Replay

HIDDEN = "[hidden]"
SOURCE_FILE = re.compile(r'(?<=File ")[^"]+')
QUOTED = re.compile(r"""(?<!\w)b?(['"]).*?(?<!\\)\1(?!\w)""")
ABSOLUTE_PATH = re.compile(r"(?<![\w./])(/|~|[A-Za-z]:\\|\\\\)[^\s/].*?(?=: |$)", re.MULTILINE)
QUOTING_CODE = (AttributeError, ImportError, NameError, TypeError)
"""Errors whose quoted text names something in the program, and so need not be hidden."""


def anonymous_replay(replay: Replay) -> Replay:
    """Return a replay with placeholders for its names, and without its players' skin and hair."""
    first, second = map(impersonal, replay.setup.characters)
    setup = evolve(replay.setup, characters=(first, second))
    return evolve(replay, setup=setup).renamed(placeholder)


def anonymous_traceback(error: BaseException, private: Iterable[str]) -> str:
    """Format an error's traceback with paths, quoted text and the words of `private` hidden.

    `private` holds the names and other texts that are known to have been typed.
    """
    words = sorted({word for text in private for word in text.split()}, key=len, reverse=True)
    typed = re.compile(
        "|".join(rf"(?<![a-z]){re.escape(w)}(?![a-z])" for w in words) or "(?!)", re.I
    )
    sections = []
    for each in _chain(error):
        message = ABSOLUTE_PATH.sub(HIDDEN, str(each))
        message = message if isinstance(each, QUOTING_CODE) else QUOTED.sub(HIDDEN, message)
        stack = "".join(TracebackException.from_exception(each).stack.format())
        sections.append(
            f"Traceback (most recent call last):\n{relative_sources(stack)}"
            f"{type(each).__name__}: {typed.sub(HIDDEN, message)}\n"
        )
    return "\nThat led to:\n\n".join(reversed(sections))


def _chain(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def relative_sources(stack: str) -> str:
    """Name each source file in a stack trace as it is imported, without its install folders."""
    roots = [
        str(ROOT),
        *(each for each in sys.path if each and not Path.home().is_relative_to(each)),
    ]

    def relative(found: re.Match[str]) -> str:
        path = PureWindowsPath(found[0])
        below = [path.relative_to(root) for root in roots if path.is_relative_to(root)]
        return min((each.as_posix() for each in below), key=len, default=path.name)

    return SOURCE_FILE.sub(relative, stack)
