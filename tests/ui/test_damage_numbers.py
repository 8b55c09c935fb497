"""Damage numbers never lie over each other or off the screen, on any tick of a busy match."""

from itertools import combinations

import pytest

from game.modes.boss.roster_files import built_in_roster
from rules.boss.match import BossReplay, Course, Variant
from rules.core.script import Script
from tests.support.boss_fights import boss, commands, volley
from tests.support.flurries import against, versus
from tests.support.places import ROOT
from tests.support.replays import load_replay
from ui.hud.boss.hud import BossHud
from ui.hud.boss.stickers import Faces
from ui.hud.versus.hud import VersusHud
from ui.phrases import Language
from ui.toolkit.canvas import CANVAS, Rect
from ui.toolkit.lettering import line_width
from ui.toolkit.pen import CAPITAL_HEIGHT, Pen


class NumberPen(Pen):
    """Draws nothing, and notes the place of each number, outline and all, outside of widgets."""

    def __init__(self):
        self.language, self.names, self.window = Language.ENGLISH, (), CANVAS
        self._frames, self.places = [(0, 1, 1)], []

    def text(self, words, x, y, size, paint, align=0.5, room=float("inf"), slant=0):
        origin, turn, alpha = self._frames[-1]
        if isinstance(words, str) and words.lstrip("-").isdigit() and alpha > 0:
            width, height = min(room, line_width(words) * size), CAPITAL_HEIGHT * size
            around = Rect.around(x, y, width + slant * height, height).grown(paint.rim + paint.ink)
            corners = [
                origin + turn * complex(across, down)
                for across in (around.x, around.right)
                for down in (around.y, around.bottom)
            ]
            xs, ys = [each.real for each in corners], [each.imag for each in corners]
            self.places.append(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))

    box = frame = tint = icon = picture = keep = lambda *_, **__: None


def check(replay, hud_of, draw):
    """Check every tick, and return the most numbers that were on the screen together."""
    match, most = replay.start(), 0
    hud = hud_of(match.fight)
    for events in replay.steps(match):
        hud.advance(events)
        draw(hud, pen := NumberPen())
        for place in pen.places:
            assert CANVAS.contains(place.x, place.y), match.ticks
            assert CANVAS.contains(place.right, place.bottom), match.ticks
        for one, other in combinations(pen.places, 2):
            across = one.x < other.right and other.x < one.right
            assert not (across and one.y < other.bottom and other.y < one.bottom), match.ticks
        most = max(most, len(pen.places))
    return most


def no_face(*_):
    return None


def frog(inputs, mode=Variant.BOSS, **changes):
    course = Course(mode, (boss("frog", **changes),), built_in_roster().config, 0)
    return BossReplay(course, script=Script(commands(inputs), 600))


MATCHES = {
    "the model counter": lambda: load_replay(ROOT / "tests/support/model_counter.json"),
    "both hands at once": lambda: versus(["both hands"] * 2, 60, 200),
    "busy": lambda: versus(["random"] * 2, 9, 600),
}
BOUTS = {
    "the frog's special": lambda: frog("0 1L hook, 188 1R hook", special_at=(99,)),
    "a special in a duet": lambda: frog("0 1L hook", Variant.DUET, special_at=(99,)),
    "an ally who leaves": lambda: frog(volley(8, gap=6) + ", 30 leave", Variant.DUET),
    "busy": lambda: against("dragon", ["random"], 4, 600),
    "a busy duet": lambda: against("dragon", ["every kind", "both hands"], 7, 600),
}


@pytest.mark.parametrize("alone", [None, 1])
@pytest.mark.parametrize("match", MATCHES)
def test_in_versus(match, alone):
    def draw(hud, pen):
        hud.draw(pen, reduced_motion=False, alone=alone)

    assert check(MATCHES[match](), lambda fight: VersusHud(fight, no_face, {}), draw) >= 2


@pytest.mark.parametrize("bout", BOUTS)
def test_against_a_boss(bout):
    def draw(hud, pen):
        hud.draw_play(pen, reduced_motion=False)

    assert check(BOUTS[bout](), lambda fight: BossHud(fight, Faces(no_face, no_face)), draw) >= 2
