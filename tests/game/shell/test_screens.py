"""The screens, worked by keyboard, mouse and gamepad."""

import itertools
from itertools import chain

import pytest

from game.audio.catalogue import Cue
from game.input.signals import FocusLost, Plugged, Press, Typed
from game.match.replay_files import saved_replays
from game.modes.versus.lessons import LESSONS, PARTNER, PUPIL
from game.shell.scene import Page
from game.shell.scenes.match import MatchScene
from game.shell.settings import PlayerSettings
from rules.core.events import GuardEnd, GuardEnded
from rules.core.inputs import Action, Hand
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.events import Blocked, Landed, WindedBegan
from tests.support import tour
from tests.support.playtests import choose
from tests.support.replays import load_replay
from ui.phrases import Language
from ui.toolkit.menu import HEADINGS, Menu, Pointer

SUDDEN_DEATH = VersusConfig(match=MatchConfig(health=400))


def reachable(buttons):
    menu, found, frontier = Menu(lambda: buttons), {0}, [0]
    while frontier:
        start = frontier.pop()
        for heading in HEADINGS:
            menu.focus = start
            menu.handle(heading)
            if menu.focus not in found:
                found.add(menu.focus)
                frontier.append(menu.focus)
    return found


def knock_out(arcade, *keys, pad=None):
    arcade.tap(*keys, pad=pad)
    arcade.wait_until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons())


def test_arrows_and_the_mouse_reach_every_button_of_every_page(arcade):
    pages = set()
    for screen in itertools.chain(tour.pages(arcade), tour.match_states(arcade)):
        if isinstance(arcade.scene, Page):
            pages.add(arcade.scene.title)
            buttons = arcade.scene.buttons()
            assert reachable(buttons) == set(range(len(buttons))), screen
            menu = Menu(buttons.copy)
            for index, button in enumerate(buttons):
                chosen = menu.handle(Pointer(*button.rect.centre, clicked=True))
                assert (menu.focus, bool(chosen)) == (index, bool(button.action)), screen
    assert len(pages) >= 15


def test_a_gamepad_alone_goes_from_the_title_through_a_match_and_out(arcade):
    arcade.versus.config = SUDDEN_DEATH
    arcade.send(Plugged(0))
    arcade.tap("face_a", "face_a", "dpad_right", "face_a", *["dpad_down"] * 2, "dpad_left", pad=0)
    arcade.tap("face_a", "dpad_right", "face_a", "dpad_right", *["dpad_up"] * 2, "face_a", pad=0)
    match = arcade.scene
    assert match.sources == ("gamepad", "keyboard")
    arcade.wait_until(lambda: match.live.match.fight.ticks)
    arcade.tap("start", pad=0)
    assert arcade.scene.title == "Paused"
    arcade.tap("face_a", pad=0)
    assert arcade.scene is match
    assert match.live.match.log == {}, "the A that resumed also punched"
    knock_out(arcade, "face_b", pad=0)
    arcade.tap("face_b", "face_b", "face_b", "face_b", pad=0)
    assert arcade.scene.title == "Title"
    arcade.tap("stick_right", "stick_right", "stick_up", "face_a", pad=0)
    assert arcade.scene is None


def test_a_match_waits_for_its_gamepads_and_each_player_keeps_their_own(arcade):
    fight = arcade.start_match("gamepad", "gamepad")
    arcade.send(Plugged(7))
    assert arcade.scene.title == "Paused"
    arcade.send(Plugged(8))
    arcade.wait_until(lambda: fight.ticks)
    arcade.send(Plugged(7, connected=False))
    arcade.tap("enter", "escape")
    assert arcade.scene.title == "Paused"
    arcade.send(Plugged(9))
    arcade.tap("enter")
    arcade.send(Press("ltrigger", pad=9), Press("rtrigger", pad=8))
    assert [each.guards for each in fight.fighters.values()] == [(Hand.LEFT,), (Hand.RIGHT,)]


def test_a_match_on_simulated_bands_starts_by_itself(arcade):
    arcade.restart(simulated_bands=True)
    fight = arcade.start_match("bands", "bot:easy")
    arcade.wait_until(lambda: fight.ticks, most=10_000_000)
    assert arcade.scene.title == "Match"


def test_a_match_on_bands_that_were_never_paired_leads_to_pairing(arcade):
    arcade.start_match("bands", "bot:easy")
    arcade.tap("enter")
    assert arcade.scene.title == "Pairing"


def test_players_on_bands_pass_the_pairing_page_on_their_way_to_a_match(arcade):
    arcade.restart(simulated_bands=True)
    arcade.app.settings.players[2].source = "bands"
    arcade.to_fighters()
    arcade.wait_until(lambda: not arcade.bands.missing(), most=10_000_000)
    arcade.tap("enter")
    assert arcade.scene.title == "Pairing"


def test_the_cues_of_a_match_come_in_order(arcade):
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match("keyboard", "bot:easy")
    knock_out(arcade, "w")
    assert arcade.app.sound.cues == [Cue.READY, Cue.FIGHT, Cue.KO, Cue.WIN]


def test_keys_still_being_hammered_do_not_skip_the_results(arcade):
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("w")
    arcade.wait_until(lambda: arcade.scene.title == "Results")
    arcade.tap("space", "escape")
    assert arcade.scene.title == "Results"


def test_every_match_is_saved_once_and_can_be_watched(arcade):
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match("keyboard", "bot:easy", names=("小明", ""), characters=("male", "male"))
    knock_out(arcade, "w")
    (path,) = saved_replays()
    replay = load_replay(path)
    assert (replay.setup.names, replay.setup.characters) == (("小明", ""), ("male", "male"))

    arcade.stack.home()
    arcade.tap("arrow_right", "arrow_right", "enter", "enter")
    arcade.wait_until(lambda: not arcade.scene.playing)
    watched = arcade.scene.playback.presenter.match
    assert watched.replay(replay.setup) == replay
    assert saved_replays() == [path]


def test_a_match_that_is_left_or_cut_off_is_saved_unfinished(arcade):
    arcade.start_match("keyboard", "keyboard")
    arcade.wait(5)
    arcade.tap("escape", "arrow_down", "arrow_left", "enter")
    fight = arcade.scene.live.match.fight
    arcade.wait_until(lambda: fight.ticks == 9)
    arcade.restart()
    results = [load_replay(path).result for path in saved_replays()]
    assert [(each.ticks, each.ending) for each in results] == [(9, None), (5, None)]


def test_a_replay_that_cannot_be_saved_or_read_is_told_of_and_the_game_goes_on(
    arcade, home, capsys
):
    home.mkdir(exist_ok=True)
    (home / "replays").write_text("in the way")
    arcade.versus.config = SUDDEN_DEATH
    arcade.start_match("keyboard", "keyboard")
    knock_out(arcade, "w")
    assert "cannot be written" in arcade.stack.toasts.waiting.pop()

    (home / "replays").unlink()
    (home / "replays").mkdir()
    (home / "replays/broken.json").write_text("{")
    arcade.stack.home()
    arcade.tap("arrow_right", "arrow_right", "enter", "enter")
    assert arcade.scene.title == "Replays"
    assert "broken.json: line 1" in arcade.stack.toasts.waiting.pop()
    assert capsys.readouterr().err.count("warning") == 2


def test_rematches_leave_nothing_behind(arcade, engine):
    arcade.versus.config = VersusConfig(match=MatchConfig(ticks=1))
    # Four matches between people would bring up the offer of new health.
    arcade.start_match("keyboard", "bot:easy")
    counts = set()
    for _ in range(4):
        knock_out(arcade)
        arcade.tap("enter")
        arcade.look()
        graphics = engine.outputs
        counts.add((engine.canvas.count_num_descendants(), len(graphics.windows)))
    assert len(counts) == 1


def test_losing_focus_during_the_opening_pauses_too(arcade):
    arcade.tap("enter", "enter", "enter", "enter")
    assert isinstance(arcade.scene, MatchScene)
    arcade.send(FocusLost())
    assert arcade.scene.title == "Paused"


def test_choices_and_settings_are_there_on_another_day(arcade, renderer):
    arcade.to_fighters()
    choose(arcade, "Guest", further=-2)  # 1P's last portrait, which has no words.
    choose(arcade, "Keyboard", nth=1)
    arcade.choose("bot:hard")
    choose(arcade, "Guest")
    choose(arcade, "New player")
    arcade.send(Press("space"), *map(Typed, " A🥊n\r明x"))
    arcade.tap("backspace")
    choose(arcade, "A")
    choose(arcade, "Done")
    arcade.tap("escape", "escape", "arrow_right", "enter")
    for turn in ("arrow_right", "arrow_left", "arrow_right", "enter", "arrow_left"):
        arcade.tap(turn, "arrow_down")
    arcade.restart()

    settings = arcade.app.settings
    assert arcade.app.settings.spoken is Language.CHINESE
    assert (settings.effects_volume, settings.music_volume, settings.speed_percent) == (7, 9, 90)
    assert renderer.reduced_motion
    assert settings.setup.names == ("A🥊n明A", "")
    assert settings.setup.sources == ("keyboard", "bot:hard")
    assert settings.setup.characters == ("male", "male")


def test_a_key_given_to_another_move_works_at_once_in_a_paused_match(arcade):
    fight = arcade.start_match("keyboard", "keyboard")
    arcade.tap("escape", "arrow_down", "enter", *["arrow_down"] * 6, "enter")
    for key in ("escape", "i"):
        choose(arcade, "W")
        arcade.tap(key)
    assert arcade.scene.title == "Keys and buttons"
    arcade.tap("escape", "escape", "escape", "i")
    swings = [fighter.arms[Hand.LEFT].swing for fighter in fight.fighters.values()]
    assert [swing is not None for swing in swings] == [True, False]
    assert arcade.app.settings.players[2].keys[Hand.LEFT, Action.STRAIGHT] == "w"

    arcade.tap("escape", "arrow_down", "enter", *["arrow_down"] * 6, "enter")
    choose(arcade, "Reset all")
    assert arcade.app.settings.players == {
        1: PlayerSettings.default(1),
        2: PlayerSettings.default(2),
    }


@pytest.mark.parametrize(
    ("lesson", "shows"),
    list(
        zip(
            LESSONS,
            [
                lambda e: isinstance(e, Landed) and (e.player, e.kind) == (PUPIL, Action.STRAIGHT),
                lambda e: isinstance(e, Landed) and (e.player, e.kind) == (PUPIL, Action.HOOK),
                lambda e: isinstance(e, Landed) and (e.kind, e.combo) == (Action.UPPERCUT, 2),
                lambda e: e == GuardEnded(PUPIL, Hand.LEFT, GuardEnd.HELD_TOO_LONG),
                lambda e: isinstance(e, Blocked) and e.player == PARTNER and e.double,
                lambda e: isinstance(e, Landed) and e.player == PUPIL and e.in_opening,
                lambda e: e == GuardEnded(PUPIL, Hand.LEFT, GuardEnd.WINDED),
                lambda e: e == WindedBegan(PUPIL),
            ],
            strict=True,
        )
    ),
    ids=[lesson.title.english for lesson in LESSONS],
)
def test_each_lesson_shows_what_it_says(lesson, shows):
    [replay] = lesson.replays()
    events = list(chain(*replay.steps(replay.start())))
    assert any(map(shows, events))
    is_hit = any(isinstance(event, Landed) and event.player == PARTNER for event in events)
    assert is_hit == (WindedBegan(PUPIL) in events)


def test_the_tutorial_loops_each_page_and_ends_at_the_title(arcade):
    arcade.tap("arrow_left", "enter")
    arcade.wait(LESSONS[0].replays()[0].script.ticks)
    assert 0 < arcade.scene.presenter.match.fight.ticks < 5
    arcade.tap(*["enter"] * len(LESSONS))
    assert arcade.scene.title == "Title"
