"""The results of a boss run, and the ways on from them."""

from functools import partial
from typing import TYPE_CHECKING

from game.audio.sound import Music
from game.scenes.context import Context
from game.scenes.scene import Page
from game.scenes.solo.leaderboard import LeaderboardScene
from game.storage.scores import Board
from rules.solo.run import Mode
from rules.solo.state import Verdict
from ui import icons
from ui import phrases as game_phrases
from ui.icons import Icon
from ui.menu import Action, Button
from ui.pen import Pen
from ui.phrases import Phrase
from ui.solo import icons as solo_icons
from ui.solo import phrases
from ui.solo.pages.results import COUNTED_TICKS, draw_standing, results_buttons

if TYPE_CHECKING:
    from game.scenes.solo.bout import BossScene


class BossResultsScene(Page):
    title = "Results"
    takes_fists = True

    def __init__(self, context: Context, scene: "BossScene") -> None:
        super().__init__(context)
        self._scene = scene

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)

    def buttons(self) -> list[Button]:
        # Someone may still be hammering at the buttons.
        if self.age < COUNTED_TICKS:
            return []
        ways: list[tuple[Icon, Phrase, Action]] = [
            (icons.again, phrases.TRY_AGAIN, self._play),
            (solo_icons.trophy, phrases.LEADERBOARD, self._leaderboard),
            (icons.home, game_phrases.TO_TITLE, self.context.home),
        ]
        if following := self._next_boss():
            ways.insert(0, (icons.play, phrases.NEXT_BOSS, partial(self._play, following)))
        elif self._scene.run.course.mode is Mode.GAUNTLET and self._scene.place:
            ways.insert(0, ways.pop(1))
        return results_buttons(ways)

    def go_back(self) -> None:
        if self.buttons():
            super().go_back()

    def tick(self) -> None:
        super().tick()
        self._scene.bout.tick()

    def draw_page(self, pen: Pen) -> None:
        self._scene.bout.draw(pen)
        if self._scene.place:
            draw_standing(pen, self.age, self._scene.place)

    def _next_boss(self) -> str | None:
        run, keys = self._scene.run, list(self.context.roster.bosses)
        if run.course.mode is Mode.GAUNTLET or run.verdict is not Verdict.VICTORY:
            return None
        return next(iter(keys[keys.index(run.fight.boss.key) + 1 :]), None)

    def _play(self, boss: str | None = None) -> None:
        self.context.swap(self._scene.again(boss))

    def _leaderboard(self) -> None:
        self.context.open(
            LeaderboardScene(self.context, Board.of(self._scene.run), self._scene.entry)
        )
