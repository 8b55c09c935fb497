"""The pages of the boss modes, and every word on them."""

import itertools
from contextlib import closing
from itertools import chain

import pytest

from game.modes.boss.lessons import LESSONS
from game.modes.boss.roster_files import SHIPPED, bosses_folder
from game.modes.boss.scores import Board
from game.shell.scene import Page
from rules.boss.events import Hit, Hurt, Shielded
from tests.game.shell.test_screens import reachable
from tests.support import band_rig, boss_tour, career_tour
from tests.support.lettering import lettering
from tests.support.playtests import choose
from tests.ui.test_text import SMALLEST, Proofreader, overlap
from ui.phrases import Language
from ui.toolkit.canvas import HEIGHT, WIDTH
from ui.toolkit.pen import Pen

words = band_rig.words

FLEETING = ("weak point", "joint strike", "fever", "cross", "special")
"""Numbers fly about in these, and may cross for a moment."""


@pytest.mark.usefixtures("hud_only")
def test_every_screen_is_legible_in_both_languages_masks_wholly_and_can_be_steered(
    arcade, monkeypatch
):
    canvas, lettered, seen = arcade.app.engine.canvas, [], []
    walks = (boss_tour.pages, boss_tour.bout_states, boss_tour.endings, career_tour.pages)
    for screen in itertools.chain(*(walk(arcade) for walk in walks)):
        seen.append(screen)
        for language in Language:
            with closing(Proofreader(canvas, language)) as pen:
                lines = pen.read(arcade.scene)
            assert lines, screen
            for text, rect, em in lines:
                assert em >= SMALLEST, f"{screen}: {text}"
                assert 0 <= rect.x <= WIDTH - rect.width, f"{screen}: {text}"
                assert 0 <= rect.y <= HEIGHT - rect.height, f"{screen}: {text}"
            for (text, rect, _), (other, its, _) in itertools.combinations(lines, 2):
                assert screen.startswith(FLEETING) or not overlap(rect, its), (screen, text, other)
        with lettering() as masked, closing(Pen(canvas, language, mask_text=True)) as pen:
            arcade.scene.draw(pen)
        lettered += masked
        if isinstance(arcade.scene, Page):
            buttons = arcade.scene.buttons()
            assert reachable(buttons) == set(range(len(buttons))), screen
    assert (len(seen), lettered) == (59, [])


@pytest.mark.parametrize(
    ("keys", "titles"),
    [
        ("enter", "Modes"),
        ("arrow_left enter", "How to play"),
        ("arrow_left arrow_left enter", "Leaderboard"),
        ("arrow_right enter", "Settings"),
        ("enter arrow_right enter", "Bosses"),
        ("enter arrow_right arrow_right enter", "Fighters"),
    ],
)
def test_the_title_leads_to_play_tutorial_leaderboard_and_settings(arcade, keys, titles):
    arcade.tap(*keys.split())
    assert arcade.scene.title == titles
    assert arcade.app.sound.cues[-1] == "confirm"


@pytest.mark.usefixtures("hud_only")
def test_menus_carry_a_watermark_until_a_band_is_connected(arcade, words):
    arcade.restart(simulated_bands=True)
    assert "No wristband connected" not in words()
    for keys in ("enter", "arrow_right enter", "enter"):
        arcade.tap(*keys.split())
        assert "No wristband connected" in words(), arcade.scene.title
    arcade.bands.use([1])
    arcade.wait_until(lambda: not arcade.bands.missing(), most=10_000_000)
    assert "No wristband connected" not in words()


@pytest.mark.usefixtures("hud_only")
def test_a_dropped_in_boss_can_be_chosen_and_a_wrong_one_is_named(arcade, words):
    dragon = (SHIPPED / "dragon.toml").read_text("utf-8")
    bosses_folder().mkdir(parents=True)
    (bosses_folder() / "mine.toml").write_text(
        dragon.replace("King Ember", "Granny").replace("health = 1800", "health = 3000"), "utf-8"
    )
    (bosses_folder() / "wrong.toml").write_text(dragon.replace("stars", "starz"), "utf-8")
    arcade.tap("enter", "arrow_right", "enter")
    assert "wrong.toml" in arcade.stack.toasts.waiting[-1]
    assert {"Puddle Pip", "King Ember", "Next"} <= set(words())
    choose(arcade, "Next")
    assert "Granny" in words()
    arcade.tap("enter", "enter")
    assert arcade.scene.live.match.fight.foe.health == 3000


def test_the_leaderboard_turns_through_every_boss_alone_and_as_a_duet(arcade):
    arcade.tap("arrow_left", "arrow_left", "enter", "arrow_left")
    assert arcade.scene.board == Board("dragon", duet=False)
    arcade.tap("arrow_right", "arrow_right", "arrow_down", "enter")
    assert arcade.scene.board == Board("frog", duet=True)


SHOWN = ["straight straight", "hook hook", "uppercut uppercut", "left right", "both both"]


@pytest.mark.parametrize(("lesson", "shown"), list(zip(LESSONS, SHOWN, strict=True)))
def test_each_of_the_five_lessons_shows_what_it_says(lesson, shown):
    events = []
    for replay in lesson.replays():
        events += chain(*replay.steps(replay.start()))
    weak_hits = [event.kind for event in events if isinstance(event, Hit) and event.weak]
    shields = [event.guard for event in events if isinstance(event, Shielded)]
    assert weak_hits + shields == shown.split()
    assert not any(isinstance(event, Hurt) for event in events)


def test_the_tutorials_boss_tab_loops_each_page_and_ends_at_the_title(arcade):
    arcade.tap("arrow_left", "enter")
    choose(arcade, "Boss fight")
    for lesson in LESSONS:
        arcade.wait(next(lesson.replays()).script.ticks)
        assert 0 < arcade.scene.presenter.match.ticks < 5
        choose(arcade, "Done" if lesson is LESSONS[-1] else "Next")
    assert arcade.scene.title == "Title"
