"""What each player is shown over a link, tick by tick."""

import pytest

from game.match.mode import Plan
from rules.boss.events import Hit, Hurt, Shielded
from rules.core.events import Swung
from rules.core.inputs import PLAYERS, Action, Hand, Input
from rules.netplay.session import MOST_PUNCHES, Session
from rules.versus.events import Blocked, Landed
from tests.support.linked_bots import MODES

LEFT, RIGHT = Hand
LEADS = [2, 8, 18]


class Table:
    """Two sessions whose turns arrive at the last moment."""

    def __init__(self, lead, key="versus"):
        mode, plan = MODES[key], Plan(key, 1, "frog" if key == "duet" else None, (lead, lead))
        self.lead = lead
        self.sessions = {
            p: Session(lambda: mode.new_match(plan), mode.preview(p, lead)) for p in PLAYERS
        }
        self.events = {p: [] for p in PLAYERS}

    def fight(self, player):
        return self.sessions[player].shown.fight

    def tick(self, *moves):
        for player, session in self.sessions.items():
            known = len(session.own_turns) - self.lead + 1
            session.receive(0, self.sessions[3 - player].own_turns[: max(0, known)])
        for player, session in self.sessions.items():
            own = [each for each in moves if each.player == player]
            self.events[player] = session.tick(lambda own=own: own)

    def until(self, player, *kinds):
        for _ in range(2000):
            if found := [each for each in self.events[player] if isinstance(each, kinds)]:
                return found[0]
            self.tick()
        raise AssertionError(f"no {kinds}")


@pytest.mark.parametrize("lead", LEADS)
def test_own_moves_show_on_the_next_tick(lead):
    table = Table(lead)
    table.tick(Input(2, LEFT, Action.HOOK), Input(2, RIGHT, Action.RAISE))
    me = table.fight(2).fighters[2]
    assert Swung(2, LEFT, Action.HOOK) in table.events[2]
    assert (me.arms[LEFT].swing.age, me.guards) == (0, (RIGHT,))
    assert table.events[1] == []


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize(("reaction", "outcome"), [(30, Blocked), (31, Landed)])
def test_a_defender_has_the_whole_windup_and_sees_the_guard_that_counted(lead, reaction, outcome):
    table = Table(lead)
    table.tick(Input(1, LEFT, Action.STRAIGHT))
    table.until(2, Swung)
    for _ in range(reaction - 1):
        table.tick()
    table.tick(Input(2, RIGHT, Action.RAISE))
    while not any(isinstance(each, Landed | Blocked) for each in table.events[2]):
        guards = table.fight(2).fighters[2].guards
        assert guards == ((RIGHT,) if outcome is Blocked else ())
        table.tick()
    assert isinstance(table.until(2, Landed, Blocked), outcome)
    assert table.until(1, Landed, Blocked) == table.until(2, Landed, Blocked)
    assert table.fight(1).fighters[1].arms[LEFT].swing.ticks_to_land == 0


def test_a_knockout_that_was_only_predicted_is_never_shown():
    table = Table(8)
    for session in table.sessions.values():
        session.match.fight.fighters[2].health = 500
    table.tick(Input(1, LEFT, Action.HOOK), Input(2, LEFT, Action.LOWER))
    for _ in range(36):
        table.tick()
    table.tick(Input(2, RIGHT, Action.RAISE))
    table.tick()
    table.tick(Input(1, RIGHT, Action.STRAIGHT))
    assert Swung(1, RIGHT, Action.STRAIGHT) in table.events[1]
    assert isinstance(table.until(1, Landed, Blocked), Blocked)
    assert not table.sessions[1].shown.over


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize(("ticks_left", "outcome"), [(1, Shielded), (0, Hurt)])
def test_a_bosss_ring_closes_when_the_guard_is_needed(lead, ticks_left, outcome):
    table = Table(lead, "duet")
    while not ((ring := table.fight(2).foe.ring) and ring[0] == 1):
        table.tick()
    if not ticks_left:
        table.tick()
    table.tick(*(Input(p, hand, Action.RAISE) for p in PLAYERS for hand in ring[1].guard.hands))
    assert isinstance(table.until(2, Shielded, Hurt), outcome)


def test_an_own_punch_at_a_boss_arrives_as_its_hit_is_shown():
    table = Table(8, "duet")
    table.tick(Input(2, LEFT, Action.HOOK))
    assert table.fight(2).boxers[2].swing(LEFT).age == 0
    table.until(2, Hit)
    [swing] = table.fight(2).boxers[2].swings
    assert swing.age == swing.lands


def test_no_honest_game_sends_what_the_other_would_refuse():
    table = Table(2, "duet")
    for _ in range(30):
        table.tick(*[Input(1, LEFT, Action.HOOK)] * 20)
    assert sum(len(turn.moves) for turn in table.sessions[2].other_turns) == MOST_PUNCHES
