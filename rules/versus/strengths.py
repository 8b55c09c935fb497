"""How well a bot plays, and the levels that the game offers."""

from attrs import evolve, frozen

from rules.core.inputs import Hand

BOTH_HANDS = tuple(Hand)
ONE_HAND_GUARDS = tuple((hand,) for hand in Hand)


@frozen
class Strength:
    """The settings that decide how a versus bot plays."""

    reaction_ticks: int
    pause_ticks: range
    """The range of the pause between one move and the next."""
    burst_sizes: tuple[int, ...]
    counter_size: int
    reserve: float
    """The share of its stamina below which the bot throws single punches."""
    # Chances, from 0 to 1.
    attack: float
    """The chance that a move is an attack, and not a guess at a guard."""
    aim: float
    """The chance of punching round a guard that the bot can see."""
    notice: float
    """The chance of answering a wind-up with a guard."""
    wrong_hand: float
    counter: float
    """The chance of attacking an open or winded opponent at once."""
    hurry: float
    """The chance of not checking that a hand is back before swinging it."""
    guesses: tuple[tuple[Hand, ...], ...] = (*ONE_HAND_GUARDS * 3, BOTH_HANDS, ())
    """The sets of hands that the bot may raise as a guess."""
    answers_with_both: bool = False
    covers: bool = False
    """Whether the bot's hands stay raised while it attacks."""
    reaction_spread: int = 0
    """Each reaction is up to this many ticks quicker or slower."""
    patient: bool = False
    """Whether the bot waits for a gap, and never punches at a guard that it can see."""
    learns: bool = False
    """Whether the bot comes to expect the punches that the opponent keeps throwing."""


_GENTLE = Strength(
    reaction_ticks=24,
    pause_ticks=range(90, 180),
    burst_sizes=(1, 1, 1, 1, 2),
    counter_size=1,
    reserve=0.0,
    attack=0.5,
    aim=0.0,
    notice=0.2,
    wrong_hand=0.35,
    counter=0.3,
    hurry=0.9,
)
_NORMAL = Strength(
    reaction_ticks=21,
    pause_ticks=range(50, 110),
    burst_sizes=(1, 1, 2),
    counter_size=2,
    reserve=0.2,
    attack=0.6,
    aim=0.5,
    notice=0.45,
    wrong_hand=0.2,
    counter=0.65,
    hurry=0.1,
)
_HARD = Strength(
    reaction_ticks=17,
    pause_ticks=range(25, 65),
    burst_sizes=(1, 2, 2),
    counter_size=3,
    reserve=0.33,
    attack=0.6,
    aim=0.85,
    notice=0.7,
    wrong_hand=0.1,
    counter=0.9,
    hurry=0.03,
)


def _between(low: Strength, high: Strength, share: float) -> Strength:
    def mixed(name: str) -> float:
        return float(getattr(low, name) * (1 - share) + getattr(high, name) * share)

    pauses = zip(
        *((each.pause_ticks.start, each.pause_ticks.stop) for each in (low, high)), strict=True
    )
    chances = "reserve", "attack", "aim", "notice", "wrong_hand", "counter", "hurry"
    return evolve(
        low if share < 0.5 else high,
        reaction_ticks=round(mixed("reaction_ticks")),
        pause_ticks=range(*(round(slow + (quick - slow) * share) for slow, quick in pauses)),
        **{name: mixed(name) for name in chances},  # type: ignore[arg-type]
    )


STRENGTHS = {
    "gentle": _GENTLE,
    "easy": _between(_GENTLE, _NORMAL, 0.3),
    "keen": _between(_GENTLE, _NORMAL, 0.48),
    "steady": _between(_GENTLE, _NORMAL, 0.6),
    "normal": _NORMAL,
    "sharp": _between(_NORMAL, _HARD, 0.47),
    "hard": _HARD,
    "master": evolve(
        _HARD,
        reaction_ticks=20,
        pause_ticks=range(25, 60),
        burst_sizes=(1, 1, 2),
        counter_size=2,
        reserve=0.1,
        attack=0.4,
        guesses=ONE_HAND_GUARDS,
        aim=1.0,
        notice=0.78,
        wrong_hand=0.03,
        counter=1.0,
        hurry=0.0,
        patient=True,
        learns=True,
    ),
}
"""The bots' levels, weakest first. Each beats the one before about three times in four."""
