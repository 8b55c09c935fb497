"""The first screen, with two bots sparring behind it."""

import itertools

from game.audio.sound import Music
from game.scenes.context import Context, players_on_bands
from game.scenes.replays import ReplaysScene
from game.scenes.scene import Page
from game.scenes.settings import SettingsScene
from game.scenes.solo.common import draw_watermark
from game.scenes.solo.leaderboard import LeaderboardScene
from game.scenes.solo.modes import ModesScene
from game.scenes.tutorial import TutorialScene
from game.view.stage import CHARACTERS, Shot
from rules.bots import Bot
from rules.config import Config
from rules.inputs import PLAYERS
from rules.match import Match
from ui.menu import Button
from ui.pages.title import draw_title, title_buttons
from ui.pen import Pen

CHEERING_TICKS = 180


class TitleScene(Page):
    title = "Title"
    takes_fists = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seeds = itertools.count()

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)
        self.context.bands.use(players_on_bands(self.context.settings.setup))
        self._begin()

    def buttons(self) -> list[Button]:
        context = self.context
        return title_buttons(
            play=lambda: context.open(ModesScene(context)),
            scores=lambda: context.open(LeaderboardScene(context)),
            learn=lambda: context.open(TutorialScene(context)),
            settings=lambda: context.open(SettingsScene(context)),
            replays=lambda: context.open(ReplaysScene(context)),
            language=context.switch_language,
            quit=context.quit,
        )

    def go_back(self) -> None:
        """One Esc too many does not close the game."""

    def tick(self) -> None:
        super().tick()
        fight = self._match.fight
        if not fight.outcome:
            self.context.stage.follow(fight, self._match.step())
        elif self._cheering_left:
            self._cheering_left -= 1
            self.context.stage.rest()
        else:
            self._begin()

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.RINGSIDE)
        draw_title(pen, self.age)
        draw_watermark(self.context, pen)

    def _begin(self) -> None:
        seed = next(self._seeds)
        self._match = Match(Config(), [Bot("hard", player, seed) for player in PLAYERS])
        self._cheering_left = CHEERING_TICKS
        self.context.stage.begin(dict(zip(PLAYERS, CHARACTERS, strict=True)), seed)
