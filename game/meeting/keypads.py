"""The pages on which digits are typed or picked. Each closes itself before it calls on."""

import random
from collections.abc import Callable

from attrs import define, field

from game.audio.catalogue import Cue
from game.link.codes import SECRET_DIGITS
from game.shell.scenes.text_entry import TextScene
from ui.pages.common import back_button
from ui.pages.meeting import keypad as page
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen

SHORTEST_CODE = SECRET_DIGITS + 1


@define
class CodeScene(TextScene):
    """A keyboard may also type a code of words, which `dualfist host --code` makes."""

    title = "Code"
    longest = 40
    takes_gestures = True

    _join: Callable[[str], object]
    text: str = ""

    def enter(self) -> None:
        self.menu.focus = 1

    def buttons(self) -> list[Button]:
        done = self.submit if len(self.text) >= SHORTEST_CODE else None
        return [*page.keypad(self.pick, self.erase, done, True), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        page.draw_entered_code(pen, self.text, SHORTEST_CODE)

    def accept(self, text: str) -> None:
        self.stack.back()
        self._join(text)


def _hard_sum() -> tuple[int, int]:
    return random.choice([n for n in range(23, 99) if n % 10 > 2]), random.randrange(13, 20)


@define
class AdultScene(TextScene):
    """It says what internet play shares, and asks a sum that a young child cannot do."""

    title = "Ask a grown-up"
    longest = 4

    _allow: Callback
    text: str = ""
    factors: tuple[int, int] = field(factory=_hard_sum)

    def enter(self) -> None:
        self.menu.focus = 1

    def buttons(self) -> list[Button]:
        done = self.submit if self.text else None
        return [*page.keypad(self.pick, self.erase, done, False), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        page.draw_sum(pen, self.factors, self.text)

    def accept(self, text: str) -> None:
        if text == str(self.factors[0] * self.factors[1]):
            self.stack.back()
            self._allow()
        else:
            self.stack.play(Cue.BACK)
            self.text, self.factors = "", _hard_sum()
