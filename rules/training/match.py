"""A drill for one or two pupils side by side, and its replay."""

from collections.abc import Sequence
from functools import partial

from attrs import Factory, astuple, define, evolve, frozen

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
from rules.training.drill_lane import DrillLane
from rules.training.drills import Drill
from rules.training.lane import Grade, Lane, Progress, TrainingEvent
from rules.training.workout import Workout, WorkoutProgress

TRAINING, VERSION = "training", 2


@frozen
class Session:
    """All that a training match starts from."""

    drill: Drill
    levels: tuple[int, ...]
    """Each pupil's starting level. Its length is the number of pupils."""
    config: TrainingConfig
    seed: int
    version: int = Factory(lambda self: VERSION if self.drill.minutes else 1, takes_self=True)
    """The version of the rules. Only workouts differ in version 2, so other drills stay at 1."""

    @property
    def has_routine(self) -> bool:
        """Whether this is a workout in which the pupil copies the coach's combinations."""
        return self.drill.minutes > 0 and self.version > 1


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
        lane: type[Workout | DrillLane] = Workout if session.has_routine else DrillLane
        self.lanes: dict[int, Lane] = {
            player: lane(session.drill, player, level, delays[player - 1], session.seed)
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

    @property
    def best_grade(self) -> Grade:
        """The grade of the pupil who has done best."""
        return max(lane.grade for lane in self.lanes.values())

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
            "version": session.version,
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
    drill, seed = fields["drill"].choice(Drill), fields["seed"].whole()
    session = Session(drill, levels, config, seed, fields["version"].whole(least=1))
    progress = WorkoutProgress if session.has_routine else Progress
    return TrainingReplay(
        session,
        script=read_script(script, config),
        delays=read_delays(fields["delays"]),
        **read_record(fields, partial(_read_result, progress)),
    )


def _read_result(progress: type[Progress], table: Value) -> TrainingResult:
    fields = table.fields(TrainingResult.__match_args__)
    players = (each.fields(progress.__match_args__) for each in fields["players"].items())
    return TrainingResult(
        fields["ticks"].whole(least=0),
        fields["finished"].flag(),
        tuple(progress(**{name: n.whole(least=0) for name, n in each.items()}) for each in players),
    )
