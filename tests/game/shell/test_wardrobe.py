"""Skin, hair and colour, which every player may choose from the start."""

from game.tools.crashes.privacy import anonymous_replay
from game.tools.crashes.snapshot import save_snapshot
from rules.core.looks import Look
from rules.versus.match import VersusReplay
from tests.support.family import press, seat, wear
from tests.support.playtests import choose

MINE = Look("female", "mint", "", "9", "teal", "locs", "dark")


def open_wardrobe(arcade, name):
    arcade.to_fighters()
    choose(arcade, name, further=-1)


def test_a_new_player_makes_a_look_that_is_theirs_alone_and_is_kept(arcade):
    seat(arcade, "Mia", "Leo")
    open_wardrobe(arcade, "Mia")
    for part in ("skin", "hair", "eyes", "hairstyle", "colour"):
        wear(arcade, part, getattr(MINE, part))
    press(arcade, "Done")
    arcade.restart()
    seats = arcade.app.seats
    assert seats.setup.characters == (str(MINE), "male")
    seats.sit(1, "Zoe")
    assert seats.look(1) == Look("female", "mint")
    seats.sit(2, "Mia")
    assert seats.look(2) == MINE


def test_choosing_skin_while_dressed_as_a_boss_shows_it_on_a_fighter(arcade):
    seat(arcade, "Mia", "Leo")
    arcade.app.seats.set_character(2, "frog/frog")
    open_wardrobe(arcade, "Leo")
    wear(arcade, "skin", "7")
    assert arcade.app.seats.look(2) == Look("male", "frog", skin="7")


def test_a_crash_report_holds_no_skin_or_hair(arcade, tmp_path):
    seat(arcade, "Mia", "Leo")
    arcade.app.seats.set_character(1, str(MINE))
    folder, profiles = tmp_path / "report", {"mia": arcade.app.seats.profile(1)}
    save_snapshot(folder, arcade.app.settings, profiles, {})
    stored = [each.read_text() for each in folder.glob("*.json")]
    assert len(stored) == 2
    assert all('"female/mint"' in text and "locs" not in text for text in stored)
    replay = anonymous_replay(VersusReplay(setup=arcade.app.seats.setup))
    assert replay.setup.characters == ("female/mint", "male")
