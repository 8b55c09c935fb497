"""The stretches of a match about which a question has one clear answer.

The rules favour neither player and neither hand, so a stretch may be shown with the players or
the hands swapped. That turns its answer round, and lets a one-sided match make a balanced test.
"""

import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import frozen

from game.animation.contract import IMPACT_FRAME, WOUND_UP_FRAME
from game.match.questions import VIEWER, Moment, Question
from rules.core.events import GuardBegan, GuardEnded, Swung
from rules.core.inputs import PLAYERS, Hand, opponent_of
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from rules.versus.match import VersusReplay
from ui.phrases import quiz as words

LOSING = Question(
    "losing",
    words.WHO_IS_LOSING,
    words.ABOUT_LOSING,
    (words.LEFT_HALF, words.RIGHT_HALF),
    split=True,
    needs_hud=True,
)
LANDED = Question("landed", words.DID_IT_LAND, words.ABOUT_LANDED, (words.LANDED, words.BLOCKED))
SIDE = Question("side", words.WHICH_SIDE, words.ABOUT_SIDE, (words.MY_LEFT, words.MY_RIGHT))
OPEN = Question("open", words.WHO_IS_OPEN, words.ABOUT_OPEN, (words.ME, words.OPPONENT))
PLAYER = Question(
    "player",
    words.WHICH_PLAYER,
    words.ABOUT_PLAYER,
    (words.PINK, words.BLUE),
    split=True,
    stacked=True,
)
QUESTIONS = LOSING, LANDED, SIDE, OPEN, PLAYER
CLEAR_LEAD = Fraction(15, 100)
GLANCE_TICKS = 36
RUN_UP_TICKS = 24
AFTER_IMPACT_TICKS = 10
INTO_OPENING_TICKS = 30
FLASH_TICKS = 18


@frozen
class _Tick:
    events: Sequence[VersusEvent]
    lead: Fraction
    """1P's lead in health, as a share of full health."""
    open: frozenset[int]
    winded: bool
    guards: dict[int, int]
    in_flight: frozenset[tuple[int, Hand]]
    windups: tuple[int, ...]
    """The ticks that each player's punches take to wind up."""
    blocks_left: Hand
    """The hand that blocks a left punch."""

    @classmethod
    def of(cls, fight: Fight, events: Sequence[VersusEvent]) -> "_Tick":
        fighters, config = fight.fighters.items(), fight.config
        first, second = (Fraction(each.health, each.full_health(config)) for _, each in fighters)
        return cls(
            events,
            first - second,
            frozenset(player for player, fighter in fighters if fighter.opening),
            any(fighter.winded for _, fighter in fighters),
            {player: len(fighter.guards) for player, fighter in fighters},
            frozenset((p, h) for p, f in fighters for h, arm in f.arms.items() if arm.in_flight),
            tuple(map(fight.windup_ticks, PLAYERS)),
            config.guard.hand_that_blocks(Hand.LEFT),
        )

    @property
    def impacts(self) -> list[Landed | Blocked]:
        return [event for event in self.events if isinstance(event, Landed | Blocked)]


def fair_moments(replay: VersusReplay) -> list[Moment]:
    """Play a replay through, and return the stretches about which a question has a clear answer."""
    match, ticks = replay.start(), []
    for events in replay.steps(match):
        # The last tick of a match belongs to its ending, which cuts away.
        if not match.fight.outcome:
            ticks.append(_Tick.of(match.fight, events))
    found = list(_glances(ticks))
    for now, tick in enumerate(ticks):
        for event in tick.events:
            if isinstance(event, Swung):
                found += _windup(ticks, now, event)
            elif isinstance(event, Landed | Blocked):
                found += _impact(ticks, now, event)
                found += _opening(ticks, now, event)
    return found


def _glances(ticks: list[_Tick]) -> Iterator[Moment]:
    for last in range(GLANCE_TICKS, len(ticks), TICKS_PER_SECOND):
        first = last - GLANCE_TICKS
        clip = ticks[first : last + 1]
        busy = _impacts(ticks, last - FLASH_TICKS, last) + [*clip[-1].guards.values()].count(2)
        for players, hands in itertools.product((False, True), repeat=2):
            for halves in (False, True):
                yield Moment(PLAYER, first, last, int(halves), busy, players, hands, halves)
            if all(tick.lead >= CLEAR_LEAD for tick in clip):
                yield Moment(LOSING, first, last, int(not players), busy, players, hands)
            if all(tick.lead <= -CLEAR_LEAD for tick in clip):
                yield Moment(LOSING, first, last, int(players), busy, players, hands)


def _impact(ticks: list[_Tick], now: int, punch: Landed | Blocked) -> Iterator[Moment]:
    first, last = max(0, now - RUN_UP_TICKS), now + AFTER_IMPACT_TICKS
    if last >= len(ticks) or _impacts(ticks, first, last) > 1:
        return
    busy = len(ticks[last].in_flight) + _impacts(ticks, first - FLASH_TICKS, last) - 1
    answer = int(isinstance(punch, Blocked))
    for players, hands in itertools.product((False, True), repeat=2):
        yield Moment(LANDED, first, last, answer, busy, players, hands)


def _windup(ticks: list[_Tick], now: int, swing: Swung) -> Iterator[Moment]:
    first = max(0, now - RUN_UP_TICKS)
    last = now + ticks[now].windups[swing.player - 1] * WOUND_UP_FRAME // IMPACT_FRAME
    if not now < last < len(ticks):
        return
    defender, shown = opponent_of(swing.player), ticks[now : last + 1]
    other_hand = any((swing.player, swing.hand.other) in tick.in_flight for tick in shown)
    # A glove that is already answering the punch would give it away.
    reacts = any(
        isinstance(event, GuardBegan | GuardEnded) and event.player == defender
        for tick in shown[1:]
        for event in tick.events
    )
    if other_hand or reacts:
        return
    guards = ticks[last].guards[defender]
    busy = guards + max(0, len(ticks[last].in_flight) - 1) + _impacts(ticks, first, last)
    since = 2 if guards == 2 or _impacts(ticks, now, last) else 1
    comes_left = (swing.hand is Hand.LEFT) == (ticks[now].blocks_left is Hand.LEFT)
    for hands in (False, True):
        answer = int(comes_left == hands)
        yield Moment(SIDE, first, last, answer, busy, defender != VIEWER, hands, since=since)


def _opening(ticks: list[_Tick], now: int, punch: Landed | Blocked) -> Iterator[Moment]:
    first, last = max(0, now - AFTER_IMPACT_TICKS), now + INTO_OPENING_TICKS
    if not (isinstance(punch, Blocked) and punch.opened) or last >= len(ticks):
        return
    clip = ticks[first : last + 1]
    if not ticks[last].open or any(opponent_of(punch.player) in tick.open for tick in clip):
        return
    busy = ticks[last].winded + _impacts(ticks, first, last) - 1
    for players, hands in itertools.product((False, True), repeat=2):
        answer = int((punch.player == VIEWER) == players)
        yield Moment(OPEN, first, last, answer, busy, players, hands)


def _impacts(ticks: list[_Tick], first: int, last: int) -> int:
    return sum(len(tick.impacts) for tick in ticks[max(0, first) : last + 1])
