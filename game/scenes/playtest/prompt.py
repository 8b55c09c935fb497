"""One line of typing, over whatever was on the screen."""

from collections.abc import Callable

from attrs import frozen

from game.devices.presses import Press
from game.errors import UserError
from game.scenes.context import Context
from game.scenes.playtest.keys import NOTE_KEY, Repeater
from game.scenes.scene import Page
from ui.menu import Button
from ui.pen import Pen
from ui.phrases import Phrase
from ui.playtest.prompt import draw_prompt, prompt_buttons

RUB_OUT = "backspace"


@frozen
class Prompt:
    title: str
    heading: Phrase
    hint: Phrase | str
    longest: int
    accept: Callable[[str], object]
    """A `ValueError` or `UserError` from it is shown, and the line stays to be mended."""


class PromptScene(Page):
    def __init__(self, context: Context, prompt: Prompt, behind: Callable[[Pen], object]) -> None:
        super().__init__(context)
        self.title = prompt.title
        self.text = self.problem = ""
        self._prompt = prompt
        self._behind = behind
        self._letter_to_come = context.controls.went_down(Press(NOTE_KEY))
        """The key that opened it types its own letter next."""
        self._repeater = Repeater(context.controls, [RUB_OUT])

    def buttons(self) -> list[Button]:
        return prompt_buttons(self._save if self.text.strip() else None, self.go_back)

    def capture(self, press: Press) -> bool:
        if press == Press(RUB_OUT):
            self._write(self.text[:-1])
        return press == Press("space")

    def type(self, character: str) -> None:
        if self._letter_to_come and not self.age:
            self._letter_to_come = False
        elif character.isprintable():
            self._write(self.text + character)

    def tick(self) -> None:
        super().tick()
        if self._repeater.due():
            self._write(self.text[:-1])

    def draw_page(self, pen: Pen) -> None:
        self._behind(pen)
        prompt = self._prompt
        draw_prompt(pen, prompt.heading, prompt.hint, self.text, self.problem, self.age)

    def _write(self, text: str) -> None:
        self.text, self.problem = text[: self._prompt.longest], ""
        # Whoever types will press Enter next, wherever the mouse has left the focus.
        self.menu.focus = 0

    def _save(self) -> None:
        try:
            self._prompt.accept(self.text.strip())
        except (ValueError, UserError) as error:
            self.problem = str(error)
        else:
            self.context.back()
