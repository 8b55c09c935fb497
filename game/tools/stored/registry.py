"""Every kind of file in the data folder.

`doctor`, crash reports, and renaming or deleting a player all go through this list, in its order.
A kind comes before the one that says whose its files are: ratings before replays, for example.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.controllers.bands.profiles import load_profiles
from game.controllers.camera.preferences import read_preferences
from game.controllers.registry import selectable_names
from game.controllers.wrists.bindings import read_bindings
from game.link import preferences as network
from game.modes.boss.roster_files import own_bosses
from game.modes.boss.scores import read_score
from game.platform.errors import UserError
from game.players.files import read_players
from game.players.kinds import StoredKind
from game.round_log.files import load_rounds
from game.shell.settings import read_settings, settings_path
from game.storage.kept import SET_ASIDE
from game.storage.owners import read_owners, record_for
from game.tools.playtest.masking.answer_files import read_answers
from game.tools.playtest.notes.files import read_note
from game.tools.playtest.retuning.files import read_retuned
from game.tools.playtest.trials.files import read_trial
from game.tools.stored import matches, playtests, sides
from game.tools.stored.anonymous import anonymous_toml
from game.tools.stored.names import names_by_side, names_in_json, names_in_log
from game.tools.stored.plans import edit_owners, edited, whole_file
from ui.phrases import stored as words


def _each(read: Callable[[Path], object]) -> Callable[[Sequence[Path]], Iterator[UserError]]:
    def check(paths: Sequence[Path]) -> Iterator[UserError]:
        for path in paths:
            try:
                read(path)
            except UserError as error:
                yield error

    return check


def _read_log(path: Path) -> None:
    """Read a log to check it, unless it is someone's own copy, which they may change in any way."""
    if path.match("log/*-????-??-??.csv"):
        load_rounds(path)


def _anonymous_boss(path: Path) -> bytes:
    if path not in own_bosses()[0]:
        raise UserError(f"{path}: is not in use")
    return anonymous_toml(path)


def _own_rivals() -> tuple[Collection[Path], list[UserError]]:
    # Late, so that the title comes up quickly.
    from game.modes.career.ladder_files import own_rivals

    return own_rivals()


def _anonymous_rival(path: Path) -> bytes:
    if path not in _own_rivals()[0]:
        raise UserError(f"{path}: is not in use")
    return anonymous_toml(path)


_PLAN_REPLAY = edited(names_by_side, matches.edit_replay)
_PLAN_LOG = edited(names_in_log, matches.edit_log)
_Calibrations = partial(StoredKind, owner_file=lambda _: settings_path())

DAMAGED_COPIES = StoredKind(
    "damaged_copies",
    [f"{folder}*{SET_ASIDE}*" for folder in ("", "scores/", "masking/*/")],
    plan=whole_file(names_in_json),
    label=words.DAMAGED_COPIES,
    owner_file=record_for,
)
WAITING_ROWS = StoredKind("waiting_rows", ["log/waiting/*.csv"], plan=_PLAN_LOG)

KINDS = (
    DAMAGED_COPIES,
    # `PlayerList.begin` changes this one, in the same write that lists the rest as still to do.
    StoredKind("players", ["players.json"], _each(read_players)),
    _Calibrations(
        "wrists", ["bands.json", "joycons.json"], _each(read_bindings), sides.forget_wrists
    ),
    _Calibrations("camera", ["camera.json"], _each(read_preferences), sides.forget_guard_height),
    StoredKind(
        "settings",
        ["settings.json"],
        _each(lambda path: read_settings(path, selectable_names())),
        edited(names_in_json, sides.edit_settings),
    ),
    StoredKind(
        "reports",
        ["reports/*.html"],
        plan=whole_file(playtests.names_in_report),
        label=words.REPORTS,
        owner_file=record_for,
    ),
    StoredKind(
        "videos",
        ["videos/*.mp4"],
        plan=playtests.plan_video,
        label=words.VIDEOS,
        owner_file=record_for,
    ),
    StoredKind(
        "crash_reports", ["crashes/*/journal.jsonl"], plan=playtests.plan_crash, label=words.CRASHES
    ),
    StoredKind("notes", ["notes/*/note.json"], _each(read_note), playtests.plan_note, words.NOTES),
    StoredKind("notes_replays", ["notes/*/replay.json"], plan=_PLAN_REPLAY),
    StoredKind(
        "answers",
        ["masking/*/*.json"],
        _each(read_answers),
        edited(names_in_json, playtests.edit_answers),
        words.ANSWERS,
    ),
    StoredKind(
        "ratings",
        ["trials/*.json"],
        _each(read_trial),
        matches.forget_ratings,
        words.RATINGS,
        matches.replay_of_trial,
    ),
    StoredKind(
        "motion",
        ["replays/*_[12]p_*.csv", "replays/*_[12]p_*.calibration"],
        plan=matches.forget_motion,
        label=words.MOTION,
        owner_file=matches.replay_of_motion,
    ),
    StoredKind(
        "scores",
        ["scores/*.json"],
        _each(read_score),
        edited(names_by_side, matches.edit_score),
        words.SCORES,
    ),
    WAITING_ROWS,
    StoredKind("logs", ["log/**/*.csv"], _each(_read_log), _PLAN_LOG, words.LOGS),
    StoredKind(
        "replays", ["replays/*.json"], _each(matches.read_replay), _PLAN_REPLAY, words.MATCHES
    ),
    StoredKind("owners", ["owners/*.json"], _each(read_owners), edited(names_by_side, edit_owners)),
    # These go with their folders, or hold nothing of a player.
    StoredKind("notes_pictures", ["notes/*/screenshot.png"]),
    StoredKind("crash_files", ["crashes/*/report.txt", "crashes/*/replay.json"]),
    StoredKind("crash_snapshots", ["crashes/*/stored"]),
    StoredKind("desyncs", ["desyncs/*.json"]),
    StoredKind("masking_pages", ["masking/*/*.html"]),
    StoredKind("balance", ["reports/*.svg", "reports/balance-*.txt"]),
    StoredKind("recordings", ["recordings/*.csv", "recordings/*.calibration", "stress/*.csv"]),
    StoredKind("network", ["network.json"], _each(network.read_preferences)),
    StoredKind("presets", ["tuned/*.toml"]),
    StoredKind("retuned", ["retuned.toml"], _each(read_retuned), anonymous=anonymous_toml),
    StoredKind("bosses", ["bosses/*"], lambda _: own_bosses()[1], anonymous=_anonymous_boss),
    StoredKind("rivals", ["rivals/*"], lambda _: _own_rivals()[1], anonymous=_anonymous_rival),
    StoredKind("profiles", ["profiles/*"], lambda _: load_profiles()[1]),
    # `doctor` checks these by loading them as the game does, since one file may need another.
    StoredKind("art", ["clips/*", "characters/*", "arenas/*", "sounds/*"]),
)
