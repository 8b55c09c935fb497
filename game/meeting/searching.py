"""The page that lists the games that are waiting in this home."""

from collections.abc import Callable
from functools import partial

from attrs import define

from game.link.link import NearbyGame, Search
from game.meeting.waiting import ADVICE_TICKS, NOT_SEEN, draw_failure
from game.shell.scene import Page
from ui.pages.common import back_button
from ui.pages.meeting import waiting as page
from ui.phrases import meeting as words
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class SearchScene(Page):
    takes_gestures = True

    _search: Search
    _join: Callable[[NearbyGame], object]
    """This is called with the chosen game, once the page has closed."""
    _games: tuple[NearbyGame, ...] = ()

    @property
    def title(self) -> str:  # type: ignore[override]
        return "Nearby games" if self._games else "Looking"

    def buttons(self) -> list[Button]:
        games = [(game.badge, partial(self._choose, game)) for game in self._games]
        return [*page.game_buttons(games), back_button(self.go_back)]

    def tick(self) -> None:
        super().tick()
        # In a crowd, the friend's game is most likely among the last to have started.
        self._games = self._search.games[-page.MOST_GAMES :]

    def leave(self) -> None:
        self._search.close()

    def draw_page(self, pen: Pen) -> None:
        if failure := self._search.failure:
            draw_failure(pen, failure, is_host=False)
            return
        page.draw_waiting(pen, words.LOOKING, False, self.age, bool(self._games))
        page.draw_instruction(pen, words.PICK_GAME if self._games else words.INVITE_THERE)
        if not self._games:
            page.draw_searching(pen, self.age)
            if self.age > ADVICE_TICKS:
                page.draw_advice(pen, NOT_SEEN)

    def _choose(self, game: NearbyGame) -> None:
        self.stack.back()
        self._join(game)
