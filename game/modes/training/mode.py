"""Training, as the rest of the game uses its rules."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.match.fields import FieldGroups
from game.match.log_format import Figures, Gauge, LogFormat
from game.match.mode import Mode, Plan
from game.match.touches import Contact, Touch
from game.modes.training.field_names import FIELD_GROUPS
from rules.core.inputs import PLAYERS, Hand
from rules.core.reading import Value
from rules.training.bots import PupilBot
from rules.training.config import LEVELS, TrainingConfig
from rules.training.drills import Drill
from rules.training.lane import Judged, Progress, TrainingEvent
from rules.training.match import (
    TRAINING,
    Session,
    TrainingMatch,
    TrainingReplay,
    read_training_replay,
)
from rules.versus.events import Blocked, Landed
from rules.versus.strengths import STRENGTHS
from ui.phrases import Phrase
from ui.phrases import training as words


class TrainingLog(LogFormat[TrainingMatch]):
    """What the round log keeps of a drill, and what its report says of that."""

    name, stem, prefix = "Training", "training", "[Training][RoundEnd]"
    columns: ClassVar = {
        "drill": list(Drill),
        **{f"p{player}_{name}": int for player in PLAYERS for name in Progress.__match_args__},
    }

    def figures(self, match: TrainingMatch) -> dict[str, object]:
        """Return the log's cells for a finished drill: its name and each player's progress."""
        progress = {player: lane.progress for player, lane in match.lanes.items()}
        return {"drill": match.drill} | {
            f"p{player}_{name}": getattr(progress.get(player, Progress()), name)
            for player in PLAYERS
            for name in Progress.__match_args__
        }

    def outcome(self, figures: Figures, names: Sequence[str]) -> tuple[str, str]:
        """Return the report's words for who did which drill, and for how it ended."""
        return f"{' and '.join(names)} did {figures['drill']}", "finished"

    def player_cells(self, figures: Figures, player: int) -> dict[str, object]:
        """Return one player's figures for the report, by heading."""
        headings = {"done": "Right", "missed": "Missed", "best_level": "Top speed"}
        return {heading: figures[f"p{player}_{name}"] for name, heading in headings.items()}

    def attacks(self, match: TrainingMatch, events: Sequence[object]) -> Iterator[tuple[int, Hand]]:
        """Yield the pupil and the hand that blocks, for each coach's punch that has just arrived.

        The mitts yield none, since they wait for the correct hand and so measure nothing.
        """
        for player, lane in match.lanes.items() if match.drill is not Drill.MITTS else ():
            for event in lane.happened:
                if isinstance(event, Landed | Blocked) and event.player != player:
                    yield player, event.guard

    def gauges(self, match: TrainingMatch) -> dict[str, dict[int | str, Gauge]]:
        """Return each pupil's level, in percent, for the report's chart, in a drill with levels."""
        lanes = match.lanes.items() if match.drill.has_levels else ()
        levels: dict[int | str, Gauge] = {p: Gauge(100 * it.level / LEVELS[-1]) for p, it in lanes}
        return {"The coach's speed": levels} if levels else {}


class TrainingMode(Mode[TrainingMatch, TrainingReplay, TrainingConfig, TrainingEvent]):
    keys = (TRAINING,)
    log = TrainingLog()
    defaults = TrainingConfig()

    def challenges(self, key: str) -> list[str]:
        """Return the names of the drills."""
        return list(Drill)

    def new_match(self, plan: Plan) -> TrainingMatch:
        drill = Drill(plan.challenge or Drill.MITTS)
        return TrainingMatch(Session(drill, plan.levels, self.config, plan.seed), plan.delays)

    def read_replay(self, table: Value, config: TrainingConfig) -> TrainingReplay:
        return read_training_replay(table)

    def bot(self, strength: str, player: int, seed: int) -> PupilBot:
        """Return a bot of the named strength that does drills as this player."""
        return PupilBot(STRENGTHS[strength], player, seed)

    def touches(self, event: TrainingEvent) -> Iterator[Touch]:
        """Yield the contact that a pupil's hand should feel, if the event is a move done right."""
        if isinstance(event, Judged) and event.success:
            yield Touch(event.player, (event.hand,), Contact.HIT)

    def field_groups(self) -> FieldGroups:
        """Return the config's fields in words, in groups for the tuning panel."""
        return FIELD_GROUPS

    def player_state(self, match: TrainingMatch, player: int) -> dict[Phrase, Phrase | str]:
        """Return a pupil's stars and speed as labelled text, for the monitors and for notes."""
        lane = match.lanes[player]
        return {words.STARS: str(lane.progress.done), words.SPEED: str(lane.level)}
