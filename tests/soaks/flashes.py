"""No mode or screen may flash, at any pace: `python -m tests.soaks.flashes`.

Every way of moving and every screen is tried. The seed deals out the paces, bosses and keys.
"""

import argparse
import contextlib
import io
import multiprocessing
import re
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache, partial
from itertools import chain, product, repeat, takewhile
from pathlib import Path
from statistics import fmean
from unittest import mock

from game.animation.clip_files import FIGHTER_CLIPS
from game.match.mode import Plan
from game.modes.boss.roster_files import built_in_roster
from game.modes.career.ladder_files import built_in_ladder
from game.modes.career.mode import RivalMode
from game.modes.career.scenes import BeltScene
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.quality import Quality
from game.render.renderer import Renderer
from game.tools.clips.viewer import ClipViewer, WatchedFile
from rules.boss.bots import STYLES as BOT_STYLES
from rules.boss.bots import BossBot
from rules.boss.match import BossMatch, Variant
from rules.career import RIVAL_MODE
from rules.core.setup import Setup
from rules.training.drills import Drill
from tests.soaks.rig import scratch_home
from tests.support import boss_tour, career_tour, family, tour
from tests.support.arcade import Arcade
from tests.support.fidgets import drag, fidgeting, keys, watched, watched_in_viewer
from tests.support.film import Film
from tests.support.flashes import SECOND, Flashing
from tests.support.flurries import STYLES, against, dressed, drill, filmed, versus
from tests.support.hazards import ART, renderer_with
from tests.support.pupils import played
from tests.support.replays import played_by_bots
from ui.pages.clip_viewer import TIMELINE as CLIP_TIMELINE
from ui.pages.viewer import TIMELINE
from ui.phrases import Language
from ui.toolkit.pen import Pen

SIZE = 160, 90
GAPS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 23, 26, 30)
"""Ticks from one move to the next."""
KEY_GAPS, KEY_FRAMES = (8, 3), 45
TICKS, FILMED_TICKS = 8 * SECOND, 3 * SECOND
SCREEN_STRIDE = 6
"""Keys are tried on one screen in this many, since each takes a walk of its own to reach."""
VISIBLE_GAIN = 0.9
"""Above this no pixel changes by more than 12 of 255."""
ORDINARY, MOST_SOFTENED = "ordinary", 0.01
"""The group that is a versus match between normal bots, and how much of it may be softened."""
TOURS = {
    "versus": tour.match_states,
    "pages": tour.pages,
    "boss": boss_tour.bout_states,
    "endings": boss_tour.endings,
    "boss pages": boss_tour.pages,
    "career pages": career_tour.pages,
}
MENU_FIDGETS = {
    "left and right": keys("arrow_left", "arrow_right"),
    "down": keys("arrow_down"),
    "right": keys("arrow_right"),
    "in and out": keys("enter", "escape"),
    "escape and enter": keys("escape", "enter"),
}
REPLAY_FIDGETS = {
    "playing": [()],
    "double speed": keys("="),
    "drag": drag(TIMELINE.centre, (TIMELINE.x + 200, TIMELINE.centre[1])),
    **{" ".join(each): keys(*each) for each in ("-=", ",.", ".", "m", "h", "[]", "]")},
    "ends": keys("home", "end"),
    "pause": keys("space"),
}
CLIP_FIDGETS = {
    "next": keys("arrow_down"),
    "step": keys("arrow_right"),
    "to and fro": keys("arrow_left", "arrow_right"),
    "drag": drag(CLIP_TIMELINE.centre, (CLIP_TIMELINE.x, CLIP_TIMELINE.centre[1])),
    **{key: keys(key) for key in "bsochruwn"},
}


@cache
def machinery():
    engine = Engine(True, SIZE)
    # The mean light of a field hardly depends on the meshes, and coarse ones draw far faster.
    return engine, Renderer(engine, all_beasts(), Quality.LOW)


def film_of(replay, part=slice(None), renderer=None):
    engine, usual = machinery()
    with contextlib.closing(Pen(engine.canvas, Language.ENGLISH, False)) as pen:
        film = Film(engine, renderer or usual, pen)
        film.load(replay)
        ticks = film.playback.ticks
        yield from filmed(film, part if isinstance(part, range) else ticks[part])


def flurry(make, *arguments, seed):
    """Odd seeds film the later half, by which time Fever or tiredness has set in."""
    first = (TICKS - FILMED_TICKS) * (seed % 2)
    return film_of(make(*arguments, TICKS, seed), range(first, first + FILMED_TICKS))


def with_art(art, replay):
    with renderer_with(art, machinery()[0]) as renderer:
        yield from film_of(replay(), range(FILMED_TICKS), renderer)


def bots_match(strength, seed):
    return film_of(played_by_bots(strength, strength, seed).replay(Setup()))


def bots_run(mode, boss, strength, seed, part=slice(None)):
    run, style = BossMatch(built_in_roster().course(mode, seed, boss)), BOT_STYLES[strength]
    bots = [BossBot(style, 1, seed), BossBot.ally(style, 2, seed)][: 1 + (mode is Variant.DUET)]
    return film_of(run.play_out(bots).replay(Setup()), part)


def at_every_pace(beats):
    return chain.from_iterable(fidgeting(beats, gap, KEY_FRAMES) for gap in KEY_GAPS)


@contextlib.contextmanager
def game():
    with scratch_home(), contextlib.closing(Arcade(*machinery(), SIZE)) as arcade:
        yield arcade


def stops_of(walk):
    with game() as arcade, contextlib.redirect_stdout(io.StringIO()):
        return list(TOURS[walk](arcade))


def hurried(walk):
    """Each screen of a tour for a tenth of a second, as if the way between them took no time."""
    engine, _ = machinery()
    draw = partial(engine.draw, 1 / SECOND)
    with game() as arcade:
        for _ in TOURS[walk](arcade):
            with mock.patch.object(engine, "draw", side_effect=lambda _: draw()):
                yield from (arcade.frame() for _ in range(6))


def screen(walk, stop, beats):
    with game() as arcade:
        for _ in zip(range(stop + 1), TOURS[walk](arcade), strict=False):
            pass
        yield arcade.look()
        yield from watched(arcade, at_every_pace(beats))


def replay_viewer(replay, beats):
    with game() as arcade:
        arcade.stack.open(arcade.navigator.viewer(replay()))
        arcade.scene.playback.seek(0)
        yield from watched(arcade, at_every_pace(beats))


def best_moments(mode):
    with game() as arcade:
        if mode == "boss":
            family.beat_frog(arcade, "", "")
        else:
            arcade.start_match("bot:hard", "bot:hard")
        family.until_results(arcade)
        family.press(arcade, "Replay")
        playing = takewhile(lambda _: arcade.scene.title != "Results", repeat(()))
        yield from watched(arcade, chain(playing, [()] * SECOND))


def clip_viewer(clip, beats):
    engine, _ = machinery()
    with contextlib.closing(
        ClipViewer(engine, WatchedFile(FIGHTER_CLIPS), Language.ENGLISH)
    ) as viewer:
        signals = chain(fidgeting(keys("arrow_down"), 1, clip), at_every_pace(beats))
        yield from watched_in_viewer(engine, viewer, signals)


def in_turn(choices, turn):
    return list(choices)[turn % len(choices)]


def fights(seed):
    """Each style has one pace in each mode. Eighteen seeds in a row try them all."""
    bosses = built_in_roster().bosses
    for turn, style in enumerate(STYLES, start=seed):
        for mode, players in enumerate(("alone", "duet", "versus")):
            gap, boss = in_turn(GAPS, 5 * turn + 6 * mode + 4), in_turn(bosses, turn + 3 * mode)
            if players == "versus":
                styles = [style, in_turn((style, "random"), turn)]
                name, made = " v ".join(styles), (versus, styles)
            else:
                name, made = f"{boss}, {style}", (against, boss, [style] * (1 + mode))
            yield f"{players}: {name}, every {gap}", partial(flurry, *made, gap, seed=seed + gap)


def drills_and_looks(seed):
    bodies, drills = built_in_roster().bosses, (Drill.BAG, Drill.COUNTERS, Drill.WORKOUT_3)
    for turn, style in enumerate(STYLES, start=seed):
        gap = in_turn(GAPS, 5 * turn)
        kind, styles = in_turn(drills, turn), [style] * (1 + turn % 2)
        yield (
            f"drills: {kind} for {len(styles)}, {style}, every {gap}",
            partial(flurry, drill, kind, styles, gap, seed=gap),
        )
        looks = tuple("/".join(in_turn(bodies, turn + n + k) for k in (0, 1, 2)) for n in (0, 3))
        yield (
            f"looks: {' v '.join(looks)}, {style}, every {gap}",
            partial(flurry, dressed, looks, [style] * 2, gap, seed=gap),
        )


def artists_files(seed):
    for art, (style, gap) in product(
        ART, (("hooks", 30), ("alternating", 30), ("from a guard", 7))
    ):
        replay = partial(dressed, ("male", "male"), [style] * 2, gap, TICKS, seed)
        yield f"art: {art}, {style}, every {gap}", partial(with_art, art, replay)


def bouts(seed):
    """Whole matches, and then each boss's entrance and fall."""
    bosses = built_in_roster().bosses
    yield f"{ORDINARY}: versus", partial(bots_match, "normal", seed)
    boss = in_turn(bosses, seed)
    yield f"whole bout: {boss}", partial(bots_run, Variant.BOSS, boss, "normal", seed)
    ends = {"start": slice(FILMED_TICKS), "end": slice(-FILMED_TICKS, None)}
    for (turn, boss), (end, part) in product(enumerate(bosses, start=seed), ends.items()):
        mode = in_turn((Variant.BOSS, Variant.DUET), turn)
        yield f"bots: {boss}, {mode}, {end}", partial(bots_run, mode, boss, "hard", seed, part)


def against_rival(key, seed):
    mode = RivalMode()
    setup = mode.cast(Plan(RIVAL_MODE, challenge=key), Setup())
    match = played(mode.ladder.rivals[key], seed, skipping=False)
    return film_of(match.replay(setup), slice(TICKS))


def ceremony(number):
    with game() as arcade:
        circuit = built_in_ladder().circuits[number]
        arcade.stack.open(BeltScene(arcade.app.renderer, "female", "", circuit))
        yield from watched(arcade, [()] * 5 * SECOND)


def career(seed):
    for key in built_in_ladder().rivals:
        yield f"career: {key}", partial(against_rival, key, seed)
    yield "career: a belt", partial(ceremony, in_turn(range(4), seed))


def screens(stops, seed):
    for walk, names in zip(TOURS, stops, strict=True):
        fidgets = MENU_FIDGETS if "pages" in walk else ("escape and enter", "left and right")
        yield f"screens: {walk}, all in a hurry", partial(hurried, walk)
        for stop, name in list(enumerate(names))[seed % SCREEN_STRIDE :: SCREEN_STRIDE]:
            fidget = in_turn(fidgets, (seed + stop) // SCREEN_STRIDE)
            frames = partial(screen, walk, stop, MENU_FIDGETS[fidget])
            yield f"screens: {walk} {stop} {name}, {fidget}", frames


def viewers(seed):
    shown = {
        "versus": partial(versus, ["random"] * 2, 6, 2 * TICKS),
        "boss": partial(against, "dragon", ["every kind"], 26, 2 * TICKS),
        "duet": partial(against, "tiger", ["random"] * 2, 7, 2 * TICKS),
    }
    for turn, (fidget, beats) in enumerate(REPLAY_FIDGETS.items(), start=seed):
        mode = in_turn(shown, turn)
        yield f"viewers: {mode}, {fidget}", partial(replay_viewer, shown[mode], beats)
    for clip, (fidget, beats) in enumerate(CLIP_FIDGETS.items(), start=seed):
        yield f"viewers: clip {clip}, {fidget}", partial(clip_viewer, clip, beats)


def measure(videos, case):
    """Return the case's name, its flashing, and whether each frame was visibly softened."""
    (name, frames), compositor, softened, kept = case, machinery()[0].compositor, [], []

    def noted():
        for frame in frames():
            done = compositor.softening
            softened.append(bool(done and (done.gain.min() < VISIBLE_GAIN or done.greying.any())))
            kept.extend([frame.tobytes()] if videos else [])
            yield frame

    with scratch_home(), contextlib.redirect_stdout(io.StringIO()):
        compositor.forget()
        found = Flashing.of(noted())
    if videos and any(softened):
        save_exactly(kept, videos / (re.sub(r"\W+", "-", name) + ".avi"))
    return name, found, softened


def save_exactly(frames, path):
    raw = "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "{}x{}".format(*SIZE), "-r", str(SECOND)
    command = "ffmpeg", "-v", "error", "-y", *raw, "-i", "-", "-c:v", "ffv1", path
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(command, input=b"".join(frames), check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for the cases' names")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=multiprocessing.cpu_count())
    parser.add_argument("--videos", type=Path, help="a folder for the cases that were softened")
    args = parser.parse_args()
    results, softened = defaultdict(list), defaultdict(list)
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
        menus = partial(screens, pool.map(stops_of, TOURS))
        groups = artists_files, viewers, menus, fights, drills_and_looks, bouts, career
        cases = chain.from_iterable(group(args.seed) for group in groups)
        chosen = [case for case in cases if re.search(args.only, case[0])]
        if not chosen:
            parser.error(f"no case matches {args.only!r}")
        for name, found, frames in pool.imap_unordered(partial(measure, args.videos), chosen):
            group, flashes, area = name.split(":")[0], found.flashes, found.area
            results[group].append(found)
            softened[group] += frames
            print(
                f"{'ok  ' if found.safe else 'FAIL'} {flashes.amount:3} a second "
                f"(frame {flashes.frame} at {flashes.across}, {flashes.down}), "
                f"area {area.amount:4.0%}, softened {fmean(frames):6.1%}",
                name,
                flush=True,
            )
    for group, found in results.items():
        counts = sorted(Counter(each.flashes.amount for each in found).items())
        print(
            f"{group}: {len(found)} cases, {sum(not each.safe for each in found)} failed; "
            f"{fmean(softened[group]):.1%} of {len(softened[group])} frames softened; largest "
            f"area {max(each.area.amount for each in found):.0%}; flashes a second:",
            ", ".join(f"{flashes:g} in {count}" for flashes, count in counts),
        )
    safe = all(each.safe for found in results.values() for each in found)
    return not (safe and fmean(softened[ORDINARY] or [0]) <= MOST_SOFTENED)


if __name__ == "__main__":
    sys.exit(main())
