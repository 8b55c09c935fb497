"""From pictures to gestures. Someone becomes a player by punching, or by moving their guard."""

from collections.abc import Collection
from itertools import compress

import cv2
from attrs import Factory, define

from sensors.camera.blazepose import Picture
from sensors.camera.detector import HandGesture, PoseDetector
from sensors.camera.guard import USUAL_HEIGHT
from sensors.camera.joints import WRISTS
from sensors.camera.readings import Reading
from sensors.camera.tracker import Looks, Place, Tracker
from sensors.motion.gestures import Move
from sensors.motion.samples import SIDES, Floats

TALLEST = 720
"""The height in pixels to which larger pictures are shrunk. The pose model sees no more in them."""
POSING_S = 0.4
"""Fists that are up this soon after a person is found may be a poster's, so they do not count."""


@define
class _Candidate:
    arrival: int
    since: float
    detector: PoseDetector = Factory(PoseDetector)
    withheld: list[HandGesture] = Factory(list)


class Pipeline:
    def __init__(self, players: Collection[int]) -> None:
        self.guard_heights: dict[int, float] = {}
        self._tracker = Tracker(players)
        self._candidates: dict[int, _Candidate] = {}

    def feed(self, t: float, picture: Picture) -> Reading:
        """Find the players in a picture taken at time `t`, and return their joints and gestures."""
        if (shrink := TALLEST / len(picture)) < 1:
            small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            picture = small.astype("uint8", copy=False)
        bodies, places = self._tracker.track(t, picture), self._tracker.places
        gestures = {p: self._gestures(p, places[p], t, picture, bodies[p]) for p in bodies}
        confirmed = frozenset(player for player in bodies if places[player].owner)
        light = float(picture[::16, ::16].mean())
        unseen = {
            player: frozenset(compress(SIDES, place.body.visibility[WRISTS] < 0.5))
            for player, place in places.items()
            if place.body
        }
        size = picture.shape[1], len(picture)
        return Reading(t, size, light, bodies, confirmed, gestures, unseen)

    def forget_players(self) -> None:
        """Forget who the players are, so that others may take their places."""
        self._candidates.clear()
        for place in self._tracker.places.values():
            place.owner = None

    def close(self) -> None:
        self._tracker.close()

    def _gestures(
        self, player: int, place: Place, t: float, picture: Picture, joints: Floats
    ) -> list[HandGesture]:
        candidate = self._candidates.get(player)
        if not candidate or candidate.arrival != place.arrivals:
            candidate = self._candidates[player] = _Candidate(place.arrivals, t)
        candidate.detector.set_guard_height(self.guard_heights.get(player, USUAL_HEIGHT))
        gestures = candidate.withheld = candidate.withheld + candidate.detector.feed(t, joints)
        if not place.owner:
            if all(g.move is Move.RAISE and g.t < candidate.since + POSING_S for _, g in gestures):
                return []
            place.owner = Looks.of(picture, joints)
        candidate.withheld = []
        return gestures
