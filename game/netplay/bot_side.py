"""One side of a match between two computers, played by a bot with nothing drawn."""

from collections.abc import Sequence

from game.netplay.connection import Connection
from rules.core.match import BotPlayer

LINGER_TICKS = 120
"""The longest wait, after the end, for the other game to have heard everything."""


class BotSide:
    """Gets ready for one match, and plays it a tick at a time."""

    def __init__(self, connection: Connection, level: str) -> None:
        self.connection, self._level = connection, level
        self._bot: BotPlayer | None = None
        self._lingered = 0
        connection.get_ready(new_series=True)

    @property
    def is_done(self) -> bool:
        """Whether the match has ended, for any reason, and the other game has been told."""
        return self._lingered > (0 if self.connection.peer.all_heard else LINGER_TICKS)

    def tick(self) -> Sequence[object]:
        """Exchange packets and play a tick if one can be played. Return its events."""
        connection = self.connection
        connection.receive()
        if not connection.bout and (bout := connection.begin_if_agreed()):
            self._bot = bout.mode.bot(self._level, connection.player, bout.plan.seed)
        events: Sequence[object] = ()
        if (bout := connection.bout) and (bot := self._bot):
            connection.hold(None)
            if not connection.is_held:
                events = bout.session.tick(lambda: bot.inputs(bout.session.shown.fight)) or ()
            self._lingered += bout.session.match.over or connection.is_broken_off
        else:
            self._lingered += bool(connection.parting)
        connection.send()
        return events
