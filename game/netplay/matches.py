"""Builds the scenes of each match that two computers have agreed on."""

from functools import partial

from attrs import define, evolve

from game.match.mode import Plan
from game.match.presenter import Camera
from game.modes.versus.rivalry import Rivalry
from game.netplay.bout import Bout
from game.netplay.connection import Connection
from game.netplay.linked_match import LinkedMatch
from game.netplay.match_scenes import LinkedMatchScene, LinkedResultsScene
from game.shell.controllers import Controllers
from game.shell.mode_screens import Exits
from game.shell.navigator import Navigator
from game.shell.scene import SceneStack
from game.shell.settings import Settings
from rules.core.inputs import opponent_of
from rules.core.seat import Occupant, Seat
from rules.versus.rivalry import Series
from ui import phrases
from ui.pages.series import round_name
from ui.pages.tiles import Tile
from ui.phrases.evening import NEW_SERIES
from ui.toolkit import icons


@define
class LinkedMatches:
    """The parts of the game that turn an agreed match into scenes."""

    navigator: Navigator
    settings: Settings
    controllers: Controllers
    connection: Connection
    _displaced: tuple[Rivalry, int] | None = None
    """Versus's records, and the length of series that was chosen for play at this computer."""

    def scene_of(self, bout: Bout, stack: SceneStack) -> LinkedMatchScene:
        """Begin the match and its recording, and return its scene for the caller to open."""
        navigator, connection, shown = self.navigator, self.connection, bout.session.shown
        setup = evolve(bout.setup, sources=self._sources(bout), names=self.names())
        start = shown.replay(setup)
        presenter = navigator.presenter_of(start, shown, Camera.MATCH, connection.player)
        # The HUD has taken both names. Records read the setup, so the other's name leaves it.
        presenter.setup = evolve(setup, names=self._by_player(self.settings.setup.names[0], ""))
        live = LinkedMatch(bout, presenter, self.controllers)
        records = navigator.screens[bout.mode].records
        if isinstance(records, Rivalry) and (bout.terms.new_series or not self._displaced):
            self._displaced = self._displaced or (records, records.series.length)
            records.series, records.turns = Series(bout.terms.choice.rounds), None
        navigator.begin(live)
        # Tuning would part the two games, and a note's picture would store the other's name.
        live.shortcuts.clear()
        return LinkedMatchScene(
            live,
            self.settings,
            partial(navigator.pause, live, None),
            partial(self._results, live, stack, setup.names),
            connection=connection,
            names=setup.names,
        )

    def close(self) -> None:
        """Put back the series that was chosen before the link."""
        if self._displaced:
            records, length = self._displaced
            records.series = Series(length)

    def names(self) -> tuple[str, str]:
        """Return both players' names, 1P's first, which are only for showing."""
        other = self.connection.other
        return self._by_player(self.settings.setup.names[0], other.entry.name if other else "")

    def _sources(self, bout: Bout) -> tuple[str, str]:
        other = Seat.of(bout.terms.sources[opponent_of(self.connection.player) - 1])
        elsewhere = Seat(Occupant.PERSON_ELSEWHERE, other.controller)
        return self._by_player(self.settings.setup.sources[0], elsewhere.source)

    def _by_player(self, own: str, other: str) -> tuple[str, str]:
        return (own, other) if self.connection.player == 1 else (other, own)

    def _results(
        self, live: LinkedMatch, stack: SceneStack, names: tuple[str, ...]
    ) -> LinkedResultsScene:
        screens = self.navigator.screens[live.mode]
        change = partial(live.before_leaving, stack.back)
        ready = partial(live.before_leaving, self.connection.get_ready)

        def again() -> Tile:
            series = screens.records.series if isinstance(screens.records, Rivalry) else Series()
            if series.length > 1 and not series.winner:
                return Tile(icons.play, round_name(series), ready)
            return Tile(icons.again, NEW_SERIES if series.length > 1 else phrases.REMATCH, ready)

        def play(_: Plan) -> None:
            ready()

        watch = partial(self.navigator.watch, live)
        exits = Exits(play, live.plan, change, change, play, watch, None)
        return LinkedResultsScene(
            live,
            screens,
            exits,
            self.settings,
            connection=self.connection,
            names=names,
            again=again,
        )
