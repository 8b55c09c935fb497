"""Rendered frames of each state of the HUD. Places are on the 1920x1080 canvas."""

import colorsys

import numpy as np
import pytest
from attrs import evolve, frozen

from game.match.presenter import Phase
from game.modes.versus.presenter import VersusPresenter
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.setup import Setup
from tests.support import moments
from tests.support.flurries import versus

SCALE = 2
SIDES = [(player, side) for player in PLAYERS for side in "LR"]
BAR_X = {"L": 19, "R": 941}
TRIANGLE_X = {"L": 240, "R": 720}
HEALTH_Y, COUNTDOWN_Y, FULL = 42, 116, 570
COUNTDOWNS, COUNTDOWN = (250, 100, 820, 132), range(512, 820, SCALE)

each_side = pytest.mark.parametrize(("player", "side"), SIDES)
each_player = pytest.mark.parametrize("player", PLAYERS)


@frozen(eq=False)
class Frame:
    pixels: np.ndarray
    marked: np.ndarray
    """Where the HUD has drawn."""

    def colour(self, player, x, y):
        """The name of what the HUD has drawn here, or None."""
        place = y // SCALE, (x + 960 * (player - 1)) // SCALE
        return name_of(self.pixels[place]) if self.marked[place] else None

    def bars(self, y):
        """The side bars that show at this height."""
        found = {(player, side): self.colour(player, BAR_X[side], y) for player, side in SIDES}
        return {bar: colour for bar, colour in found.items() if colour}

    def length(self, player, y, *colours, xs=range(244, 838, SCALE)):
        return SCALE * sum(self.colour(player, x, y) in colours for x in xs)

    def covered(self, player, left, top, right, bottom):
        shift = 960 * (player - 1)
        rows, columns = slice(top // SCALE, bottom // SCALE), (left + shift, right + shift)
        return self.marked[rows, columns[0] // SCALE : columns[1] // SCALE].mean()


def name_of(rgb):
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb / 255)
    if value < 0.55:
        return "dark"
    if saturation < 0.14:
        return "white" if value > 0.8 else "grey"
    names = {12: "red", 43: "orange", 70: "yellow", 170: "green", 260: "blue", 348: "pink"}
    return next((name for limit, name in names.items() if hue * 360 < limit), "red")


@pytest.fixture
def frames(filming, canvas_only):
    def draw(replay, *ticks, **options):
        film, drawn = filming(replay, **options), []
        for tick in ticks:
            film.wind_to(tick)
            pixels = film.frame()
            drawn.append(Frame(pixels, pixels.any(axis=2)))
        return drawn

    return draw


def test_the_hud_lies_over_the_ring_and_hides_little_of_it(filming):
    film = filming(moments.hit(2, "R"))
    film.wind_to(30)
    pixels = film.frame()
    film.hud = False
    frame = Frame(pixels, (pixels != film.frame()).any(axis=2))
    assert frame.bars(900) == {(2, "R"): "red"}
    assert frame.marked[140 // SCALE :].mean() < 0.05


def test_both_halves_have_the_same_layout_and_nothing_lies_over_the_opponent(frames):
    (frame,) = frames(moments.scripted(), 0)
    for player in PLAYERS:
        assert frame.length(player, HEALTH_Y, "green") == pytest.approx(FULL, abs=6)
        assert frame.length(player, 76, "yellow", "orange") == pytest.approx(574, abs=10)
        assert frame.covered(player, 130, 80, 220, 125) > 0.9
        assert frame.covered(player, 6, 140, 954, 1080) == 0
        assert frame.covered(player, 250, 96, 830, 140) == 0
    assert [frame.colour(player, 480, 2) for player in PLAYERS] == ["pink", "blue"]
    assert frame.colour(2, 0, 700) == "dark"


@each_player
def test_alone_a_player_has_the_left_row_on_their_own_colour_and_the_opponent_a_smaller_one(
    frames, player
):
    sources = ("keyboard", "bot:easy")[:: 1 if player == 1 else -1]
    (frame,) = frames(evolve(moments.hit(player, "L", health=800), setup=Setup(sources)), 200)
    assert frame.colour(1, 480, 2) == {1: "pink", 2: "blue"}[player]
    assert frame.colour(2, 480, 2) is None
    assert frame.length(1, HEALTH_Y, "green") == pytest.approx(FULL / 2, abs=6)
    assert FULL / 2 < frame.length(2, HEALTH_Y, "green") < 0.9 * FULL


@each_player
def test_two_countdowns_share_the_line(frames, player):
    blocked = f"0 {opponent_of(player)}R raise," + f"0 {player}L straight," * 19
    (frame,) = frames(moments.scripted(blocked), 40, mask_text=True)
    assert frame.length(player, COUNTDOWN_Y, "yellow", xs=range(294, 530, SCALE)) > 180
    assert frame.length(player, COUNTDOWN_Y, "blue", xs=range(586, 820, SCALE)) > 100


@pytest.mark.parametrize("seed", range(3))
def test_in_a_busy_match_nothing_lies_over_the_opponents_face_or_wind_up(frames, seed):
    for frame in frames(versus(["random"] * 2, 9, 400, seed), *range(20, 400, 19)):
        # The combo and the damage have the top corners, above any glove.
        for area in ((330, 142, 620, 620), (70, 320, 890, 620)):
            assert [frame.covered(player, *area) for player in PLAYERS] == [0, 0]


@each_side
def test_a_dial_fills_until_a_hand_is_free_and_a_swing_too_soon_marks_it(frames, player, side):
    swings = moments.scripted(f"0 {player}{side} hook, 10 {player}{side} hook")
    refused, late, free, later = frames(swings, 10, 55, 61, 81)
    x, team = {"L": 100, "R": 860}[side], {1: "pink", 2: "blue"}[player]
    corner = {"L": 136, "R": 824}[side]
    assert (refused.colour(player, corner, 810), refused.colour(player, x, 810)) == ("red", "dark")
    assert late.colour(player, x + 40, 850) in (team, "white")
    assert (late.colour(player, x, 850), free.colour(player, x, 850)) == ("dark", team)
    assert free.colour(player, corner, 820) == "green"
    assert late.colour(player, 960 - x, 850) is later.colour(player, x, 850) is None
    (patient,) = frames(moments.scripted(f"0 {player}{side} hook"), 55)
    assert patient.colour(player, x + 32, 850) is None


def test_a_card_explains_the_first_swing_too_soon_and_returns_only_for_flailing(frames):
    player = 2

    def swings(*ticks):
        return ",".join(f"{tick} {player}R straight" for tick in ticks)

    def shown(inputs, *ticks, whose=player):
        drawn = frames(moments.scripted(inputs), *ticks, mask_text=True)
        return [frame.covered(whose, 180, 790, 780, 900) > 0.99 for frame in drawn]

    now_and_then = swings(0, 10, 300, 305, 310, 315, 1300, 1310)
    assert shown(now_and_then, 9, 25, 150, 195, 330, 1330) == [False, True, True, *[False] * 3]
    assert shown(now_and_then, 25, whose=opponent_of(player)) == [False]
    assert shown(swings(0, 10, 1300, 1305, 1310, 1315), 1330) == [True]


@pytest.mark.parametrize(("health", "colour"), [(1000, "green"), (540, "green"), (530, "red")])
def test_health_is_green_until_it_is_down_to_a_quarter_and_then_red(frames, health, colour):
    (frame,) = frames(moments.hit(1, "L", health=health), 40)
    assert frame.colour(1, 280, HEALTH_Y) == colour


@each_side
def test_a_punch_outlines_its_side_and_turns_it_red_on_the_tick_it_lands(frames, player, side):
    early, late, landed, after = frames(moments.hit(player, side), 2, 29, 30, 50)
    for frame in (early, late):
        outlined = [(p, s) for p, s in SIDES if frame.colour(p, BAR_X[s] + 12, 500) == "yellow"]
        assert outlined == [(player, side)] or (frame is early and not outlined)
        assert frame.colour(player, BAR_X[side] + 12, 500)
        assert frame.colour(player, BAR_X[side], 500) != "red"
    edge = (0, 330, 200, 1000) if side == "L" else (760, 330, 950, 1000)
    assert late.covered(player, *edge) > early.covered(player, *edge)
    assert late.covered(opponent_of(player), 10, 330, 950, 790) == 0
    assert landed.bars(900) == {(player, side): "red"}
    assert after.bars(900) == {}

    number = 690, 165, 860, 215
    assert landed.covered(player, *number) > 0.6
    assert landed.covered(opponent_of(player), *number) < 0.1


@each_player
def test_lost_health_lingers_and_then_drains(frames, player):
    before, hurt, later = frames(moments.hit(player, "L", health=2000), 29, 30, 130)
    assert before.length(player, HEALTH_Y, "green") == pytest.approx(FULL, abs=6)
    assert hurt.length(player, HEALTH_Y, "green") == pytest.approx(FULL * 0.8, abs=6)
    assert hurt.length(player, HEALTH_Y, "orange", "red") == pytest.approx(FULL * 0.2, abs=12)
    assert later.length(player, HEALTH_Y, "orange", "red") < 12
    assert hurt.length(opponent_of(player), HEALTH_Y, "green") == pytest.approx(FULL, abs=6)


@each_side
def test_a_block_is_blue_in_a_frame_and_opens_the_attacker(frames, player, side):
    attacker = opponent_of(player)
    blocked, later, over = frames(moments.block(player, side), 30, 75, 120)
    assert blocked.colour(player, BAR_X[side], 900) == "blue"
    assert blocked.colour(player, BAR_X[moments.OTHER[side]], 900) != "red"
    assert blocked.covered(player, 100, 1066, 800, 1072) == 1
    assert blocked.covered(attacker, 100, 1066, 800, 1072) == 0

    def countdown(frame, whose):
        return frame.length(whose, COUNTDOWN_Y, "yellow", xs=COUNTDOWN)

    assert countdown(blocked, attacker) == pytest.approx(304, abs=8)
    assert countdown(later, attacker) == pytest.approx(152, abs=8)
    # What has run out is a dark track, as thick as the bar.
    assert {later.colour(attacker, 760, y) for y in range(100, 128)} == {"dark"}
    assert {later.colour(attacker, 600, y) for y in range(100, 128)} == {"yellow"}
    assert later.covered(player, *COUNTDOWNS) == over.covered(attacker, *COUNTDOWNS) == 0


@each_side
def test_a_guard_drains_turns_amber_drops_and_refills(frames, player, side):
    bar, team = (player, side), {1: "pink", 2: "blue"}[player]
    half, late, dropped, cooling, back = frames(moments.guard(*bar), 90, 150, 181, 195, 210)
    assert (half.bars(480), half.bars(600)) == ({bar: "dark"}, {bar: team})
    assert late.bars(1000) == {bar: "orange"}
    assert dropped.bars(340) == {bar: "white"}
    assert (cooling.bars(480), cooling.bars(600)) == ({bar: "dark"}, {bar: "grey"})
    assert back.bars(340) == {bar: team}

    def triangles(frame):
        marks = {(p, s): frame.colour(p, TRIANGLE_X[s], 856) for p, s in SIDES}
        return {place: mark for place, mark in marks.items() if mark}

    assert triangles(cooling) == {bar: "white"}
    assert cooling.colour(player, TRIANGLE_X[side], 914) in ("red", "pink")
    assert triangles(late) == triangles(back) == {}


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_amber_bar_flashes_unless_flashes_are_reduced(frames, renderer, reduced_motion):
    renderer.reduced_motion = reduced_motion
    drawn = frames(moments.guard(1, "L"), 130, 142)
    first, second = (frame.pixels[1000 // SCALE, 19 // SCALE].astype(int) for frame in drawn)
    assert (np.abs(first - second).max() < 12) == reduced_motion


@each_player
def test_winded_and_fever_count_down_in_their_own_rows(frames, player):
    other = opponent_of(player)
    early, late, over = frames(moments.flail(player), 24, 60, 170)

    def to_regain(frame, whose):
        return frame.length(whose, COUNTDOWN_Y, "blue", xs=COUNTDOWN)

    def fever(frame, whose):
        return frame.length(whose, COUNTDOWN_Y, "red", "orange", "yellow", xs=COUNTDOWN)

    assert to_regain(early, player) > to_regain(late, player) + 20 > 60
    assert early.colour(player, 254, 76) in ("grey", "blue")
    assert fever(early, other) == pytest.approx(304 * 0.8, abs=12)
    assert fever(late, other) == pytest.approx(304 * 0.5, abs=12)
    assert to_regain(early, other) == fever(early, player) == 0

    banner = 320, 875, 480, 925
    assert early.covered(other, *banner) > 0.6
    assert late.covered(other, *banner) == 0
    # The flailer has the card about swinging too soon there, and no banner sweeps over it.
    x = 480 * (player - 1)
    assert not (early.pixels != late.pixels)[440:462, x + 160 : x + 240].any()
    assert over.covered(player, *COUNTDOWNS) == over.covered(other, *COUNTDOWNS) == 0


@each_player
def test_the_combo_goes_red_orange_gold_and_ends(frames, player):
    *grades, over = frames(moments.combo(player), 45, 75, 105, 170, mask_text=True)
    assert [frame.colour(player, 232, 227) for frame in grades] == ["red", "orange", "yellow"]
    assert grades[2].covered(opponent_of(player), 200, 198, 260, 248) == 0
    assert over.covered(player, 70, 150, 320, 300) == 0


def test_the_opening_goes_from_the_camera_move_to_ready_to_fight(frames):
    moving, ready, fight, begun = frames(moments.scripted(), -120, -60, -14, 0, mask_text=True)
    middles = [frame.colour(1, 900, 540) for frame in (moving, ready, fight, begun)]
    assert middles == [None, "dark", "red", None]


@each_player
def test_a_knockout_freezes_and_then_its_card_slams_in(frames, player):
    frozen, slamming, landed, cheering = frames(moments.knockout(player), 34, 40, 60, 220)
    card, plate = (500, 700, 950, 940), {1: (280, 955, 440, 995), 2: (520, 955, 680, 995)}
    assert frozen.covered(1, 600, 240, 790, 790) == 0
    assert slamming.covered(1, *card) > landed.covered(1, *card) > 0
    assert landed.covered(1, 0, 0, 960, 700) == 0
    assert cheering.covered(player, *plate[player]) == 1
    assert cheering.covered(opponent_of(player), *plate[opponent_of(player)]) < 0.5


def test_time_up_slides_in_from_the_right(frames):
    start, sliding, still = frames(moments.time_up(), 30, 35, 50)

    def left_edge(frame):
        return SCALE * np.flatnonzero(frame.marked[974 // SCALE])[0]

    assert left_edge(start) == pytest.approx(left_edge(still) + 466, abs=6)
    assert left_edge(start) > left_edge(sliding) > left_edge(still)
    assert left_edge(still) == pytest.approx(960 - 217, abs=6)


@each_player
def test_the_results_wear_the_winners_badge(frames, player):
    (results,) = frames(
        moments.knockout(player),
        30 + sum(VersusPresenter.lengths[each] for each in (Phase.DEATH, Phase.VERDICT)) + 60,
        mask_text=True,
    )
    x = {1: 250, 2: 710}[player]
    assert results.colour(player, x, 414) == {1: "pink", 2: "blue"}[player]
    assert results.colour(player, x - 36, 130) != results.colour(3 - player, 924 - x, 130), "crown"


@pytest.mark.parametrize("size", [(800, 500), (1260, 540), (601, 451)])
def test_other_window_shapes_keep_the_halves_equal(filming, size):
    film = filming(moments.scripted(), size=size, mask_text=True)
    film.wind_to(0)
    picture = film.frame()
    scale = min(size[0] / 1920, size[1] / 1080)
    health = picture[round(HEALTH_Y * scale)]
    green = np.flatnonzero([name_of(pixel) == "green" for pixel in health])
    left, right = np.split(green, [np.diff(green).argmax() + 1])
    assert [len(left), len(right)] == pytest.approx([FULL * scale] * 2, abs=4)
    assert right[0] - left[0] == pytest.approx(960 * scale, abs=1)
