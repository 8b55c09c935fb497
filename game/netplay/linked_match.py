"""A match in the window, against or beside someone at another computer."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.match.presenter import Phase, Presenter
from game.netplay.bout import Bout
from game.netplay.entries import names_at_home
from game.shell.controller import Source, changes_only
from game.shell.controllers import Controllers
from game.shell.live_match import LiveMatch
from rules.core.inputs import Input
from rules.core.match import Match, Replay


class LinkedMatch(LiveMatch[Match]):
    """A live match with one player here. Its presenter follows the session's shown match."""

    def __init__(
        self,
        bout: Bout,
        presenter: Presenter[Match, object],
        controllers: Controllers,
    ) -> None:
        self._bout, self.first_player = bout, bout.session.player
        super().__init__(bout.mode, bout.plan, presenter, controllers)
        self.match = bout.session.match

    @property
    def names(self) -> tuple[str, ...]:
        return names_at_home(self._own_name, self.first_player)

    @property
    def drop_in(self) -> bool:
        return False

    def replay(self) -> Replay:
        """Return the replay so far, which is the other computer's too, but for this one's name."""
        return self._bout.replay(self._own_name)

    @property
    def _own_name(self) -> str:
        return self.presenter.setup.names[self.first_player - 1]

    def _first_sources(self) -> Sequence[str]:
        return [self.presenter.setup.sources[self.first_player - 1]]

    def _source_of(self, player: int, name: str) -> Source:
        controller = self.controllers[name]
        if controller.seat.is_bot:
            return super()._source_of(player, name)

        def read() -> Iterator[Input]:
            return (evolve(each, player=player) for each in controller.read(self._side(player)))

        return changes_only(read, self.presenter.match)

    def _play(self) -> Sequence[object]:
        is_fighting = self.presenter.phase is Phase.FIGHT
        events = self._bout.session.tick(self._moves) if is_fighting else []
        if events is not None:
            self.presenter.advance(events)
        return events or ()

    def _moves(self) -> Iterator[Input]:
        return (each for source in self._sources for each in source() if isinstance(each, Input))
