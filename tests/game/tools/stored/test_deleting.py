"""Renaming and deleting a player in the game, and what that leaves in the data folder."""

import json
import shutil
from contextlib import closing, suppress
from datetime import date

import pytest
from attrs import evolve

from game.match.replay_files import save_replay, saved_replays
from game.players.household import Household
from game.players.profile import Activity
from game.round_log.files import load_rounds, todays_log
from game.storage.files import write_atomically
from game.storage.scratch import locked
from game.tools.playtest.notes.files import REPLAY, Note, save_note, saved_notes
from game.tools.playtest.trials.files import AgeBand, Face, Rating, Trial, read_trial, save_trial
from main import main
from rules.core.match import Replay
from tests.support.arcade import Arcade
from tests.support.family import (
    SUDDEN_DEATH,
    delete,
    files_naming,
    press,
    rename,
    seat,
    until_counted,
    until_tidied,
    win,
)
from tests.support.formats import FORMATS
from tests.support.playtests import SPARRING, lettered, write
from tests.support.replays import load_replay
from tests.support.rounds import PEOPLE, finished, logged

ALONE = {"names": ("Quillo", ""), "sources": ("keyboard", "bot:easy")}
SHARED = {"names": ("Quillo", "Leopold")}


@pytest.fixture(autouse=True)
def _players(home):
    players = [{"name": name} for name in ("Quillo", "Leopold", "Ed")]
    write_atomically(home / "players.json", json.dumps({"version": 1, "players": players}).encode())


def noted(arcade, text, **setup):
    replay = finished().replay(evolve(PEOPLE, **setup))
    save_replay(replay, save_note(Note.at_end_of(arcade.versus, replay, text)) / REPLAY)


def report(home, recorded=True):
    """The released game kept no record of whom a report is about."""
    assert main(["report"]) == 0
    if not recorded:
        shutil.rmtree(home / "owners", ignore_errors=True)
    [path] = home.glob("reports/*.html")
    return path


def test_notes_on_their_matches_go_and_other_notes_stay(arcade, home):
    noted(arcade, "Quillo cried after this", **SHARED)
    noted(arcade, "a good block", names=("Leopold", ""))
    delete(arcade, "Quillo")
    assert [note.text for note in saved_notes().values()] == ["a good block"]
    assert (files_naming(home, b"quillo"), len(list(home.glob("notes/*")))) == ([], 1)


def test_their_ratings_and_age_go_and_their_opponents_stay(arcade, home):
    ratings = Rating(1, Face.SAD, AgeBand.UNDER_7), Rating(2, Face.HAPPY, AgeBand.ADULT)
    alone, shared, unwanted = (logged(**each).replay for each in (ALONE, SHARED, ALONE))
    for replay in (alone, shared, unwanted):
        save_trial(Trial("", ratings if replay == shared else ratings[:1]), replay)
    (home / "replays" / unwanted).unlink()
    delete(arcade, "Quillo")
    assert [read_trial(each).ratings for each in home.glob("trials/*")] == [ratings[1:]]
    [row] = load_rounds(todays_log())
    assert (row.replay, [each.name for each in row.players]) == (shared, ["", "Leopold"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_damaged_files_that_name_them_go_and_others_stay(arcade, home, encoding):
    damaged = {
        "players-damaged-1.json": '{"players": [{"name": "Leopold"}, {"name": "QUILLO", "da',
        "players-damaged-2.json": '{"players": [{"name": "Leopold", "wins": {"quillo": 2',
        "settings-damaged-1.json": '{"players": [{"name": "\\u0051uillo"}, {',
        "scores/one-damaged-1.json": '{"setup": {"names": ["", "Quillo"]',
        "replays/cut.json": '{"setup": {"names": ["Quillo", "Leopold"]}, "config"',
        "log/rounds-2020-01-01.csv": 'round,ticks,p1_name\n1,"60,Leopold\n2,60,Quillo\n',
        "players-damaged-3.json": '{"players": [{"name": "Quillon", "character": "quillo"',
    }
    for name, text in damaged.items():
        write_atomically(home / name, text.encode(encoding))
    rename(arcade, "Quillo", "Wrenna")
    assert all((home / name).exists() for name in damaged)
    delete(arcade, "Wrenna")
    assert [name for name in damaged if (home / name).exists()] == ["players-damaged-3.json"]


@pytest.mark.parametrize("recorded", [True, False])
def test_a_report_made_under_an_earlier_name_goes(arcade, home, recorded):
    logged(**SHARED)
    path = report(home, recorded)
    rename(arcade, "Quillo", "Wrenna")
    arcade.app.household.profile("Quillo")
    delete(arcade, "Quillo")
    assert path.exists()
    delete(arcade, "Wrenna")
    assert files_naming(home, b"quillo") == files_naming(home, b"wrenna") == []


def test_a_report_goes_though_a_release_has_renamed_its_player_since(arcade, home):
    logged(**SHARED)
    path = report(home, recorded=False)
    path.write_text(path.read_text("utf-8").replace("Quillo", "Earlier"), "utf-8")
    delete(arcade, "Quillo")
    assert not path.exists()


def test_a_report_from_the_first_release_goes(arcade, home):
    table = "<table><tr><th>Ended</th><th>1P</th></tr><tr><td>Ed</td><td>Quillo</td></tr></table>"
    write_atomically(path := home / "reports" / "rounds-2020-01-01.html", table.encode())
    delete(arcade, "Ed")
    assert path.exists()
    delete(arcade, "Quillo")
    assert not path.exists()


@pytest.mark.parametrize("recorded", [True, False])
def test_deleting_someone_who_never_played_deletes_no_report(arcade, home, recorded):
    logged(names=("Edward", "Ted"))
    path = report(home, recorded)
    delete(arcade, "Ed")
    assert path.exists()


def test_the_page_says_what_will_go_and_keeping_changes_nothing(arcade, home):
    for setup in (ALONE, ALONE, SHARED):
        logged(**setup)
    noted(arcade, "Quillo watched", names=("Leopold", ""))
    report(home)
    before = files_naming(home, b"quillo")
    press(arcade, "Players", "Quillo", "Delete")
    until_counted(arcade)
    page = " | ".join(lettered(arcade))
    assert "Medals and calendar | Matches | 2 | Reports | 1 | Kept, without the name" in page
    assert "with others | Matches | 1" in page
    assert "left for a grown-up to check: 1" in page
    press(arcade, "Keep")
    until_tidied(arcade)
    assert files_naming(home, b"quillo") == before


def test_no_replay_is_played_to_find_who_was_in_it(arcade, monkeypatch):
    joined = json.loads(FORMATS["boss replay"].sample.read_text("utf-8")) | {"mode": "boss"}
    joined["setup"] |= SHARED | {"sources": ["keyboard"] * 2}
    joined["script"]["inputs"] = [{"tick": 5, "ally": "join"}]
    alone = joined | {"script": joined["script"] | {"inputs": []}}
    for table in (joined, alone):
        write_atomically(save_replay(SPARRING), json.dumps(table).encode())
    monkeypatch.setattr(Replay, "strides", None)
    delete(arcade, "Quillo")
    [kept] = (json.loads(path.read_text("utf-8")) for path in saved_replays())
    assert (kept["setup"]["names"], len(kept["script"]["inputs"])) == (["", "Leopold"], 1)


def test_the_game_goes_on_during_long_work_and_shows_it_and_the_name_waits(arcade, home):
    logged(**ALONE)
    # Another program is renaming someone, so this work must wait.
    with locked(home / ".renaming.lock", 0):
        press(arcade, "Players", "Quillo", "Delete", "Delete")
        assert not {"Quillo", "Deleting..."} & set(lettered(arcade))
        arcade.wait(60)
        assert "Deleting..." in lettered(arcade)
        press(arcade, "New player")
        write(arcade, "Quillo")
        assert not arcade.app.household.knows("Quillo")
    until_tidied(arcade)
    assert (files_naming(home, b"quillo"), "Deleting..." in lettered(arcade)) == ([], False)
    arcade.tap("enter")
    assert arcade.app.household.knows("Quillo")


class Killed(BaseException):
    pass


@pytest.mark.parametrize("new", ["", "Wrenna"])
def test_a_kill_half_way_is_finished_at_the_next_start(engine, renderer, home, monkeypatch, new):
    def write_or_die(path, data):
        if written:
            raise Killed
        written.append(write_atomically(path, data))

    written, settings = [], b'{"players": [{"name": "Quillo"}, {}]}'
    for _ in range(3):
        logged(**SHARED)
    write_atomically(home / "settings.json", settings)
    with monkeypatch.context() as patch, closing(Arcade(engine, renderer)) as killed:
        patch.setattr("game.match.replay_files.write_atomically", write_or_die)
        with suppress(Killed):
            rename(killed, "Quillo", new) if new else delete(killed, "Quillo")
    # The kill came before the game had saved its settings.
    write_atomically(home / "settings.json", settings)
    assert files_naming(home, b"quillo").count("replays") == 2
    with closing(Arcade(engine, renderer)) as arcade:
        until_tidied(arcade)
        assert not arcade.app.household.knows("Quillo")
        assert (files_naming(home, b"quillo"), arcade.app.seats.name(1)) == ([], new)
    assert [load_replay(each).setup.names for each in saved_replays()] == [(new, "Leopold")] * 3


def test_a_renaming_loses_none_of_another_copys_wins():
    one, other = Household(pytest.fail), Household(pytest.fail)
    quillo, leopold = other.profile("Quillo"), other.profile("Leopold")
    leopold.wins["quillo"] = 2
    other.save()
    one.rename(one.profile("Quillo"), "Wrenna")
    leopold.wins[quillo.key] += 1
    quillo.wins["leopold"] = 4
    other.save()
    wins = {each.name: each.wins for each in Household(pytest.fail).named}
    assert wins == {"Wrenna": {"leopold": 4}, "Leopold": {"wrenna": 3}, "Ed": {}}


def test_another_copy_does_not_bring_a_deleted_player_back(home):
    one, other = Household(pytest.fail), Household(pytest.fail)
    one.rename(one.profile("Quillo"), "")
    other.profile("Quillo").add_activity(date.today(), Activity(1, 1))
    other.profile("Leopold").wins["quillo"] = 1
    other.save()
    assert [(each.name, each.wins) for each in Household(pytest.fail).named] == [
        ("Leopold", {}),
        ("Ed", {}),
    ]


def test_a_lost_list_of_players_is_not_taken_for_their_deletion(arcade, home):
    logged(**ALONE)
    write_atomically(home / "players.json", b'{"version": 2, "players": []}')
    until_tidied(arcade)
    assert (arcade.app.household.knows("Quillo"), len(saved_replays())) == (True, 1)


@pytest.mark.parametrize("new", ["", "Wrenna"])
def test_a_match_under_way_follows_what_another_copy_does(arcade, home, new):
    seat(arcade, "Quillo", "Leopold")
    arcade.versus.config = SUDDEN_DEATH
    press(arcade, "PLAY!", "Versus", "Two players", "FIGHT")
    other = Household(pytest.fail)
    other.rename(other.profile("Quillo"), new)
    win(arcade, 2)
    until_tidied(arcade)
    assert files_naming(home, b"quillo") == []
    assert [load_replay(each).setup.names for each in saved_replays()] == [(new, "Leopold")]
    assert Household(pytest.fail).profile("Leopold").wins == ({"wrenna": 1} if new else {})


def test_what_a_copy_writes_under_a_name_deleted_elsewhere_goes_when_it_closes(arcade, home):
    logged(**ALONE)
    arcade.stack.open(arcade.navigator.viewer(load_replay(*saved_replays())))
    assert main(["players", "--delete", "Quillo", "--yes"]) == 0
    until_tidied(arcade)
    arcade.tap("n")
    write(arcade, "late")
    assert files_naming(home, b"quillo")
    arcade.restart()
    assert files_naming(home, b"quillo") == []


def test_a_new_player_does_not_suffer_for_a_namesake_deleted_elsewhere(arcade):
    assert main(["players", "--delete", "Quillo", "--yes"]) == 0
    until_tidied(arcade)
    seat(arcade, "Quillo")
    logged(**ALONE)
    rename(arcade, "Quillo", "Wrenna")
    arcade.restart()
    assert [load_replay(each).setup.names for each in saved_replays()] == [("Wrenna", "")]
