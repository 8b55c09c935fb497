"""Folders that people drop files into, watched while the game runs."""

import os

import pytest

from game.controllers.bands.profiles import load_profiles
from game.modes.boss.roster_files import load_roster
from game.platform.errors import UserError
from game.storage.drop_ins import DropIns


def load(name, path):
    if path.read_text().startswith("bad"):
        raise UserError(f"{path.name}: is bad")
    if path.read_text() == "odd":
        raise IndexError("no such row")
    return [each.read_text() for each in path.parent.rglob("*.png")]


@pytest.fixture
def folder(tmp_path):
    return DropIns(tmp_path, load, (".glb", ".fbx"), (".png",))


@pytest.fixture
def save(tmp_path, folder):
    """Writes a file, and returns what the user is then told."""

    def save(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        said = []
        for _ in range(3):
            folder.refresh(said.append)
        return said

    return save


@pytest.mark.parametrize("texture", ["skin.png", "textures/skin.png", "textures/body/skin.png"])
def test_a_model_is_read_again_when_its_texture_changes(folder, save, texture):
    save("giant.glb", "good")
    for colour in ("red", "green"):
        assert save(texture, colour) == []
        assert folder.items == {"giant": [colour]}


def test_a_refusal_is_not_said_again_for_other_files_changes(save):
    assert save("giant.glb", "bad") == ["giant.glb: is bad (it is not used)"]
    assert save("dwarf.glb", "good") == []
    assert save("skin.png", "red") == []


def test_a_refusal_is_said_again_when_the_file_is_saved_with_the_same_fault(save):
    assert save("giant.glb", "bad") == save("giant.glb", "bad still") != []


def test_a_failure_that_the_loader_did_not_foresee_is_a_refusal_too(save):
    [said] = save("giant.glb", "odd")
    assert "giant.glb: cannot be read: IndexError: no such row" in said


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="folders hold no pipes here")
def test_a_pipe_among_bosses_or_profiles_is_not_waited_for(home):
    for name in ("bosses", "profiles"):
        (home / name).mkdir(parents=True)
        os.mkfifo(home / name / "mine.toml")
    load_roster((said := []).append)
    said += map(str, load_profiles()[1])
    assert ["not an ordinary file" in each for each in said] == [True, True]
