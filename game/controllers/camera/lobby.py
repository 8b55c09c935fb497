"""People step before the camera, see themselves, and join by raising both fists."""

from collections.abc import Callable, Iterable

from game.audio.catalogue import Cue
from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.controllers.camera.mirror import Mirror
from game.controllers.camera.pointing import Pointing, wrists_of
from game.controllers.camera.prompts import advice_for, camera_notice
from game.controllers.camera.webcam import Webcam
from game.shell.scene import Page
from ui.pages import cues
from ui.pages.camera import CARD_Y, draw_cursor, draw_privacy
from ui.pages.cues import Prompt
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.pen import Pen

JOIN_TICKS, SLIP_PER_TICK = 30, 3
KEPT_S = 1.5
"""The place of someone who has stepped out is kept for this long."""


class Lobby:
    """The places before the camera, and who has joined in each."""

    def __init__(
        self, webcam: Webcam, places: tuple[int, ...], play: Callable[[Cue], None]
    ) -> None:
        self._webcam, self.places, self._play = webcam, places, play
        self.joined: list[int] = []
        """The places in which someone has joined, from the left."""
        self.pointing, self.mirror = Pointing(), Mirror(webcam)
        self._held = dict.fromkeys(places, 0)
        self._age = 0
        webcam.forget_players()

    @property
    def in_view(self) -> list[int]:
        """The places in which someone is seen, joined or not."""
        return [p for p in self.places if p in self.joined or self._webcam.body(p) is not None]

    def tick(self) -> None:
        """Keep the camera open, and follow everyone's fists for one tick."""
        webcam, self._age = self._webcam, self._age + 1
        webcam.need(self.places)
        webcam.free_places(KEPT_S)
        for place, held in self._held.items():
            if held < JOIN_TICKS or not webcam.is_playing(place):
                held = held + 1 if webcam.has_both_up(place) else max(0, held - SLIP_PER_TICK)
                self._held[place] = held
                if held == JOIN_TICKS:
                    self._play(Cue.CONFIRM)
        self.joined = [place for place, held in self._held.items() if held == JOIN_TICKS]

    def point_at(self, page: Page, places: Iterable[int]) -> None:
        """Let the people in these places work the page's buttons for one tick."""
        for signal in self.pointing.tick(page.menu, wrists_of(self._webcam, places)):
            page.handle(signal)

    def prompt(self, place: int) -> Prompt:
        """Return what whoever is in the place, or might be, should do next."""
        advice = advice_for(self._webcam, place)
        if advice and (advice is not cues.MORE_LIGHT or place not in self.in_view):
            return advice
        return cues.JOINED if place in self.joined else cues.FISTS_UP

    def line(self, places: Iterable[int]) -> Line | None:
        """Return the spoken line for these places, putting those with someone in view first."""
        in_order = sorted(places, key=lambda place: place not in self.in_view)
        words = (self.prompt(place).words for place in in_order)
        return None if camera_notice(self._webcam) else line_for(*words)

    def draw(self, pen: Pen, players: dict[int, int]) -> None:
        """Draw the mirror, and a card for each place in the colour of its entry in `players`."""
        alone = len(self.places) == 1
        self.mirror.draw(pen)
        draw_privacy(pen)
        for place in self.places:
            self.mirror.draw_player(pen, place, players[place], alone)
        for place in self.places:
            with pen.at(HALF if alone else half_left(place) + HALF / 2, CARD_Y):
                progress = self._held[place] / JOIN_TICKS
                cues.draw_banner(pen, players[place], self.prompt(place), self._age, progress)

    def draw_menu(self, pen: Pen, page: Page) -> None:
        """Draw the page's buttons, and the glove that someone may be pointing with.

        The first button is not lit, since the cards say what to do next.
        """
        page.menu.draw(pen, page.age, lit=bool(page.menu.focus or self.pointing.cursor))
        if cursor := self.pointing.cursor:
            draw_cursor(pen, cursor)
