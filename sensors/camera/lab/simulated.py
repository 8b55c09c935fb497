"""Made-up people: two of the wrist simulator's arms on one trunk, going from move to move."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve
from scipy.ndimage import gaussian_filter1d

from sensors.camera.lab.moves import GUARDS, PARRIES, PUNCHING, RESTS, block, one_of
from sensors.camera.lab.performances import Mark, Performance
from sensors.motion import arm
from sensors.motion.lab.loose_moves import OTHER_MOVES
from sensors.motion.repertoire import Style
from sensors.motion.samples import SIDES, Floats, Side

SECONDS, RATE_HZ = 9, 60
SHARES = {
    "straight": 6,
    "jab": 3,
    "swing": 5,
    "flurry": 2,
    "hook": 3,
    "tight hook": 3,
    "roundhouse": 1.5,
    "uppercut": 3,
    "short uppercut": 4,
    "guard": 14,
    "parry": 4,
    "settle": 3,
    "other": 7,
}
TRUNK_M, NECK_M = 0.5, 0.17


class _Arm:
    def __init__(self, home: Floats) -> None:
        self.start = self.home = home
        self.strokes = [arm.Stroke(home, 0.01)]
        self.blocks: list[float] = []

    @property
    def busy_until(self) -> float:
        return float(arm.stroke_ends(self.strokes)[-1])

    def do(self, strokes: list[arm.Stroke], at: float) -> None:
        """Add a move that starts at the time `at`, which may cut into the end of the last."""
        overlap = min(self.busy_until - at, 0.3 * self.strokes[-1].seconds)
        self.strokes += [evolve(strokes[0], overlap=overlap), *strokes[1:]]


def simulate(rng: np.random.Generator, only: str = "", rest: str = "") -> Performance:
    """Make up a person doing random moves for about `SECONDS`.

    `only` limits them to one move, from `SHARES` or `OTHER_MOVES`, and `rest` to one of `RESTS`.
    """
    style, rest = Style(rng, 1), rest or str(rng.choice(list(RESTS)))
    home = RESTS[rest][rng.integers(len(RESTS[rest]))]
    arms = {side: _Arm(style.near(home)) for side in SIDES}
    now = rng.uniform(0.4, 0.9)
    while now < SECONDS - 1.5:
        move = only or str(
            rng.choice(list(SHARES), p=np.divide([*SHARES.values()], sum(SHARES.values())))
        )
        now = _perform(style, arms, move, now)
    times = np.arange(0, max(each.busy_until for each in arms.values()) + 0.5, 1 / RATE_HZ)
    marks = [
        Mark(end - 0.15 * stroke.seconds, side, stroke.punch)
        for side, each in arms.items()
        for stroke, end in zip(each.strokes, arm.stroke_ends(each.strokes), strict=True)
        if stroke.punch
    ]
    postures = np.stack([arm.postures_at(a.start, a.strokes, times) for a in arms.values()], axis=1)
    blocks = tuple(t for each in arms.values() for t in each.blocks)
    in_stance = rest == "chin" and only in (*PUNCHING, "bounce", "guard")
    joints = _body(rng, postures)
    return Performance(times, joints, tuple(marks), action=only, blocks=blocks, in_stance=in_stance)


def _perform(style: Style, arms: dict[Side, _Arm], move: str, now: float) -> float:
    """Add a move to one or both arms, and return when the next move may begin."""
    rng = style.rng
    both = [arms[SIDES[index]] for index in rng.permutation(2)]
    first = both[0]
    if move in PUNCHING:
        first.do(strokes := PUNCHING[move](style, first.home), now)
        if move == "flurry" and rng.random() < 0.4:
            both[1].do(strokes, now + 0.7 * strokes[1].seconds)
        return max(now + 0.25, first.busy_until + rng.uniform(-0.7, 0.5))
    if move in ("guard", "parry"):
        return _block(style, both, GUARDS if move == "guard" else PARRIES, now)
    if move == "settle":
        rests = RESTS[rng.choice(list(RESTS))]
        for each in both[: rng.choice([1, 2, 2])]:
            each.home = one_of(style, rests)
            each.do([style.stroke(each.home, style.between(0.4, 0.8))], now + rng.uniform(0, 0.1))
        return first.busy_until + rng.uniform(0.1, 0.6)
    name = move if move in OTHER_MOVES else str(rng.choice(list(OTHER_MOVES)))
    together, seed = (
        name in ("clap", "bounce", "walk", "jog") or rng.random() < 0.4,
        rng.integers(10**9),
    )
    for place, each in enumerate(both[: 1 + together]):
        strokes = OTHER_MOVES[name](Style(np.random.default_rng(seed), 1), each.home)
        each.do(strokes, now + place * (name in ("walk", "jog")) * strokes[1].seconds)
    return max(each.busy_until for each in both) + rng.uniform(0, 0.4)


def _block(style: Style, arms: list[_Arm], postures: Sequence[Floats], now: float) -> float:
    """Block with the first arm or both, and return when the next move may begin.

    That is sometimes while the block is held, as in a counter.
    """
    posture, held_s = one_of(style, postures), 0.2 + 1.5 * style.between(0, 1) ** 2
    for each in arms[: style.rng.choice([1, 1, 1, 2])]:
        each.do(block(style, each.home, posture, held_s), now + style.between(0, 0.06))
    arms[0].blocks.append(float(arm.stroke_ends(arms[0].strokes)[-2]))
    return arms[0].busy_until + style.between(-0.5, 0.5)


def _body(rng: np.random.Generator, postures: Floats) -> Floats:
    """Return a body's joints from frames x (left, right) x posture, each given as a right arm's."""

    def wander(size: float, seconds: float) -> Floats:
        noise = gaussian_filter1d(rng.normal(size=len(postures)), seconds * RATE_HZ)
        return np.asarray(noise / noise.std() * size * rng.random() ** 2)

    sign, level = np.array([-1, 1]), np.zeros(len(postures))
    angles = np.radians(postures[..., :6])
    # Nobody's fists are ever still.
    for bone in np.ndindex(2, 4):
        angles[:, *bone] += wander(0.2, rng.uniform(0.1, 0.4))
    # Children often punch with the arm alone.
    effort = max(0, rng.uniform(-0.15, 1.15))
    twist = (angles[..., 5] * sign).sum(axis=1) * effort
    turn = twist + rng.uniform(-0.65, 0.65) + wander(0.3, 0.6)
    tilt = twist * rng.uniform(-0.1, 0.3) + wander(0.1, 0.4)
    lean, rise = postures[..., 6:].sum(axis=1).T * effort / 100
    chest = np.column_stack([lean + wander(0.2, 0.8), wander(0.3, 0.6), rise + wander(0.06, 0.15)])
    right = arm.direction(turn - np.pi / 2, tilt)[:, None] * sign[:, None]
    follow = rng.uniform(0, 0.5) * turn[:, None]
    upper_arms, forearms = (
        np.stack(
            [
                arm.direction(b, e)
                for b, e in zip(
                    (angles[..., n] * sign + follow).T, angles[..., n + 1].T, strict=True
                )
            ],
            axis=1,
        )
        for n in (0, 2)
    )
    shoulders = chest[:, None] + arm.HALF_SHOULDERS_M * right
    # A lifted arm takes its shoulder up with it.
    shoulders[..., 2] += rng.uniform(0, 0.05) * (1 + upper_arms[..., 2])
    elbows = shoulders + arm.UPPER_ARM_M * upper_arms
    wrists = elbows + rng.uniform(1, 1.2) * arm.FOREARM_M * forearms
    pelvis = chest - np.column_stack([0.6 * lean, TRUNK_M * tilt, level + TRUNK_M])
    nose = chest + 0.1 * arm.direction(0.4 * turn, level) + (0, 0, NECK_M)
    nose[:, 2] += wander(0.05, 0.4).clip(max=0.02)
    hips = (
        pelvis[:, None] + 0.11 * arm.direction(turn / 2 - np.pi / 2, level)[:, None] * sign[:, None]
    )
    return np.concatenate([nose[:, None], shoulders, elbows, wrists, hips], axis=1)
