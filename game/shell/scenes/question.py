"""A page that asks one thing."""

from attrs import define

from game.shell.scene import Page
from ui.pages.choices import Choices, choice_buttons, draw_question
from ui.phrases import Phrase
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class QuestionScene(Page):
    takes_gestures = True

    title: str
    _question: Phrase
    _choices: Choices
    _about: Phrase | str = ""

    def own_buttons(self) -> list[Button]:
        return choice_buttons(self._choices)

    def draw_page(self, pen: Pen) -> None:
        draw_question(pen, self._question, self._about)
