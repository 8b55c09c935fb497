"""Follows each player from picture to picture, and keeps everyone else out of their place."""

from collections import deque
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
from attrs import frozen

from sensors.camera.blazepose import Body, Landmarker, PersonFinder, Picture
from sensors.camera.guard import USUAL_HEIGHT, fist_heights
from sensors.camera.joints import HIPS, body_size, chest
from sensors.camera.stillness import Patch
from sensors.motion.samples import Floats

SEARCH_S, SECOND_LOOK_S = 0.25, 0.7
"""The time between searches: for an empty place, and for a likelier person than one unconfirmed."""
SMALLEST = 0.08
"""The size of the smallest body that is followed, as a share of the picture's height."""
STRAY = 0.1
"""How far a player may lean into the other's half, as a share of the picture's width."""
OVERLAP = 0.06
MOST_JUMP, SAME_PERSON = 0.9, 0.5
"""Distances in body sizes: the most moved between pictures, and within one person."""
STILL_S = 1.5
FACELESS_S = 1.2
"""Someone unconfirmed is dropped if the searches have not found their face for this long."""
MOST_GROWTH = 1.5
UNBROKEN = 2
"""How much more a player's looks may change while they are followed without a break."""
MOST_COLOUR_CHANGE, CHANGED_S = 20, 1
"""The colour change is in CIELAB, with lightness at a third, since a camera's exposure varies."""


@frozen(eq=False)
class Looks:
    """A person's size and shirt colour, which tell a player who comes back from someone else."""

    size: float
    shirt: Floats

    @classmethod
    def of(cls, picture: Picture, joints: Floats) -> "Looks":
        """Measure the size and shirt colour of the person with these joints in the picture."""
        size, middle = (
            float(body_size(joints)),
            0.6 * joints[HIPS].mean(axis=0) + 0.4 * chest(joints),
        )
        side = max(2, round(0.55 * size))
        patch = cv2.getRectSubPix(picture, (side, side), tuple(middle.tolist()))
        colour = np.array(cv2.mean(patch)[:3], np.float32) / 255
        return cls(size, cv2.cvtColor(colour[None, None], cv2.COLOR_BGR2Lab)[0, 0] / (3, 1, 1))

    def resembles(self, other: "Looks", lenience: float = 1) -> bool:
        """Return whether both could be one person.

        `lenience` multiplies the differences allowed.
        """
        alike = np.linalg.norm(self.shirt - other.shirt) < lenience * MOST_COLOUR_CHANGE
        return bool(alike and abs(np.log(self.size / other.size)) < lenience * np.log(MOST_GROWTH))

    def towards(self, other: "Looks", share: float = 0.05) -> "Looks":
        """Return these looks moved `share` of the way to `other`, to follow slow changes."""
        size = self.size + (other.size - self.size) * share
        return Looks(size, self.shirt + (other.shirt - self.shirt) * share)


class Place:
    """One player's part of the picture, and whoever is followed in it."""

    def __init__(self, left: float, right: float) -> None:
        self.span = left, right
        self.body: Body | None = None
        self.arrivals = 0
        """How many times someone new has been taken up."""
        self.owner: Looks | None = None
        """The looks of the confirmed player. Once there is one, nobody else is followed here."""
        self._landmarker = Landmarker()
        self._searched = self._recognised = -np.inf
        self._patches: deque[Patch] = deque(maxlen=2)
        """The picture round someone unconfirmed, taken every `STILL_S`."""
        self._stills: deque[Patch] = deque(maxlen=4)
        """Parts of the picture that held someone who never moved, such as a poster."""

    def has_moved(self, picture: Picture) -> bool:
        """Return whether the picture has lately changed round the unconfirmed person here."""
        return any(each.has_changed(picture) for each in self._patches)

    def follow(self, t: float, picture: Picture) -> None:
        """Move `body` to where its person is in this picture, or clear it if they are lost."""
        if not (before := self.body):
            return
        self.body = body = self._landmarker.place(picture, before.crop)
        if not body or not self._holds(picture, body, STRAY) or _apart(before, body) > MOST_JUMP:
            self.body = None
        elif not self.owner:
            self._note_stillness(t, picture, body.joints)
        elif (looks := Looks.of(picture, body.joints)).resembles(self.owner, UNBROKEN):
            self.owner, self._recognised = self.owner.towards(looks), t
        elif t - self._recognised > CHANGED_S:
            self.body = None

    def search(self, t: float, picture: Picture, finder: PersonFinder, taken: list[Body]) -> None:
        """Look for the best person to follow here, other than those `taken` by other places.

        It does nothing while a confirmed player is followed, or if the last search was recent.
        """
        if (self.body and self.owner) or t - self._searched < (
            SECOND_LOOK_S if self.body else SEARCH_S
        ):
            return
        self._searched = t
        found, followed = list(self._people(picture, finder)), self.body
        if followed and any(_apart(body, followed) < SAME_PERSON for body in found):
            self._recognised = t
        elif t - self._recognised > FACELESS_S:
            self.body = None
        people = [self.body] if self.body else []
        for body in found:
            if all(_apart(body, other) > SAME_PERSON for other in people + taken):
                people.append(body)
        if owner := self.owner:
            people = [each for each in people if Looks.of(picture, each.joints).resembles(owner)]
        if (best := self._likeliest(picture, people)) and best is not self.body:
            self.body, self._recognised = best, t
            self.arrivals += not self.owner
            self._patches.clear()
            self._note_stillness(t, picture, best.joints)

    def _people(self, picture: Picture, finder: PersonFinder) -> Iterator[Body]:
        """Yield the people in this place, searching in squares so that faces are large enough."""
        height, width = picture.shape[:2]
        # The search overlaps the other place, or a face on the line between them would be halved.
        edges = np.clip(np.add(self.span, (-OVERLAP, OVERLAP)), 0, 1)
        left, right = (round(width * each) for each in edges.tolist())
        side = min(right - left, height)
        for start in np.linspace(
            left, right - side, int(np.ceil(1.5 * (right - left) / side - 0.6))
        ):
            for crop in finder.find(picture, int(start), int(start) + side):
                body = self._landmarker.place(picture, crop)
                if body and self._holds(picture, body, stray=0):
                    yield body

    def _likeliest(self, picture: Picture, people: list[Body]) -> Body | None:
        """Return the nearest person who moves, unless another about as near has a fist up."""
        moving = [each for each in people if not self._is_still(picture, each.joints)] or people

        def claim(body: Body) -> float:
            asking = fist_heights(body.joints).max() > USUAL_HEIGHT
            return float(
                body_size(body.joints) * (1 + 0.7 * asking) * (1 + 0.1 * (body is self.body))
            )

        return max(moving, key=claim, default=None)

    def _holds(self, picture: Picture, body: Body, stray: float) -> bool:
        x, y = chest(body.joints) / picture.shape[1::-1]
        inside = max(0, self.span[0] - stray) < x < min(1, self.span[1] + stray) and 0 < y < 1
        return bool(inside and body_size(body.joints) > SMALLEST * len(picture))

    def _note_stillness(self, t: float, picture: Picture, joints: Floats) -> None:
        last = self._patches[-1] if self._patches else None
        if not last or t - last.t > STILL_S:
            if last and not last.has_changed(picture) and not self._is_still(picture, joints):
                self._stills.append(last)
            self._patches.append(Patch.around(t, picture, joints))

    def _is_still(self, picture: Picture, joints: Floats) -> bool:
        return any(each.holds(joints) and not each.has_changed(picture) for each in self._stills)


class Tracker:
    """A follower of one or two players through a camera's pictures.

    Of two, 1P stands on the left as they face the screen, which is the picture's right.
    """

    def __init__(self, players: Collection[int]) -> None:
        spans = {1: (0.5, 1), 2: (0, 0.5)} if len(players) > 1 else dict.fromkeys(players, (0, 1))
        self.places = {player: Place(*span) for player, span in spans.items()}
        self._finder = PersonFinder()
        # LiteRT releases the GIL, so both players are placed at once.
        self._threads = ThreadPoolExecutor(len(players), "pose")

    def track(self, t: float, picture: Picture) -> dict[int, Body]:
        """Take the next picture, and return each player who is in it."""
        places = list(self.places.values())
        list(self._threads.map(lambda place: place.follow(t, picture), places))
        self._separate(picture)
        for place in places:
            taken = [other.body for other in places if other is not place and other.body]
            place.search(t, picture, self._finder, taken)
        return {player: place.body for player, place in self.places.items() if place.body}

    def close(self) -> None:
        self._threads.shutdown()

    def _separate(self, picture: Picture) -> None:
        """If both places have come to follow one person, only the one they stand in goes on."""
        bodies = [place.body for place in self.places.values() if place.body]
        if len(bodies) == 2 and _apart(*bodies) < SAME_PERSON:
            x = chest(bodies[0].joints)[0] / picture.shape[1]
            self.places[2 if x > 0.5 else 1].body = None


def _apart(one: Body, other: Body) -> float:
    return float(np.linalg.norm(chest(one.joints) - chest(other.joints)) / body_size(one.joints))
