"""Versus, or one of the three ways to meet the bosses."""

from game.audio.sound import Music
from game.scenes.context import Context, players_on_bands
from game.scenes.plan import new_seed
from game.scenes.scene import Page
from game.scenes.select import SelectScene
from game.scenes.solo.common import chosen_faces, draw_watermark
from game.scenes.solo.fighters import FightersScene
from game.scenes.solo.stages import StagesScene
from game.view.stage import Shot
from rules.solo.run import Mode
from ui.menu import Button
from ui.pages.common import back_button, draw_heading
from ui.pen import Pen
from ui.solo import phrases
from ui.solo.pages import modes


class ModesScene(Page):
    title = "Modes"
    takes_fists = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._bosses = list(context.roster.bosses.values())

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)
        self.context.bands.use(players_on_bands(self.context.settings.setup))

    def buttons(self) -> list[Button]:
        context, faces = self.context, chosen_faces(self.context)
        ways = {
            modes.VERSUS: lambda: context.open(SelectScene(context)),
            modes.BOSS: lambda: context.open(StagesScene(context, Mode.BOSS)),
            modes.GAUNTLET: self._gauntlet,
            modes.DUET: lambda: context.open(StagesScene(context, Mode.DUET)),
        }
        cards = [
            modes.mode_button(column, card, faces, self._bosses, action)
            for column, (card, action) in enumerate(ways.items())
        ]
        return [*cards, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.HALL)
        draw_heading(pen, phrases.CHOOSE_MODE)
        draw_watermark(self.context, pen)

    def _gauntlet(self) -> None:
        course = self.context.roster.course(Mode.GAUNTLET, new_seed())
        self.context.open(FightersScene(self.context, course))
