"""The page on which two computers get ready. It lies under their matches, and owns the link."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import define, evolve, field

from game.match.mode import Plan
from game.modes.boss.roster_files import built_in_roster
from game.modes.versus.scenes import HandicapScene
from game.netplay.connection import Connection, Datagrams
from game.netplay.entries import built_in, entry_of, names_at_home
from game.netplay.match_scenes import LinkedMatchScene, LinkedResultsScene
from game.netplay.matches import LinkedMatches
from game.netplay.parted import PartedScene
from game.netplay.partings import explain
from game.render.renderer import Renderer
from game.shell.controllers import Controllers
from game.shell.navigator import Navigator
from game.shell.scenes.fighter_select import FighterSelectScene
from game.shell.settings import Settings
from rules.core.config import Config
from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.match import DEFAULT_MODE
from rules.core.setup import Setup
from rules.netplay.peer import HOST
from rules.netplay.status import Choice, Entry
from rules.versus.quick import QUICK
from ui.hud.versus.handicap import draw_step
from ui.pages import lobby as page
from ui.pages import select
from ui.pages.rivalry import handicap_button, series_dial
from ui.phrases import Phrase
from ui.phrases import netplay as says
from ui.phrases.boss import VERSUS, name_of
from ui.phrases.rule_sets import QUICK_RULES
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


def lobby_for(
    navigator: Navigator,
    settings: Settings,
    controllers: Controllers,
    link: Datagrams,
    configs: Sequence[Config] = (),
    clock: Callable[[], float] = time.monotonic,
) -> "LobbyScene":
    """Return the lobby for a link that has just opened. Closing the lobby closes the link."""
    modes = {key: mode for mode in navigator.screens for key in mode.keys}
    screens, player = navigator.screens[modes[DEFAULT_MODE]], PLAYERS[not link.is_host]
    connection = Connection(link, modes, entry_of(settings, controllers, player), configs, clock)
    if link.is_host:
        connection.peer.update(choice=Choice(DEFAULT_MODE))
    return LobbyScene(
        screens.renderer,
        screens.seats,
        screens.routes,
        Plan(DEFAULT_MODE),
        (player,),
        matches=LinkedMatches(navigator, settings, controllers, connection),
    )


@define
class LobbyScene(FighterSelectScene):
    """The page of fighters with one side here, on which the host also chooses the match."""

    title = "Two computers"

    _matches: LinkedMatches = field(kw_only=True)
    _choice_seen: Choice | None = None
    _was_broken_off: bool = False
    _is_after_a_match: bool = False
    """Whether the pages above this one are those of a match, and not of choosing."""

    @property
    def connection(self) -> Connection:
        return self._matches.connection

    @property
    def names(self) -> tuple[str, ...]:
        if self.stack.top is self:
            return self._matches.names()
        return names_at_home(self._seats.name(1), self.connection.player)

    def get_ready(self, always_sets_up: bool = True) -> None:
        """Tell the other game that this player is ready, after their controller's set-up page."""

        def ready() -> None:
            self._tell_entry()
            self.connection.get_ready(new_series=True)

        self._matches.navigator.set_up(self.sources, ready, always_sets_up)

    def enter(self) -> None:
        self._is_after_a_match = False
        self.connection.get_ready(False)

    def leave(self) -> None:
        """Close the link. The evidence of a desync is kept even if the game is closing."""
        self.connection.close()
        self._matches.close()
        explain(self.connection, self.stack.warn)

    def poll(self) -> None:
        """Exchange packets, and open a match, or close one, as the two games have agreed."""
        connection, stack = self.connection, self.stack
        connection.receive()
        if connection.is_broken_off:
            self._break_off()
        if not connection.bout:
            self._follow_the_host()
        if stack.top is self and connection.parting:
            cause = explain(connection, stack.warn)
            stack.swap(PartedScene(cause, self._was_broken_off))
            return
        if stack.top is self or isinstance(stack.top, LinkedResultsScene):
            self._prepare_next()
        elif not isinstance(stack.top, LinkedMatchScene):
            connection.get_ready(False)
        connection.send()

    def buttons(self) -> list[Button]:
        buttons, choice = super().buttons(), self.connection.choice
        if choice and self.connection.player == HOST:
            buttons.append(page.match_dial(self._words_for(choice), self._turn_match))
            if choice.mode == DEFAULT_MODE:
                buttons.append(series_dial(choice.rounds, self._turn_rounds))
                buttons.append(handicap_button(self._ask_handicaps))
        return buttons

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._looks())

    def draw_page(self, pen: Pen) -> None:
        connection, choice = self.connection, self.connection.choice
        other = opponent_of(connection.player)
        select.draw_select(pen, says.TOGETHER, self.legends)
        if choice and choice.mode == DEFAULT_MODE:
            select.draw_versus(pen)
            for player, step in zip(PLAYERS, choice.handicaps, strict=True):
                draw_step(pen, STEPS[step], half_left(player) + HALF / 2, 636, 34)
        if choice and connection.player != HOST:
            rounds = choice.rounds if choice.mode == DEFAULT_MODE else None
            page.draw_hosts_choice(pen, self._words_for(choice), rounds)
        page.draw_other(pen, other, connection.other_is_ready, connection.round_trip_s, self.age)

    def _main_button(self) -> Button:
        if self.connection.is_ready:
            return page.not_yet_button(partial(self.connection.get_ready, False))
        return page.ready_button(self.get_ready if self.connection.choice else None)

    def _follow_the_host(self) -> None:
        connection, stack = self.connection, self.stack
        if self._choice_seen not in (None, connection.choice):
            # Nobody is ready for a match that they have not seen.
            connection.get_ready(False)
            if self._is_after_a_match:
                stack.back_to(self)
        elif connection.new_terms and not isinstance(stack.top, LinkedResultsScene):
            # The host began before hearing that this player had turned to another page.
            stack.back_to(self)
        self._choice_seen = connection.choice

    def _prepare_next(self) -> None:
        connection, stack = self.connection, self.stack
        self._tell_entry()
        if bout := connection.begin_if_agreed():
            self._was_broken_off, self._is_after_a_match = False, True
            connection.send()
            scene = self._matches.scene_of(bout, stack)
            stack.open(scene) if stack.top is self else stack.swap(scene)

    def _break_off(self) -> None:
        connection = self.connection
        connection.finish_as_the_other_did()
        self._was_broken_off = bool(connection.parting) and connection.is_broken_off
        if not connection.parting:
            left = says.LEFT_MATCH.filled(opponent_of(connection.player))
            self.stack.toasts.add(left)
        self.stack.back_to(self)

    def _tell_entry(self) -> None:
        matches = self._matches
        entry = entry_of(matches.settings, matches.controllers, self.connection.player)
        self.connection.peer.update(entry=entry)

    def _looks(self) -> tuple[str, str]:
        own, other = self.connection.peer.status.entry, self.connection.other
        entries = {self.connection.player: own}
        absent = other.entry if other else Entry("", "")
        first, second = (built_in(entries.get(p, absent).look, p) for p in PLAYERS)
        return first, second

    def _choose(self, **changes: Any) -> None:
        assert self.connection.choice
        self.connection.peer.update(choice=evolve(self.connection.choice, **changes))

    def _turn_match(self, way: int) -> None:
        choice, offers = self.connection.choice, self.connection.on_offer
        assert choice
        mode, challenge, rules = offers[(offers.index(choice.match) + way) % len(offers)]
        self._choose(mode=mode, challenge=challenge, rules=rules)

    def _turn_rounds(self, _way: int) -> None:
        assert self.connection.choice
        self._choose(rounds=4 - self.connection.choice.rounds)

    def _ask_handicaps(self) -> None:
        assert self.connection.choice
        setup = Setup(("", ""), self._looks(), names=self._matches.names())
        steps = list(self.connection.choice.handicaps)
        self.stack.open(
            HandicapScene(self._renderer, setup, steps, lambda new: self._choose(handicaps=new))
        )

    def _words_for(self, choice: Choice) -> Phrase:
        if not choice.challenge:
            return QUICK_RULES if choice.rules == QUICK else VERSUS
        return says.DUET_WITH.filled(name_of(built_in_roster().bosses[choice.challenge]))
