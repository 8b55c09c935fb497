"""The table of scores in docs/camera.md."""

from collections.abc import Callable, Sequence

import numpy as np

from sensors.camera.deciding import HandGesture
from sensors.camera.lab.scoring import PoseScore, Share, score
from sensors.camera.lab.staging import Shot

GROUPS: dict[str, Callable[[Shot], bool]] = {
    "Captured adults": lambda shot: _is_captured(shot) and not shot.child,
    "Captured, as children": lambda shot: _is_captured(shot) and shot.child,
    "Kinect adults": lambda shot: shot.performance.is_kinect and not shot.child,
    "Kinect, as children": lambda shot: shot.performance.is_kinect and shot.child,
    "Made up": lambda shot: not shot.performance.person,
}


def score_table(takes: Sequence[tuple[Shot, Sequence[HandGesture]]]) -> str:
    """Return a Markdown table with a column for each of `GROUPS`."""
    columns = [
        _figures(score((shot.performance, found) for shot, found in takes if belongs(shot)))
        for belongs in GROUPS.values()
    ]
    rows = [["", *GROUPS], ["---", *["---:"] * len(GROUPS)]]
    rows += ([name, *(each[name] for each in columns)] for name in columns[0])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _is_captured(shot: Shot) -> bool:
    return bool(shot.performance.person) and not shot.performance.is_kinect


def _figures(found: PoseScore) -> dict[str, str]:
    stance, idle = found.stance_guarding, found.idle_false
    return {
        "Punches found": _counts(found.found),
        **{f"{kind.capitalize()}s named": _counts(share) for kind, share in found.named.items()},
        "Lag, ms": f"{1000 * np.median(found.lags_s):.0f}" if found.lags_s else "",
        "Shown as a guard first": _counts(found.shown_as_guards),
        "Blocks called punches": _counts(found.blocks_as_punches),
        "Guards seen": _counts(found.guards_seen),
        "Stance guarding": f"{stance.ratio:.1%}" if stance.total else "",
        "False a minute": f"{found.false_a_minute:.1f}",
        "In takes with no punch or block": f"{idle.ratio:.1f}" if idle.total else "",
    }


def _counts(share: Share) -> str:
    return f"{share.count:.0f}/{share.total:.0f}" if share.total else ""
