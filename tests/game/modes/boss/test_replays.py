"""Boss scripts and replays through `simulate`, `render` and the viewer."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.match.presenter import Phase
from game.match.replay_files import save_replay
from game.modes.boss.roster_files import built_in_roster
from game.platform.errors import UserError
from main import main
from rules.boss.bots import STYLES
from rules.boss.match import BREAK_TICKS, Course, Variant
from rules.boss.sweep import play_out
from rules.core.setup import Setup
from tests.support.arcade import same_picture
from tests.support.boss_fights import boss
from tests.support.pictures import hue, patch
from tests.support.places import ROOT
from tests.support.replays import load_drawable
from ui.phrases import Language
from ui.toolkit.pen import Pen

DUET = ROOT / "tests/rules/boss/duet_v1.json"
HOOK = {"tick": 5, "player": 1, "hand": "left", "action": "hook"}


def write(tmp_path, table):
    path = tmp_path / "script.json"
    path.write_text(json.dumps(table))
    return path


def simulate(capsys, *arguments):
    status = main(["simulate", *map(str, arguments)])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err


def short_gauntlet():
    roster = built_in_roster()
    bosses = tuple(boss(key, health=30, special_at=()) for key in list(roster.bosses)[:5])
    course = Course(Variant.GAUNTLET, bosses, roster.config, 1)
    return play_out(course, STYLES["hard"]).replay(Setup())


@pytest.mark.parametrize("mode", Variant)
def test_a_script_is_traced_and_saved_as_a_replay_that_reproduces(tmp_path, capsys, mode):
    inputs = [HOOK, {"tick": 30, "ally": "leave" if mode is Variant.DUET else "join"}]
    script, saved = (
        write(tmp_path, {"mode": mode, "ticks": 99, "inputs": inputs}),
        tmp_path / "r.json",
    )
    _, [line], _ = simulate(capsys, script, "--trace", "--save", saved)
    trace = [(each["tick"], each["event"]) for each in line.pop("trace")]
    assert trace == [
        (5, "swung"),
        (15, "hit"),
        (30, "ally_left" if mode is Variant.DUET else "ally_joined"),
    ]
    assert (line["ticks"], line["verdict"], line["tally"]["hits"]) == (99, None, 1)
    assert simulate(capsys, saved) == (0, [line], "")


def test_a_script_names_its_boss_and_takes_a_config_while_a_replay_keeps_its_own(tmp_path, capsys):
    script = write(tmp_path, {"mode": "boss", "boss": "Bear", "ticks": 20, "inputs": [HOOK]})
    (config := tmp_path / "rules.toml").write_text("hit_damage = 100\nweak_damage = 100")
    _, [scripted, replayed], err = simulate(capsys, script, DUET, "--config", config)
    assert scripted["boss_hp"] == built_in_roster().bosses["bear"].health - 100
    assert replayed == json.loads(DUET.read_text("utf-8"))["result"]
    assert "played under its own config" in err


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        (
            {"mode": "solo"},
            'mode: must be "versus", "boss", "gauntlet", "duet", "training" or "rival"',
        ),
        ({"mode": "boss", "boss": "cat"}, "boss: must be"),
        ({"mode": "gauntlet", "boss": "frog"}, "boss: a gauntlet draws its own bosses"),
        ({"mode": "duet", "inputs": [{"tick": 1, "ally": "dance"}]}, "inputs[0].ally: must be"),
    ],
)
def test_a_wrong_script_is_refused_with_the_field_at_fault(tmp_path, capsys, table, fault):
    status, lines, err = simulate(capsys, write(tmp_path, {"inputs": []} | table))
    assert (status, lines) == (2, [])
    assert f"script.json: {fault}" in err


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"hit_damage": 14', '"hit_damage": 15', "no longer reproduces"),
        ("hop_hop", "cartwheel", "attacks.cartwheel: this game has no clip for it"),
        ('"mode": "duet"', '"mode": "gauntlet"', "bosses: must list 5"),
    ],
)
def test_a_replay_that_cannot_be_shown_truly_is_refused(tmp_path, old, new, fault):
    (path := tmp_path / "edited.json").write_text(
        DUET.read_text("utf-8").replace(old, new), "utf-8"
    )
    with pytest.raises(UserError, match=fault):
        load_drawable(path)


def test_versus_replays_from_before_the_boss_modes_still_reproduce(capsys):
    paths = [ROOT / "tests/rules/replay_v1.json", Path(__file__).with_name("versus_before.json")]
    recorded = [json.loads(path.read_text("utf-8"))["result"] for path in paths]
    assert simulate(capsys, *paths) == (0, recorded, "")


def test_a_film_keeps_step_with_the_rules_through_a_gauntlets_breaks(filming):
    replay = short_gauntlet()
    film, run = filming(replay, (160, 90)), replay.play()
    second_begins = run.fights[0].ticks + BREAK_TICKS
    for tick in (0, second_begins, run.ticks - 2):
        film.wind_to(tick)
        assert (film.presenter.phase, film.presenter.match.ticks) == (Phase.FIGHT, tick + 1)
    assert film.playback.ticks[0] < 0
    film.wind_to(film.playback.ticks[-1])
    assert film.presenter.phase is Phase.RESULTS


def test_the_viewer_opens_from_the_list_and_shows_the_same_frame_by_any_road(arcade, engine):
    save_replay(short_gauntlet())
    engine.resize(320, 180)
    arcade.stack.open(arcade.navigator.replays())
    arcade.tap("enter")
    viewer = arcade.scene
    won = [mark.tick for mark in viewer.marks if mark.major]
    assert (viewer.title, len(won)) == ("Replay", 5)

    def look(tick):
        viewer.stop_at(tick)
        arcade.wait()
        with closing(Pen(engine.canvas, Language.ENGLISH)) as pen:
            with pen.page():
                viewer.draw_match(pen)
            engine.draw()
            return engine.screenshot()

    first = look(won[1] - 3)
    assert not same_picture(look(won[2] + 40), first)
    assert same_picture(look(won[1] - 3), first)


def test_render_draws_a_duet_replay(tmp_path):
    out = tmp_path / "{tick}.png"
    command = [
        ROOT / "main.py",
        "render",
        DUET,
        "--tick",
        "200,360",
        "--out",
        out,
        "--size",
        "160x90",
    ]
    subprocess.run([sys.executable, *command, "--mask-text"], check=True)
    pictures = (np.asarray(Image.open(tmp_path / f"{tick}.png")) for tick in (200, 360))
    gloves = [hue(patch(each, 0.85, 0.8, 1, 1), "blue").sum() for each in pictures]
    assert gloves[0] > 100 > 3 * gloves[1], "the ally is in at the first, and gone at the second"
