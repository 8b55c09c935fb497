"""No mode or screen may flash, at any pace: `python -m tests.soaks.flashes`."""

import argparse
import contextlib
import io
import multiprocessing
import re
import sys
from collections import Counter
from functools import cache, partial
from itertools import chain, cycle, product, repeat, takewhile

from game.animation.clip_files import FIGHTER_CLIPS
from game.modes.boss.roster_files import built_in_roster
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.quality import Quality
from game.render.renderer import Renderer
from game.tools.clips.viewer import ClipViewer, WatchedFile
from rules.boss.bots import STYLES as BOT_STYLES
from rules.boss.bots import BossBot
from rules.boss.match import BossMatch, Variant
from rules.core.setup import Setup
from rules.training.drills import Drill
from rules.versus.strengths import STRENGTHS
from tests.soaks.rig import scratch_home
from tests.support import boss_tour, family, tour
from tests.support.arcade import Arcade
from tests.support.fidgets import drag, fidgeting, keys, watched, watched_in_viewer
from tests.support.film import Film
from tests.support.flashes import SECOND, Flashing
from tests.support.flurries import SHAKES, STYLES, against, dressed, drill, filmed, shaken, versus
from tests.support.replays import played_by_bots
from ui.pages.clip_viewer import TIMELINE as CLIP_TIMELINE
from ui.pages.viewer import TIMELINE
from ui.phrases import Language
from ui.toolkit.pen import Pen

SIZE = 160, 90
GAPS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 23, 26, 30)
"""Ticks from one move to the next."""
KEY_GAPS = (26, 16, 8, 3)
TICKS = 8 * SECOND
TOURS = {
    "versus": tour.match_states,
    "pages": tour.pages,
    "boss": boss_tour.bout_states,
    "endings": boss_tour.endings,
    "boss pages": boss_tour.pages,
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
    return engine, Renderer(engine, all_beasts(), Quality.MEDIUM)


def film_of(replay, ticks=None, frames=filmed):
    engine, renderer = machinery()
    with contextlib.closing(Pen(engine.canvas, Language.ENGLISH, False)) as pen:
        film = Film(engine, renderer, pen)
        film.load(replay)
        yield from frames(film, ticks or film.playback.ticks)


def flurry(make, *arguments, seed):
    return film_of(make(*arguments, TICKS, seed), range(TICKS))


def shaking(make, gap, shake, period):
    ticks = TICKS // 2
    replay = make(gap, ticks, period) if gap else make(1, 0, period)
    return film_of(replay, range(ticks), partial(shaken, shake=shake, period=period))


def bots_match(strength, seed):
    return film_of(played_by_bots(strength, strength, seed).replay(Setup()))


def bots_run(mode, boss, strength, seed):
    run, style = BossMatch(built_in_roster().course(mode, seed, boss)), BOT_STYLES[strength]
    bots = [BossBot(style, 1, seed), BossBot.ally(style, 2, seed)][: 1 + (mode is Variant.DUET)]
    return film_of(run.play_out(bots).replay(Setup()))


def at_every_pace(beats):
    return chain.from_iterable(fidgeting(beats, gap, 100) for gap in KEY_GAPS)


@contextlib.contextmanager
def game():
    with scratch_home(), contextlib.closing(Arcade(*machinery(), SIZE)) as arcade:
        yield arcade


def stops_of(walk):
    with game() as arcade:
        return list(TOURS[walk](arcade))


def screen(walk, stop, beats):
    """It is left alone for two seconds first."""
    with game() as arcade:
        for _ in zip(range(stop + 1), TOURS[walk](arcade), strict=False):
            pass
        yield from watched(arcade, chain([()] * 2 * SECOND, at_every_pace(beats)))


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


def fights(seed):
    bosses = built_in_roster().bosses
    for (turn, style), gap in product(enumerate(STYLES), GAPS):
        pace, dice = f"{style}, every {gap}", seed + gap
        # Each seed gives each style and pace to another boss.
        boss = list(bosses)[(seed + turn + GAPS.index(gap)) % len(bosses)]
        yield f"alone: {boss}, {pace}", partial(flurry, against, boss, [style], gap, seed=dice)
        yield f"duet: {boss}, {pace}", partial(flurry, against, boss, [style] * 2, gap, seed=dice)
        styles = style, (style, "random")[(seed + turn + GAPS.index(gap)) % 2]
        yield (
            f"versus: {' v '.join(styles)}, every {gap}",
            partial(flurry, versus, styles, gap, seed=dice),
        )


def drills_and_looks(seed):
    bodies, drills = list(built_in_roster().bosses), (Drill.BAG, Drill.COUNTERS, Drill.WORKOUT_3)
    for (turn, style), gap in product(enumerate(STYLES), GAPS[seed % 3 :: 3]):
        pace, turn = f"{style}, every {gap}", turn + GAPS.index(gap) // 3
        kind, styles = drills[turn % 3], [style] * (1 + turn % 2)
        yield (
            f"drills: {kind} for {len(styles)}, {pace}",
            partial(flurry, drill, kind, styles, gap, seed=gap),
        )
        looks = tuple("/".join(bodies[(turn + n + k) % 6] for k in (0, 1, 2)) for n in (0, 3))
        yield (
            f"looks: {' v '.join(looks)}, {pace}",
            partial(flurry, dressed, looks, [style] * 2, gap, seed=gap),
        )


def following(seed):
    """Gloves follow shaken fists, alone (a gap of 0) and between moves."""
    bosses, styles = list(built_in_roster().bosses), list(STYLES)
    cases = product(SHAKES, (10, 14, 18, 26), (0, 16, 30))
    for turn, (shake, period, gap) in enumerate(cases, start=seed):
        boss, style = bosses[turn // 4 % len(bosses)], styles[turn % len(styles)]
        modes = {
            "versus": partial(versus, [style] * 2),
            boss: partial(against, boss, [style]),
            f"duet with {boss}": partial(against, boss, [style] * 2),
            "counters": partial(drill, Drill.COUNTERS, [style]),
        }
        mode = list(modes)[turn % len(modes)]
        yield (
            f"following: {mode}, {shake} every {period}, {style} every {gap}",
            partial(shaking, modes[mode], gap, shake, period),
        )


def whole_bouts(seed):
    yield "bots: gauntlet", partial(bots_run, Variant.GAUNTLET, None, "hard", seed)
    for strength in STRENGTHS:
        yield f"bots: versus, {strength}", partial(bots_match, strength, seed)
    bouts = product(built_in_roster().bosses, (Variant.BOSS, Variant.DUET))
    for (boss, mode), strength in zip(bouts, cycle(BOT_STYLES)):
        yield f"bots: {boss}, {mode}, {strength}", partial(bots_run, mode, boss, strength, seed)


def screens(stops):
    for walk, names in zip(TOURS, stops, strict=True):
        for (stop, name), (fidget, beats) in product(enumerate(names), MENU_FIDGETS.items()):
            if "pages" in walk or fidget in ("escape and enter", "left and right"):
                yield f"screens: {walk} {stop} {name}, {fidget}", partial(screen, walk, stop, beats)


def viewers():
    shown = {
        "versus": partial(versus, ["random"] * 2, 6, 2 * TICKS),
        "boss": partial(against, "dragon", ["every kind"], 26, 2 * TICKS),
        "duet": partial(against, "tiger", ["random"] * 2, 7, 2 * TICKS),
    }
    for (mode, what), (fidget, beats) in product(shown.items(), REPLAY_FIDGETS.items()):
        yield f"viewers: {mode}, {fidget}", partial(replay_viewer, what, beats)
    for mode in ("versus", "boss"):
        yield f"viewers: best moments, {mode}", partial(best_moments, mode)
    for fidget, beats in CLIP_FIDGETS.items():
        yield f"viewers: clips, {fidget}", partial(clip_viewer, 5, beats)
    for clip in range(20):
        yield f"viewers: clip {clip}", partial(clip_viewer, clip, [()])


def measure(case):
    name, frames = case
    with scratch_home(), contextlib.redirect_stdout(io.StringIO()):
        return name, Flashing.of(frames())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for the cases' names")
    parser.add_argument("--seed", type=int, default=0, help="six in a row try every boss")
    parser.add_argument("--jobs", type=int, default=multiprocessing.cpu_count())
    args = parser.parse_args()
    results = {}
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
        stops = pool.map(stops_of, TOURS)
        cases = chain(whole_bouts(args.seed), fights(args.seed), drills_and_looks(args.seed))
        cases = chain(cases, following(args.seed), screens(stops), viewers())
        chosen = [case for case in cases if re.search(args.only, case[0])]
        if not chosen:
            parser.error(f"no case matches {args.only!r}")
        for name, found in pool.imap_unordered(measure, chosen):
            results.setdefault(name.split(":")[0], []).append(found)
            flashes, area = found.flashes, found.area
            print(
                f"{'ok  ' if found.safe else 'FAIL'} {flashes.amount:3} a second "
                f"(frame {flashes.frame} at {flashes.across}, {flashes.down}), "
                f"area {area.amount:4.0%} (frame {area.frame} at {area.across}, {area.down})",
                name,
                flush=True,
            )
    for group, found in results.items():
        counts = sorted(Counter(each.flashes.amount for each in found).items())
        print(
            f"{group}: {len(found)} cases, {sum(not each.safe for each in found)} failed; largest "
            f"area {max(each.area.amount for each in found):.0%}; flashes a second:",
            ", ".join(f"{flashes:g} in {count}" for flashes, count in counts),
        )
    return not all(each.safe for found in results.values() for each in found)


if __name__ == "__main__":
    sys.exit(main())
