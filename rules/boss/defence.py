"""How one player has met a boss's blows, which tells boxing from mashing."""

from attrs import define

from rules.boss.events import Hurt, Shielded
from rules.core.events import Swung, Whiffed

PAUSE_TICKS = 30
"""A block is deliberate if the player threw no punch for this long before it."""
FLAWLESS_BLOCKS, FLAWLESS_SHARE = 8, 0.9


@define
class Defence:
    """One player's counts in a bout. Only medals depend on them, so no replay holds them."""

    blows: int = 0
    blocks: int = 0
    deliberate_blocks: int = 0
    _last_punch: int = -PAUSE_TICKS

    @property
    def is_skilled(self) -> bool:
        """Whether the player has blocked as nobody does who only mashes.

        They stopped punching to block half of the blows, or blocked too many for luck.
        """
        flawless = self.blocks >= max(FLAWLESS_BLOCKS, FLAWLESS_SHARE * self.blows)
        return flawless or 2 * self.deliberate_blocks >= max(1, self.blows)

    def count(self, event: Swung | Whiffed | Shielded | Hurt, tick: int) -> None:
        """Count one of this player's events, which happened on `tick`."""
        if isinstance(event, Swung | Whiffed):
            self._last_punch = tick
            return
        self.blows += 1
        if isinstance(event, Shielded):
            self.blocks += 1
            self.deliberate_blocks += tick - self._last_punch >= PAUSE_TICKS
