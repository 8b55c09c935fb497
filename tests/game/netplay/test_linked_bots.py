"""Whole matches between two connections, over a link that misbehaves."""

import copy
import json

import pytest
from attrs import evolve

from game.netplay.figures import summary
from game.netplay.partings import explain
from game.netplay.simulated import Conditions
from game.players.kinds import inventory
from game.tools.stored.registry import KINDS
from rules.core.inputs import PLAYERS
from rules.core.reading import parse_json
from rules.netplay.status import Choice, Hold, Parting
from rules.versus.config import VersusConfig
from rules.versus.quick import QUICK_CONFIG
from tests.support.linked_bots import DUET, MODES, VERSUS, Pair

USUAL = VersusConfig()
SHORT = evolve(USUAL, match=evolve(USUAL.match, ticks=480))
WEAK_TEAM = evolve(MODES["duet"].defaults, hit_damage=40, weak_damage=60)
BOTH_SHORT = ([SHORT, WEAK_TEAM],) * 2
BAD_LINK = Conditions(0.25, 0.03, 0.1, 0.01)


def under_way(pair):
    return pair.run(until=lambda: pair.session(2) and pair.session(2).match.ticks > 60)


@pytest.mark.parametrize("choice", [evolve(VERSUS, handicaps=(0, 3)), DUET], ids=lambda c: c.mode)
def test_both_keep_the_same_replay_and_are_shown_each_outcome_once(choice):
    pair = Pair(BAD_LINK, 5, choice, "hard", BOTH_SHORT, delays=(15, 0)).run()
    first, second = pair.replays()
    replay = pair.connections[1].bout.replay()
    assert first == second
    assert replay.drift(played := replay.play()) is None
    assert played.over
    assert pair.partings() == [None, None]
    assert all(map(pair.presented_once, PLAYERS))
    assert all(pair.session(p).figures.rollbacks for p in PLAYERS)


@pytest.mark.parametrize(("round_trip_s", "lead"), [(0, 2), (0.15, 7), (0.25, 10), (0.9, 18)])
def test_the_links_delay_is_added_to_each_controllers(round_trip_s, lead):
    pair = Pair(Conditions(round_trip_s), delays=(18, 0))
    pair.run(until=lambda: pair.session(2))
    replay = MODES["versus"].read_replay(parse_json(pair.replays()[1]), USUAL)
    assert replay.delays == (18 + lead, lead)


@pytest.mark.parametrize("ticks_a_frame", [(1, 6), (6, 1), (4, 5)])
def test_a_slow_computer_does_not_slow_the_match(ticks_a_frame):
    pair = under_way(Pair(Conditions(0.02), ticks_a_frame=ticks_a_frame))
    before = pair.session(1).match.ticks
    assert pair.run(3).session(1).match.ticks - before >= 174


def test_slow_first_frames_do_not_set_the_delay():
    pair = Pair()
    pair.ticks_a_frame = 18, 1
    pair.run(1)
    pair.ticks_a_frame = 1, 1
    assert under_way(pair).session(1).lead == 2


def test_a_link_that_returns_within_30_s_resumes_the_match():
    pair = under_way(Pair(Conditions(0.05), configs=BOTH_SHORT))
    pair.link.is_cut = True
    pair.run(1)
    ticks = [pair.session(p).match.ticks for p in PLAYERS]
    pair.run(29)
    assert [pair.session(p).match.ticks for p in PLAYERS] == ticks
    assert {each.peer.status.hold for each in pair.connections.values()} == {Hold.LINK}
    pair.link.is_cut = False
    first, second = pair.run().replays()
    assert first == second
    assert pair.session(1).match.over


def test_a_link_that_stays_down_gives_nobody_a_win():
    pair = under_way(Pair())
    pair.link.is_cut = True
    pair.run(35)
    assert pair.partings() == [Parting.LOST] * 2
    assert all(side.is_done for side in pair.sides.values())
    figures = summary(pair.connections[1], None)
    assert (figures["ending"], figures["result"]["winner"]) == ("lost", None)


def test_a_game_that_answers_and_never_moves_is_given_up():
    pair = under_way(Pair())
    guest = pair.connections[2]
    pair.sides[2].tick = lambda: (guest.receive(), guest.send(), ())[-1]
    pair.run(33)
    assert pair.connections[1].parting is Parting.LOST


@pytest.mark.parametrize(
    "differing",
    [{"configs": ([SHORT], [])}, {"choice": Choice("duet", "unicorn")}, {"choice": Choice("boss")}],
    ids=["config", "boss", "mode"],
)
def test_other_rules_end_the_meeting_before_any_tick(differing):
    pair = Pair(**differing).run(10)
    assert pair.partings() == [Parting.OTHER_RULES] * 2
    assert pair.events == {1: [], 2: []}
    assert "different rules" in explain(pair.connections[2], print).english


def test_a_retuned_game_plays_by_the_usual_rules():
    retuned = copy.copy(MODES["versus"])
    retuned.config = SHORT
    pair = under_way(Pair(modes=({"versus": retuned}, MODES)))
    assert pair.session(1).match.first_config == USUAL


def test_the_guest_plays_by_the_rules_that_the_host_names():
    pair = under_way(Pair(choice=Choice("versus", rules="quick")))
    assert pair.session(2).match.first_config == QUICK_CONFIG


def test_a_desync_names_its_first_tick_and_both_sides_keep_evidence(home):
    pair = under_way(Pair(BAD_LINK))
    match = pair.session(2).match
    tick = match.ticks
    # The replay's own checksums would never notice this.
    match.fight.fighters[1].opening_cooldown += 500
    pair.run(5)
    assert pair.partings() == [Parting.DESYNC] * 2
    for connection in pair.connections.values():
        assert f"at tick {tick}." in explain(connection, print).english
    kept = [json.loads(path.read_text()) for path in (home / "desyncs").iterdir()]
    assert [kind.key for kind in inventory(KINDS).values()] == ["desyncs"] * 2
    host, guest = sorted(kept, key=lambda each: each["player"])
    assert host["own_checksum"] == guest["other_checksum"] != guest["own_checksum"]
    [(ours, theirs)] = set(
        zip(host["own_state"].split(), guest["own_state"].split(), strict=True)
    ) - {(word, word) for word in host["own_state"].split()}
    assert ours.startswith("opening_cooldown=")
    assert theirs.startswith("opening_cooldown=")
    assert host["replay"]["script"]["ticks"] > tick
