"""Giving moves other keys and buttons."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from attrs import define

from game.audio.catalogue import Cue
from game.input.signals import Press
from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.settings import MOVES, RESERVED, Move, PlayerSettings
from rules.core.inputs import PLAYERS
from ui import phrases
from ui.hud import legend
from ui.pages.common import dial
from ui.pages.controls import DEVICE_DIAL, draw_controls, move_button, reset_button
from ui.phrases import Phrase
from ui.toolkit.menu import Button, MenuCommand, Pointer
from ui.toolkit.pen import Pen


@define
class RebindingScene(Page):
    title = "Keys and buttons"

    _shell: Shell
    _pad: bool = False
    _awaited: tuple[int, Move] | None = None
    _displaced: tuple[int, Move] | None = None
    """The move that lost its key to the last change."""

    def own_buttons(self) -> Iterator[Button]:
        device = phrases.GAMEPAD if self._pad else phrases.KEYBOARD
        yield dial(DEVICE_DIAL, device, self._switch_device)
        for player, move in product(PLAYERS, MOVES):
            key = None if self._awaited == (player, move) else self._label(player, move)
            yield move_button(player, move, key, partial(self._await, player, move))
        yield reset_button(self._reset)

    def capture(self, press: Press) -> bool:
        """A reserved key, or one of the other device, leaves the move as it was."""
        if not self._awaited:
            return False
        if press.name not in RESERVED and (press.pad is not None) == self._pad:
            self._displaced = self._shell.settings.bind(*self._awaited, press.name, self._pad)
            self.stack.play(Cue.CONFIRM)
        self._awaited = None
        return True

    def handle(self, signal: MenuCommand | Pointer) -> None:
        if not self._awaited:
            super().handle(signal)
        elif isinstance(signal, Pointer) and signal.clicked:
            self._awaited = None

    def draw_page(self, pen: Pen) -> None:
        prompt = phrases.PRESS_A_BUTTON if self._pad else phrases.PRESS_A_KEY
        draw_controls(pen, prompt if self._awaited else self._news())

    def _news(self) -> Phrase | None:
        if not self._displaced:
            return None
        player, (hand, action) = self._displaced
        key = legend.key_label(self._label(player, (hand, action)))
        return phrases.KEY_TAKEN.filled(player, legend.MOVES[action][1], phrases.HANDS[hand], key)

    def _label(self, player: int, move: Move) -> str:
        chosen, printed_on = self._shell.settings.players[player], self._shell.buttons.printed_on
        return chosen.buttons[move] if self._pad else printed_on(chosen.keys[move])

    def _await(self, player: int, move: Move) -> None:
        self._awaited = player, move

    def _switch_device(self, _way: int) -> None:
        self._pad, self._displaced = not self._pad, None

    def _reset(self) -> None:
        self._displaced = None
        for player, chosen in self._shell.settings.players.items():
            default = PlayerSettings.default(player)
            chosen.keys, chosen.buttons = default.keys, default.buttons
