"""Rivals keep to their habits and to the rules, and the ladder follows from who is beaten."""

from datetime import date, timedelta
from functools import cache
from itertools import pairwise

import pytest

from game.modes.career.ladder_files import SHIPPED, built_in_ladder
from rules.career import RIVAL
from rules.career.habit import Move
from rules.career.ladder import Belt
from rules.career.match import LiveRivalMatch, read_rival_replay
from rules.career.reading import Reads, Trend, Weeks
from rules.career.rival_format import read_rival
from rules.core.events import GuardBegan, Swung
from rules.core.inputs import Action, Hand
from rules.core.reading import parse_json, parse_toml
from rules.core.setup import Setup
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed
from rules.versus.match import VersusReplay
from rules.versus.statistics import lead_of
from rules.versus.strengths import STRENGTHS
from tests.support.pupils import child_at, played

LADDER = built_in_ladder()
LEFT, RIGHT = Hand
each_rival = pytest.mark.parametrize("key", LADDER.rivals)


@cache
def match_with(key, knows=None):
    rival = LADDER.rivals[key]
    return played(rival, 0, child_at(rival.level), knows)


@cache
def story(key):
    """The rival's gestures and all the events of a match, each with its tick."""
    replay = match_with(key).replay(Setup())
    told, match = list(replay.gestures.items()), replay.start()
    for events in replay.strides(match):
        told += [(match.ticks - 1, event) for event in events]
    return sorted(told, key=lambda each: each[0])


def moves(key):
    """The rival's gestures by name, and its punches by the side on which the player sees them."""
    return [
        each.hand.other if isinstance(each, Swung) else each.move
        for _, each in story(key)
        if hasattr(each, "move") or (isinstance(each, Swung) and each.player == RIVAL)
    ]


def test_there_is_a_rival_on_each_level_in_order_and_the_ladder_holds_every_animal():
    assert [each.level for each in LADDER.rivals.values()] == list(STRENGTHS)
    assert len(LADDER.rungs) == 8 + 6
    assert len({rung.coaching.teaches for rung in LADDER.rungs.values()}) == 8 + 6


@pytest.mark.parametrize(
    ("key", "gesture", "answer"),
    [
        ("pip", Move.TAUNT, [LEFT]),
        ("bruno", Move.RAGE, [RIGHT] * 4),
        ("sifu", Move.BOW, [RIGHT, RIGHT, LEFT]),
    ],
)
def test_a_gesture_is_always_followed_by_the_same_punches(key, gesture, answer):
    made = moves(key)
    *whole, last = (made[n + 1 :][: len(answer)] for n, each in enumerate(made) if each is gesture)
    assert len(whole) >= 1
    assert whole == [answer] * len(whole)
    assert last == answer[: len(last)]


def test_mochi_pants_after_every_third_punch_and_ziggy_never_uses_a_hand_twice():
    made = moves("mochi")
    assert [each is Move.PANT for each in made] == [n % 4 == 3 for n in range(len(made))]
    assert len(made) > 12
    assert all(first is not second for first, second in pairwise(moves("ziggy")))


def test_disco_punches_with_the_hand_that_he_pointed_with():
    own = [e for _, e in story("disco") if hasattr(e, "move") or isinstance(e, Swung)]
    own = [each for each in own if getattr(each, "player", RIVAL) == RIVAL]
    pairs = {(a.hand, b.hand) for a, b in pairwise(own) if hasattr(a, "move")}
    assert pairs == {(LEFT, LEFT), (RIGHT, RIGHT)}


@pytest.mark.parametrize(("key", "answer"), [("nana", GuardBegan), ("luna", Swung)])
def test_a_punch_is_answered_on_its_own_side_and_no_sooner_than_the_level_reacts(key, answer):
    late, arrivals, answered = STRENGTHS[LADDER.rivals[key].level].reaction_ticks, [], 0
    for tick, event in story(key):
        if isinstance(event, Landed | Blocked) and event.player != RIVAL:
            arrivals.append((tick, event.guard))
        elif isinstance(event, answer) and event.player == RIVAL:
            noticed = [guard for arrived, guard in arrivals if tick - arrived >= late]
            if arrivals and tick - arrivals[-1][0] < LADDER.rivals[key].habit.patience_ticks:
                assert event.hand in noticed[-2:]
                answered += 1
    assert answered > 8


@each_rival
def test_a_rival_comes_for_a_player_who_stands_still(key):
    match = LiveRivalMatch(LADDER.rivals[key], VersusConfig())
    while match.ticks < 600:
        match.skip(600)
        match.step()
    assert match.fight.fighters[RIVAL].tally.hits


@each_rival
def test_a_rivals_inputs_give_the_same_result_in_plain_versus(key):
    replay = match_with(key).replay(Setup())
    assert VersusReplay(VersusConfig(), script=replay.script).play().result() == replay.result


@each_rival
def test_knowing_the_habit_pays(key):
    """`python -m tests.soaks.habits` has the win rates."""
    rival = LADDER.rivals[key]
    plain, knowing = (
        sum(lead_of(played(rival, n, child_at(rival.level), k).fight, 1) for n in range(4)) / 4
        for k in (None, key)
    )
    assert knowing > plain + 0.1


def test_a_replay_keeps_its_gestures_and_skipping_ticks_changes_nothing():
    rival = LADDER.rivals["sifu"]
    replay = played(rival, 0, child_at(rival.level), skipping=False).replay(Setup())
    read = read_rival_replay(parse_json(replay.to_json()))
    assert read == replay
    assert read.drift(read.play()) is None
    assert read.start().gestures == match_with("sifu").gestures != {}
    assert read.result == match_with("sifu").result()


def test_a_players_place_follows_from_whom_they_have_beaten():
    first, second, *_ = LADDER.circuits
    beaten = {rung.key for rung in first.rungs[:-1]}
    assert LADDER.next_rung(beaten) == first.rungs[-1]
    assert [LADDER.is_open(rung, beaten) for rung in first.rungs] == [True] * 4
    assert not LADDER.is_open(second.rungs[0], beaten)
    assert LADDER.belts(beaten) == set()
    assert LADDER.belts(beaten | {first.rungs[-1].key}) == {Belt.BRONZE}
    assert LADDER.next_rung(LADDER.rungs) is None


def test_chinese_keeps_its_full_width_marks():
    assert LADDER.rungs["pip"].coaching.teaches.zh == "先擋下，再反擊"  # noqa: RUF001


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"gentle"', '"soft"', 'level: must be "gentle", '),
        ('body = "pip"', 'body = "cat"', 'body: must be "pip", not "cat"'),
        ('do = "taunt"', 'do = "dance"', r"habit.steps\[0\].do: must be "),
        ('do = "taunt"', 'do = "punch"', r'habit.steps\[0\]: "punch" needs a "side"'),
        ('do = "taunt"', 'do = "bow", side = "left"', r'steps\[0\].side: "bow" has no side'),
        ('do = "taunt"', 'do = "point", side = "both"', r"steps\[0\].side: must be "),
        ('do = "taunt"', 'do = "bow", kind = "hook"', "only a punch has a kind"),
        ("rest_ticks = [", "rest_ticks = [1, ", "the shortest rest and then the longest"),
        ('they = "taunt"', 'they = "taunt", you = "bow"', 'either "they" or "you"'),
        ('"Peanut"', '"Peanut the Magnificent"', "name.en: must be from 1 to 12"),
        ("when =", "wen =", 'did you mean "when"'),
    ],
)
def test_a_wrong_file_is_refused_with_its_place_and_cause(old, new, message):
    text = (SHIPPED / "pip.toml").read_text("utf-8").replace(old, new)
    with pytest.raises(ValueError, match=message):
        read_rival("mine", parse_toml(text), ["pip"])


def test_only_a_block_with_one_hand_is_a_read_and_an_open_player_is_not_judged():
    punch = 2, LEFT, Action.HOOK, RIGHT, 100
    events = [
        Blocked(*punch, double=False, opened=True),
        Blocked(*punch, double=True, opened=False),
        Landed(*punch, combo=1, in_opening=False),
        Landed(*punch, combo=1, in_opening=True),
    ]
    assert (Reads.of(events, 1), Reads.of(events, 2)) == (Reads(3, 1), Reads())


@pytest.mark.parametrize(
    ("days", "trend"),
    [
        ({0: (100, 60), 7: (100, 30)}, Trend.BETTER),
        ({0: (30, 5), 6: (30, 5), 13: (100, 60)}, Trend.WORSE),
        ({0: (100, 40), 7: (100, 30)}, Trend.SAME),
        ({0: (100, 0), 7: (100, 0)}, Trend.SAME),
        ({0: (49, 49), 7: (100, 0)}, None),
        ({0: (100, 90), 14: (100, 0)}, None),
        ({-1: (100, 90), 7: (100, 0)}, None),
    ],
)
def test_a_week_is_called_better_only_on_enough_punches_and_a_clear_gain(days, trend):
    today = date(2030, 1, 31)
    reads = {today - timedelta(ago): Reads(*counts) for ago, counts in days.items()}
    assert Weeks.up_to(today, reads).trend is trend
