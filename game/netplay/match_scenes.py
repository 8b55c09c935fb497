"""A match between two computers in the window, and its results."""

import math
from collections.abc import Callable

from attrs import define, field

from game.match.presenter import Phase
from game.netplay.connection import QUIET_S, Connection
from game.shell.scenes.match import MatchScene
from game.shell.scenes.results import ResultsScene
from rules.core.inputs import opponent_of
from rules.netplay.peer import PATIENCE_S
from rules.netplay.status import Hold
from ui import phrases
from ui.hud.cards import COUNT_TICKS
from ui.pages import lobby as page
from ui.pages.pause import draw_pause
from ui.pages.tiles import Tile, tile_row
from ui.phrases import netplay as says
from ui.toolkit import icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

LOADING_TICKS = 45
"""The other computer may take this long to begin a match before anything is said about it."""


@define
class LinkedMatchScene(MatchScene):
    """A match that stands still while either computer holds it up."""

    _connection: Connection = field(kw_only=True)
    _names: tuple[str, ...] = field(kw_only=True)
    _holds_counted: int = field(init=False)
    _held_for: int = 0

    def __attrs_post_init__(self) -> None:
        self._holds_counted = self._connection.peer.status.holds

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    def leave(self) -> None:
        super().leave()
        self._connection.leave_match()

    def poll(self) -> None:
        """Hold the match up for both players while any page covers it."""
        if self.stack.top is self or self.live.match.over:
            self._connection.hold(None)
            return
        is_missing = any(each.missing() for each in self.live.controllers.with_devices)
        self._connection.hold(Hold.CONTROLLER if is_missing else Hold.PAUSE)

    def tick(self) -> None:
        """Play a tick unless the match is held up. After any hold, both sides count down."""
        connection, live = self._connection, self.live
        connection.receive()
        connection.hold(None)
        if connection.is_held and not (live.match.over or live.missing()):
            self._held_for += 1
            live.discard_punches()
            return
        holds, self._held_for = connection.peer.status.holds, 0
        if holds != self._holds_counted and live.presenter.phase is Phase.FIGHT:
            self.countdown = 3 * COUNT_TICKS
        self._holds_counted = holds
        super().tick()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self._held_for > (0 if self.live.presenter.age else LOADING_TICKS):
            heading = phrases.PAUSED if self.live.presenter.age else phrases.GETTING_READY
            draw_pause(pen, heading, [notice := self._notice()], {})
            page.draw_waiting(pen, notice.icon, self._held_for)

    def _notice(self) -> Label:
        connection = self._connection
        other, hold = opponent_of(connection.player), connection.other and connection.other.hold
        if connection.silence_s > QUIET_S and self.live.presenter.age:
            left = max(0, math.floor(PATIENCE_S - connection.silence_s))
            return Label(icons.globe, says.LINK_DOWN.filled(left))
        match hold:
            case Hold.PAUSE:
                return Label(icons.pause, says.PAUSED_BY.filled(other))
            case Hold.CONTROLLER:
                return Label(icons.person, says.LOST_CONTROLLER.filled(other))
            case Hold.LINK if self.live.presenter.age:
                return Label(icons.globe, says.LINK_WEAK)
        return Label(icons.clock, says.WAITING_FOR.filled(other))


@define
class LinkedResultsScene(ResultsScene):
    """The results, from which the next match starts once both players have asked for it."""

    _connection: Connection = field(kw_only=True)
    _names: tuple[str, ...] = field(kw_only=True)
    _again: Callable[[], Tile] = field(kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    def buttons(self) -> list[Button]:
        """Return the ways on, or none at first, while someone may still be punching."""
        if self.age < self._screens.results_ticks:
            return []
        connection, exits = self._connection, self._exits
        if connection.parting:
            return tile_row(Tile(icons.back, phrases.BACK, exits.change), [], [exits.watch_tile])
        main = self._again()
        if connection.is_ready:
            waiting = says.WAITING_FOR.filled(opponent_of(connection.player))
            main = Tile(icons.clock, waiting, lambda: connection.get_ready(False))
        return tile_row(main, [exits.change_tile], [exits.watch_tile])

    def draw_page(self, pen: Pen) -> None:
        super().draw_page(pen)
        if self._connection.other_is_ready and not self._connection.parting:
            page.draw_other_ready(pen, opponent_of(self._connection.player))
