"""Training in the game, and a newcomer who has only the screen to go by."""

from functools import partial

import pytest

from game.input.signals import Press
from game.match.presenter import Phase
from game.modes.boss.assets import Theme
from game.modes.training.view import HOOK_HEIGHT
from game.render.meshes import load_parts
from rules.training.config import TrainingConfig
from rules.training.drills import MITTS_BLOCKS
from tests.support import camera, family
from tests.support.camera import duet
from tests.support.family import press, seat, start_drill, until_results
from tests.support.mashers import Masher
from tests.support.playtests import lettered, place_of
from tests.support.tour import LONG_NAMES
from tests.support.walking_up import JOIN, acting
from ui.phrases import Language
from ui.toolkit.menu import Menu, MenuCommand

living_room = camera.living_room
READING_TICKS = 180
"""For each page."""
TWO_MINUTES = 7200


class Newcomer:
    """It counts the ticks since launch."""

    def __init__(self, arcade, monkeypatch):
        arcade.restart(newcomers=True)
        self.arcade, self.ticks, wait = arcade, 0, arcade.wait

        def counting(frames=1):
            self.ticks += frames
            wait(frames)

        monkeypatch.setattr(arcade, "wait", counting)

    def reads_and_presses(self, *labels):
        for words in labels:
            self.arcade.wait(READING_TICKS)
            press(self.arcade, words)

    @property
    def has_countered(self):
        return self.arcade.live.match.lanes[1].progress.done > len(MITTS_BLOCKS)


@pytest.mark.usefixtures("canvas_only")
def test_a_newcomer_at_the_keys_blocks_and_counters_within_two_minutes(arcade, monkeypatch):
    newcomer = Newcomer(arcade, monkeypatch)
    newcomer.reads_and_presses("PLAY!", "Versus", "One player", "FIGHT", "Show me!")
    while arcade.scene.title != "Results":
        arcade.wait(45)
        said = lettered(arcade)
        if any(line.startswith(("Hold your", "Wide open")) for line in said):
            # The key for it is the last thing drawn.
            arcade.send(Press(said[-1].lower()))
            arcade.wait(40)
            arcade.send(Press(said[-1].lower(), down=False))
        assert newcomer.ticks < TWO_MINUTES
    assert newcomer.has_countered
    newcomer.reads_and_presses("Now fight!")
    assert arcade.live.sources == ("keyboard", "bot:gentle")


@pytest.mark.usefixtures("canvas_only")
def test_a_newcomer_before_the_camera_does_too(arcade, living_room, monkeypatch):
    moves = {
        "Hold your LEFT hand up!": "left guard",
        "Hold your RIGHT hand up!": "right guard",
        "Wide open! PUNCH!": "right hook",
    }
    newcomer = Newcomer(arcade, monkeypatch)
    living_room.until(lambda: arcade.scene.title == "Camera?")
    newcomer.reads_and_presses("Yes")
    living_room.until(lambda: arcade.scene.is_mirror)
    newcomer.reads_and_presses("All games", "Versus", "One player", "FIGHT", "Show me!")
    living_room.show(acting(JOIN))
    while not newcomer.has_countered:
        living_room.show(duet([next(filter(None, map(moves.get, lettered(arcade))), "still")], []))
        assert newcomer.ticks < TWO_MINUTES
    print(f"{newcomer.ticks / 60:.0f} s")


def test_the_mitts_are_offered_once_to_each_and_never_forced(arcade):
    arcade.restart(newcomers=True)
    arcade.to_fighters()
    press(arcade, "FIGHT", "Just fight")
    assert arcade.live.mode is arcade.versus
    arcade.restart(newcomers=True)
    arcade.to_fighters()
    press(arcade, "FIGHT")
    assert arcade.scene.title == "Get ready"
    arcade.stack.back()
    arcade.app.seats.sit(2, "Leo")
    press(arcade, "FIGHT")
    assert arcade.scene.title == "New here?"


def test_a_best_is_kept_and_the_next_drill_starts_below_it(arcade):
    seat(arcade, "Mia")
    controllers = arcade.app.controllers
    controllers["keyboard"].source = controllers["bot:master"].source
    press(arcade, "PLAY!", "Training", "Reading", "FIGHT")
    until_results(arcade)
    best = arcade.live.match.lanes[1].progress.best_level
    assert "NEW BEST!" in lettered(arcade)
    arcade.restart()
    press(arcade, "PLAY!", "Training", "Reading", "FIGHT")
    assert arcade.live.match.session.levels == (best - 3,) > (1,)


def test_a_workouts_music_keeps_its_place_through_a_pause(arcade, monkeypatch):
    asked = []
    monkeypatch.setattr(arcade.app.sound, "music", lambda *piece: asked.append(piece))
    arcade.app.settings.speed_percent = 50
    press(arcade, "PLAY!", "Training", "Workout: 3", "FIGHT")
    arcade.wait_until(lambda: arcade.live.match.ticks == 120)
    assert next(each for each in asked if each[0] is Theme.ROBOT)[1] == 0
    arcade.tap("escape")
    assert asked[-1][0] is None
    arcade.send(Press("enter"))
    assert (asked[-1], arcade.scene.speed) == ((Theme.ROBOT, pytest.approx(2, abs=0.02)), 1)


@pytest.mark.usefixtures("canvas_only")
def test_a_workouts_results_tell_each_pupil_the_truth(arcade, monkeypatch):
    controllers, masher = arcade.app.controllers, Masher("punches", 22, player=2)
    controllers["keyboard"].source = controllers["bot:gentle"].source
    controllers["gamepad"].source = lambda *_: partial(masher.inputs, None)
    monkeypatch.setattr(controllers["gamepad"], "missing", list)
    monkeypatch.setattr(controllers["keyboard"], "physical", True)
    seat(arcade, "Mia", "Leo")
    mia, leo = map(arcade.app.household.profile, ("Mia", "Leo"))
    mia.best["workout-3"] = 120
    match = start_drill(arcade, "workout-3", "keyboard", "gamepad", names=("Mia", "Leo"))
    arcade.wait(600)
    assert "One-two" in lettered(arcade)
    # The middle is played without its picture, which is slow.
    while match.ticks_left > 1:
        match.step(arcade.live._commands())
    until_results(arcade)
    arcade.wait(60)
    said, (followed, flailed) = " | ".join(lettered(arcade)), match.result().players
    for words in (
        f"WELL DONE! | Mia | {followed.percent}%",
        "COPY THE COACH! | Leo | 0%",
        f"Missed | {flailed.missed} | Stray punches | {flailed.strays}",
    ):
        assert words in said
    assert (said.count("Active time"), said.count("Today: ")) == (1, 1)
    assert (mia.best, leo.best) == ({"workout-3": 120, "workout-3-percent": followed.percent}, {})


def test_two_pupils_each_have_their_own_coach(arcade):
    arcade.app.modes["training"].config = TrainingConfig(drill_seconds=5)
    start_drill(arcade, "bag", "keyboard", "keyboard")
    arcade.wait(5)
    before = arcade.look()
    arcade.tap("i")
    arcade.wait(11)
    changed = (abs(arcade.look().astype(int) - before) > 60).any(axis=2)
    assert changed[:, 330:].mean() > 0.1 > changed[60:, :310].mean()
    until_results(arcade)
    assert [lane.progress.done for lane in arcade.live.match.lanes.values()] == [0, 1]
    assert arcade.live.presenter.phase is Phase.RESULTS


@pytest.mark.parametrize("language", Language)
def test_gestures_reach_every_button_of_the_familys_pages(arcade, language):
    arcade.app.settings.language = language
    for screen in family.pages(arcade, LONG_NAMES):
        if not arcade.scene.takes_moves:
            assert arcade.scene.takes_gestures, screen
            buttons = arcade.scene.buttons()
            menu, reached = Menu(buttons.copy), set()
            for _ in buttons:
                menu.handle(MenuCommand.NEXT)
                reached |= {menu.focus} if menu.handle(MenuCommand.CONFIRM) else set()
            assert reached == {n for n, each in enumerate(buttons) if each.action}, screen


@pytest.mark.usefixtures("canvas_only")
def test_real_arms_work_a_new_page(arcade, living_room):
    arcade.app.settings.players[1].source = "camera"
    press(arcade, "PLAY!", "Training")
    living_room.show(duet(["still", "left guard", "still", "still", "right hook"], []))
    assert arcade.scene.menu.focus == place_of(arcade, "Reading")
    living_room.show(duet(["both guard"], []))
    assert arcade.scene.plan.challenge == "reading"


def test_the_baked_bag_hangs_clear_of_the_floor():
    depth = min(mesh.vertices[:, 2].min() for mesh in load_parts("bag")["Props"])
    assert 0.6 < HOOK_HEIGHT + depth < 1
