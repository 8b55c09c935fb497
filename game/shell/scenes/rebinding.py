"""Giving moves other keys and buttons."""

from functools import partial

from attrs import define

from game.audio.catalogue import Cue
from game.input.buttons import ButtonState
from game.input.signals import Press
from game.shell.scene import Page
from game.shell.settings import RESERVED, Move, PlayerSettings, Settings
from ui import phrases
from ui.hud.legend import MOVES, key_label
from ui.pages.common import back_button, dial
from ui.pages.controls import DEVICE_DIAL, draw_controls, move_button, reset_button
from ui.phrases import Phrase
from ui.toolkit.menu import Button, MenuCommand, Pointer
from ui.toolkit.pen import Pen


@define
class RebindingScene(Page):
    """The page on which players bind their moves to other keys or gamepad buttons."""

    title = "Keys and buttons"

    _settings: Settings
    _buttons: ButtonState
    _pad: bool = False
    _awaited: tuple[int, Move] | None = None
    _displaced: tuple[int, Move] | None = None
    """The move that lost its key to the last change."""

    def buttons(self) -> list[Button]:
        label = str if self._pad else self._buttons.printed_on
        device = phrases.GAMEPAD if self._pad else phrases.KEYBOARD
        moves = [
            move_button(
                player,
                move,
                None if self._awaited == (player, move) else label(key),
                partial(self._await, player, move),
            )
            for player, chosen in self._settings.players.items()
            for move, key in (chosen.buttons if self._pad else chosen.keys).items()
        ]
        switch = dial(DEVICE_DIAL, device, self._switch_device)
        return [switch, *moves, reset_button(self._reset), back_button(self.go_back)]

    def capture(self, press: Press) -> bool:
        """Bind the press to the move that is waiting for a key, and return whether one was.

        A reserved key, or a press on the other kind of device, leaves the move as it was.
        """
        if not self._awaited:
            return False
        if press.name not in RESERVED and (press.pad is not None) == self._pad:
            self._displaced = self._settings.bind(*self._awaited, press.name, self._pad)
            self.stack.play(Cue.CONFIRM)
        self._awaited = None
        return True

    def handle(self, signal: MenuCommand | Pointer) -> None:
        """Work the menu, except while a move waits for a key, when a click cancels the wait."""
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
        chosen = self._settings.players[player]
        name = (chosen.buttons if self._pad else chosen.keys)[hand, action]
        key = key_label(name if self._pad else self._buttons.printed_on(name))
        return phrases.KEY_TAKEN.filled(player, MOVES[action][1], phrases.HANDS[hand], key)

    def _await(self, player: int, move: Move) -> None:
        self._awaited = player, move

    def _switch_device(self, _way: int) -> None:
        self._pad, self._displaced = not self._pad, None

    def _reset(self) -> None:
        self._displaced = None
        for player, chosen in self._settings.players.items():
            default = PlayerSettings.default(player)
            chosen.keys, chosen.buttons = default.keys, default.buttons
