"""From pictures to gestures. Someone becomes a player by punching, or by moving their guard."""

from collections.abc import Collection
from itertools import compress

import cv2
from attrs import Factory, define

from sensors.camera.blazepose import Body, Picture
from sensors.camera.deciding import HandGesture
from sensors.camera.detector import PoseDetector
from sensors.camera.guard import USUAL_HEIGHT
from sensors.camera.readings import Reading
from sensors.camera.tracker import Looks, Tracker
from sensors.camera.unseen import arms_seen, without_unseen_arms
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.samples import SIDES, Floats, Side

TALLEST = 720
"""The height in pixels to which larger pictures are shrunk. The pose model sees no more in them."""
CUT_OFF_S = 0.25
"""A player is told to step back once an arm has been unseen for this much longer than seen."""


@define
class _Person:
    arrival: int
    t: float
    detector: PoseDetector = Factory(PoseDetector)
    withheld: list[HandGesture] = Factory(list)
    """The guards of someone who is not yet confirmed."""
    unseen: frozenset[Side] = frozenset()
    unseen_s: float = 0

    def feed(self, t: float, joints: Floats) -> list[HandGesture]:
        self.unseen = frozenset(compress(SIDES, ~arms_seen(joints)))
        step, self.t = t - self.t, t
        self.unseen_s = min(max(0, self.unseen_s + (step if self.unseen else -step)), 2 * CUT_OFF_S)
        return self.detector.feed(t, joints)


class Pipeline:
    def __init__(self, players: Collection[int]) -> None:
        self.guard_heights: dict[int, float] = {}
        self._tracker = Tracker(players)
        self._people: dict[int, _Person] = {}

    def feed(self, t: float, picture: Picture) -> Reading:
        """Find the players in a picture taken at time `t`, and return their joints and gestures."""
        if (shrink := TALLEST / len(picture)) < 1:
            small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            picture = small.astype("uint8", copy=False)
        bodies, places = self._tracker.track(t, picture), self._tracker.places
        gestures = {p: self._gestures(p, t, picture, bodies[p]) for p in bodies}
        return Reading(
            t,
            size=(picture.shape[1], len(picture)),
            light=float(picture[::16, ::16].mean()),
            bodies={player: body.joints for player, body in bodies.items()},
            confirmed=frozenset(player for player in bodies if places[player].owner),
            gestures=gestures,
            unseen={player: self._people[player].unseen for player in bodies},
            cut_off=frozenset(p for p in bodies if self._people[p].unseen_s > CUT_OFF_S),
        )

    def forget_players(self) -> None:
        """Forget who the players are, so that others may take their places."""
        self._people.clear()
        for place in self._tracker.places.values():
            place.owner = None

    def close(self) -> None:
        self._tracker.close()

    def _gestures(self, player: int, t: float, picture: Picture, body: Body) -> list[HandGesture]:
        place, person = self._tracker.places[player], self._people.get(player)
        if not person or person.arrival != place.arrivals:
            person = self._people[player] = _Person(place.arrivals, t)
        person.detector.set_guard_height(self.guard_heights.get(player, USUAL_HEIGHT))
        seen = without_unseen_arms(body.joints, body.visibility, (picture.shape[1], len(picture)))
        gestures = person.withheld + person.feed(t, seen)
        if gestures and not place.owner:
            if not place.has_moved(picture):
                latest = {side: each for side, each in gestures if each.move not in PUNCHES}
                person.withheld = [each for each in latest.items() if each[1].move is Move.RAISE]
                return []
            place.owner = Looks.of(picture, body.joints)
        person.withheld = []
        return gestures
