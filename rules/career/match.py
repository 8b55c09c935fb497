"""A versus match against a rival, and its replay."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from attrs import Factory, asdict, evolve, field, frozen

from rules.career import CHALLENGER, RIVAL, RIVAL_MODE
from rules.career.bot import RivalBot
from rules.career.habit import GESTURES, Gesture, Move
from rules.career.rival import Identity, Rival, Words
from rules.career.rival_format import LONGEST_STEP, read_identity
from rules.core.handicap import NO_HANDICAPS, Handicaps
from rules.core.inputs import PLAYERS, Command, Hand
from rules.core.match import NO_DELAYS, Delays
from rules.core.reading import Value
from rules.core.setup import LONGEST_LABEL
from rules.versus.config import VersusConfig
from rules.versus.events import VersusEvent
from rules.versus.match import VersusMatch, VersusReplay, read_versus_replay
from rules.versus.strengths import STRENGTHS


class RivalMatch(VersusMatch):
    """A versus match whose second side is a rival. It is given both sides' inputs."""

    def __init__(
        self,
        identity: Identity,
        config: VersusConfig,
        seed: int = 0,
        delays: Delays = NO_DELAYS,
        handicaps: Handicaps = NO_HANDICAPS,
    ) -> None:
        super().__init__(config, seed, delays, handicaps)
        self.identity = identity
        self.gestures: dict[int, Gesture] = {}
        """The rival's gestures, by the tick on which each begins."""

    @property
    def players(self) -> tuple[int, ...]:
        return (CHALLENGER,)

    @property
    def participants(self) -> tuple[int, ...]:
        return PLAYERS

    def _blank_replay(self) -> "RivalReplay":
        made = {tick: each for tick, each in self.gestures.items() if tick < self.ticks}
        return RivalReplay(self.first_config, self.seed, identity=self.identity, gestures=made)


class LiveRivalMatch(RivalMatch):
    """A match that plays the rival itself, and is given only the challenger's inputs."""

    def __init__(
        self,
        rival: Rival,
        config: VersusConfig,
        seed: int = 0,
        delays: Delays = NO_DELAYS,
        handicaps: Handicaps = NO_HANDICAPS,
    ) -> None:
        super().__init__(rival.identity, config, seed, delays, handicaps)
        self._bot = RivalBot(STRENGTHS[rival.level], rival.habit, RIVAL, seed)

    def step(self, commands: Iterable[Command] = ()) -> Sequence[VersusEvent]:
        """Play one tick with the challenger's commands and the rival's, and return its events."""
        commands = list(commands)
        if self.ticks >= self._bot.wakes:
            inputs, gesture = self._bot.act(self.fight)
            commands += inputs
            if gesture:
                self.gestures[self.ticks] = gesture
        events = super().step(commands)
        self._bot.watch(self.fight, events)
        return events

    def skip(self, most: int) -> None:
        super().skip(min(most, self._bot.wakes - self.ticks))


@frozen
class RivalReplay(VersusReplay):
    """A replay that holds the rival's inputs and gestures, and so outlives any change of habit."""

    identity: Identity = field(kw_only=True)
    gestures: Mapping[int, Gesture] = field(default=Factory(dict), kw_only=True)

    @property
    def mode(self) -> str:
        return RIVAL_MODE

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.identity.key,)

    def renamed(self, rename: Callable[[str], str]) -> Self:
        name, about = (
            Words(rename(each.en), rename(each.zh))
            for each in (self.identity.name, self.identity.about)
        )
        identity = Identity(self.identity.key, name, about)
        return evolve(super().renamed(rename), identity=identity)

    def without_gestures(self) -> Self:
        return evolve(self, gestures={})

    def _new_match(self) -> RivalMatch:
        match = RivalMatch(self.identity, self.config, self.seed, self.delays, self.handicaps)
        match.gestures = dict(self.gestures)
        return match

    def _start_table(self) -> dict[str, object]:
        gestures = [
            {"tick": tick} | asdict(each, filter=lambda _, value: value is not None)
            for tick, each in self.gestures.items()
        ]
        return super()._start_table() | {"rival": asdict(self.identity), "gestures": gestures}


def read_rival_replay(table: Value) -> RivalReplay:
    """Read a replay of a match against a rival. The mode has no plain scripts."""
    own = "rival", "gestures"
    if not table.get("format"):
        raise table.fault(f'a script cannot have the mode "{RIVAL_MODE}"')
    versus = read_versus_replay(table.without(own), VersusConfig())
    fields = table.fields(required=own, optional=table.entries())
    rival = fields["rival"].fields(required=Identity.__match_args__)
    return RivalReplay(
        **asdict(versus, recurse=False),
        identity=read_identity(rival["key"].keyword(LONGEST_LABEL), rival),
        gestures=dict(map(_read_gesture, fields["gestures"].items())),
    )


def _read_gesture(table: Value) -> tuple[int, Gesture]:
    fields = table.fields(required=["tick", "move", "ticks"], optional=["hand"])
    move = fields["move"].choice(GESTURES)
    if ("hand" in fields) != (move is Move.POINT):
        raise table.fault('"point" needs a "hand", and no other gesture has one')
    hand = fields["hand"].choice(Hand) if "hand" in fields else None
    return fields["tick"].whole(least=0), Gesture(
        move, fields["ticks"].whole(1, LONGEST_STEP), hand
    )
