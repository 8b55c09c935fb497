"""Every kind of file that the game reads: a sample, its size limit, and how the game opens it.

A sample is never changed or removed. A new version of a format gets a new one beside it.
"""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from attrs import frozen

from game.animation.checks.review import review
from game.animation.formats import files as models
from game.animation.retargeting import bone_names
from game.controllers.bands import profiles
from game.controllers.camera import preferences, videos
from game.controllers.registry import selectable_names
from game.controllers.wrists import bindings, calibration_files, recordings
from game.link import preferences as network
from game.match.mode import CONFIG_LIMIT
from game.match.replay_files import REPLAY_LIMIT
from game.modes.boss import roster_files as bosses
from game.modes.boss import scores
from game.modes.career.ladder_files import load_rival
from game.modes.versus.mode import VersusMode
from game.players import files as players
from game.render.custom_art import placement
from game.round_log import files as rounds
from game.shell import settings
from game.storage import owners, toml_files
from game.storage.files import load_text
from game.tools.clips.report import load_entries
from game.tools.crashes import folders as crashes
from game.tools.crashes.journal import parse_journal
from game.tools.playtest.masking import answer_files, answers
from game.tools.playtest.masking.quiz import QuizMaker
from game.tools.playtest.notes import files as notes
from game.tools.playtest.trials import files as trials
from rules.boss.definition_format import read_boss
from rules.core.reading import parse_toml
from tests.support.replays import load_replay

TESTS = Path(__file__).parents[1]


@frozen
class Format:
    sample: Path
    limit: int
    load: Callable[[Path], object]

    @property
    def is_text(self):
        return self.sample.suffix != ".glb"


def _boss(path):
    read = partial(read_boss, "mine", attacks=bosses.built_in_roster().attacks)
    return load_text(path, lambda text: read(parse_toml(text)), toml_files.SIZE_LIMIT)


def _rival(path):
    return load_rival("mine", path, ["male"])


def _poses(path):
    return [(t, joints.tolist()) for t, joints in videos.load_poses(path)]


def _clips(path):
    contract, entries = load_entries(path)
    review(contract, entries)
    return entries


@cache
def _maker():
    return QuizMaker(load_replay(FORMATS["replay"].sample))


FORMATS = {
    name: Format(TESTS / sample, limit, load)
    for name, sample, limit, load in (
        ("config", "samples/config_v1.toml", CONFIG_LIMIT, VersusMode().read_config),
        ("script", "support/model_counter.json", REPLAY_LIMIT, load_replay),
        ("replay", "rules/replay_v1.json", REPLAY_LIMIT, load_replay),
        ("boss replay", "rules/boss/duet_v1.json", REPLAY_LIMIT, load_replay),
        (
            "settings",
            "samples/settings_v1.json",
            settings.SIZE_LIMIT,
            partial(settings.read_settings, sources=selectable_names()),
        ),
        ("bands", "samples/bands_v1.json", bindings.SIZE_LIMIT, bindings.read_bindings),
        ("camera", "samples/camera_v2.json", preferences.SIZE_LIMIT, preferences.read_preferences),
        ("network", "samples/network_v1.json", network.SIZE_LIMIT, network.read_preferences),
        ("poses", "samples/poses_v1.csv", videos.POSES_LIMIT, _poses),
        ("profile", "sensors/radio/punchband_v2.toml", profiles.SIZE_LIMIT, profiles.load_profile),
        ("recording", "samples/recording_v1.csv", recordings.LIMIT, recordings.load_recording),
        (
            "calibration",
            "samples/calibration_v1.json",
            calibration_files.CALIBRATION_LIMIT,
            calibration_files.load_calibration,
        ),
        ("log", "samples/log_v1.csv", rounds.LOG_LIMIT, rounds.load_rounds),
        ("boss", "samples/boss_v1.toml", toml_files.SIZE_LIMIT, _boss),
        ("rival", "samples/rival_v1.toml", toml_files.SIZE_LIMIT, _rival),
        ("rival replay", "samples/rival_replay_v1.json", REPLAY_LIMIT, load_replay),
        ("score", "samples/score_v1.json", scores.SIZE_LIMIT, scores.read_score),
        ("players", "samples/players_v1.json", players.SIZE_LIMIT, players.read_players),
        ("owners", "samples/owners_v1.json", owners.SIZE_LIMIT, owners.read_owners),
        ("trial", "samples/trial_v1.json", trials.SIZE_LIMIT, trials.read_trial),
        ("drill replay", "samples/training_v1.json", REPLAY_LIMIT, load_replay),
        ("note", "samples/note_v2.json", notes.LIMIT, notes.read_note),
        (
            "answers",
            "samples/answers_v1.json",
            answer_files.LIMIT,
            lambda path: answers.load_sheet(path, _maker()),
        ),
        (
            "journal",
            "samples/journal_v2.jsonl",
            crashes.JOURNAL_LIMIT,
            lambda path: load_text(path, parse_journal, crashes.JOURNAL_LIMIT),
        ),
        ("clips", "game/tools/clips/blender_5.0.glb", models.SIZE_LIMIT, _clips),
        ("placement", "samples/placement_v1.toml", placement.SIZE_LIMIT, placement.read_placement),
        ("bone map", "samples/bones_v1.toml", bone_names.MAP_LIMIT, bone_names.read_map),
    )
}
