"""What is said as the game is played."""

import pytest

from game.audio.spoken_phrases import line_for
from game.input.signals import Press
from game.match.presenter import Phase
from rules.core.inputs import Action
from rules.training.drills import Drill
from tests.support import audience
from tests.support.family import (
    SUDDEN_DEATH,
    beat_frog,
    press,
    seat,
    start_drill,
    until_results,
    win,
)
from tests.support.playtests import place_of
from ui.phrases import Language
from ui.toolkit.menu import MenuCommand

heard = audience.heard


@pytest.mark.parametrize(
    ("sources", "winner", "verdict"),
    [
        (("bot:gentle", "keyboard"), 2, "you_win"),
        (("keyboard", "bot:hard"), None, "good_try"),
    ],
)
def test_the_announcer_speaks_to_someone_who_plays_alone(arcade, heard, sources, winner, verdict):
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match(*sources)
    assert heard() == "ready fight"
    if winner:
        win(arcade, winner)
    until_results(arcade)
    assert heard() == f"knockout {verdict}"


def test_a_series_is_called_in_full_even_in_chinese_which_takes_longer(arcade, heard):
    seat(arcade, "Mia", "Leo")
    arcade.versus.config = SUDDEN_DEATH
    arcade.to_fighters()
    press(arcade, "One match")
    fight = arcade.scene.buttons()[place_of(arcade, "FIGHT")]
    arcade.app.settings.language = Language.CHINESE
    arcade.click(*fight.rect.centre)
    rounds = []
    for winner in (1, 2, 2):
        win(arcade, winner)
        rounds.append(heard())
        arcade.scene.handle(MenuCommand.CONFIRM)
    assert rounds == [
        "round_one ready fight knockout pink_wins",
        "round_two ready fight knockout blue_wins",
        "final_round ready fight knockout blue_wins blue_is_champion",
    ]
    assert arcade.app.sound.track.speeches[-1].recording.parent.name == "zh-TW"


def test_the_announcer_is_silent_during_a_bout_with_a_boss(arcade, heard):
    beat_frog(arcade, "", "")
    assert heard() == "ready go knockout you_win"


def test_the_coach_talks_a_pupil_through_the_mitts(arcade, heard):
    def hold(*hands):
        keys = [arcade.live.legends()[1].keys[each, Action.RAISE].lower() for each in hands]
        arcade.send(*map(Press, keys))
        arcade.wait(150)
        arcade.send(*(Press(key, down=False) for key in keys))

    start_drill(arcade, Drill.MITTS, "keyboard")
    lane = arcade.live.match.lanes[1]
    arcade.wait_until(lambda: lane.called)
    arcade.wait(120)
    assert heard() == "ready go raise_this_hand"
    asked = lane.called.hand
    hold(asked.other)
    assert heard() == "raise_other_hand"
    hold(asked, asked.other)
    assert heard() == "one_hand"
    while not lane.countering:
        arcade.wait_until(lambda: lane.called)
        hold(lane.called.hand)
    assert heard().endswith("punch")
    assert arcade.live.presenter.phase is Phase.FIGHT


def test_each_lesson_has_a_line_and_turning_the_page_says_the_next(arcade, heard):
    lessons = [each for screens in arcade.navigator.screens.values() for each in screens.lessons]
    assert [each.title for each in lessons if not line_for(each.advice)] == []
    press(arcade, "How to play")
    arcade.wait(40)
    press(arcade, "Next")
    arcade.wait(40)
    assert heard() == "straight hook"
