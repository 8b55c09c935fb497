"""The whole game on one side of a simulated link, with a bot on the other."""

import json

import pytest
from attrs import evolve

from game.input.signals import Press
from game.netplay.parted import PartedScene
from game.round_log.files import load_rounds, todays_log
from rules.core.inputs import Hand
from rules.netplay.status import Choice, Hold
from rules.versus.config import VersusConfig
from tests.support.linked_bots import MODES
from tests.support.linked_game import LinkedGame
from ui.phrases import PLAYER, Language

USUAL = VersusConfig()
BRIEF = evolve(USUAL, match=evolve(USUAL.match, health=300))


def stored_text(home):
    return "".join(p.read_text(errors="replace") for p in home.rglob("*") if p.is_file())


@pytest.mark.parametrize("player", [1, 2])
def test_a_best_of_three_is_played_on_this_computers_first_keys(arcade, home, player):
    arcade.app.seats.sit(1, "Mia")
    game = LinkedGame(arcade, player, Choice("versus", rounds=3), [BRIEF])
    for number in (1, 2):
        game.begin()
        assert arcade.live.presenter.viewer == player
        assert set(arcade.stack.names) == {"Mia", "Zebedee"}
        game.send(Press("w"))
        assert arcade.live.presenter.match.fight.fighters[player].arms[Hand.LEFT].swing.age == 0
        game.send(Press("w", down=False))
        game.until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons())
        own, far = arcade.live.replay(), game.far.bout.replay()
        assert own.renamed(lambda _: "").to_json() == far.to_json()
        assert own.setup.names[player - 1] == "Mia"
        series = arcade.navigator.screens[arcade.versus].records.series
        assert series.wins[player] == number
    assert series.winner == player
    arcade.close()
    assert [each.counts for each in load_rounds(todays_log("versus"))] == [False, False]
    assert len(list((home / "replays").glob("*.json"))) == 2
    assert "Zebedee" not in stored_text(home)
    assert [
        each["name"]
        for each in json.loads((home / "players.json").read_text())["players"]
        if each["name"]
    ] == ["Mia"]


def test_a_duet_stores_a_score_without_the_others_name(arcade, home):
    strong = evolve(MODES["duet"].defaults, hit_damage=5000, weak_damage=5000)
    game = LinkedGame(arcade, 2, Choice("duet", "frog"), [strong])
    game.begin()
    game.wait()
    arcade.frame()
    assert len(arcade.app.engine.compositor.eyes) == 1
    game.send(Press("e"))
    game.until(lambda: arcade.scene.title == "Results")
    assert arcade.live.match.tally.hits == 1
    arcade.frame()
    assert "Zebedee" not in stored_text(home)


def test_a_pause_on_either_side_pauses_both_and_both_count_down(arcade):
    game = LinkedGame(arcade, 1)
    game.begin()
    match_scene = arcade.scene
    game.send(Press("escape"))
    game.wait(30)
    assert (arcade.scene.title, game.far.other.hold) == ("Paused", Hold.PAUSE)
    game.send(Press("escape", down=False))
    game.send(Press("escape"))
    game.wait(30)
    assert match_scene.countdown
    game.until(lambda: not match_scene.countdown)
    game.far_hold = Hold.CONTROLLER
    game.wait(20)
    ticks = arcade.live.match.ticks
    game.wait(60)
    assert arcade.live.match.ticks == ticks
    game.far_hold = None
    game.wait(20)
    assert match_scene.countdown
    game.until(lambda: arcade.live.match.ticks > ticks + 30)


def test_a_lost_link_keeps_the_replay_and_gives_no_win(arcade, home):
    game = LinkedGame(arcade, 2)
    game.begin()
    game.wait(30)
    game.link.is_cut = True
    game.wait(60)
    game.link.now += 31
    game.wait(2)
    assert isinstance(arcade.scene, PartedScene)
    assert "did not come back" in arcade.scene.cause.english
    [replay] = (home / "replays").glob("*.json")
    assert json.loads(replay.read_text())["result"]["winner"] is None
    assert game.link.ends[2].is_closed


def test_leaving_a_match_takes_both_back_to_the_lobby(arcade):
    game = LinkedGame(arcade, 1)
    game.begin()
    game.far.leave_match()
    game.until(lambda: arcade.scene is game.lobby)
    game.begin()
    assert game.far.bout.terms.number == 2


def test_nobody_is_ready_for_a_match_that_they_have_not_seen(arcade):
    game = LinkedGame(arcade, 2)
    game.wait(20)
    game.lobby.get_ready()
    game.far.peer.update(choice=Choice("duet", "dragon"))
    game.wait(20)
    assert not game.lobby.connection.is_ready


def test_an_artists_character_does_not_cross(arcade):
    arcade.app.settings.players[1].character = "my secret uncle"
    game = LinkedGame(arcade, 2)
    game.wait(20)
    assert game.far.other.entry.look == "male"


@pytest.mark.parametrize(("name", "shown"), [("Mia", "Mia"), ("", "2P")])
def test_a_guests_own_pages_and_controllers_do_not_name_the_host(arcade, name, shown):
    arcade.app.seats.sit(1, name)
    game = LinkedGame(arcade, 2)
    game.wait(20)
    game.lobby._routes.to_controllers(1)
    assert PLAYER.filled(1).spelled(Language.ENGLISH, arcade.stack.names) == shown
    arcade.stack.back()
    game.begin()
    game.send(Press("escape"))
    assert PLAYER.filled(1).spelled(Language.ENGLISH, arcade.stack.names) == shown


def test_a_pause_in_the_last_ticks_does_not_lose_the_result(arcade, home):
    game = LinkedGame(arcade, 1, configs=[BRIEF])
    game.begin()
    game.send(Press("w"))
    game.until(
        lambda: len(game.lobby.connection.bout.session.own_turns) > 30 + game.far.bout.terms.lead
    )
    game.send(Press("escape"))
    game.ignores_holds = True
    game.until(lambda: game.far.bout.session.match.over)
    assert not arcade.live.match.over
    game.far.close()
    game.until(lambda: isinstance(arcade.scene, PartedScene))
    [replay] = (home / "replays").glob("*.json")
    assert replay.read_text() == game.far.bout.replay().to_json()


def test_a_guest_who_turns_away_as_the_host_begins_is_brought_along(arcade):
    game = LinkedGame(arcade, 2)
    game.wait(40)
    game.far.get_ready()
    game.lobby.get_ready()
    game.until(lambda: game.far.bout)
    game.lobby._routes.to_controllers(1)
    game.until(lambda: arcade.scene.title == "Get ready", most=30)


def test_a_guest_on_the_results_is_shown_a_changed_choice_and_local_play_is_as_it_was(arcade):
    records = arcade.navigator.screens[arcade.versus].records
    game = LinkedGame(arcade, 2, Choice("versus", rounds=3), [BRIEF])
    game.begin()
    game.send(Press("w"))
    game.until(lambda: arcade.scene.title == "Results")
    game.far.peer.update(choice=Choice("versus", handicaps=(9, 0)))
    game.until(lambda: arcade.scene is game.lobby, most=30)
    arcade.stack.back()
    assert records.series.length == 1
    assert records.tally(arcade.app.settings.setup) == {1: 0, 2: 0}
