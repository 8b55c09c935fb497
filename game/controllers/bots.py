"""A controller for each level of computer player. Each mode supplies the bot that plays."""

from game.match.mode import Mode
from game.shell.controller import Controller, Source
from rules.core.match import Match
from rules.core.seat import bot_source
from ui.phrases import BOT_LEVELS
from ui.phrases.boss import BOT_ALLY
from ui.toolkit import icons
from ui.toolkit.stickers import Label


def _bot(stars: int, level: str) -> type[Controller]:
    words, purpose = BOT_LEVELS[level]

    class BotController(Controller):
        name = bot_source(level)
        label = Label(icons.robot, words, stars)
        about = purpose
        ally_label = Label(icons.robot, BOT_ALLY) if level == "normal" else None

        def source(self, player: int, mode: Mode, match: Match) -> Source:
            bot = mode.bot(level, player, match.seed)
            return lambda: bot.inputs(match.fight)

    return BotController


BOTS = [_bot(stars, level) for stars, level in enumerate(BOT_LEVELS, start=1)]
