"""Who is on each side, and whose eyes are shown."""

import pytest

from game.audio.sound import SILENCE
from game.match.presenter import Camera, usual_viewer
from game.modes.versus.presenter import VersusPresenter
from game.players.household import Household
from game.players.renaming import Renaming
from rules.core.seat import Occupant, Seat
from rules.core.setup import Setup
from tests.support.arcade import same_picture
from tests.support.playtests import SPARRING


@pytest.mark.parametrize(
    ("source", "seat"),
    [
        ("keyboard", Seat(Occupant.PERSON_HERE, "keyboard")),
        ("bot:easy", Seat(Occupant.BOT, "easy")),
        ("script", Seat(Occupant.SCRIPT)),
        ("simulated-bands", Seat(Occupant.SIMULATED, "bands")),
        ("remote-camera", Seat(Occupant.PERSON_ELSEWHERE, "camera")),
    ],
)
def test_a_seat_is_stored_as_its_source(source, seat):
    assert (Seat.of(source), seat.source) == (seat, source)


def test_a_person_elsewhere_shares_a_match_but_has_no_profile_here():
    setup = Setup(("keyboard", "remote-camera"), names=("Mia", "Leo"))
    (household := Household(pytest.fail)).profile("Leo")
    assert household.playing(setup, 2) is None
    assert not Renaming("Mia", "").deletes(setup.names, setup.seats.values())


@pytest.mark.parametrize(
    ("sources", "viewer"),
    [
        (("keyboard", "camera"), None),
        (("bot:easy", "bot:hard"), None),
        (("script", "bot:easy"), 1),
        (("bot:easy", "simulated-bands"), 2),
        (("remote-camera", "keyboard"), 2),
    ],
)
def test_the_only_player_at_this_screen_usually_has_all_of_it(sources, viewer):
    assert usual_viewer(Setup(sources), Camera.MATCH) == viewer
    assert usual_viewer(Setup(sources), Camera.HALVES) is None


def test_the_picture_follows_the_viewer_and_not_the_seats(engine, renderer):
    def picture(sources, viewer):
        parts = renderer, SILENCE, SPARRING.start(), Setup(sources), Camera.HALVES
        VersusPresenter(*parts, viewer=viewer).show()
        engine.draw()
        return engine.screenshot()

    engine.resize(320, 180)
    people, with_bot = ("keyboard", "keyboard"), ("keyboard", "bot:easy")
    pictures = {viewer: picture(people, viewer) for viewer in (None, 1, 2)}
    assert all(same_picture(picture(with_bot, viewer), pictures[viewer]) for viewer in pictures)
    assert not any(same_picture(pictures[2], pictures[other]) for other in (None, 1))
