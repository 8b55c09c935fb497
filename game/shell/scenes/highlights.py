"""The best moments of a match, played one after another."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from attrs import define

from game.audio.sound import Sound
from game.match.highlights import Highlight
from game.match.playback import Playback
from game.render.renderer import Renderer
from game.shell.scene import Page, Scene
from rules.core.match import Replay
from ui.pages import highlights as page
from ui.pages.common import back_button
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

CARD_TICKS = 45
WINDING_TICKS = 30
"""The ticks of the replay that are skipped in each tick of a card, so that no frame stalls."""


@define
class HighlightsScene(Page):
    """This page shows each moment after a card for it, and closes by itself after the last."""

    title = "Best moments"
    takes_gestures = True
    music = None

    playback: Playback
    moments: Sequence[Highlight]
    _sound: Sound
    _viewer: Callable[[Replay], Scene]
    _shown: int = 0
    _card_age: int | None = 0
    """The ticks for which the card has been up, or None while its moment is playing."""

    @property
    def speed(self) -> Fraction:
        return self.playback.presenter.speed if self._card_age is None else Fraction(1)

    def buttons(self) -> list[Button]:
        return [back_button(self.go_back), page.whole_match_button(self._watch_whole)]

    def tick(self) -> None:
        super().tick()
        playback, ticks = self.playback, self.moments[self._shown].ticks
        if self._card_age is not None:
            self._card_age += 1
            playback.play(min(WINDING_TICKS, ticks.start - 1 - playback.position), heard=False)
            if self._card_age >= CARD_TICKS and playback.position == ticks.start - 1:
                self._card_age = None
        elif playback.position < min(ticks[-1], playback.ticks[-1]):
            playback.play(1, heard=True)
        elif self._shown + 1 < len(self.moments):
            self._shown, self._card_age = self._shown + 1, 0
            self._sound.hush()
        else:
            self.go_back()

    def show(self, renderer: Renderer) -> None:
        if self._card_age is None:
            self.playback.presenter.show()
        else:
            super().show(renderer)

    def draw_page(self, pen: Pen) -> None:
        presenter, feat = self.playback.presenter, self.moments[self._shown].feat
        if self._card_age is None:
            presenter.draw(pen)
        elif feat:
            face = presenter.portraits(feat.player, "joyful")
            page.draw_feat_card(pen, self._card_age, feat.player, face, feat.icon)
        else:
            page.draw_finish_card(pen, self._card_age)
        page.draw_film_strip(pen, self._shown, len(self.moments))

    def _watch_whole(self) -> None:
        self.stack.swap(self._viewer(self.playback.replay))
