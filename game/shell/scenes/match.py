"""A match in the window, under any mode."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from attrs import define

from game.audio.catalogue import Cue, Piece
from game.audio.lines import Line
from game.input.buttons import command_for
from game.input.signals import FocusLost, Press, Stalled
from game.match.presenter import IN_THE_RING, Phase
from game.players.renaming import Renaming
from game.render.renderer import Renderer
from game.shell.controller_parts import JOINING_MOVE
from game.shell.live_match import LiveMatch
from game.shell.scene import Scene
from game.shell.settings import Settings
from rules.core.match import Replay
from rules.core.seat import Seat
from ui import phrases
from ui.hud.cards import COUNT_TICKS, draw_countdown
from ui.hud.frame import is_on_pause_button
from ui.hud.legend import draw_invitation, draw_skip_hint
from ui.toolkit import icons
from ui.toolkit.menu import MenuCommand, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

REASONS = {
    FocusLost: Label(icons.pause, phrases.LOST_FOCUS),
    Stalled: Label(icons.clock, phrases.STALLED),
}
ALLY = 2
SKIPS = MenuCommand.CONFIRM, MenuCommand.BACK, MenuCommand.PAUSE


@define
class LiveScene(Scene):
    """Any scene that has a live match behind it."""

    live: LiveMatch

    @property
    def music(self) -> Piece | None:
        return None

    @property
    def names(self) -> tuple[str, ...]:
        return self.live.names

    @property
    def sources(self) -> Sequence[str]:
        return self.live.sources

    def replay_so_far(self) -> Replay:
        return self.live.replay()

    def rename(self, renaming: Renaming) -> None:
        self.live.presenter.setup = renaming.in_setup(self.live.presenter.setup)

    def show(self, renderer: Renderer) -> None:
        self.live.presenter.show()

    def run_shortcut(self, press: Press) -> bool:
        """Run the match's shortcut for this key, and return whether there is one."""
        shortcuts = {Press(each.key): each.action for each in self.live.shortcuts}
        if action := shortcuts.get(press):
            action()
        return bool(action)


@define
class MatchScene(LiveScene):
    """The scene in which a match is played, from its opening until its results."""

    title = "Get ready"
    takes_moves = True

    _settings: Settings
    _pause_scene: Callable[[Label | None], Scene]
    _results_scene: Callable[[], Scene]
    countdown: int = 0
    """The ticks until the fight resumes, after a tool's page has taken the players' hands away."""

    @property
    def speed(self) -> Fraction:
        return self.live.presenter.speed

    @property
    def music(self) -> Piece | None:
        return None if self.countdown else self.live.presenter.music

    @property
    def music_seconds(self) -> float:
        return self.live.presenter.music_seconds

    @property
    def line(self) -> Line | None:
        return self.live.line

    def enter(self) -> None:
        """Drop punches thrown while the match was covered, and call its `on_resume` listeners."""
        self.live.discard_punches()
        for listener in self.live.on_resume:
            listener()

    def leave(self) -> None:
        """Save the match's replay, unless that has been done."""
        self.live.save_once(self.stack.warn)

    def capture(self, press: Press) -> bool:
        """Let an ally join or run a shortcut, and return True if the press is to go no further.

        A gamepad's B is a punch here and does not go back. A move outranks a shortcut on the same
        key.
        """
        live = self.live
        for controller in live.controllers.with_prompts if self._invites else ():
            if controller.is_joining(ALLY, press):
                live.seat([*live.sources, controller.name])
                live.discard_punches()
                break
        if press.pad is not None:
            return command_for(press) is not MenuCommand.PAUSE
        if self._settings.is_move_key(press.name) or not self.run_shortcut(press):
            return False
        if self.stack.top is not self and live.presenter.phase is Phase.FIGHT:
            self.countdown = 3 * COUNT_TICKS
        return True

    def handle(self, signal: MenuCommand | Pointer) -> None:
        """Skip a knockout that is being shown again, or else pause, if the signal asks for it."""
        if self.live.presenter.skippable:
            if signal.clicked if isinstance(signal, Pointer) else signal in SKIPS:
                self.live.presenter.skip()
        elif isinstance(signal, Pointer):
            if signal.clicked and is_on_pause_button(signal.x, signal.y):
                self._pause()
        elif signal in (MenuCommand.BACK, MenuCommand.PAUSE):
            self._pause()

    def interrupt(self, signal: FocusLost | Stalled) -> None:
        """Pause if a person is playing here, except for a short stall outside the fight."""
        matters = signal != Stalled(long=False) or self.live.presenter.phase is Phase.FIGHT
        if matters and any(Seat.of(each).is_person_here for each in self.live.sources):
            self._pause(REASONS[type(signal)])

    def tick(self) -> None:
        """Play one tick, or pause for a missing device. Go on to the results when they are due."""
        live = self.live
        # Asking comes first, since it keeps a camera open and its players known for the results.
        if live.missing() and not live.match.over:
            self._pause()
            return
        if self.countdown:
            if self.countdown % COUNT_TICKS == 0:
                self.stack.play(Cue.MOVE)
            self.countdown -= 1
            live.discard_punches()
            return
        live.tick()
        if live.match.over:
            live.save_once(self.stack.warn)
        else:
            self.title = "Match" if live.presenter.phase is Phase.FIGHT else "Get ready"
        if live.presenter.phase is Phase.RESULTS:
            self.stack.swap(self._results_scene())

    def draw(self, pen: Pen) -> None:
        self.live.draw(pen, legends=True)
        if (phase := self.live.presenter.phase) in IN_THE_RING:
            self.live.draw_cues(pen, phase is Phase.FIGHT)
        if self.countdown:
            draw_countdown(pen, self.countdown)
        if self.live.presenter.skippable:
            draw_skip_hint(pen)
        if self._invites:
            keys = (each.keys(ALLY) for each in self.live.controllers.with_prompts)
            draw_invitation(pen, next(filter(None, keys))[JOINING_MOVE])

    @property
    def _invites(self) -> bool:
        return self.live.has_room and self.live.presenter.phase in IN_THE_RING

    def _pause(self, reason: Label | None = None) -> None:
        if not self.live.match.over:
            self.stack.open(self._pause_scene(reason))
