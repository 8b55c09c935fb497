"""A player's side of a script or replay, in a live match."""

from collections.abc import Iterator, Mapping

from game.match.mode import Mode
from game.shell.controller import Source
from game.shell.controller_parts import (
    WithPrompts,
)
from game.shell.settings import Move
from rules.core.inputs import Input
from rules.core.match import Match
from rules.core.script import Script
from rules.core.seat import SCRIPT
from ui import phrases
from ui.toolkit import icons
from ui.toolkit.stickers import Label


class ScriptController(WithPrompts):
    """A controller that makes the moves written in `script`. Players cannot choose it."""

    name = SCRIPT
    label = Label(icons.film, phrases.REPLAYS)
    selectable = False
    script = Script()

    def source(self, player: int, mode: Mode, match: Match) -> Source:
        """Return a function that gives the player's scripted inputs for the present tick."""

        def commands() -> Iterator[Input]:
            for command in self.script.at(match.ticks):
                if isinstance(command, Input) and command.player == player:
                    yield command

        return commands

    def keys(self, player: int) -> Mapping[Move, str]:
        """Return the player's keyboard keys, which the screen shows while a script plays."""
        return self._settings.players[player].keys
