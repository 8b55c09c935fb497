"""A playtest from its first match to its report."""

import json
import shutil

import pytest

from game.round_log.files import load_rounds, todays_log
from game.tools.playtest.report.answers import opening_answers
from game.tools.playtest.report.day import Day
from game.tools.playtest.trials.files import AgeBand, Face, Rating
from main import main
from rules.core.statistics import difference, wilson
from tests.game.tools.log.test_report import Page
from tests.support import afternoon
from tests.support.family import SUDDEN_DEATH, press, win
from tests.support.formats import FORMATS
from tests.support.playtests import lettered
from tests.support.rounds import finished, logged


def today():
    return Day.of(todays_log(), "utf-8")


@pytest.mark.usefixtures("canvas_only")
def test_every_bout_is_there_with_its_note_preset_handicap_and_rating(arcade, capsys):
    afternoon.play(arcade, (1, 3, 4, 10, 12))
    bouts = sorted(today().bouts, key=lambda bout: (bout.kind, bout.finished, bout.names))
    left_tiger, frog, left, helped, first = bouts
    assert [bout.finished for bout in bouts] == [False, True, False, True, True]
    assert (left.round.ticks, left_tiger.opponents) == (700, ("tiger",))
    assert [(note.tick, note.text) for note in first.notes] == [(399, "Leo raises both hands")]
    assert first.tuning == helped.tuning != left.tuning
    assert {first.tuning, left.tuning} == {"default", "quick"}
    assert frog.trial.ratings == (Rating(1, Face.SAD, AgeBand.UNDER_7),)
    capsys.readouterr()
    texts = Page(capsys).texts
    assert {
        "the tiger is too quick for him",
        "9 ticks more to block, 30% more health, 30% less damage past the wrong hand",
    } <= set(texts)
    assert any(text.startswith("2 of 5 bouts were left") for text in texts)


def test_the_presets_are_blind_and_nothing_is_asked_outside_a_playtest(arcade, home):
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match("keyboard", "keyboard")
    win(arcade, 1)
    press(arcade, "Title screen")
    assert (arcade.scene.title, (home / "trials").exists()) == ("Title", False)
    (home / "tuned").mkdir()
    (home / "tuned/low.toml").write_text("match.health = 5")
    afternoon.start_playtest(arcade, "--presets", "LOW,default")
    shown = []
    for _ in range(2):
        health = arcade.start_match("keyboard", "keyboard").config.match.health
        shown.append((health, lettered(arcade)))
    assert (shown[0][0] + shown[1][0], shown[0][1]) == (16005, shown[1][1])


def test_a_preset_that_is_not_there_is_refused_before_the_window_opens(capsys):
    assert main(["--presets", "default,absent"]) == 2
    assert 'there is no preset "absent"; choose from default' in capsys.readouterr().err


def guessing(*sides):
    """2P meets a left punch each two seconds with these hands. R is the one that blocks."""
    moves = (
        f"{120 * n} 1L hook, {120 * n + 20} 2{side} raise, {120 * n + 40} 2{side} lower"
        for n, side in enumerate(sides)
    )
    return finished(", ".join(moves), "stamina.maximum = 900000\nmatch.health = 90000")


@pytest.mark.parametrize(
    ("sides", "above_chance", "improved"),
    [
        ("R" * 24, "Yes: 100% (24 of 24)", "No clear change"),
        (
            "L" * 12 + "R" * 12,
            "No clear difference from chance: 50%",
            "Yes: from 0% (0 of 12) to 100%",
        ),
        ("R" * 5 + "L" * 19, "No, less often: 21%", "No, it fell"),
        ("RRR", "Too few to tell", "Too few to tell"),
    ],
)
def test_the_opening_answers_are_those_counted_by_hand(sides, above_chance, improved):
    logged(guessing(*sides), names=("", "Mia"))
    logged(guessing(*"L" * 30), sources=("keyboard", "bot:easy"))
    first, second, *_ = opening_answers(today().by_people)
    assert first.verdict.startswith(above_chance)
    assert second.verdict.startswith(improved)


def test_where_nobody_guarded_the_report_says_so_and_gives_no_share_of_nothing(capsys):
    logged(finished("0 1L hook, 60 2R hook"), names=("Leo", "Mia"))
    texts = " ".join(Page(capsys).texts)
    assert texts.count("nobody met a punch with one hand up") == 2
    assert "0 of 0" not in texts


def test_the_interval_of_a_difference_is_newcombes():
    change = difference(wilson(48, 80), wilson(56, 70))
    assert (change.low, change.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_released_log_opens_beside_today(capsys, home):
    logged()
    shutil.copy(FORMATS["log"].sample, earlier := home / "log/rounds-2020-01-01.csv")
    assert all(each.players[0].handicap == "" for each in load_rounds(earlier))
    texts = Page(capsys, "--compare", "2020-01-01").texts
    assert {"Two days side by side", "2020-01-01 (compared)"} <= set(texts)


def test_a_day_of_nothing_but_quits_has_a_report(arcade, capsys):
    arcade.start_match("keyboard", "keyboard")
    arcade.wait(90)
    arcade.stack.home()
    assert "1.5 s" in Page(capsys).texts


def test_accept_takes_the_latest_replay(capsys, home):
    assert main(["accept", "--json"]) == 2
    assert "there is no replay yet" in capsys.readouterr().err
    shutil.copy(
        FORMATS["replay"].sample, (home / "replays").mkdir(parents=True) or home / "replays/a.json"
    )
    assert main(["accept", "--json", "--answers", str(FORMATS["answers"].sample)]) == 1
    [test] = json.loads(capsys.readouterr().out)["tests"]
    assert test["edition"] == 1
    assert sum(each["asked"] for each in test["by_busyness"]) == sum(
        q["asked"] for q in test["questions"]
    )
