"""A page that asks one thing."""

from collections.abc import Sequence

from attrs import define

from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.shell.scene import Page
from ui.pages.choices import draw_question
from ui.pages.common import back_button
from ui.phrases import Phrase
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class QuestionScene(Page):
    """A page with one question, a button for each answer, and a back button."""

    takes_gestures = True

    title: str
    _question: Phrase
    _answers: Sequence[Button]
    _about: Phrase | str = ""
    shows_status: bool = False

    @property
    def line(self) -> Line | None:
        return line_for(self._question)

    def buttons(self) -> list[Button]:
        return [*self._answers, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        draw_question(pen, self._question, self._about)
