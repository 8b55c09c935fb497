"""The leaderboards on disk."""

import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from game.modes.boss.scores import (
    PLACES,
    Board,
    ScoreEntry,
    load_scores,
    ranked,
    record,
    scores_folder,
)
from rules.core.setup import Setup
from tests.support.places import ROOT

GAUNTLET = Board(None, duet=False)
SAVER = """
import os, pathlib, sys
from tests.game.modes.boss.test_scores import save

def die(*_, **__):
    print(flush=True)
    sys.stdin.read()

def write_half(path, data):
    with path.open("wb") as file:
        file.write(data[: len(data) // 2])
    die()

{sabotage}
for score in {scores}:
    save(score)
"""


def save(score, board=GAUNTLET, name="", later=0):
    when = datetime(2030, 1, 1) + timedelta(seconds=later)
    return record(ScoreEntry(board, score, 5, Setup(names=(name, "")), when), load_scores())


def scores(board=GAUNTLET):
    entries = load_scores(pytest.fail)
    return [entry.score for entry in ranked(entries, board)]


def notices():
    said = []
    load_scores(said.append)
    return said


def saver(scores, sabotage=""):
    code = SAVER.format(scores=scores, sabotage=sabotage)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **pipes)


def test_a_board_keeps_its_ten_best_and_a_tie_goes_to_the_earlier():
    assert [save(score) for score in range(100, 1100, 100)] == [1] * PLACES
    assert (save(100, later=1), save(1000, name="late", later=1), save(0)) == (None, 2, None)
    assert scores() == [1000, *range(1000, 100, -100)]
    assert ranked(load_scores(), GAUNTLET)[1].setup.names[0] == "late"


def test_each_boss_and_the_gauntlet_have_a_board_alone_and_another_for_duets():
    boards = [Board(boss, duet) for boss in (None, "frog", "bear") for duet in (False, True)]
    assert [save(900 - n, board) for n, board in enumerate(boards)] == [1] * len(boards)
    assert [scores(board) for board in boards] == [[900 - n] for n in range(len(boards))]


@pytest.mark.parametrize(
    ("sabotage", "kept"),
    [
        ("pathlib.Path.write_bytes = write_half", [500]),
        ("os.fsync = die", [500]),
        ("pathlib.Path.replace = die", [500]),
        ("import game.storage.scratch as scratch; scratch._remove = die", [700, 500]),
    ],
)
def test_scores_survive_a_kill_at_each_step_of_saving(sabotage, kept):
    save(500)
    with saver([700], sabotage) as game:
        assert game.stdout.readline().strip() == b""
        assert game.poll() is None
        game.kill()
    assert scores() == kept
    assert save(600) == len(kept)


def test_two_copies_of_the_game_saving_at_once_lose_nothing():
    with saver(range(1, 6), "die()") as first, saver(range(6, 11), "die()") as second:
        for game in (first, second):
            game.stdout.readline()
        for game in (first, second):
            game.stdin.close()
    assert scores() == list(range(10, 0, -1))


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: "",
        lambda text: text.replace("700", '"700"'),
        lambda text: text.replace("2030-", "year-"),
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_costs_only_its_own_score(damage):
    save(700)
    [path] = scores_folder().iterdir()
    save(500)
    path.write_text(text := damage(path.read_text()))
    [notice] = notices()
    [aside] = scores_folder().glob("*-damaged-1.json")
    assert path.name in notice
    assert aside.name in notice
    assert (save(600), scores(), aside.read_text()) == (1, [600, 500], text)


def test_a_score_from_a_newer_game_is_left_where_it_is():
    scores_folder().mkdir(parents=True)
    (scores_folder() / "new.json").write_text('{"version": 2}')
    assert "newer Dual Fist" in notices()[0]
    assert [path.name for path in scores_folder().iterdir()] == ["new.json"]
