"""The knockout again, slowly, and the fall that the fight itself ended too soon to show."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from game.animation.accents import Accents, Figure, head_squash
from game.animation.contract import IMPACT_FRAME, ClipLibrary, punch_clip
from game.animation.faces import Face
from game.animation.poses import eased
from rules.versus.events import Blocked, Landed

LEAD_TICKS = 14
"""How many ticks of the fight before the blow are shown again."""
SLOWING, SNAP_TICKS, CONTACT_TICKS, FALL_TICKS = 3, 4, 10, 72
BLOW_TICK = LEAD_TICKS * SLOWING
SLOW_MOTION_TICKS = BLOW_TICK + CONTACT_TICKS + FALL_TICKS
FALL_SPEED, FOLLOW_THROUGH_SPEED, BLEND_TICKS = 0.6, 0.3, 5
FOLLOW_THROUGH = 0.2
"""Metres that the winner goes after the head, so that the glove is seen to drive it."""

Figures = Mapping[int, Figure]


@frozen
class SlowMotion:
    """A knockout's slow-motion replay: the lead-up, the final `blow`, and the players who fall."""

    lead: Sequence[Figures]
    """Both fighters' figures on each tick up to that of the blow."""
    blow: Landed | Blocked
    fallen: Sequence[int]

    def at(self, library: ClipLibrary, age: int) -> dict[int, Figure]:
        """Return each player's figure `age` ticks into the slow motion."""
        if age >= BLOW_TICK:
            return {p: self._after(library, p, age - BLOW_TICK) for p in self.lead[-1]}
        tick, part = divmod(max(0, len(self.lead) - 1 - (BLOW_TICK - age) / SLOWING), 1)
        now, later = self.lead[int(tick)], self.lead[min(int(tick) + 1, len(self.lead) - 1)]
        return {
            p: each._replace(pose=each.pose.mixed(later[p].pose, part)) for p, each in now.items()
        }

    def _after(self, library: ClipLibrary, player: int, since_blow: int) -> Figure:
        """Return a figure after the blow: the head snaps back, holds a moment, and then falls."""
        age = min(since_blow, SNAP_TICKS) + max(0, since_blow - CONTACT_TICKS)
        if fell := player in self.fallen:
            clip, frame, face = f"Knockdown_{self.blow.hand.name[0]}", age * FALL_SPEED, Face.HURT
        else:
            clip, face = punch_clip(self.blow.kind, self.blow.hand), Face.FIERCE
            frame = IMPACT_FRAME + max(0, since_blow - 2 * CONTACT_TICKS) * FOLLOW_THROUGH_SPEED
        pose = self.lead[-1][player].pose.mixed(
            library.clips[clip].at(frame), eased(since_blow / BLEND_TICKS)
        )
        if not fell:
            step = FOLLOW_THROUGH * eased(age / (2 * SNAP_TICKS))
            pose = pose.stepped(library.skeleton.index("hips"), step)
        squash = head_squash(age / SLOWING, 1.4 * fell)
        return Figure(
            pose, face, Accents(head_squash=squash, sway=library.sway(clip, frame).tolist())
        )
