"""The career, as a player meets it."""

import argparse
from datetime import date
from unittest.mock import patch

import pytest
from attrs import evolve

from game.cli.play import opening_for
from game.match.mode import SEEDS, Plan
from game.match.playback import Playback
from game.match.presenter import Phase
from game.match.replay_files import saved_replays
from game.modes.career.ladder_files import SHIPPED, load_ladder, load_rival
from game.modes.career.scenes import CoachScene
from game.platform.errors import UserError
from game.players.files import players_path, read_players
from game.players.household import Household
from game.round_log.files import load_rounds, todays_log
from game.tools.crashes.privacy import anonymous_replay
from game.tools.crashes.snapshot import save_snapshot
from game.tools.playtest.masking.quiz import QuizMaker, QuizOptions
from rules.boss.state import Verdict
from rules.career.ladder import Belt
from rules.career.match import RivalReplay
from rules.career.reading import Reads
from rules.career.rival import Words
from rules.career.rival_format import LONGEST_HINT
from rules.core.handicap import STEPS
from rules.core.setup import Setup
from rules.versus.config import MatchConfig, VersusConfig
from tests.support.arcade import same_picture
from tests.support.career_tour import open_ladder, to_results
from tests.support.mashers import Masher
from tests.support.playtests import choose, lettered, place_of
from tests.support.pupils import child_at, played
from tests.support.replays import load_replay
from ui.pages.career.coach import SPEECH
from ui.pages.modes import FULL_SIZE_COLUMNS
from ui.phrases import Language
from ui.phrases.players import HELP_STEP
from ui.toolkit.pen import Pen


@pytest.fixture(autouse=True)
def _seeded():
    SEEDS.seed(0)


def stored(name):
    return read_players(players_path()).profiles[name].career


def test_a_win_takes_a_belt_and_the_title_offers_to_go_on_after_a_renaming_and_a_restart(arcade):
    arcade.app.seats.sit(1, "Mia")
    arcade.app.seats.profile(1).offered_mitts = True
    open_ladder(arcade, {"frog", "mochi", "rabbit"})
    assert arcade.scene.shown.key == "pip"
    to_results(arcade)
    assert (stored("mia").belts, stored("mia").victories) == ({"bronze"}, 1)
    assert stored("mia").reads[date.today()].faced > 0
    choose(arcade, "Go on")
    assert arcade.scene.title == "Belt"
    arcade.wait_until(arcade.scene.buttons)
    choose(arcade, "Go on")
    assert arcade.scene.shown.key == "ziggy"

    arcade.app.household.rename(arcade.app.seats.profile(1), "Zoë")
    arcade.restart()
    choose(arcade, "Ziggy")
    assert (arcade.scene.shown.key, arcade.app.seats.name(1)) == ("ziggy", "Zoë")
    arcade.app.household.rename(arcade.app.seats.profile(1), "")
    arcade.stack.home()
    choose(arcade, "Career")
    assert arcade.scene.shown.key == "pip"


def test_a_loss_brings_the_coach_who_starts_the_same_match_with_any_help_chosen(arcade):
    open_ladder(arcade, load_ladder().rungs.keys() - {"sifu"})
    to_results(arcade, trying=False)
    choose(arcade, "Go on")
    assert arcade.scene.title == "Coach"
    assert "sifu" not in stored("").beaten
    choose(arcade, "No help")
    choose(arcade, "Play again")
    match = arcade.live.match
    assert (match.identity.key, *map(bool, match.handicaps)) == ("sifu", True, False)
    assert arcade.app.settings.setup.sources == ("keyboard", "keyboard")


def test_an_animal_is_a_rung_only_when_it_is_fought_from_the_ladder(arcade):
    open_ladder(arcade, {"pip"})
    to_results(arcade)
    assert stored("").beaten == {"pip", "frog"}
    assert "frog:win" in arcade.app.seats.profile(1).medals
    live, career = arcade.live, arcade.app.seats.profile(1).career
    choose(arcade, "Go on")
    assert arcade.scene.shown.key == "mochi"
    career.beaten.remove("frog")
    live.plan = Plan("boss", challenge="frog")
    arcade.navigator.screens[arcade.app.modes["rival"]].records.overhear(live)
    assert (career.beaten, career.victories) == ({"pip"}, 2)


def test_an_animal_that_is_beaten_by_mashing_does_not_count(arcade):
    open_ladder(arcade, {"pip", "frog", "mochi"})
    arcade.tap("enter")
    assert arcade.live.match.play_out([Masher("left up", 6)]).verdict is Verdict.VICTORY
    arcade.stack.back()
    assert arcade.scene.title == "Coach"
    assert "rabbit" not in arcade.app.seats.profile(1).career.beaten


def test_a_locked_rung_cannot_be_fought_and_changed_rules_win_no_rung(arcade):
    open_ladder(arcade)
    choose(arcade, "Mochi")
    assert (arcade.scene.shown.key, arcade.scene.buttons()[0].action) == ("mochi", None)
    choose(arcade, "Peanut")
    arcade.app.modes["rival"].config = VersusConfig(match=MatchConfig(health=400))
    to_results(arcade)
    assert arcade.live.match.result().winner == 1
    assert (stored("").beaten, stored("").victories) == (set(), 1)


def test_a_replay_shows_a_gesture_as_the_window_did(arcade):
    open_ladder(arcade)
    arcade.tap("enter")
    arcade.wait_until(lambda: arcade.live.match.gestures)
    arcade.wait(20)
    live = arcade.live

    def picture(presenter):
        presenter.show()
        live.presenter, before = presenter, live.presenter
        frame, live.presenter = arcade.look(), before
        return frame

    seen, tick = picture(live.presenter), live.match.ticks - 1
    live.save_once(print)
    replay = load_replay(*saved_replays())
    playback = Playback(replay, arcade.navigator.presenter(replay))
    playback.seek(tick)
    assert playback.presenter.phase is Phase.FIGHT
    assert same_picture(picture(playback.presenter), seen)
    replay.gestures.clear()
    playback = Playback(replay, arcade.navigator.presenter(replay))
    playback.seek(tick)
    assert not same_picture(picture(playback.presenter), seen)


def test_added_rivals_make_an_open_circuit_and_wrong_ones_are_reported(home):
    (folder := home / "rivals").mkdir(parents=True)
    text, reports = (SHIPPED / "pip.toml").read_text("utf-8"), []
    (folder / "Uncle.toml.txt").write_text(text.replace('"pip"', '"frog"'), "utf-8-sig")
    (folder / "frog.toml").write_text(text, "utf-8")
    (folder / "wrong.toml").write_text(text.replace("rested", "bored"), "utf-8")
    ladder = load_ladder(reports.append)
    belt, (rung,) = ladder.circuits[-1].belt, ladder.circuits[-1].rungs
    assert (belt, rung.key, ladder.is_open(rung, ())) == (Belt.HOME, "uncle", True)
    taken, wrong = reports
    assert 'frog.toml: the name "frog" is taken' in taken
    assert "wrong.toml: habit.when: must be" in wrong


def test_two_copies_of_the_game_lose_none_of_each_others_career():
    copies = Household(print), Household(print)
    for household, key in zip(copies, ("pip", "frog"), strict=True):
        career = household.profile("Mia").career
        career.beaten.add(key)
        career.victories += 1
        career.add_reads(date(2030, 1, 31), Reads(10, 4))
    for household in copies * 2:
        household.save()
    career = stored("mia")
    assert (career.beaten, career.victories) == ({"pip", "frog"}, 2)
    assert career.reads == {date(2030, 1, 31): Reads(20, 8)}


def test_the_dial_keeps_the_focus_through_circuits_of_different_lengths(arcade):
    open_ladder(arcade)
    arcade.scene.menu.focus = place_of(arcade, "Bronze circuit")
    for first in ("ziggy", "disco", "bruno"):
        arcade.tap("arrow_right")
        assert arcade.scene.shown.key == first


def test_help_can_be_given_up_on_the_ladder_and_is_logged_while_it_lasts(arcade):
    arcade.app.seats.set_handicaps((1, 0))
    open_ladder(arcade)
    to_results(arcade)
    (round_,) = load_rounds(todays_log("rival"))
    assert round_.figures["rival"] == "pip"
    assert [each.handicap for each in round_.players] == [str(STEPS[1]), ""]
    choose(arcade, "Go on")
    choose(arcade, "Peanut")
    arcade.scene.menu.focus = place_of(arcade, HELP_STEP.filled(1).english)
    arcade.tap("arrow_left")
    choose(arcade, "FIGHT")
    assert not any(arcade.live.match.handicaps)


def test_a_rematch_from_the_results_does_not_take_a_belts_ceremony_away(arcade):
    open_ladder(arcade, {"frog", "mochi", "rabbit"})
    to_results(arcade)
    # A band's or the camera's set-up page, opened from the results, leads to this.
    exits = arcade.scene._exits
    exits.play(exits.rematch)
    arcade.live.match.play_out([])
    arcade.stack.back()
    assert arcade.scene.title == "Belt"


def test_a_crash_report_keeps_an_added_rival_and_the_place_but_nothing_personal(arcade, home):
    (folder := home / "rivals").mkdir(parents=True)
    text = (SHIPPED / "pip.toml").read_text("utf-8").replace("Peanut", "Zofia")
    (folder / "aunt.toml").write_text(text.replace("show-off", "Zofia"), "utf-8")
    rival, career = load_ladder().rivals["aunt"], arcade.app.seats.profile(1).career
    career.beaten.add("aunt")
    career.add_reads(date(2030, 1, 31), Reads(10, 4))
    replay = anonymous_replay(RivalReplay(identity=rival.identity)).to_json()
    save_snapshot(stored := home / "stored", arcade.app.settings, arcade.app.household.profiles, {})
    held = replay + "".join(path.read_text("utf-8") for path in stored.rglob("*.*"))
    assert [each for each in ("Zofia", "小豆", "2030") if each in held] == []
    assert load_rival("aunt", stored / "rivals/aunt.toml", ["pip"]).habit == rival.habit
    assert read_players(stored / "players.json").profiles[""].career.beaten == {"aunt"}


def test_the_masking_test_shows_no_gesture_that_could_point_the_wrong_way():
    disco = load_ladder().rivals["disco"]
    replay = played(disco, 0, child_at(disco.level)).replay(Setup())
    moments = QuizMaker(replay).quiz(QuizOptions()).moments
    assert replay.gestures
    assert any(each.hands_swapped for each in moments)
    assert not any(each.staged(replay).start().gestures for each in moments)


def paragraphs(arcade):
    """Return the size, height and rectangle of each paragraph that the page draws."""
    found = []

    def measure(pen, words, rect, size, pitch, _paint):
        found.append((size, pitch * (len(pen.lines(words, size, rect.width)) - 1) + size, rect))

    with patch.object(Pen, "paragraph", measure):
        lettered(arcade)
    return found


@pytest.mark.parametrize("language", Language)
def test_each_modes_sentence_is_large_enough_to_read_and_stays_on_its_card(arcade, language):
    choose(arcade, "PLAY!")
    arcade.app.settings.language = language
    cards = paragraphs(arcade)
    assert len(cards) == 7
    for size, height, rect in cards:
        assert size * FULL_SIZE_COLUMNS / len(cards) == pytest.approx(30)
        assert height <= rect.height


@pytest.mark.parametrize("hint", ["W" * LONGEST_HINT, "拳" * LONGEST_HINT])
def test_the_longest_hint_that_a_rival_may_have_stays_in_the_coachs_bubble(arcade, hint):
    rung = load_ladder().rungs["pip"]
    rung = evolve(rung, coaching=evolve(rung.coaching, hint=Words(hint, hint)))
    arcade.stack.open(CoachScene(arcade.app.renderer, arcade.app.seats, rung, print))
    ((_, height, _),) = paragraphs(arcade)
    assert height <= SPEECH.height


def test_nobody_can_take_a_rivals_side():
    unset = dict.fromkeys(("replay", "tick", "seed", "boss", "config", "p1", "encoding"))
    with pytest.raises(UserError, match="leave out --p2"):
        opening_for(argparse.Namespace(**unset, rules="default", mode="rival", p2="keyboard"))
