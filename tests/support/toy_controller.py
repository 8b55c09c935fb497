"""A whole controller in one file. Tests add it to the registry."""

from game.shell.controller import Controller
from rules.core.inputs import Action, Hand, Input
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.stickers import Label


class Metronome(Controller):
    name = "metronome"
    label = Label(icons.bolt, Phrase("Metronome", "節拍器"))
    _ticks = 0

    def read(self, player):
        self._ticks += 1
        return [Input(player, Hand.RIGHT, Action.HOOK)] if self._ticks % 20 == 0 else []
