"""Made-up people, from a small child to an adult, each with habits of their own."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve, frozen

from sensors.motion.arm import Stroke, readings, stroke_ends
from sensors.motion.gestures import PUNCHES, Move
from sensors.motion.lab.loose_moves import GUARDS, RESTS
from sensors.motion.lab.moves import MOVES
from sensors.motion.lab.takes import FULL_RATE_HZ, Take
from sensors.motion.repertoire import GUARD, STANCE, Style
from sensors.motion.samples import Floats

FOREARM, ROLL = slice(2, 4), 4
"""Where the forearm's angles and the roll are in a posture."""
_BEARINGS, _TURN = [0, 2], 5
DOUBLE = "double"
"""The name of a double jab, which a scene may hold as well as any of `MOVES`."""
_DOUBLE_GAP_S = (0.24, 0.6)
_SNAP_S = (0.19, 0.38)
"""How long a return takes when it is snapped home."""
_FASTEST_DPS = 350, 650, 350
"""A bone's mean rate in a wind-up, in a punch, and on the way back."""
_HITTING = "clap", "knock"
_REPEATED = *_HITTING, "wave", "fidget"
_ROLLS_DEG = {Move.STRAIGHT: (-20, 95), Move.HOOK: (-25, 110), Move.UPPERCUT: (80, 180)}


@frozen
class _Person:
    style: Style
    tempo: float
    """How much longer than usual a punch takes."""
    reach: float
    """The share of a full wind-up."""
    has_bag: bool
    snaps_home: bool

    def perform(self, name: str, home: Floats) -> list[Stroke]:
        rng = self.style.rng
        if name == DOUBLE:
            return self._double(home)
        strokes = MOVES[name][int(rng.integers(len(MOVES[name])))](self.style, home)
        if name in PUNCHES:
            strokes = self._punch(Move(name), home, *strokes)
        elif name in _REPEATED:
            strokes = self._repeated(strokes, hits=name in _HITTING and rng.random() < 0.8)
        return strokes

    def _double(self, home: Floats) -> list[Stroke]:
        """Jab twice, drawing the fist some or all of the way home in between."""
        between = self.style.between
        wind_up, out, back = self.perform(Move.STRAIGHT, home)
        gap, share = between(*_DOUBLE_GAP_S), between(0.45, 0.6)
        drawn = out.to + min(gap * between(1.6, 2.8), 1) * (wind_up.to - out.to)
        early = 0 if self.has_bag else between(0, 0.15) * gap
        draw = self.style.stroke(drawn, share * gap + early, early)
        early = between(0, 0.25) * gap
        again = evolve(out, seconds=(1 - share) * gap + early, overlap=early)
        return [wind_up, out, draw, again, back]

    def _repeated(self, strokes: list[Stroke], hits: bool) -> list[Stroke]:
        """Repeat a move's beats as people do: flowing into the first, and giving only a few."""
        between = self.style.between
        there, one, other, back = *strokes[:3], strokes[-1]
        if hits:
            contact, give_s = between(0.6, 0.9), between(0.004, 0.02)
            one = evolve(one, snap=between(1, 1.5), contact=contact, give_s=give_s)
            other = evolve(other, overlap=between(0, 0.05), snap=between(0.8, 1))
        first = evolve(one, seconds=1.3 * one.seconds, overlap=between(0, 1.1) * one.seconds)
        beats = [other, one] * int(between(1, 4))
        return [evolve(there, seconds=between(0.4, 0.8)), first, *beats, back]

    def _punch(self, kind: Move, home: Floats, *strokes: Stroke) -> list[Stroke]:
        between = self.style.between
        wind_up, out, back = strokes
        wind_up = evolve(wind_up, to=out.to + self.reach * (wind_up.to - out.to))
        if kind is Move.STRAIGHT:
            wind_up, out = strokes[0], _aimed_ahead(out, between(0.6, 1))
        starts = home, wind_up.to, out.to
        wind_up, out, back = map(self._paced, starts, (wind_up, out, back), _FASTEST_DPS)
        if kind is not Move.STRAIGHT:
            # In a practised arm the elbow is set early, and the shoulder and trunk follow.
            lead = np.ones_like(home)
            lead[FOREARM] = between(0.5, 1.1)
            out = evolve(out, snap=np.maximum(out.snap * lead * 1.15, 0.8))
        roll = between(*_ROLLS_DEG[kind])
        wind_up = _rolled(wind_up, roll + between(0, 1) * (home[ROLL] - roll))
        out = _rolled(out, roll)
        if self.snaps_home:
            back = self._snapped(back)
        if self.has_bag:
            contact = between(0.55, 0.85)
            out = evolve(
                out,
                to=out.to + between(0, 0.25) * (wind_up.to - out.to),
                seconds=out.seconds * (1 + contact) / 2,
                snap=np.sqrt(out.snap),
                contact=contact,
                give_s=np.exp(between(np.log(0.008), np.log(0.05))),
            )
            back = evolve(back, overlap=min(back.overlap, between(-0.1, 0.05)))
        return [wind_up, out, back]

    def _snapped(self, back: Stroke) -> Stroke:
        """Make a return as fast as a punch. It may end against the chest, or overshoot."""
        between = self.style.between
        seconds = between(*_SNAP_S) * np.sqrt(self.tempo)
        back = self.style.stroke(back.to, seconds, between(-0.2, 0.3) * seconds, between(0.9, 1.8))
        if self.style.rng.random() < 0.5:
            return back
        return evolve(
            back, snap=np.sqrt(back.snap), contact=between(0.7, 0.92), give_s=between(0.015, 0.07)
        )

    def _paced(self, start: Floats, stroke: Stroke, fastest_dps: float) -> Stroke:
        furthest_deg = np.abs(stroke.to - start)[:ROLL].max()
        slower = self.tempo * max(1, (0.1 + furthest_deg / fastest_dps) / stroke.seconds)
        return evolve(stroke, seconds=stroke.seconds * slower, overlap=stroke.overlap * slower)


def _aimed_ahead(stroke: Stroke, share: float) -> Stroke:
    """Swing the arm out by a share of the trunk's turn, or a straight would curve like a hook."""
    to = stroke.to.copy()
    to[_BEARINGS] -= share * to[_TURN]
    return evolve(stroke, to=to)


def _rolled(stroke: Stroke, roll: float) -> Stroke:
    return evolve(stroke, to=np.concatenate([stroke.to[:ROLL], [roll], stroke.to[ROLL + 1 :]]))


def scene(
    moves: Sequence[str], rng: np.random.Generator, bag: bool = False, hard: bool = False
) -> Take:
    """Simulate a random person's right arm doing these moves in turn, in the air or on a bag.

    A `hard` puncher is quicker, and snaps each fist home.
    """
    style, size = Style(rng, variety=1.0), rng.uniform(0.6, 1.15)
    reach = min(rng.uniform(0.5, 1.4), 1)
    tempo = np.sqrt(size * reach) * np.exp(rng.uniform(-0.2, 0.1 if hard else 0.35))
    person = _Person(style, tempo, reach, bag, snaps_home=hard)
    homes = [*GUARDS, *RESTS, *[STANCE + rng.uniform(-0.3, 1) * (GUARD - STANCE)] * 6]
    start = home = style.near(homes[rng.integers(len(homes))])
    strokes, hurry = [Stroke(start, 0.6)], rng.uniform(-0.5, 0.35)
    keeps_no_guard = rng.random() < 0.4
    for move in moves:
        first, *rest = person.perform(move, home)
        overlap = min(hurry + rng.uniform(-0.15, 0.1), 0.5 * strokes[-1].seconds)
        if keeps_no_guard and move in PUNCHES and len(strokes) > 1 and strokes[-2].punch:
            first = evolve(strokes.pop(), to=first.to)
            overlap = first.overlap
        strokes += [evolve(first, overlap=overlap), *rest]
        home = home if move in (*PUNCHES, DOUBLE) else strokes[-1].to
    ends = stroke_ends(strokes)
    times = np.arange(0, ends[-1] + 0.5, 1 / FULL_RATE_HZ)
    felt = readings(start, strokes, times, size)
    arrivals, kinds = [], []
    for stroke, end in zip(strokes, ends, strict=True):
        if stroke.punch:
            late = (end - stroke.seconds / 2 < times) & (times < end + 0.02)
            braked = times[late][felt[late, 0].argmin()]
            arrivals.append(braked if stroke.contact == 1 else end + 0.01)
            kinds.append(stroke.punch)
    rows = np.column_stack([times, felt])
    return Take(f"simulated/{'+'.join(moves)}", "right", rows, np.array(arrivals), tuple(kinds))
