"""A boss run kept with its own bosses and numbers, so that it needs no other file."""

from collections.abc import Callable

from attrs import Factory, asdict, frozen

from rules.reading import Value
from rules.replay import FORMAT, MODE, Setup, first_drift, lay_out, read_setup, setup_table
from rules.solo.boss import Boss
from rules.solo.boss_format import attacks_table, boss_table, read_attacks, read_boss
from rules.solo.config import read_solo_config
from rules.solo.result import SoloResult, read_solo_result
from rules.solo.roster import GAUNTLET_STAGES, Roster
from rules.solo.run import Course, Mode, Run
from rules.solo.script import SoloScript, read_solo_script, solo_script_table

VERSION = 1
FIELDS = "format version mode seed setup config bosses attacks result checkpoints script"


@frozen
class SoloReplay:
    course: Course
    script: SoloScript = Factory(SoloScript)
    setup: Setup = Factory(Setup)
    result: SoloResult | None = None
    """None for a plain script, which promises nothing."""
    checkpoints: tuple[int, ...] = ()

    @classmethod
    def of(cls, run: Run, setup: Setup) -> "SoloReplay":
        """The run so far, finished or not."""
        script = SoloScript(dict(run.log), run.ticks)
        return cls(run.course, script, setup, SoloResult.of(run), tuple(run.checkpoints))

    def play(self) -> Run:
        run = Run(self.course)
        while not self.script.is_over(run):
            run.step(self.script.due(run))
        return run

    def drift(self, played: Run) -> range | None:
        """The ticks in which `played` first parts from the record, or None if it never does."""
        if self.result is None:
            return None
        ends_alike = SoloResult.of(played) == self.result
        end = min(self.result.ticks, played.ticks)
        return first_drift(self.checkpoints, played.checkpoints, ends_alike, end)


def is_solo(table: Value) -> bool:
    """Whether this script or replay is of a boss mode."""
    mode = table.get("mode")
    return mode is not None and mode.choice([MODE, *Mode]) != MODE


def read_solo_replay(table: Value, roster: Callable[[], Roster]) -> SoloReplay:
    """Read a replay, or else a script to be played against the roster's bosses."""
    table.check_version(VERSION)
    if not table.get("format"):
        return _read_script(table, roster())
    fields = table.fields(required=FIELDS.split())
    fields["format"].choice([FORMAT])
    mode = fields["mode"].choice(Mode)
    bosses = _read_bosses(fields["bosses"], fields["attacks"], mode)
    return SoloReplay(
        Course(mode, bosses, read_solo_config(fields["config"]), fields["seed"].whole()),
        read_solo_script(fields["script"].fields(required=["ticks", "inputs"])),
        read_setup(fields["setup"]),
        None if fields["result"].content is None else read_solo_result(fields["result"]),
        tuple(item.whole() for item in fields["checkpoints"].items()),
    )


def format_solo_replay(replay: SoloReplay) -> str:
    course = replay.course
    table = {
        "format": FORMAT,
        "version": VERSION,
        "mode": course.mode,
        "seed": course.seed,
        "setup": setup_table(replay.setup),
        "config": asdict(course.config),
        "bosses": [{"key": boss.key, "boss": boss_table(boss)} for boss in course.bosses],
        "attacks": attacks_table(course.bosses),
        "result": asdict(replay.result) if replay.result else None,
        "checkpoints": replay.checkpoints,
        "script": solo_script_table(replay.script),
    }
    return lay_out(table) + "\n"


def _read_script(table: Value, roster: Roster) -> SoloReplay:
    fields = table.fields(["mode", "inputs"], optional=["boss", "seed", "ticks", "version"])
    mode, boss = fields["mode"].choice(Mode), fields.get("boss")
    if boss and mode is Mode.GAUNTLET:
        raise boss.fault("a gauntlet draws its own bosses from the seed")
    seed = fields["seed"].whole() if "seed" in fields else 0
    course = roster.course(mode, seed, boss.choice(roster.bosses) if boss else None)
    return SoloReplay(course, read_solo_script(fields))


def _read_bosses(bosses: Value, attacks: Value, mode: Mode) -> tuple[Boss, ...]:
    entries = [item.fields(required=["key", "boss"]) for item in bosses.items()]
    wanted = GAUNTLET_STAGES if mode is Mode.GAUNTLET else 1
    if len(entries) != wanted:
        raise bosses.fault(f"must list {wanted} for this mode, not {len(entries)}")
    if not (known := read_attacks(attacks)):
        raise attacks.fault("must not be empty")
    return tuple(read_boss(entry["key"].text(), entry["boss"], known) for entry in entries)
