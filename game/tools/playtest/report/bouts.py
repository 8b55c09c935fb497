"""Everything that is known of each of a day's bouts: from the log, its replay and its notes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define, evolve, frozen

from game.match.replay_files import ReplayLoader
from game.modes.registry import all_modes
from game.platform.errors import UserError
from game.round_log.files import find_replay
from game.round_log.round import Round
from game.tools.charts import picture
from game.tools.playtest.notes.files import Note
from game.tools.playtest.report.history import match_charts
from game.tools.playtest.trials.files import FOLDER, Trial, read_trial
from rules.core.inputs import Hand
from rules.core.match import Match, Replay


@frozen
class Faced:
    """A punch that came at `player` from one side, and how they guarded against it."""

    player: int
    right: bool | None
    """Whether the one hand that was up was on that side. None with no hand up, or both."""


@define
class Bout:
    """One match in a day's report, whether it was finished or left."""

    round: Round
    finished: bool = True
    number: int = 0
    """The bout's place in the day, from 1."""
    trial: Trial = Factory(Trial)
    notes: list[Note] = Factory(list)
    problem: str = ""
    """Why the replay could not be used, if it could not. The fields below are then empty."""
    faced: list[Faced] = Factory(list)
    cells: dict[int, dict[str, object]] = Factory(dict)
    standing: dict[str, float] = Factory(dict)
    """Each fighter's health at the end, in percent, by name."""
    opponents: Sequence[str] = ()
    charts: list[str] = Factory(list)

    @property
    def names(self) -> list[str]:
        """A name to show for each player: their own, or else "1P guest" or the bot's."""
        players = enumerate(self.round.players, start=1)
        return [it.name or (f"{p}P guest" if it.seat.is_person else it.source) for p, it in players]

    @property
    def people(self) -> list[int]:
        """The numbers of the players who are people and not bots."""
        return [p for p, each in enumerate(self.round.players, start=1) if each.seat.is_person]

    @property
    def kind(self) -> str:
        """The line-up, with any named set of rules. Figures of different kinds do not compare."""
        rules = self.round.rule_set
        return f"{self.line_up} ({rules} rules)" if rules else self.line_up

    @property
    def line_up(self) -> str:
        """The mode's name, with whether a bot played."""
        against_bot = len(self.people) < len(self.round.players)
        return self.round.format.name + (" with a bot" if against_bot else "")

    @property
    def tuning(self) -> str:
        """The name for the bout's rules: its preset or set, or else its changes, or "default"."""
        named = self.round.rule_set and f"{self.round.rule_set} rules"
        return self.trial.preset or named or self.round.changes or "default"


@frozen
class Job:
    """All that `study` needs to work out one bout in a worker process."""

    log: Path
    source: Round | Path
    """The match to study: a row of the log, or the path of a replay that is in no log."""
    notes: Sequence[tuple[int | None, Note]]
    """The saved notes, each with its match's seed if known, which spares most of the comparing."""


def unlogged_replays(log: Path, day: str, logged: Collection[str]) -> Iterator[Path]:
    """Yield that day's replays, beside the log's folder, whose file names are not in `logged`."""
    replays = (log.parent.parent / "replays").glob(f"{day}_*.json")
    return (path for path in sorted(replays) if path.name not in logged)


def study(job: Job) -> Bout | None:
    """Play a match's replay again, and gather its charts, guesses, notes and ratings as a bout.

    Return None for an unlogged replay, unless it is of a match that was left before its end.
    """
    loader = ReplayLoader(all_modes())
    if isinstance(job.source, Path):
        with suppress(UserError):
            replay = loader.read(job.source)
            if replay.result and not (match := replay.play()).over:
                round_ = Round.of(match, replay.setup, job.source.name)
                bout = Bout(evolve(round_, key=job.source.stem), finished=False)
                return _with_replay(bout, replay, job.source, job)
        return None
    try:
        path = find_replay(job.source, job.log)
        return _with_replay(Bout(job.source), loader.read(path), path, job)
    except UserError as error:
        return Bout(job.source, problem=str(error))


def _with_replay(bout: Bout, replay: Replay, path: Path, job: Job) -> Bout:
    log, match = all_modes()[replay.mode].log, replay.start()
    frames = {0: log.gauges(match)}
    for events in replay.strides(match):
        frames[match.ticks] = log.gauges(match)
        for player, hand in log.attacks(match, events):
            bout.faced.append(Faced(player, _picked(match, player, hand)))
    if replay.drift(match) or match.ticks != bout.round.ticks:
        raise UserError(f"{path}: does not play out as round {bout.round.key} was logged")
    notes = (note for seed, note in job.notes if seed in (None, match.seed))
    bout.notes = [note for note in notes if note.tick < match.ticks and note.is_about(replay)]
    bout.cells = {player: log.played_cells(match, player) for player in match.participants}
    bout.opponents = replay.opponents
    charts = match_charts(frames, bout.names, [note.tick for note in bout.notes])
    bout.charts = [picture([chart]) for chart in charts]
    for chart in (each for each in charts if each.title.startswith("Health")):
        bout.standing = {line.name: line.points[-1][1] for line in chart.lines}
    if (trial := path.parent.parent / FOLDER / path.name).exists():
        bout.trial = read_trial(trial)
    return bout


def _picked(match: Match, player: int, needed: Hand) -> bool | None:
    raised = [hand for hand in Hand if match.fight.is_raised(player, hand)]
    return raised[0] is needed if len(raised) == 1 else None
