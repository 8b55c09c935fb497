"""The two sets of clips, the fighters' and the bosses', and what each is held to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from attrs import frozen

from game.animation.checks import acting, footwork, gloves, timing
from game.animation.checks.attacks import TELL_FRAME, strikes_on_checkpoints
from game.animation.checks.problems import STRIKE_HANDS, ClipCheck
from game.animation.contract import (
    ACTING_LENGTHS,
    BOSS_PREFIX,
    DEATH_FRAMES,
    ENTRANCE_FRAMES,
    IMPACT_FRAME,
    KIND_SHOWS_FRAME,
    LENGTHS,
    ONE_WAY,
    PREFIX,
    WOUND_UP_FRAME,
    ClipLibrary,
    attack_clip,
    punch_clip,
)
from rules.boss.definition import BODIES, Attack
from rules.boss.state import CUT_IN_TICKS
from rules.core.inputs import PUNCHES, Action, Hand
from rules.core.setup import CHARACTERS

Still = tuple[str, int]


@frozen(eq=False)
class Contract:
    """One set of clips, the fighters' or the bosses', and the checks that it must pass."""

    prefix: str
    built_in: ClipLibrary
    earlier: Callable[[], ClipLibrary]
    """Gives the built-in clips with the first release's fighters' clips in place of today's."""
    lengths: Mapping[str, int | None]
    """Every clip, with its length in frames where that is fixed."""
    checks: Sequence[ClipCheck]
    bodies: Sequence[str]
    unlike: Sequence[tuple[Still, Still]]
    """The pairs of frames whose silhouettes must differ."""
    marks: Mapping[str, Sequence[int]]
    """The frames that the rules act on, by clip."""


def _for_any_clip(names: Sequence[str]) -> list[ClipCheck]:
    checks = timing.both_hands_keyed, gloves.outside_the_body, footwork.planted_feet
    return [partial(check, names) for check in checks]


def fighters(built_in: ClipLibrary, earlier: Callable[[], ClipLibrary]) -> Contract:
    """Return the contract that the fighters' clips must meet."""
    checks: list[ClipCheck] = [
        *_for_any_clip(list(LENGTHS)),
        partial(timing.ends, [name for name in LENGTHS if not name.startswith(ONE_WAY)]),
        timing.shared_wind_up,
        timing.wind_up_peak,
        timing.furthest_reach,
        gloves.in_view,
        gloves.landing,
        gloves.guards,
        gloves.blocking_glove_still,
        gloves.parry_direction,
        footwork.root_motion,
        footwork.falls,
        acting.problems,
    ]
    marks = dict.fromkeys(STRIKE_HANDS, (WOUND_UP_FRAME, IMPACT_FRAME))
    lengths, unlike = {**LENGTHS, **ACTING_LENGTHS}, list(_unlike_fighters())
    return Contract(PREFIX, built_in, earlier, lengths, checks, CHARACTERS, unlike, marks)


def bosses(
    built_in: ClipLibrary, earlier: Callable[[], ClipLibrary], attacks: Mapping[str, Attack]
) -> Contract:
    """Return the contract that the bosses' clips must meet, given their attacks."""
    lengths = {attack_clip(name): attack.frames for name, attack in attacks.items()}
    checks = [partial(timing.ends, list(lengths)), partial(strikes_on_checkpoints, attacks)]
    lengths |= {f"Entrance_{body}": ENTRANCE_FRAMES for body in BODIES}
    lengths |= {"Roar": CUT_IN_TICKS, "Death": DEATH_FRAMES}
    checks_on_all = _for_any_clip(list(lengths))
    marks = {attack_clip(n): [each.frame for each in a.checkpoints] for n, a in attacks.items()}
    unlike = list(_unlike_tells(attacks))
    return Contract(
        BOSS_PREFIX, built_in, earlier, lengths, [*checks, *checks_on_all], BODIES, unlike, marks
    )


def _unlike_fighters() -> Iterator[tuple[Still, Still]]:
    # The three kinds share a wind-up, so the straight stands for them all.
    left, right = ((punch_clip(Action.STRAIGHT, hand), WOUND_UP_FRAME) for hand in Hand)
    yield left, right
    for wind_up in (left, right):
        yield from ((wind_up, (held, 0)) for held in ("Stay", "Guard_L", "Guard_R"))
    yield ("Guard_L", 0), ("Guard_R", 0)
    for hand in Hand:
        yield from combinations([(punch_clip(k, hand), KIND_SHOWS_FRAME) for k in PUNCHES], 2)


def _unlike_tells(attacks: Mapping[str, Attack]) -> Iterator[tuple[Still, Still]]:
    """Pair each attack's first wind-up for a guard with those for the others and the stance."""
    for name, attack in attacks.items():
        firsts = {each.guard: each.frame - TELL_FRAME for each in reversed(attack.checkpoints)}
        tells = [(attack_clip(name), frame) for frame in firsts.values()]
        yield from combinations([*tells, ("Stay", 0)], 2)
