"""The stretches of a boss match about which a question of the masking test has one clear answer."""

from collections.abc import Iterator

from game.match.questions import Moment, Question
from rules.boss.definition import Guard
from rules.boss.events import Hurt, Shielded
from rules.boss.match import BossMatch, BossReplay
from rules.boss.state import LEADER, RING_TICKS, Foe, FoePhase
from rules.core.inputs import Action
from ui import phrases
from ui.phrases import quiz as words

GUARD = Question("guard", words.WHICH_GUARD, words.ABOUT_GUARD, (words.MY_LEFT, words.MY_RIGHT))
LANDED = Question(
    "landed", words.DID_IT_LAND, words.ABOUT_BOSS_LANDED, (words.LANDED, words.BLOCKED)
)
PUNCH = Question(
    "punch", words.WHICH_PUNCH, words.ABOUT_PUNCH, (phrases.HOOK, phrases.UPPERCUT), needs_hud=True
)
QUESTIONS = GUARD, LANDED, PUNCH
GUARDS, KINDS = (Guard.LEFT, Guard.RIGHT), (Action.HOOK, Action.UPPERCUT)
CLIP_TICKS = 36
BEFORE_BLOW_TICKS, AFTER_BLOW_TICKS = 20, 10


def fair_moments(replay: BossReplay) -> Iterator[Moment]:
    """Play a replay through, and yield the stretches about which a question has a clear answer.

    Where a glove would give the answer away, the player's inputs stop before the stretch.
    """
    match: BossMatch = replay.start()
    ends = replay.play().ticks
    for now, events in enumerate(replay.steps(match)):
        fight = match.fight
        if fight.verdict or match.in_break:
            continue
        me, foe, ring = fight.boxers[LEADER], fight.foe, fight.foe.ring
        at_rest = not (me.raised or me.dizzy or any(swing.in_flight for swing in me.swings))
        if ring and ring[1].guard in GUARDS and not me.raised and _is_new(ring[0], foe):
            last = now + ring[0] - BEFORE_BLOW_TICKS
            answer = GUARDS.index(ring[1].guard)
            first, busy = max(now, last - CLIP_TICKS), 0 if at_rest else 1 + bool(me.dizzy)
            yield Moment(GUARD, first, last, answer, busy, inputs_end=now + 1, since=2 - at_rest)
        resting = foe.phase is FoePhase.RESTING and foe.frame + CLIP_TICKS < fight.boss.rest_ticks
        quiet = resting and at_rest and not fight.fever
        if quiet and now % CLIP_TICKS == 0 and me.weak_point in KINDS:
            answer = KINDS.index(me.weak_point)
            yield Moment(PUNCH, now, now + CLIP_TICKS, answer, len(me.swings), inputs_end=now + 1)
        for event in events:
            if isinstance(event, Hurt | Shielded) and event.player == LEADER:
                first, last = now + AFTER_BLOW_TICKS - CLIP_TICKS, now + AFTER_BLOW_TICKS
                if last < ends - 1:
                    yield Moment(
                        LANDED, first, last, int(isinstance(event, Shielded)), len(me.swings)
                    )


def _is_new(ticks_left: int, foe: Foe) -> bool:
    """Return whether the ring that warns of a blow has only just appeared."""
    return ticks_left == RING_TICKS or foe.frame == 0
