"""An evening that uses every mode and every tool that writes to the data folder."""

import shutil

import pytest

from game.controllers.fists import SLOTS
from game.match.mode import Plan
from game.match.replay_files import saved_replays
from game.modes.boss.scores import load_scores
from game.players.kinds import inventory
from game.round_log.files import all_logs, load_rounds
from game.storage.files import write_atomically
from game.tools.crashes.session import recording
from game.tools.doctor import stored
from game.tools.playtest.retuning.files import save_retuned, save_table
from game.tools.playtest.trials.files import read_trial
from game.tools.stored.registry import KINDS
from main import main
from rules.training.config import TrainingConfig
from sensors.motion.samples import Sample
from tests.support import afternoon
from tests.support.band_wearers import paired
from tests.support.family import (
    SUDDEN_DEATH,
    beat_frog,
    delete,
    files_naming,
    press,
    rename,
    seat,
    start_drill,
    until_results,
    win,
)
from tests.support.formats import FORMATS
from tests.support.playtests import export_video, write
from tests.support.replays import load_replay

BOTH = "Quillo", "Leopold"


def play_every_mode(arcade):
    for names in (("Quillo", ""), BOTH, ("Leopold", "")):
        beat_frog(arcade, *names)
        arcade.stack.home()
    # Leopold is on the second side, and takes no part.
    arcade.stack.open(arcade.navigator.match(Plan("gauntlet")))
    arcade.wait_until(lambda: arcade.live.match.ticks)
    arcade.stack.home()
    arcade.app.modes["training"].config = TrainingConfig(drill_seconds=5)
    start_drill(arcade, "bag", "keyboard", "keyboard", names=BOTH)
    until_results(arcade)
    arcade.stack.home()
    afternoon.start_playtest(arcade, "--playtest")
    arcade.versus.config = SUDDEN_DEATH
    press(arcade, "PLAY!", "Versus", "Two players", "FIGHT")
    for number, slot in enumerate(SLOTS * 2):
        arcade.bands.wrists[slot].add_sample(Sample(5 + number / 100, 0, 0, 1))
    arcade.tap("`")
    press(arcade, "Save as a preset")
    write(arcade, "quick")
    arcade.tap("`")
    arcade.wait_until(lambda: not arcade.scene.countdown)
    win(arcade, 2)
    arcade.tap("n")
    arcade.look()
    write(arcade, "Quillo cried after this")
    played = arcade.live.replay()
    press(arcade, "Title screen")
    for _ in BOTH:
        arcade.click(*arcade.scene.buttons()[1].rect.centre)
    return played


def use_every_tool(arcade, home, tmp_path, played):
    export_video(arcade, played)
    answers = tmp_path / "answers.json"
    answers.write_bytes(FORMATS["answers"].sample.read_bytes().replace("小明".encode(), b"Quillo"))
    assert main(["accept", str(FORMATS["replay"].sample), "--answers", str(answers)]) == 1
    assert main(["report"]) == main(["notes", "--out", str(tmp_path / "notes.md")]) == 0
    assert main(["bands", "record", "jab", "--simulated", "--seconds", "0.2"]) == 0
    assert main(["balance", "--matches", "1", "--cores", "1", "--sweep", "match.health=4,5"]) == 0
    save_retuned(SUDDEN_DEATH)
    save_table(SUDDEN_DEATH, "a table")
    arcade.app.controllers["camera"].webcam.remember(2, -10)
    write_atomically(home / "players-damaged-1.json", (home / "players.json").read_bytes()[:-9])


def unregistered(home):
    """Locks and marks, which are hidden and empty, are of no kind."""
    known = inventory(KINDS).keys()
    files = (path for path in home.rglob("*") if path.is_file())
    held = (path for path in files if path.stat().st_size or not path.name.startswith("."))
    return [path for path in held if known.isdisjoint([path, *path.parents])]


def history_of(arcade, name):
    profile = arcade.app.household.profile(name)
    replays = (load_replay(path) for path in saved_replays())
    rounds = (each for log in all_logs() for each in load_rounds(log))
    return (
        [each.result for each in replays if name in each.participants_names],
        [each.score for each in load_scores() if name in each.setup.names],
        [each.figures for each in rounds if name in [player.name for player in each.players]],
        (dict(profile.days), set(profile.medals), dict(profile.best)),
    )


@pytest.mark.usefixtures("canvas_only")
def test_every_file_has_a_kind_and_a_renamed_then_deleted_player_is_in_none(arcade, home, tmp_path):
    def crash():
        with recording(arcade.app, {}, title=True):
            use_every_tool(arcade, home, tmp_path, play_every_mode(arcade))
            raise LookupError(BOTH[0])

    paired()
    arcade.restart(keep_traces=True)
    seat(arcade, *BOTH)
    with pytest.raises(LookupError, match="Quillo"):
        crash()
    arcade.restart()
    assert unregistered(home) == []
    unused = {kind.key for kind in KINDS} - {kind.key for kind in inventory(KINDS).values()}
    assert unused <= {
        "art",
        "bosses",
        "rivals",
        "profiles",
        "waiting_rows",
        "desyncs",
        "network",
        "masking_pages",
        "crash_files",
    }
    assert [each.found for each in stored.files() if each.level == "fault"] == []
    leopolds = history_of(arcade, "Leopold")
    assert [len(each) for each in leopolds[:3]] == [4, 2, 4]

    rename(arcade, "Quillo", "Wrenna")
    delete(arcade, "Wrenna")
    assert files_naming(home, b"quillo") == files_naming(home, b"wrenna") == []
    assert history_of(arcade, "Leopold") == leopolds
    assert len(saved_replays()) == 4
    for gone in ("notes/*", "videos/*", "reports/*.html", "masking/*/*", "replays/*_1p_*"):
        assert list(home.glob(gone)) == []
    assert list(home.glob("replays/*_2p_*"))
    assert [each.player for each in read_trial(*home.glob("trials/*")).ratings] == [2]


def test_a_file_of_no_kind_is_found(home):
    write_atomically(stray := home / "replays" / "thumbnail.png", b"new in some release")
    shutil.copy(FORMATS["replay"].sample, home / "replays")
    assert unregistered(home) == [stray]
