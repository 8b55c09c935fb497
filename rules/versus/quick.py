"""A second set of numbers, for players who are so quick that waiting wins under the defaults."""

from fractions import Fraction

from rules.core.config import with_settings
from rules.versus.config import VersusConfig

QUICK = "quick"
QUICK_CONFIG = with_settings(
    VersusConfig(),
    {
        # Longer matches are decided by the habits, and less by one lucky opening.
        "match.health": 24000,
        "guard.cooldown_growth": Fraction("0.5"),
        # Rarer, smaller openings make it worth the risk of being blocked.
        "opening.damage_factor": Fraction(2),
        "opening.cooldown_ticks": 600,
    },
)
