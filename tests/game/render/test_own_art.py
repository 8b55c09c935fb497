"""People's own characters, arenas and sounds."""

import json
import sys
from contextlib import closing

import numpy as np
import pytest
import soundfile

from game.audio.catalogue import Cue, Effect, Music, peak_of
from game.audio.own import SoundFiles
from game.audio.soundtrack import RATE, Soundtrack
from game.modes.registry import all_beasts, all_sounds
from game.render.art import Art
from game.render.renderer import Renderer
from game.tools.doctor import stored
from tests.support.arcade import Arcade, same_picture
from tests.support.family import SUDDEN_DEATH, win
from tests.support.playtests import choose
from tests.support.strangers import Stranger, write_scenery

FLOOR = (0, 0, -0.1), (12, 12, 0.2), (0.1, 0.9, 0.1)
POLE = (9, 0, 0), (0.01, 0.01, 9), FLOOR[2]


def character(rig="mixamo", **options):
    return Stranger().add_armature(rig, **options).add_body()


def greenness(frame):
    red, green, blue = np.moveaxis(frame.astype(int), 2, 0)
    return ((green > red + 40) & (green > blue + 40))[len(frame) // 7 :].mean()


def refusals(folder=None):
    (folder or Art(all_beasts())).refresh((said := []).append)
    return said


@pytest.fixture
def game(engine, home, monkeypatch):
    monkeypatch.setattr("game.app.ART_POLL_S", 0)
    with (
        closing(Renderer(engine, all_beasts())) as renderer,
        closing(Arcade(engine, renderer, (320, 180))) as game,
    ):
        yield game
    engine.resize(1920, 1080)


def looked_again(game):
    for _ in range(3):
        game.wait()
        frame = game.look()
    return frame


def test_one_is_chosen_fights_and_changes_live_and_its_absence_is_survived(game, home):
    game.to_fighters()
    buttons = len(game.scene.buttons())
    path = character().save(home / "characters" / "Green Giant.glb")
    looked_again(game)
    assert len(game.scene.buttons()) == buttons + 2
    choose(game, "Guest", further=-2, nth=1)  # 2P's last portrait, which has no words.
    assert game.app.settings.setup.characters == ("female", "green giant")

    game.versus.config = SUDDEN_DEATH
    game.start_match("keyboard", "keyboard", characters=("female", "green giant"))
    game.wait(60)
    assert greenness(game.look()) > 0.01
    path.write_bytes(path.read_bytes()[:999])
    assert greenness(looked_again(game)) < 0.002
    character().save(path)
    assert greenness(looked_again(game)) > 0.01
    win(game, 2)


def test_an_arena_replaces_ours_until_it_is_taken_away(game, home):
    game.to_fighters()
    game.scene.tick = lambda: None
    ours = looked_again(game)
    path = write_scenery(home / "arenas" / "Hall.glb", FLOOR, ((0, 0, 4), (-11, 11, 9), FLOOR[2]))
    assert greenness(looked_again(game)) > greenness(ours) + 0.1
    path.unlink()
    assert same_picture(looked_again(game)[:60], ours[:60])


def crowded(path):
    file = character()
    file.header["accessors"][-1]["count"] = 600_000
    file.save(path)


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("characters/a.glb", lambda p: character("german").save(p), "holds no humanoid"),
        (
            "characters/a.glb",
            lambda p: Stranger().add_armature("unity").save(p),
            "meshes: there is none",
        ),
        ("characters/a.glb", crowded, "triangles, and the limit is 100000"),
        (
            "characters/a.glb",
            lambda p: character().add_box("thigh.L", (4, 0.1, 3), (0, 1.2, 0.5)).save(p),
            "glove in a wind-up",
        ),
        ("characters/a.obj", lambda p: character().save(p), "is ignored, since its name"),
        ("arenas/moon.glb", lambda p: write_scenery(p, FLOOR), "named for the one it replaces"),
        (
            "arenas/hall.glb",
            lambda p: write_scenery(p, ((0, 0, 0), (0.01, 0.01, 9), FLOOR[2]), POLE),
            "say where the fighters stand in hall.place.toml",
        ),
    ],
)
def test_a_refused_file_is_named_once_and_by_doctor_too(home, name, write, cause):
    write(home / name)
    [said] = refusals()
    assert said.startswith(f"{home / name}: ")
    assert cause in said
    assert [finding.found for finding in stored.art()] == [said]


def write_sound(path, seconds=0.2, ears=(0.9, 0.9)):
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = np.sin(np.arange(int(seconds * RATE)) * 0.1)
    with soundfile.SoundFile(path, "w", RATE, channels=len(ears)) as file:
        # On Windows the Ogg encoder overflows the stack when given a long sound at once.
        for start in range(0, len(tone), RATE):
            file.write(np.outer(tone[start : start + RATE], ears))


def test_a_sound_replaces_ours_and_music_is_brought_down_to_our_level(home):
    write_sound(home / "sounds" / "Block.wav")
    write_sound(home / "sounds" / "match.ogg")
    for play, peak in (
        (lambda track: track.start([(Effect.BLOCK, 0)]), 0.9),
        (lambda track: track.loop(Music.MATCH, True), peak_of(Music.MATCH)),
    ):
        play(track := Soundtrack(all_sounds()))
        track.seconds = 0.15
        assert np.abs(track.mix()[-2000:]).max() == pytest.approx(peak, rel=0.1)


def test_only_the_sounds_that_changed_are_reloaded(home):
    write_sound(home / "sounds" / "ko.wav")
    files = SoundFiles(all_sounds())
    assert files.refresh(pytest.fail) == [Cue.KO]
    write_sound(home / "sounds" / "win.wav")
    assert [files.refresh(pytest.fail) for _ in range(3)] == [[], [Cue.WIN], []]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("blok.wav", {}, "did you mean block?"),
        ("block.wav", {"seconds": 0}, "is not a mono or stereo sound"),
        ("block.flac", {}, "is ignored"),
        ("windup_left.wav", {"ears": (0.1, 0.9)}, "louder in the wrong ear"),
    ],
)
def test_a_refused_sound_is_named(home, name, options, cause):
    write_sound(home / "sounds" / name, **options)
    [said] = refusals(SoundFiles(all_sounds()))
    assert cause in said


@pytest.mark.parametrize("name", ["match.wav", "match.ogg"])
def test_half_a_sound_is_refused(home, name):
    write_sound(path := home / "sounds" / name, seconds=20)
    assert refusals(SoundFiles(all_sounds())) == []
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    [said] = refusals(SoundFiles(all_sounds()))
    assert said.startswith(f"{path}: is cut short")


def write_model(path, buffer):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"asset": {"version": "2.0"}, "buffers": [{"uri": buffer}]}))


@pytest.mark.parametrize("name", ["arenas/hall.gltf", "characters/giant.gltf", "clips/jab.gltf"])
def test_a_model_that_names_an_impossible_file_does_not_stop_the_game(home, request, capsys, name):
    write_model(home / name, "木" * 100 + ".png")
    assert request.getfixturevalue("game").scene.title == "Title"
    assert f"{home / name}: header: needs the file 木" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("link", ["secret.bin", "textures", "giant.bones.toml"])
def test_a_link_that_leads_out_of_a_models_folder_is_not_followed(home, tmp_path, link):
    for name in ("secret.bin", "giant.bones.toml"):
        (tmp_path / name).write_text("private")
    if link == "giant.bones.toml":
        character().save(home / "characters" / "giant.glb")
    else:
        write_model(home / "characters" / "giant.gltf", link + "/secret.bin" * (link == "textures"))
    (home / "characters" / link).symlink_to(tmp_path if link == "textures" else tmp_path / link)
    assert "which is outside its own folder" in refusals()[-1]
