"""Made-up people: two of the wrist simulator's arms on one trunk, going from move to move."""

import numpy as np
from attrs import evolve
from scipy.ndimage import gaussian_filter1d

from sensors.camera.lab.performances import Mark, Performance
from sensors.motion import arm
from sensors.motion.lab.loose_moves import GUARDS, OTHER_MOVES, PUNCH_MOVES, RESTS
from sensors.motion.repertoire import Style
from sensors.motion.samples import SIDES, Floats, Side

SECONDS, RATE_HZ = 9, 60
SHARES = {"straight": 9, "hook": 4.5, "uppercut": 3.5, "flail": 0.3, "guard": 10, "other": 5}
TRUNK_M, NECK_M = 0.5, 0.17


class _Arm:
    def __init__(self, home: Floats) -> None:
        self.start = self.home = home
        self.strokes = [arm.Stroke(home, 0.01)]

    @property
    def busy_until(self) -> float:
        return float(arm.stroke_ends(self.strokes)[-1])

    def do(self, strokes: list[arm.Stroke], at: float) -> None:
        """Add a move that starts at the time `at`, which may cut into the end of the last."""
        overlap = min(self.busy_until - at, 0.3 * self.strokes[-1].seconds)
        self.strokes += [evolve(strokes[0], overlap=overlap), *strokes[1:]]


def simulate(rng: np.random.Generator, only: str = "") -> Performance:
    """Make up a person doing random moves for about `SECONDS`.

    `only` limits them to one move: a punch, "guard", or one of `OTHER_MOVES`.
    """
    style = Style(rng, 1)
    homes = GUARDS if rng.random() < 0.4 else RESTS
    home = homes[rng.integers(len(homes))]
    arms = {side: _Arm(style.near(home)) for side in SIDES}
    now = rng.uniform(0.2, 0.8)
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
    return Performance(times, _body(rng, postures), tuple(marks), action=only)


def _perform(style: Style, arms: dict[Side, _Arm], move: str, now: float) -> float:
    """Add a move to one or both arms, and return when the next move may begin."""
    rng = style.rng
    both = [arms[SIDES[index]] for index in rng.permutation(2)]
    first = both[0]
    if move in PUNCH_MOVES:
        first.do(PUNCH_MOVES[move](style, first.home), now)
        if move == "flail" and rng.random() < 0.6:
            both[1].do(PUNCH_MOVES[move](style, both[1].home), now + 0.14)
        return max(now + 0.25, first.busy_until + rng.uniform(-0.7, 0.5))
    if move == "guard":
        for each in both[: rng.choice([1, 1, 2])]:
            homes = GUARDS if each.home[3] < 50 else RESTS
            each.home = style.near(homes[rng.integers(len(homes))])
            each.do([style.stroke(each.home, style.between(0.22, 0.6))], now + rng.uniform(0, 0.1))
        return first.busy_until + rng.uniform(0.1, 0.9)
    name = move if move in OTHER_MOVES else str(rng.choice(list(OTHER_MOVES)))
    together, seed = (
        name in ("clap", "bounce", "walk", "jog") or rng.random() < 0.4,
        rng.integers(10**9),
    )
    for place, each in enumerate(both[: 1 + together]):
        strokes = OTHER_MOVES[name](Style(np.random.default_rng(seed), 1), each.home)
        each.do(strokes, now + place * (name in ("walk", "jog")) * strokes[1].seconds)
    return max(each.busy_until for each in both) + rng.uniform(0, 0.4)


def _body(rng: np.random.Generator, postures: Floats) -> Floats:
    """Return a body's joints from frames x (left, right) x posture, each given as a right arm's."""

    def wander(size: float, seconds: float) -> Floats:
        noise = gaussian_filter1d(rng.normal(size=len(postures)), seconds * RATE_HZ)
        return np.asarray(noise / noise.std() * size * rng.random() ** 2)

    sign, level = np.array([-1, 1]), np.zeros(len(postures))
    angles = np.radians(postures[..., :6])
    # Children often punch with the arm alone.
    effort = max(0, rng.uniform(-0.15, 1.15))
    twist = (angles[..., 5] * sign).sum(axis=1) * effort
    turn = twist + rng.uniform(-0.45, 0.45) + wander(0.3, 0.6)
    tilt = twist * rng.uniform(-0.1, 0.3) + wander(0.1, 0.4)
    lean, rise = postures[..., 6:].sum(axis=1).T * effort / 100
    chest = np.column_stack([lean + wander(0.2, 0.8), wander(0.3, 0.6), rise + wander(0.06, 0.15)])
    right = arm.direction(turn - np.pi / 2, tilt)[:, None] * sign[:, None]
    follow = rng.uniform(0, 0.6) * turn[:, None]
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
    hips = (
        pelvis[:, None] + 0.11 * arm.direction(turn / 2 - np.pi / 2, level)[:, None] * sign[:, None]
    )
    return np.concatenate([nose[:, None], shoulders, elbows, wrists, hips], axis=1)
