"""A match as it is seen and heard. The window, the replay viewer and `render` all use this."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import ClassVar, Generic, Protocol

from game.animation.contract import FIGHTING_CLIPS
from game.animation.following import GloveFollower
from game.audio.catalogue import Music, Piece, SoundName
from game.audio.lines import Line
from game.audio.sound import Sound
from game.match.type_variables import EventT, MatchT
from game.render.renderer import Renderer
from game.storage.scratch import lock_library
from rules.core.effort import Effort
from rules.core.inputs import PLAYERS, Action, Command, Hand
from rules.core.match import Replay
from rules.core.setup import Setup
from ui.hud.bars import FACES
from ui.hud.cards import KO_FREEZE_TICKS
from ui.hud.legend import LIT_TICKS, Legend
from ui.pages.viewer import TimelineMark
from ui.toolkit.pen import Pen

RESULTS_TICKS = 150
"""The ticks for which a replay goes on showing its results."""


class Phase(Enum):
    """The stages in which a match is shown, in order.

    A mode goes through the fight, the results, and those others to which it gives a length.
    """

    TRANSITION = auto()
    ENTRANCE = auto()
    READY = auto()
    GO = auto()
    FIGHT = auto()
    DEATH = auto()
    VERDICT = auto()
    RESULTS = auto()


OPENING = Phase.ENTRANCE, Phase.READY, Phase.GO
IN_THE_RING = Phase.READY, Phase.GO, Phase.FIGHT


class Camera(Enum):
    """The points of view from which a match can be shown."""

    MATCH = auto()
    """The match as its players see it. Only this view shows the opening."""
    HALVES = auto()
    """Each half is one player's eye, with 1P's on the left."""
    SWAPPED = auto()
    """Like `HALVES`, but with 2P's eye on the left."""
    LESSON = auto()
    """1P is seen from outside on the left, and through their own eye on the right."""
    RINGSIDE = auto()


class AnySwing(Protocol):
    """A punch under any mode's rules."""

    @property
    def kind(self) -> Action: ...

    @property
    def age(self) -> int: ...


def usual_viewer(setup: Setup, camera: Camera) -> int | None:
    """Return the player who has this screen to themselves, or None if it is to be split."""
    here = [player for player, seat in setup.seats.items() if seat.uses_this_screen]
    return here[0] if len(here) == 1 and camera is Camera.MATCH else None


class Presenter(ABC, Generic[MatchT, EventT]):
    """Shows and sounds a match by following its events. It never steps the match itself.

    Its only clock is its count of ticks. It keeps all of its state to itself, so that a deep copy
    is a snapshot.
    """

    lengths: ClassVar[Mapping[Phase, int]]
    """The length in ticks of each phase that the mode has, besides the fight and the results."""
    sounds: ClassVar[Sequence[SoundName]] = ()
    """The sounds that any of the mode's matches may play, which are loaded beforehand."""

    def __init__(
        self,
        renderer: Renderer,
        sound: Sound,
        match: MatchT,
        setup: Setup,
        camera: Camera = Camera.MATCH,
        physical: Collection[str] = (),
        viewer: int | None = None,
    ) -> None:
        """`physical` names the controllers with which people burn calories.

        In a mode that splits the screen, a `viewer` has all of it for their own eyes.
        """
        self.viewer = viewer
        self.renderer, self.sound, self.camera = renderer, sound, camera
        self.match, self.setup = match, setup
        self.portraits = renderer.portraits(setup.characters)
        self.age = self.phase_age = 0
        self.efforts = {player: Effort() for player in PLAYERS}
        self.followers = {player: GloveFollower() for player in PLAYERS}
        """What moves each player's gloves in their own view. In a replay they stay still."""
        self._physical = physical
        self._prepare()
        if camera is Camera.MATCH:
            # Now, and not in the thick of the fight.
            list(self.preloads(renderer, sound, setup))
        self._begin(self._phase_after(Phase.TRANSITION) if camera is Camera.MATCH else Phase.FIGHT)

    @classmethod
    def preloads(cls, renderer: Renderer, sound: Sound, setup: Setup) -> Iterator[object]:
        """Load the portraits, clips and sounds that a match needs, a little at each iteration."""
        for player, face in itertools.product(PLAYERS, FACES):
            yield renderer.portraits(setup.characters)(player, face)
        for clip in FIGHTING_CLIPS:
            renderer.library.prepare(clip)
            yield clip
        for name in cls.sounds:
            sound.load([name])
            yield name
        yield lock_library()

    @classmethod
    def tick_range(cls, replay: Replay[MatchT]) -> range:
        """Return every tick of the replay that can be shown, which takes playing it through.

        The opening's ticks are negative, and the ending's count on past the match's last.
        """
        match, opening = replay.play(), sum(cls.lengths.get(phase, 0) for phase in OPENING)
        ending = cls.ending_ticks(match) + RESULTS_TICKS if match.over else 0
        return range(-1 - opening, match.ticks + ending)

    @classmethod
    def ending_ticks(cls, match: MatchT) -> int:
        """Return how many ticks are shown between the end of the fight and the results."""
        return cls.lengths.get(Phase.VERDICT, 0)

    @staticmethod
    def timeline_mark(tick: int, event: EventT) -> TimelineMark | None:
        """Return the mark for this event on the replay viewer's timeline, if it has one."""
        return None

    @property
    def speed(self) -> Fraction:
        """The rate of ticks as a multiple of 60 a second. Only the fight is ever slowed."""
        return self.setup.speed if self.phase is Phase.FIGHT else Fraction(1)

    @property
    def music(self) -> Piece | None:
        """The music to play now, or None for silence."""
        return None if self.match.over else Music.MATCH

    @property
    def music_seconds(self) -> float:
        """The seconds that the match is into its music, if it keeps time with the music."""
        return 0

    @property
    def line(self) -> Line | None:
        """The spoken line that fits this moment, if any."""
        return None

    def advance(self, events: Sequence[EventT]) -> None:
        """Move the presentation on by one tick, given the events that the rules reported in it.

        `events` is empty for a tick in which the rules did not run.
        """
        self.age += 1
        self.phase_age += 1
        if self.phase is Phase.FIGHT:
            for player in self.match.players:
                physical = self.setup.sources[player - 1] in self._physical
                self.efforts[player].count(player, events, self._is_active(player), physical)
            self._follow(events)
            if self.match.over or self.match.in_break:
                self._begin(self._phase_after(Phase.FIGHT))
        else:
            self._rest()
            if self.phase_age == self.lengths.get(self.phase):
                self._begin(self._phase_after(self.phase))

    def follow_fists(self, player: int, fists: Mapping[Hand, complex]) -> None:
        """Move a live player's idle gloves after their real fists, by one tick."""
        idle = {hand: moved for hand, moved in fists.items() if not self._swing(player, hand)}
        self.followers[player].follow(idle)

    @property
    def skippable(self) -> bool:
        """Whether a final knockout is being shown again, and may be skipped now."""
        return self.phase is Phase.DEATH and self.match.over and self.phase_age > KO_FREEZE_TICKS

    def skip(self) -> None:
        """Skip past a knockout that is being shown again. At any other time, do nothing."""
        if self.skippable:
            self._begin(self._phase_after(self.phase))

    @abstractmethod
    def show(self) -> None:
        """Set up the 3D picture for the next frame."""

    @abstractmethod
    def draw(self, pen: Pen) -> None:
        """Draw everything that lies over the 3D picture: the HUD, a card or the results."""

    def draw_half(self, pen: Pen, player: int, half: int) -> None:
        """Draw one player's HUD alone, in the left `half` of the screen (1) or the right (2)."""

    def draw_legends(self, pen: Pen, legends: Mapping[int, Legend]) -> None:
        """Draw each player's keys. They are not in the HUD, since a replay does not know them."""

    def in_use(self, player: int, hand: Hand, action: Action) -> bool:
        """Return whether the player is making that move just now, so that its key can be lit."""
        if action is Action.RAISE:
            return bool(self.match.fight.is_raised(player, hand))
        swing = self._swing(player, hand)
        return swing is not None and swing.kind is action and swing.age < LIT_TICKS

    def kilocalories(self, player: int) -> float | None:
        """Return the player's estimated kilocalories so far, or None unless they play by moving."""
        return self.efforts[player].kilocalories(float(self.setup.speed))

    def active_seconds(self, player: int) -> int | None:
        """Return the player's active time so far, or None unless they play by moving."""
        return self.efforts[player].active_seconds(float(self.setup.speed))

    def _prepare(self) -> None:
        """Make the view's state and the HUD, and load the sounds."""

    def _follow(self, events: Sequence[EventT]) -> None:
        """Update the view and play the sounds for one tick of the fight."""

    def _rest(self) -> None:
        """Update the view for one tick of any phase but the fight."""

    def _swing(self, player: int, hand: Hand) -> AnySwing | None:
        """Return that hand's latest punch, if it is still being thrown."""
        return None

    def _begin(self, phase: Phase) -> None:
        self.phase, self.phase_age = phase, 0

    def _phase_after(self, phase: Phase) -> Phase:
        later = list(Phase)[phase.value :]
        return next(each for each in later if each in (*self.lengths, Phase.FIGHT, Phase.RESULTS))

    def _is_active(self, player: int) -> bool:
        fight = self.match.fight
        return any(self._swing(player, hand) or fight.is_raised(player, hand) for hand in Hand)


def play_tick(
    presenter: Presenter[MatchT, EventT], commands: Callable[[], Iterable[Command]]
) -> Sequence[EventT]:
    """Step the match if it is due a tick, present that tick, and return the rules' events.

    `commands` is called only during the fight.
    """
    match, fighting = presenter.match, presenter.phase is Phase.FIGHT
    events = match.step(commands() if fighting else ()) if fighting or match.in_break else ()
    presenter.advance(events)
    return events


def play_scripted_tick(presenter: Presenter, replay: Replay) -> None:
    """Play and present one tick, with the commands that the replay holds for it."""
    play_tick(presenter, lambda: replay.script.at(presenter.match.ticks))
