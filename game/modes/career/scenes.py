"""The pages that follow a match on the ladder: the coach's hint, and a belt."""

from attrs import define

from game.animation.faces import Face
from game.audio.catalogue import Cue, Music, Piece
from game.audio.lines import CUE_LEAD_TICKS, Announcement, Line
from game.modes.career.cast import face_of
from game.modes.career.stage import FighterStage
from game.modes.training.view import COACH
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.seats import Seats
from rules.career import CHALLENGER, RIVAL
from rules.career.ladder import Circuit, Rung
from ui.pages.career import ceremony, coach
from ui.pages.common import back_button, draw_heading
from ui.phrases.career import BLOCK_TO_CLIMB, COACH_SAYS, phrase_of
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen


def help_dial(seats: Seats, rect: Rect) -> Button:
    """Make the dial that sets the challenger's handicap."""

    def choose(step: int) -> None:
        seats.set_handicaps((step, seats.handicap(RIVAL)))

    return coach.help_dial(rect, seats.handicap(CHALLENGER), choose)


@define
class CoachScene(Page):
    """The page on which the coach gives an opponent's habit away, in words and in pictures."""

    title = "Coach"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    _rung: Rung
    _fight: Callback
    _mashed: bool = False

    def buttons(self) -> list[Button]:
        dial = [help_dial(self._seats, coach.HELP)] if self._rung.rival else []
        return [coach.again_button(self._try_again), *dial, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        coaching, renderer = self._rung.coaching, self._renderer
        draw_heading(pen, BLOCK_TO_CLIMB if self._mashed else COACH_SAYS)
        coach.draw_advice(pen, renderer.portrait_of(COACH, Face.JOYFUL), phrase_of(coaching.hint))
        coach.draw_pictures(pen, self.age, coaching.pictures, face_of(renderer, self._rung))

    def _try_again(self) -> None:
        self.stack.back()
        self._fight()


@define
class BeltScene(Page):
    """The page on which a circuit's beaten opponents line up, and its belt is handed over."""

    title = "Belt"
    takes_gestures = True

    _renderer: Renderer
    _character: str
    _name: str
    _circuit: Circuit

    def __attrs_post_init__(self) -> None:
        self._stage = FighterStage(self._renderer, self._character, CHALLENGER, has_won=True)

    @property
    def music(self) -> Piece | None:
        return Music.FEVER if self.age >= ceremony.SETTLED_TICKS else None

    @property
    def line(self) -> Line | None:
        is_due = self.age >= ceremony.BELT_LANDS + CUE_LEAD_TICKS
        return Announcement.YOU_ARE_CHAMPION if is_due else None

    def buttons(self) -> list[Button]:
        """Return the way on, once the belt has been seen."""
        return [ceremony.on_button(self.go_back)] if self.age >= ceremony.SETTLED_TICKS else []

    def tick(self) -> None:
        super().tick()
        self._stage.tick()
        if self.age in ceremony.STAMPS[: len(self._circuit.rungs)]:
            self.stack.play(Cue.CONFIRM)
        elif self.age == ceremony.BELT_LANDS:
            self.stack.play(Cue.WIN)

    def show(self, renderer: Renderer) -> None:
        self._stage.show()

    def draw_page(self, pen: Pen) -> None:
        faces = [face_of(self._renderer, rung, Face.HURT) for rung in self._circuit.rungs]
        ceremony.draw_ceremony(pen, self.age, self._circuit.belt, self._name, faces)
