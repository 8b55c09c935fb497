"""One player's rating of the match that they have just played."""

from collections.abc import Callable
from functools import partial

from attrs import define

from game.shell.scene import Page
from game.tools.playtest.trials.files import AgeBand, Face, Rating
from ui.pages.playtest import rating as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

AGES = [None, *AgeBand]


@define
class RatingScene(Page):
    title = "Rating"
    takes_gestures = True

    _player: int
    _age_band: AgeBand | None
    _answered: Callable[[Rating | None], object]

    def buttons(self) -> list[Button]:
        """Return the page's buttons, with Skip first so that a stray Enter rates nothing."""
        faces = [page.face_button(n, partial(self._rate, face)) for n, face in enumerate(Face)]
        age = page.age_dial(AGES.index(self._age_band), self._choose_age)
        return [page.skip_button(self.go_back), *faces, age]

    def go_back(self) -> None:
        """Close the page without a rating."""
        self.stack.back()
        self._answered(None)

    def draw_page(self, pen: Pen) -> None:
        page.draw_rating(pen, self._player)

    def _choose_age(self, index: int) -> None:
        self._age_band = AGES[index]

    def _rate(self, face: Face) -> None:
        self.stack.back()
        self._answered(Rating(self._player, face, self._age_band))
