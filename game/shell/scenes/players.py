"""Picking a player from the grid: to take a side, to take turns, or to see their page."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import define
from panda3d.core import Texture

from game.players.household import MOST_PLAYERS
from game.players.profile import GUESTS, Profile, key_of
from game.render.renderer import Renderer
from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.scenes.text_entry import NameScene
from rules.core.inputs import PLAYERS
from rules.core.setup import CHARACTERS
from ui.pages.common import draw_heading
from ui.pages.players import player_button
from ui.phrases import Phrase
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class PlayersScene(Page):
    title = "Players"
    takes_gestures = True

    _shell: Shell
    _heading: Phrase
    _pick: Callable[[str], object]
    """Is given a name, which may be a new one, or none for a guest."""

    def own_buttons(self) -> Iterator[Button]:
        named = self._shell.seats.household.named[:MOST_PLAYERS]
        count, new = len(named) + 2, self._new if len(named) < MOST_PLAYERS else None
        for index, each in enumerate(named):
            face, pick = face_of(self._shell.renderer, each), partial(self._pick, each.name)
            yield player_button((index, count), face, each.name, pick, self._mark(each))
        yield player_button((count - 2, count), icons.plus, phrases.NEW_PLAYER, new)
        pick = partial(self._pick, GUESTS)
        yield player_button((count - 1, count), icons.person, self._guests(), pick)

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, self._heading)

    def _mark(self, profile: Profile) -> int | None:
        return next((p for p in PLAYERS if key_of(self._shell.seats.name(p)) == profile.key), None)

    def _guests(self) -> Phrase:
        return phrases.GUEST

    def _new(self) -> None:
        """A name that is known already picks that player."""

        def create(name: str) -> None:
            self.stack.back()
            if name:
                profile = self._shell.seats.household.profile(name)
                self._shell.seats.household.save()
                self._pick(profile.name)

        self.stack.open(NameScene("", create))


def face_of(renderer: Renderer, profile: Profile) -> Texture:
    return renderer.portrait(profile.character or CHARACTERS[0], 1)
