"""A drill for one or two pupils side by side, and its replay."""

from collections.abc import Sequence

from attrs import astuple, define, evolve, frozen

from rules.core.config import config_table
from rules.core.inputs import PLAYERS, Hand, Input
from rules.core.match import (
    NO_DELAYS,
    RECORD_FIELDS,
    Delays,
    Match,
    Replay,
    read_delays,
    read_record,
)
from rules.core.reading import Value
from rules.core.script import read_script
from rules.training.config import LEVELS, TrainingConfig
from rules.training.drills import Drill
from rules.training.lane import Lane, Progress, TrainingEvent

TRAINING, VERSION = "training", 1


@frozen
class Session:
    """All that a training match starts from."""

    drill: Drill
    levels: tuple[int, ...]
    """Each pupil's starting level. Its length is the number of pupils."""
    config: TrainingConfig
    seed: int


@frozen
class TrainingResult:
    ticks: int
    finished: bool
    players: tuple[Progress, ...]


@define
class Gym:
    """The fight state of a training match: its config, and a lane for each pupil."""

    config: TrainingConfig
    lanes: dict[int, Lane]

    def tune(self, config: TrainingConfig) -> None:
        self.config = config

    def is_raised(self, player: int, hand: Hand) -> bool:
        return player in self.lanes and self.lanes[player].sparring.is_raised(player, hand)


class TrainingMatch(Match):
    def __init__(self, session: Session, delays: Delays = NO_DELAYS) -> None:
        super().__init__(session.config, session.seed, delays)
        self.session, self.drill = session, session.drill
        self.lanes = {
            player: Lane(session.drill, player, level, delays[player - 1], session.seed)
            for player, level in enumerate(session.levels, start=1)
        }
        self._gym = Gym(session.config, self.lanes)

    @property
    def fight(self) -> Gym:
        return self._gym

    @property
    def ticks(self) -> int:
        return self.lanes[1].sparring.ticks

    @property
    def ticks_left(self) -> int:
        return max(0, self.drill.ticks(self.fight.config) - self.ticks)

    @property
    def over(self) -> bool:
        return not self.ticks_left or all(lane.finished for lane in self.lanes.values())

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(self.lanes)

    def result(self) -> TrainingResult:
        players = tuple(evolve(lane.progress) for lane in self.lanes.values())
        return TrainingResult(self.ticks, self.over, players)

    def _play(self, commands: Sequence[Input]) -> list[TrainingEvent]:
        events = []
        for player, lane in self.lanes.items():
            own = [each for each in commands if each.player == player]
            events += lane.step(own, self.fight.config)
        return events

    def _digest(self) -> str:
        return str([astuple(lane.progress) for lane in self.lanes.values()])

    def _blank_replay(self) -> "TrainingReplay":
        return TrainingReplay(self.session)


@frozen
class TrainingReplay(Replay[TrainingMatch]):
    session: Session

    @property
    def mode(self) -> str:
        return TRAINING

    @property
    def opponents(self) -> tuple[str, ...]:
        return (self.session.drill,)

    def _new_match(self) -> TrainingMatch:
        return TrainingMatch(self.session, self.delays)

    def _start_table(self) -> dict[str, object]:
        session = self.session
        return {
            "drill": session.drill,
            "levels": session.levels,
            "delays": self.delays,
            "config": config_table(session.config),
        }


def read_training_replay(table: Value) -> TrainingReplay:
    table.check_version(VERSION)
    fields = table.fields([*RECORD_FIELDS, "drill", "levels", "delays", "script"])
    levels = tuple(each.whole(LEVELS[0], LEVELS[-1]) for each in fields["levels"].items())
    if len(levels) not in PLAYERS:
        raise fields["levels"].fault("must list one level for each player")
    config = TrainingConfig().updated(fields["config"])
    script = fields["script"].fields(["inputs"], optional=["ticks", "tunings"])
    return TrainingReplay(
        Session(fields["drill"].choice(Drill), levels, config, fields["seed"].whole()),
        script=read_script(script, config),
        delays=read_delays(fields["delays"]),
        **read_record(fields, _read_result),
    )


def _read_result(table: Value) -> TrainingResult:
    fields = table.fields(TrainingResult.__match_args__)
    players = (each.fields(Progress.__match_args__) for each in fields["players"].items())
    return TrainingResult(
        fields["ticks"].whole(least=0),
        fields["finished"].flag(),
        tuple(Progress(**{name: n.whole(least=0) for name, n in each.items()}) for each in players),
    )
