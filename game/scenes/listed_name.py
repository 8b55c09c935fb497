"""What a player is called in a list."""

from game.devices.presses import BOT
from game.storage.settings import LONGEST_NAME
from rules.replay import Setup
from ui import phrases
from ui.legend import SOURCES
from ui.phrases import Phrase


def name_in(setup: Setup, player: int) -> Phrase | str:
    source = setup.sources[player - 1]
    is_bot = source.startswith(BOT) and source in SOURCES
    unnamed = SOURCES[source][1] if is_bot else phrases.PLAYER.filled(player)
    return setup.names[player - 1][:LONGEST_NAME] or unnamed
