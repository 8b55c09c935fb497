"""A match that is being played: who plays with what, and saving it once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from attrs import evolve

from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.match.log_format import Reception
from game.match.mode import Mode, Plan
from game.match.presenter import Phase, Presenter, play_tick
from game.match.replay_files import save_replay
from game.match.type_variables import MatchT
from game.platform.errors import UserError
from game.shell.controller import Source
from game.shell.controller_parts import WithFists, WithSetup
from game.shell.controllers import Controllers, players_on
from game.shell.settings import DEFAULT_SOURCE
from rules.core.inputs import PLAYERS, Ally, Command
from rules.core.match import Replay
from rules.core.seat import Occupant, Seat
from rules.core.setup import Setup
from ui.hud.legend import Legend
from ui.toolkit.menu import Callback, Shortcut
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label


class LiveMatch(Generic[MatchT]):
    """A match in the window, with its presenter and its players' controllers."""

    first_player = 1
    """The player whom this computer's first controller plays. A guest of another is 2P."""

    def __init__(
        self, mode: Mode, plan: Plan, presenter: Presenter[MatchT, object], controllers: Controllers
    ) -> None:
        self.mode, self.plan, self.presenter = mode, plan, presenter
        self.match = presenter.match
        self.controllers = controllers
        # The playtest tools add to these lists.
        self.shortcuts: list[Shortcut] = []
        self.shows_shortcuts = False
        """Whether the pause page shows the shortcuts. Their keys work either way."""
        self.overlays: list[Callable[[Pen], object]] = []
        self.window_line: Callable[[], Line | None] = lambda: None
        """A hook that gives any line about what the window shows and a replay does not."""
        self.on_resume: list[Callback] = []
        self.on_finish: list[Callable[[str], object]] = []
        """Listeners for the match's end.

        Each is given the name of the replay's file, which is empty if it could not be saved.
        """
        self.on_quit: list[Callable[[str], object]] = []
        """Listeners like `on_finish`, for a match that is left after its bell but unfinished."""
        self.before_leaving: Callable[[Callback], object] = lambda leave: leave()
        """A hook that is given the chosen way out of the results, and calls it when ready."""
        self.simulated = False
        """Whether a simulated controller has played any part of the match."""
        self.new_looks: dict[int, str] = {}
        """The characters that players have changed into since the match ended, by player."""
        self._unsaved = True
        self.seat(self._first_sources())

    def seat(self, sources: Sequence[str]) -> None:
        """Set who is playing, given the name of each player's controller, 1P's first.

        The rules learn on their next tick of an ally who has joined or left.
        """
        self.sources = tuple(sources)
        setup = self.presenter.setup
        first, second = (dict(enumerate(setup.sources, start=1)) | self._seated).values()
        self.presenter.setup = evolve(setup, sources=(first, second))
        self.simulated |= any(map(self.controllers.is_simulated, sources))
        self._sources = [self._source_of(*each) for each in self._seated.items()]

    @property
    def names(self) -> tuple[str, ...]:
        """The names for which "1P" and "2P" stand in what this computer's controllers say."""
        return self.presenter.setup.names

    @property
    def drop_in(self) -> bool:
        """Whether a second player may join and leave during this match."""
        return self.mode.drop_in

    @property
    def has_room(self) -> bool:
        """Whether a second player could join the match now."""
        return self.drop_in and len(self.sources) < len(PLAYERS)

    @property
    def rematch_setup(self) -> Setup:
        """The setup with which the same players would play again."""
        setup = self.presenter.setup
        first, second = (self.new_looks.get(p, setup.characters[p - 1]) for p in PLAYERS)
        return evolve(setup, characters=(first, second))

    @property
    def counts_for_records(self) -> bool:
        """Whether the match may set records.

        A score made under rules other than the defaults, or by a simulated controller, would mean
        nothing.
        """
        match = self.match
        return match.first_config == self.mode.defaults and not (match.tuned or self.simulated)

    @property
    def line(self) -> Line | None:
        """The line that fits now: the window's, the presenter's, or one for a controller's cue."""
        is_fighting = self.presenter.phase is Phase.FIGHT
        cues = self.controllers.cue_words(self.sources) if is_fighting else ()
        return self.window_line() or self.presenter.line or line_for(*cues)

    def legends(self) -> dict[int, Legend]:
        """Return what the screen shows about each player's controls, by player."""
        return {p: self.controllers.legend(self._side(p), name) for p, name in self._seated.items()}

    def receptions(self) -> dict[int, Reception]:
        """Return how well each player's devices have got through, by player."""
        reception = self.controllers.reception
        return {p: reception(self._side(p), name) for p, name in self._seated.items()}

    def missing(self) -> list[Label]:
        """Keep the players' devices connected, and return a notice for each thing they lack."""
        self.controllers.use(self.sources)
        return [
            each for controller in self.controllers.with_devices for each in controller.missing()
        ]

    def by_keyboard(self) -> tuple[str, ...]:
        """Return the sources, with the keyboard in place of a camera that is out of order."""
        failed = [each.name for each in self.controllers.with_walk_up if each.out_of_order]
        return tuple(DEFAULT_SOURCE if name in failed else name for name in self.sources)

    def setup_label(self) -> Label | None:
        """Return the label of the first controller in use that has a set-up page, or None."""
        in_use = (self.controllers[name] for name in self.sources)
        return next((each.label for each in in_use if isinstance(each, WithSetup)), None)

    def discard_punches(self) -> None:
        """Drop the punches that the controllers hold and the match has not yet read."""
        for controller in self.controllers:
            controller.discard()

    def tick(self) -> None:
        """Play one tick. The players feel its hits and blocks, and their gloves follow them."""
        if self.presenter.phase is not Phase.FIGHT:
            self.discard_punches()
        for event in self._play():
            for touch in self.mode.touches(event):
                felt = evolve(touch, player=self._side(touch.player))
                for controller in self.controllers.with_devices:
                    if felt.player in players_on(controller, self.sources):
                        controller.rumble(felt)
        for player, name in self._seated.items():
            seer = self.controllers[name]
            fists = seer.fist_movements(self._side(player)) if isinstance(seer, WithFists) else {}
            self.presenter.follow_fists(player, fists)

    def draw(self, pen: Pen, legends: bool = False) -> None:
        """Draw the HUD and, until the match ends, the overlays and, with `legends`, the keys."""
        self.presenter.draw(pen)
        if not self.match.over:
            if legends:
                self.presenter.draw_legends(pen, self.legends())
            for overlay in self.overlays:
                overlay(pen)

    def draw_cues(self, pen: Pen, fighting: bool = False) -> None:
        """Draw what this computer's controllers must show their players."""
        with pen.naming(*self.names):
            self.controllers.draw_cues(pen, self.sources, fighting)

    def replay(self) -> Replay:
        """Return a replay of the match so far, in which simulated controllers are marked so."""
        setup = self.presenter.setup
        first, second = (
            Seat(Occupant.SIMULATED, name) if self.controllers.is_simulated(name) else Seat.of(name)
            for name in setup.sources
        )
        return self.match.replay(evolve(setup, sources=(first.source, second.source)))

    def save_once(self, warn: Callable[[str], None]) -> None:
        """Save the replay and traces, and call the `on_finish` or `on_quit` listeners.

        Call this as soon as the match is decided, or else when it is left. Later calls do nothing.
        """
        if not self._unsaved:
            return
        self._unsaved, path = False, None
        try:
            path = save_replay(self.replay()) if self.match.ticks else None
        except UserError as error:
            warn(str(error))
        for controller in self.controllers.with_recording:
            controller.end_recording(path, self.first_player)
        quit_listeners = self.on_quit if self.match.ticks else []
        for listener in self.on_finish if self.match.over else quit_listeners:
            listener(path.name if path else "")

    @property
    def _seated(self) -> dict[int, str]:
        """The names of the controllers at this computer, by player."""
        return dict(enumerate(self.sources, start=self.first_player))

    def _side(self, player: int) -> int:
        """Return the number by which this computer's controllers and settings know a player."""
        return player - self.first_player + 1

    def _first_sources(self) -> Sequence[str]:
        return self.presenter.setup.sources[: len(self.match.players)]

    def _source_of(self, player: int, name: str) -> Source:
        return self.controllers[name].source(player, self.mode, self.presenter.match)

    def _play(self) -> Sequence[object]:
        return play_tick(self.presenter, self._commands)

    def _commands(self) -> Iterator[Command]:
        if len(self.sources) != len(self.match.players):
            yield Ally.JOIN if len(self.sources) == len(PLAYERS) else Ally.LEAVE
        for source in self._sources:
            yield from source()
