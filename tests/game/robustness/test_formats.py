"""What holds for every kind of file. `tests.soaks.fuzz` and `tests.soaks.scaling` go further."""

import codecs
import json
import re
import unicodedata
from fractions import Fraction

import pytest
from attrs import evolve

from game.animation.formats.container import Container
from game.animation.formats.scene import MOST_VALUES
from game.controllers.fists import SLOTS
from game.input.signals import Edited, Press, Submitted, Typed
from game.platform.errors import UserError
from tests.support.formats import FORMATS
from tests.support.mangling import check_mangled
from tests.support.places import ROOT

MANUAL = ROOT / "docs/formats.md"
TEXTS = [name for name, kind in FORMATS.items() if kind.is_text]
MEANINGS = {
    "config": (lambda it: (it.match.health, it.combo.damage_factors[1]), (12000, Fraction(4, 3))),
    "script": (lambda it: it.play().fight.fighters[1].health, 12880),
    "replay": (lambda it: (it.drift(it.play()), bool(it.checkpoints)), (None, True)),
    "boss replay": (lambda it: (it.drift(it.play()), it.course.mode), (None, "duet")),
    "settings": (lambda it: (it.players[1].name, it.speed_percent), ("小明", 80)),
    "bands": (lambda it: (it[SLOTS[0]].calibration.guard_deg, len(it)), (41.5, 2)),
    "camera": (lambda it: (it.camera, it.guard_heights), ("Living room camera", {1: -14})),
    "network": (lambda it: (it.internet, it.servers.turn), (True, "me:secret@192.0.2.1:3478")),
    "poses": (lambda it: (len(it), it[-1][0], it[0][1][0]), (38, 1.85, [320, 103])),
    "profile": (lambda it: it.recognises("PunchBand", ()), True),
    "recording": (lambda it: (len(it), it[-1].t, it[-1].y), (60, 0.59, 0.05)),
    "calibration": (lambda it: (it.guard_deg, it.examples[2].trace[10]), (41.5, (1, -1, 0.5))),
    "log": (lambda it: [each.ticks for each in it], [1716, 1419, 941]),
    "boss": (lambda it: (it.health, it.special.name), (700, "big_splash")),
    "rival": (lambda it: (it.level, it.habit.steps[1].side), ("easy", "other")),
    "rival replay": (lambda it: (it.drift(it.play()), bool(it.gestures)), (None, True)),
    "score": (lambda it: (it.score, it.board.boss, it.when.hour), (4200, "frog", 18)),
    "players": (
        lambda it: [(p.wins, *p.days.values(), p.calibrations) for p in it.profiles.values()],
        [({"小明": 3}, (120, 95), {"camera": "-12"}), ({}, {})],
    ),
    "owners": (lambda it: it, ["Mia", "小明"]),
    "trial": (lambda it: (it.preset, it.ratings[0].age), ("quick", "7 to 9")),
    "drill replay": (lambda it: (it.drift(it.play()), it.session.levels), (None, (3, 1))),
    "note": (
        lambda it: (it.text, it.mode, it.names),
        ("The ring was hard to see", "boss", ("小明",)),
    ),
    "answers": (lambda it: (it.viewer, it.answers), ("小明", (0, 1) * 10)),
    "journal": (
        lambda it: [each.signals for each in it.frames()][3:],
        [
            (Press("enter"), Press("enter", down=False)),
            (Typed("x"), Edited("x口"), Submitted(accepted=True)),
        ],
    ),
    "bone map": (lambda it: (it["hand.L"], len(it)), ("Faust links", 14)),
    "placement": (lambda it: (it.move, it.turn, it.ring), ((-4, 2.5, 0), 90, False)),
    "clips": (lambda it: {bool(each.name and each.frames) for each in it}, {True}),
}
SAVED_AS = {
    "BOM and CRLF": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines after": lambda text: f"{text}\n\n \n".encode(),
}


@pytest.fixture
def path(tmp_path, name):
    return tmp_path / FORMATS[name].sample.name


@pytest.mark.parametrize("name", FORMATS)
def test_the_stored_sample_means_what_it_always_did(name):
    kind, (take, meaning) = FORMATS[name], MEANINGS[name]
    assert take(kind.load(kind.sample)) == meaning


def test_a_journal_of_version_1_means_what_it_always_did():
    kind = FORMATS["journal"]
    frames = list(kind.load(kind.sample.with_name("journal_v1.jsonl")).frames())
    assert [each.signals[:1] for each in frames][2:4] == [(), (Press("enter"),)]


@pytest.mark.parametrize(
    ("name", "sample", "take", "meaning"),
    [
        ("note", "note_v1.json", lambda it: (it.mode, it.text[:9]), ("versus", "The block")),
        (
            "players",
            "players_v2.json",
            lambda it: (it.profiles["mia"].id, it.deleted, it.is_being_removed("leo")),
            ("9f3b7c21d4e85a60", ["5d0c6e1f2a3b4c5d"], True),
        ),
        ("profile", "punchband.toml", lambda it: it.recognises("PunchBand", ()), True),
        ("replay", "replay_v2.json", lambda it: (it.delays, it.result.winner), ((12, 0), 2)),
        ("boss replay", "tuned_v2.json", lambda it: it.play().score.total, 12834),
        ("log", "boss_log_v1.csv", lambda it: it[0].figures["score"], 12834),
    ],
)
def test_a_formats_other_samples_mean_what_they_always_did(name, sample, take, meaning):
    assert take(FORMATS[name].load(FORMATS[name].sample.with_name(sample))) == meaning


@pytest.mark.parametrize("name", TEXTS)
def test_a_file_reads_the_same_however_it_was_saved(name, path):
    kind = FORMATS[name]
    for way, encode in SAVED_AS.items():
        path.write_bytes(encode(kind.sample.read_text("utf-8-sig")))
        assert kind.load(path) == kind.load(kind.sample), way


@pytest.mark.parametrize("name", FORMATS)
def test_the_limit_is_the_stated_one_and_a_larger_file_is_refused(name, path):
    kind = FORMATS[name]
    stated = re.search(rf"(?mi)^\| {name} \|.*\| ([0-9.]+) MB \|", MANUAL.read_text("utf-8"))[1]
    with path.open("wb") as file:
        file.truncate(kind.limit + 1)
    with pytest.raises(UserError, match=f"larger than the limit of {stated} MB"):
        kind.load(path)


@pytest.mark.parametrize("name", sorted(set(TEXTS) - {"recording", "poses"}))
def test_a_newer_version_is_refused_by_name(name, path):
    """The version of a recording, or of poses, is its header."""
    text = FORMATS[name].sample.read_text("utf-8-sig")
    newer = re.sub(r'(version"?\s*[:=] *|,,)[12](?=[,\n])', r"\g<1>9", text, count=1)
    newer = re.sub(",1\n", ",9\n", text) if name == "log" else newer
    path.write_text(newer if newer != text else text.replace("{", '{"version": 9,', 1), "utf-8")
    with pytest.raises(UserError, match=rf"{re.escape(str(path))}: .*version: 9 .*newer Dual Fist"):
        FORMATS[name].load(path)


@pytest.mark.parametrize("name", FORMATS)
def test_damage_is_read_or_refused_in_one_line(name, path):
    kind = FORMATS[name]
    assert False in [check_mangled(kind, seed, path) for seed in range(60 if kind.is_text else 12)]


def test_a_track_that_claims_endless_values_is_refused_unread():
    file = Container(FORMATS["clips"].sample.read_bytes(), beside=pytest.fail)
    file.header["accessors"][0] |= {"count": 10**9}
    with pytest.raises(ValueError, match="values in one track, and the limit is 20000"):
        file.rows(0, MOST_VALUES)


def test_a_clip_that_throws_a_bone_out_of_all_reach_is_refused(tmp_path):
    kind, path = FORMATS["clips"], tmp_path / "far.glb"
    check_mangled(kind, 863, path)
    assert any("a bone goes more than" in str(p) for each in kind.load(path) for p in each.problems)


def test_the_fuzzer_finds_a_careless_reader(tmp_path):
    careless = evolve(FORMATS["config"], load=lambda path: path.read_text("ascii"))
    with pytest.raises(UnicodeDecodeError):
        [check_mangled(careless, seed, tmp_path / "x") for seed in range(60)]


def test_a_name_is_the_same_however_its_accents_were_saved(tmp_path):
    path, name = tmp_path / "settings.json", "Nguyễn Thị Ánh"
    saved = unicodedata.normalize("NFD", f"\0{name}")
    path.write_text(json.dumps({"version": 1, "players": [{"name": saved}, {}]}))
    assert FORMATS["settings"].load(path).players[1].name == name[:12]


@pytest.mark.parametrize("name", ["journal"])
def test_a_journal_keeps_a_whole_last_line_and_drops_a_cut_one(name, path):
    kind = FORMATS[name]
    whole, text = kind.load(kind.sample), kind.sample.read_text("utf-8").rstrip()
    path.write_text(text, "utf-8")
    assert kind.load(path) == whole
    path.write_text(text + '\n["11", ["pre', "utf-8")
    assert kind.load(path) == whole


@pytest.mark.parametrize("name", ["replay"])
def test_a_replay_names_its_sources_and_characters_in_any_case(name, path):
    kind = FORMATS[name]
    table = json.loads(kind.sample.read_text("utf-8"))
    for field in ("sources", "characters"):
        table["setup"][field] = [f" {each.upper()}" for each in table["setup"][field]]
    path.write_text(json.dumps(table))
    assert kind.load(path) == kind.load(kind.sample)
