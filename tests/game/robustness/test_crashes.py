import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from game.input.signals import Press, Typed
from game.match.replay_files import ReplayLoader, saved_replays
from game.modes.registry import all_modes
from game.modes.versus.view_state import VersusViewState
from game.players.files import players_path
from game.shell.scenes.text_entry import NameScene
from game.shell.settings import settings_path
from game.storage.files import write_atomically
from game.tools.crashes import session
from game.tools.crashes.folders import crashes, unseen_crashes
from game.tools.crashes.journal import parse_journal
from main import main
from rules.core.inputs import Action
from tests.support.monkey import Monkey
from tests.support.places import ROOT
from tests.support.playtests import choose
from tests.support.replays import load_replay

PLAY = ("play", "--p2", "bot:easy", "--size", "64x64")
SEGFAULTED = 3 if sys.platform == "win32" else -signal.SIGSEGV


def doomed(*arguments):
    command = [sys.executable, "-m", "tests.game.robustness.doomed", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def punches(path):
    inputs = load_replay(path).script.inputs
    return [entry.action for each in inputs.values() for entry in each if entry.player == 1]


def test_a_crash_leaves_the_replay_and_a_report_that_reproduces_it(engine):
    crashed = doomed("error", *PLAY)
    [folder] = crashes()
    error = re.search("ZeroDivisionError: .*", crashed.stderr)[0]
    assert crashed.returncode == 1
    assert str(folder) in crashed.stderr
    assert error in (folder / "report.txt").read_text()
    assert punches(folder / "replay.json") == [Action.STRAIGHT, Action.HOOK]
    assert error in doomed("error", "reproduce", folder).stderr


def test_a_crash_in_a_driver_leaves_both_too_and_is_told_of_once(engine):
    assert doomed("SIGSEGV", *PLAY).returncode == SEGFAULTED
    [folder] = unseen_crashes()
    assert unseen_crashes() == []
    assert "doomed_step" in (folder / "report.txt").read_text()
    assert punches(folder / "replay.json") == [Action.STRAIGHT]
    assert '"q"' in (folder / "journal.jsonl").read_text()


def test_a_shutdown_saves_the_match_and_is_no_crash(engine, home):
    assert doomed("SIGTERM", *PLAY).returncode == 130
    assert Action.STRAIGHT in punches(*saved_replays())
    assert list(home.glob("crashes/*")) == []


def test_a_session_that_still_runs_is_no_crash(arcade, home):
    with session.recording(arcade.app, {}, title=True):
        assert list(home.glob("crashes/*/report.txt"))
        assert crashes() == []


@pytest.mark.usefixtures("canvas_only")
def test_the_journal_alone_leads_back_to_a_crash_in_a_menu(arcade, monkeypatch):
    def fail(scene, character):
        raise LookupError(repr((arcade.app.settings, scene.age, len(scene.text))))

    def wander():
        monkey = Monkey(5)
        with session.recording(arcade.app, {}, title=True):
            arcade.tap("enter", "enter", "enter")
            choose(arcade, "Guest")
            arcade.tap("enter")
            for _ in range(3000):
                arcade.app.loop.advance(monkey.frame(arcade.scene))

    monkeypatch.setattr(NameScene, "type", fail)
    with pytest.raises(LookupError) as first:
        wander()
    journal = parse_journal((crashes()[0] / "journal.jsonl").read_text())
    for path in (settings_path(), players_path()):
        path.unlink(missing_ok=True)
    arcade.restart()
    session.prepare(arcade.app, journal.start)
    with pytest.raises(LookupError) as second:
        session.play_journal(arcade.app, journal)
    assert second.value.args == first.value.args


@pytest.mark.usefixtures("canvas_only")
def test_the_replay_alone_leads_back_to_a_crash_that_bands_caused(arcade, monkeypatch):
    def fail(state, fight, events):
        assert fight.fighters[2].health == fight.config.match.health

    def play():
        with session.recording(arcade.app, {}, title=True):
            arcade.start_match("keyboard", "keyboard")
            arcade.tap("w")
            arcade.wait(60)

    monkeypatch.setattr(VersusViewState, "follow", fail)
    with pytest.raises(AssertionError):
        play()
    replay = ReplayLoader(all_modes()).read(crashes()[0] / "replay.json")
    with pytest.raises(AssertionError, match="15600 == 16000"):
        session.play_replay(arcade.app, replay)


def everything_in(folder):
    return "".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("fault", ["error", "SIGSEGV"])
def test_a_report_holds_no_name_comment_or_path(engine, home, tmp_path, fault):
    write_atomically(settings_path(), b'{"players": [{"name": "Zofia"}, {"name": "Yusuf"}]}')
    boss = (ROOT / "tests/samples/boss_v1.toml").read_text("utf-8")
    boss = re.sub(r"(?m)^name = .*", 'name = { en = "Zofia", zh = "Yusuf" } # by Zofia', boss)
    write_atomically(home / "bosses" / "mine.toml", boss.encode())
    write_atomically(config := tmp_path / "Zofia.toml", b"match.health = 9000 # easy, for Zofia")
    doomed(fault, *PLAY, "--config", config)
    [folder] = crashes()
    held = everything_in(folder)
    assert "tests/game/robustness/doomed.py" in held
    for private in ("Zofia", "Yusuf", tmp_path, ROOT, sys.base_prefix, Path.home()):
        assert str(private) not in held
    assert (folder / "stored/bosses/mine.toml").exists()
    if fault == "error":
        assert (
            re.search("ZeroDivisionError: .*", held)[0] in doomed(fault, "reproduce", folder).stderr
        )


def type_in(arcade, text):
    """As a keyboard does: the key, its character, and its release."""
    for character in text:
        key = character.lower().replace(" ", "space")
        arcade.send(Press(key), Typed(character))
        arcade.send(Press(key, down=False))


def start_afresh(arcade):
    arcade.restart()
    for path in (settings_path(), players_path()):
        path.unlink(missing_ok=True)
    arcade.restart()


def journal_of(arcade, play):
    def crash():
        with session.recording(arcade.app, {}, title=True):
            play()
            arcade.app.seats.sit(1, "Mia")
            raise LookupError(f"{arcade.app.settings.players[1].name} in {Path.cwd()}")

    start_afresh(arcade)
    with pytest.raises(LookupError):
        crash()
    [folder] = unseen_crashes()
    assert "LookupError: [hidden] in [hidden]" in (folder / "report.txt").read_text()
    return (folder / "journal.jsonl").read_text()


@pytest.mark.usefixtures("canvas_only")
def test_a_journal_is_the_same_whatever_was_typed_or_picked_out(arcade):
    def play(name, letter, note):
        type_in(arcade, name)
        arcade.stack.open(NameScene("", lambda name: (named.append(name), arcade.stack.back())))
        type_in(arcade, name)
        choose(arcade, letter)
        type_in(arcade, name)
        arcade.tap("backspace", "enter")
        arcade.start_match("keyboard", "keyboard")
        type_in(arcade, f"n{note}")
        arcade.tap("escape")

    named = []
    sessions = ("Mia", "A", "too fast"), ("Leo", "G", "it hurts")
    first, second = (journal_of(arcade, partial(play, *each)) for each in sessions)
    assert named == ["MiaAMi", "LeoGLe"]
    assert first.splitlines()[1:] == second.splitlines()[1:]


@pytest.mark.usefixtures("canvas_only")
def test_a_value_typed_into_the_tuning_panel_is_typed_again(arcade):
    def play():
        arcade.tap("enter", "enter", "enter", "enter")
        arcade.wait(5)
        arcade.tap("`")
        choose(arcade, "Health")
        type_in(arcade, "12345")
        arcade.tap("enter")

    journal = parse_journal(journal_of(arcade, play))
    assert arcade.versus.config.match.health == 12345
    start_afresh(arcade)
    session.prepare(arcade.app, journal.start)
    session.play_journal(arcade.app, journal)
    assert arcade.versus.config.match.health == 12345


def test_a_report_with_unknown_options_gets_one_message(tmp_path, capsys):
    journal = Path(shutil.copy(ROOT / "tests/samples/journal_v1.jsonl", tmp_path / "journal.jsonl"))
    journal.write_text(journal.read_text().replace("--size", "--colour"))
    assert main(["reproduce", str(tmp_path)]) == 2
    assert f"{journal}: options: unrecognized" in capsys.readouterr().err
