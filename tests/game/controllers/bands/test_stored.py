"""Bindings and profiles on disk."""

import codecs
import json

import pytest

from game.controllers.bands.devices import Bands
from game.controllers.bands.profiles import load_profile, load_profiles, profiles_folder
from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import (
    Binding,
    assigned,
    bindings_path,
    load_bindings,
    save_bindings,
)
from sensors.motion.calibration import Calibration
from tests.support.places import ROOT

LEFT_1, RIGHT_1, LEFT_2, _ = SLOTS
EXAMPLE = ROOT / "tests" / "sensors" / "radio" / "punchband.toml"
RED, BLUE = Binding("AA:01", "red"), Binding("AA:02", "blue")
CALIBRATED_RED = Binding("AA:01", "red", Calibration(guard_deg=41.5))

VERSION_1 = """{"version": 1, "slots": [
{"player": 1, "hand": "left", "address": "AA:01", "name": "red", "calibration":
 {"version": 1, "axes": [[1, 0, 0], [0, 1, 0], [0, 0, 1]], "guard_deg": 41.5, "strength_g": 4.0,
  "examples": []}},
{"player": 2, "hand": "left", "address": "aa:02", "name": "blue", "calibration": null}
]}"""


def stored(text):
    bindings_path("bands").parent.mkdir(parents=True, exist_ok=True)
    bindings_path("bands").write_text(text)


def test_the_first_version_reads_and_survives_a_save():
    stored(VERSION_1)
    expected = {LEFT_1: CALIBRATED_RED, LEFT_2: BLUE}
    assert load_bindings("bands") == expected
    save_bindings("bands", {}, expected)
    assert load_bindings("bands") == expected


def test_a_band_that_changes_wrists_leaves_its_calibration_behind():
    bindings = {LEFT_1: CALIBRATED_RED, RIGHT_1: BLUE}
    assert assigned(bindings, LEFT_1, RED) == bindings
    assert assigned(bindings, RIGHT_1, RED) == {LEFT_1: BLUE, RIGHT_1: RED}
    assert assigned(bindings, LEFT_2, RED) == {RIGHT_1: BLUE, LEFT_2: RED}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1[:60], "line 2, column 31: not valid JSON"),
        (VERSION_1.replace("aa:02", "aa:01"), "slots[1]: its slot or its band is listed twice"),
        (VERSION_1.replace("41.5", "400"), "slots[0].calibration: guard_deg"),
        ("[]", "top level"),
    ],
)
def test_a_damaged_file_is_set_aside_whole(home, text, cause):
    stored(text)
    notices = []
    bands = Bands(warn=notices.append)
    assert bands.bindings == {}
    assert cause in notices[0]
    assert [path.read_text() for path in home.glob("bands-damaged-*.json")] == [text]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"version": 2, "wrists": []}),
        VERSION_1.replace('{"version": 1, "axes"', '{"version": 99, "axes"'),
    ],
)
def test_a_newer_file_is_never_saved_over(text):
    stored(text)
    notices = []
    bands = Bands(warn=notices.append)
    bands.assign(LEFT_1, BLUE)
    assert "newer Dual Fist" in notices[0]
    assert bindings_path("bands").read_text() == text


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("mine.toml", lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()),
        ("MINE.TOML", lambda text: text.encode("utf-16")),
        ("mine.toml.txt", lambda text: f"# 我的手環\n\n{text}".encode()),
    ],
)
def test_a_players_profile_comes_first_however_it_was_saved(name, encode):
    profiles_folder().mkdir(parents=True)
    (profiles_folder() / name).write_bytes(encode(EXAMPLE.read_text()))
    profiles, errors = load_profiles()
    assert (profiles[0], len(profiles), errors) == (load_profile(EXAMPLE), 5, [])


def test_a_broken_profile_leaves_the_others_in_use():
    profiles_folder().mkdir(parents=True)
    (profiles_folder() / "mine.toml").write_text("")
    profiles, errors = load_profiles()
    assert len(profiles) == 4
    assert 'mine.toml: top level: the field "version" is missing' in str(errors[0])
