"""The rules make up for a controller that reports late."""

import json
from collections import deque

import pytest

from game.match.fingerprint import match_fingerprint
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed
from rules.versus.fight import Fight
from rules.versus.match import VersusReplay
from tests.support.fights import parse_config, script
from tests.support.replays import parse_replay

LATE = 12


def impacts(inputs, delays, config=""):
    replay = VersusReplay(parse_config(config), script=script(inputs, 200), delays=delays)
    ticks = enumerate(replay.steps(replay.start()))
    return [(t, e) for t, events in ticks for e in events if isinstance(e, Landed | Blocked)]


def test_a_guard_that_was_raised_in_time_blocks_though_it_is_reported_late():
    inputs = f"0 2L hook, {29 + LATE} 1R raise"
    assert [(t, type(e)) for t, e in impacts(inputs, (LATE, 0))] == [(30 + LATE, Blocked)]
    assert [(t, type(e)) for t, e in impacts(inputs, (0, LATE))] == [(30, Landed)]


def test_an_opening_leaves_a_late_player_as_long_to_counter():
    def countered(thrown):
        return impacts(f"0 2L hook, 0 1R raise, {thrown + LATE} 1L hook", (LATE, 0))[1][
            1
        ].in_opening

    assert (countered(42 + 59), countered(42 + 60)) == (True, False)


def test_a_punch_still_lands_under_the_shortest_lock():
    assert len(impacts("0 2L hook", (18, 0), "punch.lock_ticks = 2")) == 1


def test_only_a_replay_with_delays_needs_the_newer_format():
    inputs = script("0 2L hook, 35 1R raise", 100)
    plain, late = (
        VersusReplay(script=inputs, delays=each).play().replay(Setup()) for each in ((0, 0), (9, 0))
    )
    assert [json.loads(each.to_json())["version"] for each in (plain, late)] == [1, 2]
    assert json.loads(VersusReplay(delays=(19, 0)).to_json())["version"] == 3
    assert parse_replay(late.to_json()) == late
    assert late.drift(late.play()) is None
    assert match_fingerprint(plain, 100) != match_fingerprint(late, 100)
    with pytest.raises(ValueError, match=r"delays\[0\]: must be at most 36"):
        parse_replay(late.to_json().replace("[9, 0]", "[37, 0]"))


def late_wins(strength, seed, made_up):
    """Of two equal bots, whether the one whose moves all arrive late wins."""
    late = 1 + seed % 2
    fight = Fight(VersusConfig(), tuple(LATE * made_up * (p == late) for p in (1, 2)))
    slow, quick = Bot(strength, late, seed), Bot(strength, 3 - late, seed)
    on_the_way = deque([()] * LATE)
    while not fight.outcome:
        on_the_way.append(slow.inputs(fight))
        fight.step([*on_the_way.popleft(), *quick.inputs(fight)])
    return fight.outcome.winner == late


def test_a_late_bot_loses_heavily_unless_its_delay_is_made_up_for():
    unaided, aided = (sum(late_wins("hard", n, each) for n in range(40)) for each in (False, True))
    assert unaided < 10
    assert 14 <= aided <= 26
