"""The masking test in the game: one person after another, and the results so far."""

from collections.abc import Callable
from functools import partial

from attrs import Factory, define, evolve

from game.audio.catalogue import Cue
from game.platform.errors import UserError
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.scenes.replay_viewer import ReplayViewerScene
from game.shell.scenes.text_entry import PromptScene
from game.tools.playtest.masking.answers import (
    LONGEST_VIEWER,
    AnswerSheet,
    save_sheet,
    saved_sheets,
)
from game.tools.playtest.masking.clips import MomentClip, Present
from game.tools.playtest.masking.codes import write_code
from game.tools.playtest.masking.marking import PASS_MARK, Marking
from game.tools.playtest.masking.quiz import CHANCE, Quiz, QuizMaker, QuizOptions
from ui.pages.common import back_button
from ui.pages.playtest import quiz as page
from ui.phrases import quiz as words
from ui.toolkit import icons
from ui.toolkit.menu import Button, MenuCommand, Pointer, Shortcut
from ui.toolkit.pen import Pen

PAUSE_BEFORE_CLIP_TICKS = 36


class QuizScene(Page):
    """The masking test's welcome page, from which each person starts it or sees the results."""

    title = "Masking test"
    music = None

    def __init__(self, maker: QuizMaker, options: QuizOptions, present: Present) -> None:
        self._present = present
        self.quiz = maker.quiz(options)
        self._maker = maker
        self._viewer = ""
        self._thanking = False

    def enter(self) -> None:
        self.menu.focus = 0
        self._read_sheets()

    def buttons(self) -> list[Button]:
        results = self._show_results if self._sheets else None
        return [
            page.start_button(self._start),
            page.name_button(self._viewer, self._ask_name),
            page.results_button(results),
            page.mode_button(self.quiz.options.hard, self._switch_mode),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        page.draw_welcome(pen, self.quiz.options.title, len(self.quiz.moments), self._thanking)
        page.draw_left_out(pen, [question.asks for question in self.quiz.unasked])

    def _read_sheets(self) -> None:
        sheets = saved_sheets(self._maker, self.stack.warn)
        self._sheets = [sheet for sheet in sheets if sheet.options == self.quiz.options]

    def _switch_mode(self) -> None:
        options = self.quiz.options
        self.quiz = self._maker.quiz(evolve(options, hard=not options.hard))
        self._read_sheets()

    def _ask_name(self) -> None:
        accept = partial(setattr, self, "_viewer")
        self.stack.open(PromptScene("Name", words.YOUR_NAME, "", LONGEST_VIEWER, accept))

    def _start(self) -> None:
        self._thanking = False
        if self.quiz.moments:
            self.stack.open(QuestionScene(self._present, self.quiz, self._hand_in))
        else:
            self.stack.toasts.add(words.NO_MOMENTS)

    def _hand_in(self, answers: list[int]) -> None:
        sheet = AnswerSheet.read(self._maker, write_code(self.quiz, answers), self._viewer)
        try:
            save_sheet(sheet, self._maker)
            self._thanking = True
        except UserError as error:
            self.stack.warn(f"{error}; keep the code {sheet.code} for accept --answers")
        self._viewer = ""

    def _show_results(self) -> None:
        self.stack.open(ScoresScene(Marking(self.quiz, self._sheets)))


@define
class QuestionScene(Page):
    """Plays each clip of the test and asks its question.

    The clips are silent, or the sound would give the answers away.
    """

    title = "Question"
    music = None

    _present: Present
    _quiz: Quiz
    _hand_in: Callable[[list[int]], None]
    _answers: list[int] = Factory(list)

    def enter(self) -> None:
        self._play()

    def buttons(self) -> list[Button]:
        question, over = self.moment.question, self.clip.over
        options = [
            (option, partial(self._answer, place) if over else None)
            for place, option in enumerate(question.options)
        ]
        in_a_row = page.OVER_THE_LEFT_HALF if question.stacked else page.OVER_EACH_HALF
        places = in_a_row if question.split else page.BESIDE_THE_EYE
        return page.answer_buttons(places, options, self._play if over else None)

    def handle(self, signal: MenuCommand | Pointer) -> None:
        """Focus the first answer on LEFT and the second on RIGHT, or else act as any page does."""
        if signal in (MenuCommand.LEFT, MenuCommand.RIGHT):
            self.menu.focus = 1 if signal is MenuCommand.LEFT else 2
            self.stack.play(Cue.MOVE)
        else:
            super().handle(signal)

    def tick(self) -> None:
        super().tick()
        self.clip.wind_to(self.moment.first + self.age - self._begins)

    def show(self, renderer: Renderer) -> None:
        self.clip.presenter.show()

    def draw_page(self, pen: Pen) -> None:
        question, done = self.moment.question, len(self._answers)
        asks, hint = question.asks, question.hint
        self.clip.draw(pen)
        page.draw_question(pen, question.split, asks, hint, done, len(self._quiz.moments))

    def _play(self) -> None:
        self.moment = self._quiz.moments[len(self._answers)]
        self.clip = MomentClip(self._present, self._quiz, self.moment)
        self._begins = self.age + PAUSE_BEFORE_CLIP_TICKS
        self.menu.focus = 0

    def _answer(self, place: int) -> None:
        self._answers.append(place)
        if len(self._answers) < len(self._quiz.moments):
            self._play()
        else:
            self._hand_in(self._answers)
            self.stack.back()


class ScoresScene(Page):
    title = "Masking results"
    music = None

    def __init__(self, marking: Marking) -> None:
        self._summary = words.SUMMARY.filled(marking.verdict.words, len(marking.sheets))
        self._rows = [
            page.ScoreRow(score.question.asks, score.right, score.asked, score.said, score.verdict)
            for score in marking.scores
        ]

    def buttons(self) -> list[Button]:
        return [back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        page.draw_scores(pen, self._summary, self._rows, CHANCE, PASS_MARK)


def attach_masking_test(present: Present, viewer: ReplayViewerScene) -> None:
    """Give the replay viewer a shortcut, T, that opens the masking test on its replay."""

    def give() -> None:
        viewer.stop_at(viewer.position)
        viewer.stack.open(QuizScene(QuizMaker(viewer.playback.replay), QuizOptions(), present))

    viewer.shortcuts.append(lambda: Shortcut(icons.question, words.TITLE, "t", give))
