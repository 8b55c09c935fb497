"""`dualfist players`."""

import json
import shutil

import pytest

from game.controllers.camera.preferences import read_preferences
from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import read_bindings
from game.match.replay_files import saved_replays
from game.round_log.files import load_rounds, todays_log
from game.shell.settings import read_settings
from game.storage.files import write_atomically
from game.storage.owners import record_output
from game.tools.doctor import stored
from main import main
from tests.support.family import files_naming
from tests.support.formats import FORMATS
from tests.support.replays import load_replay
from tests.support.rounds import logged


@pytest.fixture(autouse=True)
def _history(home):
    """Mia and 小明 have profiles from a release. Mia is on the first side."""
    home.mkdir()
    for name in ("players", "bands", "camera"):
        shutil.copy(FORMATS[name].sample, home / f"{name}.json")
    write_atomically(home / "settings.json", b'{"players": [{"name": "Mia"}, {"name": "Ana"}]}')
    logged(names=("Mia", ""), sources=("keyboard", "bot:easy"))
    logged(names=("小明", "Mia"))


@pytest.fixture
def players(capsys):
    def run(*arguments, status=0):
        assert main(["players", "--json", *arguments]) == status
        return json.loads(capsys.readouterr().out)

    return run


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("[!.]*.*")}


def test_it_lists_the_players_and_changes_nothing(players, home, capsys):
    before = contents(home)
    mia, *others = players()["players"]
    assert mia == {"name": "Mia", "days_played": 1, "last_played": "2030-01-31", "medals": 2}
    assert [each["name"] for each in others] == ["小明", "Ana"]
    assert main(["players"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["Mia", "1", "2030-01-31", "2"]
    assert contents(home) == before


def test_without_yes_it_only_says_what_would_go(players, home, capsys):
    before = contents(home)
    said = players("--delete", "mia", status=2)
    assert (said["done"], said["deleted"]) == (False, {"replays": 1})
    assert said["changed"] == {"logs": 1, "replays": 1}
    assert main(["players", "--delete", "Mia"]) == 2
    out, err = capsys.readouterr()
    assert "would remove:\n  Medals and calendar\n  Matches: 1\n" in out
    assert "add --yes" in err
    assert contents(home) == before


def test_it_deletes_a_player_with_their_calibrations_and_leaves_the_bands_paired(players, home):
    bands = read_bindings(home / "bands.json")
    said = players("--delete", "MIA", "--yes")
    assert [each["name"] for each in said["players"]] == ["小明", "Ana"]
    assert files_naming(home, b"mia") == []
    assert [load_replay(each).setup.names for each in saved_replays()] == [("小明", "")]
    assert read_preferences(home / "camera.json").guard_heights == {}
    after = read_bindings(home / "bands.json")
    assert [each.address for each in after.values()] == [each.address for each in bands.values()]
    assert (bool(bands[SLOTS[0]].calibration), after[SLOTS[0]].calibration) == (True, None)


def test_it_renames_a_player_and_a_replay_keeps_its_date(players, home):
    dates = [each.stat().st_mtime_ns for each in saved_replays()]
    assert players("--rename", "Mia", "=Zoe\u0308")["players"][0]["name"] == "=Zo\u00eb"
    assert read_settings(home / "settings.json").players[1].name == "=Zo\u00eb"
    assert load_rounds(todays_log())[0].players[0].name == "=Zo\u00eb"
    assert files_naming(home, b"mia") == []
    assert [each.stat().st_mtime_ns for each in saved_replays()] == dates
    assert read_preferences(home / "camera.json").guard_heights == {1: -14}


def test_someone_who_has_only_old_matches_can_be_deleted(players, home):
    logged(names=("Quillo", "Mia"))
    assert players("--delete", "Quillo", "--yes")["changed"]["replays"] == 1
    assert files_naming(home, b"quillo") == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--delete", "Mi", "--yes"), 'has the name "Mi"; the players are Mia, 小明, Ana'),
        (("--delete", " ", "--yes"), "a name is 1 to"),
        (("--rename", "Mia", ""), "a name is 1 to 12"),
        (("--rename", "Mia", "Thirteen long"), "a name is 1 to 12"),
        (("--rename", "Mia", "ANA"), "there is already a player"),
        (("--yes",), "--yes is for --delete"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(home, capsys, arguments, cause):
    before = contents(home)
    assert main(["players", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err, contents(home)) == ("", 1, True, before)


def test_an_unreadable_list_of_players_is_refused_and_not_deleted_with_one_of_them(home, capsys):
    write_atomically(home / "players.json", b'{"players": [{"name": "Mia"}, {"name": "Leo"},]}')
    before = contents(home)
    assert main(["players", "--delete", "Mia", "--yes"]) == 2
    assert "players.json: line 1, column 47: not valid JSON" in capsys.readouterr().err
    assert contents(home) == before


def test_a_log_that_is_open_is_named_and_gets_every_change_once_it_is_closed(players, home):
    (lock := todays_log().with_name(f"~${todays_log().name}")).touch()
    assert "open in a spreadsheet" in players("--rename", "Mia", "Zoe", status=1)["problems"][0]
    players("--delete", "Zoe", "--yes", status=1)
    assert main(["players", "--rename", "Ana", "Mia"]) == 2
    assert any("old name" in each.found for each in stored.files())
    lock.unlink()
    players("--delete", "Zoe", "--yes")
    assert files_naming(home, b"mia") == files_naming(home, b"zoe") == []


def test_a_newer_file_is_named_and_left_and_its_replay_waits_for_it(players, home):
    replay = home / "replays" / logged(names=("Mia", "Ana")).replay
    write_atomically(trial := home / "trials" / replay.name, b'{"version": 9}')
    assert "newer Dual Fist" in players("--delete", "Mia", "--yes", status=1)["problems"][0]
    assert (trial.exists(), load_replay(replay).setup.names) == (True, ("Mia", "Ana"))
    trial.unlink()
    players()
    assert files_naming(home, b"mia") == []


def test_a_log_in_a_code_page_is_named_and_not_taken_for_damaged(players):
    todays_log().write_bytes(data := todays_log().read_text("utf-8-sig").encode("big5"))
    assert "save the file as UTF-8" in players("--delete", "小明", "--yes", status=1)["problems"][0]
    assert todays_log().read_bytes() == data


def test_a_bad_setting_does_not_cost_the_rest_or_leave_the_name_in_its_copy(players, home):
    text = b'{"calm": true, "music_volume": 11, "players": [{"name": "Mia"}, {}]}'
    write_atomically(home / "settings.json", text)
    players("--delete", "Mia", "--yes")
    assert files_naming(home, b"mia") == []
    assert read_settings(home / "settings.json").reduced_motion


def test_a_video_goes_with_those_in_it_though_both_have_been_renamed(players, home):
    write_atomically(video := home / "videos" / "a.mp4", b"frames")
    record_output(video, ["Mia", ""])
    video = video.rename(video.with_name("our best match.mp4"))
    players("--rename", "Mia", "Zoe")
    assert (players("--delete", "Ana", "--yes")["unsure"], video.exists()) == ([], True)
    assert players("--delete", "Zoe", "--yes")["deleted"]["videos"] == 1
    assert (video.exists(), list(home.glob("owners/*"))) == (False, [])


def test_old_crash_reports_that_name_them_go_and_files_that_do_not_say_are_listed(players, home):
    for folder in ("theirs", "other"):
        (home / "crashes" / folder / "stored").mkdir(parents=True)
        journal = FORMATS["journal"].sample.with_name("journal_v1.jsonl")
        shutil.copy(journal, home / "crashes" / folder / "journal.jsonl")
    shutil.copy(home / "settings.json", home / "crashes" / "theirs" / "stored")
    write_atomically(video := home / "videos" / "old.mp4", b"made by a release")
    unsure = players("--delete", "Mia", "--yes")["unsure"]
    assert unsure == [str(video), str(home / "crashes" / "other" / "journal.jsonl")]
    assert (video.exists(), [each.name for each in home.glob("crashes/*")]) == (True, ["other"])
