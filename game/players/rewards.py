"""Which medal opens which part of a look."""

from collections.abc import Sequence

from game.players.profile import Profile, medal_key
from rules.boss.definition import BODIES
from rules.boss.medals import Medal
from rules.core.looks import Look

PARTS = {"colour": Medal.WIN, "gloves": Medal.BLOCK, "body": Medal.SPEED}
"""The medal that opens each field of `Look`. A boss gives its colour, its gloves and itself."""


def is_open(profile: Profile, part: str, choice: str) -> bool:
    """Return whether the player may wear `choice` as this part of their look."""
    is_prize = part in PARTS and choice in BODIES
    return not is_prize or medal_key(choice, PARTS[part]) in profile.medals


def owns(profile: Profile, look: Look) -> bool:
    """Return whether the player has unlocked every part of this look."""
    return all(is_open(profile, part, choice) for part, choice in look._asdict().items())


def medals_from(profile: Profile, boss: str) -> list[Medal]:
    """Return the medals that the player has won against this boss."""
    return [medal for medal in Medal if medal_key(boss, medal) in profile.medals]


def prize_for(medals: Sequence[tuple[str, Medal]]) -> dict[str, str]:
    """Return the parts of a look that these bosses' medals open, the last boss's if several do."""
    return {
        part: boss
        for part, needed in PARTS.items()
        for boss, medal in medals
        if medal is needed and boss in BODIES
    }
