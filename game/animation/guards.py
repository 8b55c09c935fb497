"""Whether a guard is drawn up. A glove that flapped in front of the eye would flash."""

REPEAT_TICKS = 50
HOLD_TICKS = 20
TUCK_TICKS, UNTUCK_TICKS = 4, 14


class ShownGuard:
    """Whether one guard is drawn raised, which may outlast the guard itself.

    It rises at once. If it also rose only a moment before, it waits before it drops.
    """

    def __init__(self) -> None:
        self.up = self.repeated = False
        self._since_raised = self._since_lowered = REPEAT_TICKS

    def follow(self, guarding: bool, exact: bool) -> None:
        """Update `up` from whether the player is guarding. Call it once a tick.

        With `exact` it drops without waiting, as it must under a punch, to agree with the rules.
        """
        self._since_raised += 1
        if guarding and self._since_lowered:
            self.repeated, self._since_raised = self._since_raised < REPEAT_TICKS, 0
        self._since_lowered = 0 if guarding else self._since_lowered + 1
        waiting = self.up and self.repeated and self._since_lowered <= HOLD_TICKS
        self.up = guarding or (waiting and not exact)


def cleared(before: float, in_the_way: bool, meeting: bool) -> float:
    """Return an arm's `clear` accent one tick after it was `before`.

    It grows while the guard is `in_the_way` and shrinks otherwise. It is negative, which draws the
    glove solid, while the glove is `meeting` a punch.
    """
    step = 1 / TUCK_TICKS if in_the_way else -1 / UNTUCK_TICKS
    return min(1, max(0, abs(before) + step)) * (-1 if meeting else 1)
