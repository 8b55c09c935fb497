"""Picking a player from the grid: to take a side, to take turns, or to see their page."""

from collections.abc import Callable
from functools import partial

from attrs import define, field
from panda3d.core import Texture

from game.players.household import MOST_PLAYERS
from game.players.profile import GUESTS, Profile, key_of
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.scenes.text_entry import NameScene
from game.shell.seats import Seats
from rules.core.inputs import PLAYERS
from rules.core.setup import CHARACTERS
from ui.pages.common import back_button, draw_heading
from ui.pages.players import player_button
from ui.phrases import Phrase
from ui.phrases import players as phrases
from ui.phrases.stored import NAME_WAITS
from ui.toolkit import icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class PlayersScene(Page):
    """A grid from which to pick a known player, a new one or a guest."""

    title = "Players"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    _heading: Phrase
    _pick: Callable[[str], object]
    """This is called with the picked name, which may be a new one, and is empty for a guest."""
    _side: int | None = field(default=None, kw_only=True)
    """The side that is being named, if any. Only its player is ticked."""

    def enter(self) -> None:
        """Start on the side's own player, or else on one who is not playing on the other."""
        if self._side and not self.age:
            sides = [*map(self._side_of, self._seats.household.named[:MOST_PLAYERS]), None]
            self.menu.focus = sides.index(self._side if self._side in sides else None)

    def buttons(self) -> list[Button]:
        named = self._seats.household.named[:MOST_PLAYERS]
        count, new = len(named) + 2, self._new if len(named) < MOST_PLAYERS else None
        grid = [
            player_button(
                (index, count),
                face_of(self._renderer, each),
                each.name,
                partial(self._pick, each.name),
                self._mark(each),
                self._side and self._side_of(each),
            )
            for index, each in enumerate(named)
        ]
        return [
            *grid,
            player_button((count - 2, count), icons.plus, phrases.NEW_PLAYER, new),
            player_button(
                (count - 1, count), icons.person, self._guests(), partial(self._pick, GUESTS)
            ),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, self._heading)

    def _mark(self, profile: Profile) -> int | None:
        return self._side if self._side_of(profile) == self._side else None

    def _side_of(self, profile: Profile) -> int | None:
        return next((p for p in PLAYERS if key_of(self._seats.name(p)) == profile.key), None)

    def _guests(self) -> Phrase:
        return phrases.GUEST

    def _new(self) -> None:
        """Ask for a new player's name. A name that is known already picks that player."""

        def create(name: str) -> None:
            if self._seats.household.is_being_removed(name):
                self.stack.toasts.add(NAME_WAITS)
                return
            self.stack.back()
            if name:
                profile = self._seats.household.profile(name)
                self._seats.household.save()
                self._pick(profile.name)

        self.stack.open(NameScene("", create))


def face_of(renderer: Renderer, profile: Profile) -> Texture:
    """Return the portrait of the player's fighter, or of the first fighter if they have none."""
    return renderer.portrait(profile.character or CHARACTERS[0], 1)
