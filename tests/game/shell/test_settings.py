import json
import re

import pytest

from game.platform.language import system_language
from game.shell.settings import Settings, settings_path
from rules.core.inputs import Action, Hand
from tests.support.places import ROOT
from tests.support.settings import StoredSettings
from ui.phrases import Language

FORMATS = ROOT / "docs/formats.md"


def stored(text, encoding="utf-8"):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text, encoding)
    return StoredSettings()


def test_settings_come_back_as_they_were_saved():
    file = StoredSettings()
    file.settings.language, file.settings.reduced_motion = Language.CHINESE, True
    file.settings.players[2].name = '"小明"\\'
    file.settings.bind(2, (Hand.LEFT, Action.RAISE), "face_x", pad=True)
    file.save()
    assert StoredSettings().settings == file.settings != Settings()


def test_the_documented_file_is_read():
    text = re.search(r"## Settings.*?```json(.*?)```", FORMATS.read_text("utf-8"), re.S)[1]
    file = stored(text)
    assert file.notices == []
    assert file.settings.players[1].keys[Hand.LEFT, Action.STRAIGHT] == "z"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_may_leave_fields_out(encoding):
    file = stored('{\r\n"Language": "ZH-tw",\r\n"calm": true}', encoding)
    assert file.settings == Settings(language=Language.CHINESE, reduced_motion=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ('{"calm": tru', "line 1"),
        ('{"music_volume": 11}', "music_volume: must be at most 10"),
        ('{"players": [{"source": "feet"}, {}]}', "players[0].source"),
        ('{"players": [{"keys": {"left_hook": "escape"}}, {}]}', "cannot be given to a move"),
        ('{"players": [{"keys": {"left_hook": "i"}}, {}]}', "more than one move"),
    ],
)
def test_a_damaged_file_is_set_aside_and_named(text, cause):
    file = stored(text)
    (notice,) = file.notices
    assert notice.startswith(str(settings_path()))
    assert cause in notice
    assert file.settings == Settings()
    file.save()
    assert settings_path().with_stem("settings-damaged-1").read_text() == text


@pytest.mark.parametrize(
    "fault",
    [
        '"music_volume": 11, "players": [MIA, {}]',
        '"colour": "red", "players": [MIA, {}]',
        '"calm": true, "players": [MIA, {}]',
        '"players": [MIA, 7]',
        '"players": [MIA, {"source": "feet", "keys": {"left_hook": "escape"}}]',
        '"players": [MIA, {"keys": {"left_hook": "e"}, "buttons": {"left_hook": "face_a"}}]',
    ],
)
def test_one_bad_setting_costs_none_of_the_others(fault):
    text = '{"language": "zh-TW", "calm": true, FAULT}'.replace("FAULT", fault)
    file = stored(text := text.replace("MIA", '{"name": "Mia", "keys": {"left_hook": "z"}}'))
    wanted = Settings(language=Language.CHINESE, reduced_motion=True)
    wanted.players[1].name, wanted.players[1].keys[Hand.LEFT, Action.HOOK] = "Mia", "z"
    next_day = StoredSettings()
    assert file.settings == next_day.settings == wanted
    assert (len(file.notices), next_day.notices) == (1, [])
    assert settings_path().with_stem("settings-damaged-1").read_text() == text


def test_a_newer_file_is_never_overwritten():
    file = stored('{"version": 2, "holograms": true}')
    file.save()
    assert "newer Dual Fist" in file.notices[0]
    assert json.loads(settings_path().read_text())["holograms"]


def test_a_folder_that_cannot_be_written_is_told_of_once(home):
    home.write_text("in the way")
    file = StoredSettings()
    file.save()
    file.save()
    assert len(file.notices) == 1


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_TW.UTF-8"}, Language.CHINESE),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "zh_HK"}, Language.CHINESE),
        ({"LANG": "zh_TW.UTF-8", "LANGUAGE": "fr:zh"}, Language.ENGLISH),
        ({}, Language.ENGLISH),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() is language
