"""A player dresses their fighter in what they have earned, and sees how to earn the rest."""

from functools import partial

from attrs import Factory, define

from game.players.profile import GUESTS
from game.players.rewards import PARTS, is_open
from game.render.backdrops import Lineup
from game.render.boxer_model import KIT
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.seats import Seats
from rules.core.looks import Look
from rules.core.setup import CHARACTERS
from ui.pages import wardrobe as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class WardrobeScene(Page):
    """The page on which one player picks a body, colour and gloves from those they have earned."""

    title = "Look"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    _player: int
    _lineup: Lineup = Factory(Lineup)

    @property
    def choices(self) -> list[tuple[str, str]]:
        """Everything that the page offers, locked or not, each as a field of `Look` and a value."""
        art = self._renderer.art
        bodies = (*CHARACTERS, *art.beasts, *art.added_characters)
        return [
            (part, each)
            for part in PARTS
            for each in (bodies if part == "body" else ("", *art.beasts))
        ]

    def buttons(self) -> list[Button]:
        player, buttons, counts = self._player, [], dict.fromkeys(PARTS, 0)
        for part, choice in self.choices:
            colour = self._renderer.art.beasts.get(choice, KIT[player])
            sample = self._renderer.portrait(choice, player) if part == "body" else colour
            state = getattr(self._look, part) == choice, self._lock(part, choice)
            wear = partial(self._wear, part, choice)
            buttons.append(page.choice_button(player, (part, counts[part]), sample, *state, wear))
            counts[part] += 1
        return [*buttons, page.done_button(player, self.go_back)]

    def tick(self) -> None:
        super().tick()
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._seats.setup.characters)

    def draw_page(self, pen: Pen) -> None:
        focused = self.choices[self.menu.focus :]
        page.draw_wardrobe(pen, self._player, self._lock(*focused[0]) if focused else None)

    @property
    def _look(self) -> Look:
        return self._seats.look(self._player)

    def _lock(self, part: str, choice: str) -> page.Lock | None:
        owner = self._seats.profile(self._player) or self._seats.household.profile(GUESTS)
        if is_open(owner, part, choice):
            return None
        return page.Lock(self._renderer.portrait(f"{choice}/{choice}", 1), PARTS[part])

    def _wear(self, part: str, choice: str) -> None:
        if not self._lock(part, choice):
            self._seats.set_character(self._player, str(self._look._replace(**{part: choice})))
