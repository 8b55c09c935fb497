"""Kills, second copies, and disks that are full or read-only, all made by the system itself."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.controllers.bands.devices import Bands
from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import Binding, bindings_path, read_bindings
from game.match.replay_files import saved_replays
from game.round_log.files import catch_up_everywhere, load_rounds, todays_log
from game.shell.scenes.results import ResultsScene
from game.shell.settings import MOVES, read_settings, settings_path
from game.storage.files import write_atomically
from game.tools.crashes.session import recording
from game.tools.doctor import stored
from game.tools.doctor.findings import Level
from game.tools.playtest.retuning.files import retuned_path
from rules.versus.config import MatchConfig, VersusConfig
from tests.support.formats import FORMATS
from tests.support.places import ROOT
from tests.support.replays import load_replay
from tests.support.settings import StoredSettings

NOBODY = 65534


def scribes(names, count):
    """All begin at the same moment."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    command = [sys.executable, "-m", "tests.game.robustness.scribe"]
    started = [subprocess.Popen([*command, name, str(count)], **pipes) for name in names]
    for each in started:
        assert each.stdout.readline() == "ready\n"
    for each in started:
        print(file=each.stdin, flush=True)
    return started


def logged_rounds():
    """After reading every other file too."""
    assert read_settings(settings_path()).players[1].name
    assert read_bindings(bindings_path("bands"))
    assert {load_replay(path).seed for path in saved_replays()}
    catch_up_everywhere()
    return {each.key for each in load_rounds(todays_log())}


def test_a_kill_at_any_moment_loses_nothing_that_was_saved():
    dice, saved = random.Random(1), set()
    for each in scribes("abc", 10**6):
        saved.add(each.stdout.readline().strip())
        time.sleep(dice.uniform(0, 0.05))
        each.kill()
        saved |= set(each.communicate()[0].split())
    assert saved <= logged_rounds()


def test_what_a_kill_leaves_is_removed_and_what_a_running_copy_is_writing_is_not(arcade, home):
    program = (
        "import pathlib, sys; from game.storage.files import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    targets = home / "notes" / "a" / "note.json", home / "replays" / "b.json"
    killed, running = (
        subprocess.Popen([sys.executable, "-c", program, t], **pipes) for t in targets
    )
    assert killed.stdout.readline() == running.stdout.readline() == "\n"
    killed.kill()
    killed.communicate()
    assert list(targets[0].parent.iterdir())
    arcade.restart()
    running.communicate("\n")
    assert [list(target.parent.iterdir()) for target in targets] == [[], [targets[1]]]


def test_two_copies_keep_each_others_settings():
    one, other = StoredSettings(), StoredSettings()
    one.settings.players[1].name = "Mia"
    one.settings.bind(1, MOVES[0], "z", pad=False)
    one.save()
    other.settings.music_volume = 2
    other.settings.bind(2, MOVES[0], "z", pad=False)
    other.save()
    one.settings.reduced_motion = True
    one.save()
    stored = read_settings(settings_path())
    assert (stored.players[1].name, stored.music_volume, stored.reduced_motion) == ("Mia", 2, True)
    assert [player.keys[MOVES[0]] for player in stored.players.values()] == ["i", "z"]


def test_two_copies_keep_each_others_pairings():
    one, other = Bands(), Bands()
    one.assign(SLOTS[0], Binding("AA:01", "first"))
    one.assign(SLOTS[1], Binding("AA:02", "moved"))
    other.assign(SLOTS[2], Binding("AA:03", "third"))
    other.assign(SLOTS[3], Binding("AA:02", "moved"))
    stored = {slot: band.name for slot, band in read_bindings(bindings_path("bands")).items()}
    assert stored == {SLOTS[0]: "first", SLOTS[2]: "third", SLOTS[3]: "moved"}


def test_settings_in_a_code_page_are_neither_guessed_at_nor_written_over(home):
    write_atomically(
        settings_path(), data := '{"players": [{"name": "José"}, {}]}'.encode("cp1252")
    )
    file = StoredSettings()
    file.settings.reduced_motion = True
    file.save()
    assert (settings_path().read_bytes(), file.settings.players[1].name) == (data, "")
    assert "save the file as UTF-8" in file.notices[0]


def test_two_copies_lose_none_of_each_others_rounds_or_replays():
    both = scribes("ab", 25)
    saved = {key for each in both for key in each.communicate()[0].split()}
    assert [each.returncode for each in both] == [0, 0]
    assert logged_rounds() == saved
    assert len(saved) == len(saved_replays()) == 50


@contextmanager
def full(home):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(home):
    """Permissions do not bind root, so root becomes nobody."""
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's mode")
    user = os.geteuid()
    folders = [home, *filter(Path.is_dir, home.rglob("*"))]
    for folder in folders:
        folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for folder in folders:
            folder.chmod(0o755)


def win_a_match(arcade):
    arcade.versus.config = VersusConfig(match=MatchConfig(health=400))
    arcade.app.settings.switch_language()
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("w")
    arcade.wait_until(lambda: isinstance(arcade.scene, ResultsScene))
    arcade.stack.home()


@pytest.mark.parametrize("disk", [full, read_only])
def test_a_disk_that_takes_nothing_costs_no_file_and_stops_no_match(
    arcade, monkeypatch, capsys, disk
):
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        monkeypatch.setenv("DUALFIST_HOME", name)
        arcade.restart()
        with recording(arcade.app, {}, title=True):
            win_a_match(arcade)
        before = {path: path.read_bytes() for path in home.rglob("[!.]*.*")}
        with disk(home), recording(arcade.app, {}, title=True):
            win_a_match(arcade)
            [finding] = stored.folder()
        assert {path: path.read_bytes() for path in home.rglob("[!.]*.*")} == before
    warnings = capsys.readouterr().err
    assert all(told in warnings for told in ("settings.json", "replays", "round log"))
    assert finding.level is Level.FAULT
    assert "DUALFIST_HOME" in finding.remedy


@pytest.mark.parametrize(("text", "kept_as"), [("{", "-damaged-1"), ('{"version": 2}', "")])
def test_a_file_that_changes_while_the_game_runs_is_not_written_over(home, text, kept_as):
    file = StoredSettings()
    file.save()
    settings_path().write_text(text)
    file.save()
    assert (home / f"settings{kept_as}.json").read_text() == text
    assert len(file.notices) == 1


def test_saving_resumes_once_the_disk_has_room(home):
    file = StoredSettings()
    file.settings.reduced_motion = True
    with full(home):
        file.save()
    file.save()
    assert read_settings(settings_path()).reduced_motion


def test_damaged_retuned_rules_are_set_aside(home, arcade):
    write_atomically(retuned_path(), b"[match")
    arcade.restart()
    assert "set aside" in arcade.stack.toasts.waiting[0]
    assert (home / "retuned-damaged-1.toml").read_bytes() == b"[match"


@pytest.mark.skipif(sys.platform == "win32", reason="only administrators may make links there")
def test_a_link_to_a_stored_file_stays_a_link(home, tmp_path):
    home.mkdir()
    settings_path().symlink_to(shutil.copy(FORMATS["settings"].sample, tmp_path))
    StoredSettings().save()
    assert settings_path().is_symlink()


def test_half_a_surrogate_pair_in_a_name_can_be_saved_again():
    write_atomically(settings_path(), rb'{"players": [{"name": "a\ud800"}, {}]}')
    StoredSettings().save()
    assert read_settings(settings_path()).players[1].name == "a?"
