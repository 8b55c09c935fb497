"""The boss modes in the real game, worked as players would."""

import itertools
from contextlib import nullcontext

import pytest
from attrs import evolve

from game.app import App
from game.audio.catalogue import Cue, Music
from game.controllers.fists import SLOTS
from game.input.signals import FocusLost, Plugged, Press
from game.match.mode import SEEDS
from game.match.presenter import Phase
from game.modes.boss.assets import Call, Cry, Theme
from game.modes.boss.scores import Board, load_scores
from game.modes.boss.shots import BossShot
from game.modes.boss.view_state import BossViewState
from game.shell.frame_loop import FrameLoop
from main import main
from rules.boss.bots import STYLES, BossBot
from rules.boss.match import Variant
from rules.boss.state import Verdict
from rules.core.inputs import Action
from sensors.motion.calibration import Calibration
from tests.support.band_wearers import Wearers, paired
from tests.support.boss_fights import boss
from tests.support.boss_tour import at_results, reach, saved, start
from tests.support.fake_bluez import wait_until
from ui.toolkit.menu import HEADINGS, Menu

FIGHT, MALE = 0, 2
FEEBLE = boss(health=14)


def way_to(page, button):
    """The shortest run of presses on the pad's cross."""
    buttons = page.buttons()
    for length in range(6):
        for way in itertools.product(HEADINGS, repeat=length):
            menu = Menu(buttons.copy)
            menu.focus = page.menu.focus
            for heading in way:
                menu.handle(heading)
            if menu.focus == button:
                return [f"dpad_{heading.name.lower()}" for heading in way]
    raise AssertionError(f"no way to button {button}")


def test_a_bot_at_the_keys_clears_the_gauntlet_from_the_title_to_the_leaderboard(
    arcade, monkeypatch
):
    monkeypatch.setattr(SEEDS, "randrange", lambda _: 2)
    arcade.tap("enter", "arrow_right", "arrow_right", "enter", "enter")
    scene, keys = arcade.scene, arcade.app.settings.players[1].keys
    bot, titles = BossBot(STYLES["hard"], 1, seed=2), set()
    while not scene.live.match.verdict:
        for entry in (
            bot.inputs(scene.live.match.fight) if scene.live.presenter.phase is Phase.FIGHT else ()
        ):
            if entry.action in (Action.RAISE, Action.LOWER):
                arcade.queue(Press(keys[entry.hand, Action.RAISE], entry.action is Action.RAISE))
            else:
                key = keys[entry.hand, entry.action]
                arcade.queue(Press(key), Press(key, down=False))
        arcade.wait()
        titles.add(arcade.scene.title)
    assert (scene.live.match.verdict, scene.live.match.cleared) == (Verdict.VICTORY, 5)
    assert titles == {"Get ready", "Match"}

    at_results(arcade)
    arcade.tap("enter")
    assert (arcade.scene.title, arcade.scene.board) == ("Leaderboard", Board(None, duet=False))
    [entry] = arcade.scene.entries
    assert (
        entry.score
        == sum(fight.score.total for fight in scene.live.match.fights)
        == saved().result.total
    )


def test_a_gamepad_alone_picks_a_mode_a_boss_and_a_fighter_and_then_the_next_boss(arcade):
    bosses = arcade.boss.roster.bosses | {"rabbit": boss("rabbit", health=14)}
    arcade.boss.roster = evolve(arcade.boss.roster, bosses=bosses)
    arcade.app.settings.players[1].source = "gamepad"
    arcade.send(Plugged(0))
    arcade.tap("face_a", "dpad_right", "face_a", "dpad_right", "face_a", pad=0)
    for button in (MALE, FIGHT):
        arcade.tap(*way_to(arcade.scene, button), "face_a", pad=0)
    scene = arcade.scene
    assert (scene.live.match.fight.boss.key, scene.live.presenter.setup.characters[0]) == (
        "rabbit",
        "male",
    )
    reach(arcade, scene, Phase.FIGHT)
    arcade.tap("face_b", pad=0)
    at_results(arcade)
    arcade.tap("face_a", pad=0)
    assert arcade.scene.live.match.fight.boss.key == "bear"


def test_real_arms_punch_and_guard_and_a_lost_band_pauses_the_bout(arcade, monkeypatch):
    bindings = paired(Calibration())
    arcade.restart()
    wearers, lost = Wearers(arcade, bindings), []
    monkeypatch.setattr(arcade.bands, "missing", lambda: lost)
    monkeypatch.setattr(arcade.bands, "use", lambda players: None)
    scene = start(arcade, boss(attack="lily_left", rest_ticks=60), sources=("bands", "keyboard"))
    wearers.wait_until(lambda: scene.live.match.ticks)
    wearers.do("straight", SLOTS[1])
    wearers.do("raise", SLOTS[0])
    wearers.wait_until(lambda: scene.live.match.ticks > 220)
    tally = scene.live.match.tally
    assert (tally.hits, tally.shields, tally.misses) == (1, 1, 0)
    lost.append(SLOTS[0])
    wearers.wait()
    assert arcade.scene.title == "Paused"


def test_losing_focus_pauses_and_starting_over_begins_afresh(arcade):
    scene = start(arcade, boss("bear"))
    reach(arcade, scene, Phase.FIGHT, 30)
    arcade.send(FocusLost())
    arcade.wait(30)
    assert (arcade.scene.title, scene.live.match.ticks) == ("Paused", 30)
    arcade.tap("arrow_down", "arrow_left", "enter")
    assert (arcade.scene.live.match.fight.boss.key, arcade.scene.live.match.ticks) == ("bear", 0)


ROAR = Cry("frog", Call.ROAR)
OPENING = [BossShot.ENTRANCE, Cue.ENTRANCE, Theme.FROG, ROAR, BossShot.FIGHT, Cue.READY, Cue.GO]
WON = [BossShot.DEATH, None, BossShot.VICTORY, Cue.WIN]
BEAR_NEXT = [BossShot.DEATH, None, BossShot.TRANSITION, *OPENING[:2], Theme.BEAR]
BEAR_NEXT += [Cry("bear", Call.ROAR), *OPENING[4:]]


@pytest.mark.parametrize(
    ("bosses", "source", "ending"),
    [
        ([FEEBLE], "bot:hard", WON),
        ([FEEBLE, boss("bear", health=14)], "bot:hard", BEAR_NEXT + WON),
        ([boss(damage=1000, rest_ticks=1)], "keyboard", [Cue.KO, BossShot.DEFEAT, Cue.LOSE, None]),
        ([boss(seconds=1)], "keyboard", [Cue.TIME_UP, BossShot.DEFEAT, Cue.LOSE, None]),
    ],
    ids=["victory", "gauntlet", "defeat", "time up"],
)
def test_shots_cues_and_music_come_in_order(arcade, monkeypatch, bosses, source, ending):
    asked, cut = arcade.app.sound.cues, BossViewState.cut
    monkeypatch.setattr(
        BossViewState, "cut", lambda state, shot: (asked.append(shot), cut(state, shot))
    )
    playing = [Music.MENU]

    def music(piece, seconds):
        if piece is not playing[-1]:
            playing.append(piece)
            asked.append(piece)

    monkeypatch.setattr(arcade.app.sound, "music", music)
    start(arcade, *bosses, sources=(source, "keyboard"))
    at_results(arcade)
    assert asked == [*OPENING, *ending, Music.MENU]


@pytest.mark.parametrize(
    ("options", "mode", "bosses", "sources"),
    [
        ("--mode boss", Variant.BOSS, 1, ("keyboard",)),
        ("--mode boss --p2 bot:easy", Variant.BOSS, 1, ("keyboard", "bot:easy")),
        ("--mode Gauntlet --p1 bot:hard --seed 4", Variant.GAUNTLET, 5, ("bot:hard",)),
        ("--mode duet --boss Tiger", Variant.DUET, 1, ("keyboard", "keyboard")),
    ],
)
def test_play_starts_each_mode_directly(arcade, monkeypatch, options, mode, bosses, sources):
    monkeypatch.setattr(App, "start", lambda **_: nullcontext(arcade.app))
    monkeypatch.setattr(
        FrameLoop, "run", lambda _: arcade.wait_until(lambda: arcade.scene.live.match.ticks)
    )
    assert main(["play", *options.split()]) == 0
    scene, course = arcade.scene, arcade.scene.live.match.course
    assert (course.mode, len(course.bosses), scene.sources) == (mode, bosses, sources)
    assert scene.live.match.fight.team.ally_in == (len(sources) == 2)
    assert ("Tiger" in options) == (course.bosses[0].key == "tiger")


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("--mode boss --boss cat", "there is no cat; choose from frog"),
        ("--boss frog", "is for --mode"),
    ],
)
def test_play_refuses_a_boss_that_it_cannot_put_on(capsys, options, fault):
    assert main(["play", *options.split()]) == 2
    assert fault in capsys.readouterr().err


def test_a_bout_on_simulated_bands_is_kept_off_the_leaderboard(arcade):
    arcade.restart(simulated_bands=True)
    bands = arcade.bands
    bands.use([1])
    wait_until(lambda: not bands.missing(), bands.poll)
    scene = start(arcade, FEEBLE, sources=("bands", "keyboard"))
    wait_until(lambda: scene.live.match.verdict, arcade.wait)
    assert scene.live.match.score.total
    assert load_scores(pytest.fail) == []
