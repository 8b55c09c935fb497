"""A player makes their fighter look like them, wears what they have earned, and sees the rest."""

from collections.abc import Iterable
from functools import partial

from attrs import Factory, define

from game.players.profile import GUESTS
from game.players.rewards import PARTS, is_open
from game.render import palette
from game.render.backdrops import Lineup
from game.render.boxer_model import KIT
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.seats import Seats
from rules.core.inputs import opponent_of
from rules.core.looks import Look
from rules.core.setup import CHARACTERS
from ui.pages import wardrobe as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class WardrobeScene(Page):
    """The page on which one player picks their skin, hair, eyes, colour, gloves and body."""

    title = "Look"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    _player: int
    _lineup: Lineup = Factory(Lineup)
    _tab: page.Tab = Factory(lambda self: self._tabs[0], takes_self=True)

    @property
    def choices(self) -> list[tuple[str, str]]:
        """All that the open tab offers, locked or not, each as a field of `Look` and a value."""
        art = self._renderer.art
        offered: dict[str, Iterable[str]] = {
            **palette.CHOICES,
            "colour": ("", *palette.CLOTHES, *art.beasts),
            "gloves": ("", *art.beasts),
            "body": (*CHARACTERS, *art.beasts, *art.added_characters),
        }
        return [(part, each) for part in self._tab.parts for each in offered[part]]

    def buttons(self) -> list[Button]:
        player, worn = self._player, palette.filled_in(self._look)
        buttons = [
            page.tab_button(player, self._tabs, tab, tab is self._tab, partial(self._open, tab))
            for tab in self._tabs
        ]
        counts = dict.fromkeys(self._tab.parts, 0)
        for part, choice in self.choices:
            state = getattr(worn, part) == choice, self._lock(part, choice)
            sample, wear = self._sample(part, choice), partial(self._wear, part, choice)
            buttons.append(page.choice_button(player, (part, counts[part]), sample, *state, wear))
            counts[part] += 1
        return [*buttons, page.done_button(player, self.go_back)]

    def tick(self) -> None:
        super().tick()
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._seats.setup.characters)

    def draw_page(self, pen: Pen) -> None:
        focused = dict(enumerate(self.choices, start=len(self._tabs))).get(self.menu.focus)
        page.draw_wardrobe(pen, self._player, self._tab, self._lock(*focused) if focused else None)

    @property
    def _look(self) -> Look:
        return self._seats.look(self._player)

    @property
    def _fighter(self) -> str:
        """The body that shows a choice of skin or hair, or "" if own art has replaced both."""
        sides = (CHARACTERS[side - 1] for side in (self._player, opponent_of(self._player)))
        return next(filter(self._renderer.art.is_restylable, (self._look.body, *sides)), "")

    @property
    def _tabs(self) -> list[page.Tab]:
        return [tab for tab in page.TABS if self._fighter or tab.parts[0] not in palette.CHOICES]

    def _open(self, tab: page.Tab) -> None:
        self._tab = tab

    def _wearing(self, part: str, choice: str) -> Look:
        body = self._fighter if part in palette.CHOICES else self._look.body
        return self._look._replace(body=body)._replace(**{part: choice})

    def _sample(self, part: str, choice: str) -> page.Sample:
        if part in ("body", "hairstyle"):
            plain = self._wearing(part, choice)._replace(colour="", gloves="")
            return self._renderer.portrait(str(plain), self._player)
        if part in palette.COLOURS:
            return page.Swatch(palette.COLOURS[part][choice])
        if prize := self._renderer.art.beasts.get(choice):
            return page.Swatch(prize, is_prize=True)
        return page.Swatch(palette.CLOTHES.get(choice, KIT[self._player]))

    def _lock(self, part: str, choice: str) -> page.Lock | None:
        owner = self._seats.profile(self._player) or self._seats.household.profile(GUESTS)
        if is_open(owner, part, choice):
            return None
        return page.Lock(self._renderer.portrait(f"{choice}/{choice}", 1), PARTS[part])

    def _wear(self, part: str, choice: str) -> None:
        if not self._lock(part, choice):
            self._seats.set_character(self._player, str(self._wearing(part, choice)))
