"""The masking test on the game's own screen."""

import numpy as np
import pytest

from game.modes.versus import moments as versus_moments
from game.tools.playtest.masking.answers import saved_sheets
from game.tools.playtest.masking.clips import MomentClip
from game.tools.playtest.masking.quiz import QuizMaker, QuizOptions
from game.tools.playtest.masking.scenes import QuizScene
from tests.support import moments
from tests.support.playtests import AWKWARD, SPARRING, choose, lettered, write
from ui.hud.versus.row import COUNTDOWNS
from ui.pages.playtest.quiz import BESIDE_THE_EYE


def begin(arcade, **options):
    arcade.stack.open(
        scene := QuizScene(
            QuizMaker(SPARRING), QuizOptions(**options), arcade.navigator.presenter_of
        )
    )
    arcade.wait()
    return scene.quiz


def test_the_welcome_says_which_questions_a_match_with_no_blocks_leaves_out(arcade):
    begin(arcade, clips=2)
    assert not any("cannot pass" in line for line in lettered(arcade))
    maker = QuizMaker(moments.combo(2))
    arcade.stack.open(QuizScene(maker, QuizOptions(), arcade.navigator.presenter_of))
    notice = " ".join(lettered(arcade)).partition("cannot pass")[2]
    assert "Did that punch land?" in notice
    assert "Who is wide open?" in notice


def test_a_named_person_answers_by_keyboard_and_the_results_show_it(arcade):
    quiz = begin(arcade, clips=2)
    arcade.tap("arrow_up", "enter")
    write(arcade, AWKWARD)
    assert AWKWARD in lettered(arcade)
    arcade.tap("enter")
    for moment in quiz.moments:
        arcade.wait_until(lambda: arcade.scene.clip.over)
        right = moment.answer if moment.question is not versus_moments.OPEN else 1 - moment.answer
        arcade.tap("arrow_right" if right else "arrow_left", "enter")

    [sheet] = saved_sheets(QuizMaker(SPARRING))
    assert sheet.viewer == AWKWARD
    assert AWKWARD not in lettered(arcade)
    choose(arcade, "Results")
    shown = lettered(arcade)
    assert {"Incomplete. People asked: 1", "Too few answers: 6 more"} <= set(shown)
    assert [line for line in shown if line.endswith("/2")] == ["2/2"] * 3 + ["0/2", "2/2"]


def test_nothing_answers_before_the_clip_ends_and_enter_alone_only_plays_it_again(arcade):
    first, second, *_ = begin(arcade, hard=True).moments
    arcade.tap("enter")
    arcade.click(*BESIDE_THE_EYE[1].centre)
    arcade.wait(200)
    assert (arcade.scene.moment, arcade.scene.clip.tick) == (first, first.last)
    arcade.tap("arrow_down", "enter")
    assert (arcade.scene.moment, arcade.scene.clip.tick) == (first, first.first)
    arcade.wait(200)
    arcade.click(*BESIDE_THE_EYE[1].centre)
    assert arcade.scene.moment == second
    arcade.tap("escape")
    assert saved_sheets(QuizMaker(SPARRING)) == []


@pytest.mark.parametrize("hard", [False, True])
def test_clips_have_no_words_and_the_hard_ones_no_bars(arcade, hard):
    quiz = begin(arcade, hard=hard, clips=2)
    for moment in quiz.moments:
        clip = MomentClip(arcade.navigator.presenter_of, quiz, moment)
        clip.wind_to(moment.last)
        arcade.scene.draw = clip.draw
        assert lettered(arcade) == []
    red, green, blue = np.moveaxis(arcade.look()[12:16, 90:104].astype(int), 2, 0)
    assert bool(np.all(green > np.maximum(red, blue) + 40)) != hard


def test_no_button_covers_the_bars_that_a_question_may_ask_about(arcade):
    quiz = begin(arcade, clips=2)
    arcade.tap("enter")
    for _ in quiz.moments:
        arcade.wait_until(lambda: arcade.scene.clip.over)
        places = [button.rect for button in arcade.scene.buttons()]
        assert min(each.y for each in places) > COUNTDOWNS.bottom
        arcade.tap("arrow_left", "enter")


def test_the_last_question_shows_the_halves_both_ways_round(arcade):
    quiz = begin(arcade, clips=2)
    for moment in quiz.moments[-2:]:
        clip = MomentClip(arcade.navigator.presenter_of, quiz, moment)
        arcade.scene.draw, arcade.scene.show = clip.draw, lambda _, clip=clip: clip.presenter.show()
        picture = arcade.look().astype(int)
        right = moment.question.options[moment.answer].english
        badge, own_gloves = picture[36:41, 49:54], picture[290:312, 10:60]
        for part in (badge, own_gloves):
            red, _, blue = part.mean(axis=(0, 1))
            assert right == ("1P (pink)" if red > blue else "2P (blue)")
