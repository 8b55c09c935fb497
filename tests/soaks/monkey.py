"""Random input over every screen: `python -m tests.soaks.monkey`. Exits 1 if anything raises."""

import argparse
import contextlib
import io
import random
import sys
import time
import traceback
from collections import Counter

from game.app import App
from game.commands import openings
from game.devices.bands import Bands
from game.devices.presses import BANDS, KEYBOARD, SOURCES
from game.masking.marking import Marking
from game.masking.quiz import Examiner
from game.scenes.plan import SEEDS
from game.scenes.playtest.quiz import ScoresScene
from game.scenes.retune import CheckScene, OfferScene
from game.scenes.scene import Scene
from game.storage.answers import load_sheet
from game.storage.matches import load_replay, saved_replays
from rules.config import TICKS_PER_SECOND, Config, MatchConfig
from rules.retuning import Retuning
from rules.solo.run import Mode
from tests.soaks.rig import machinery, scratch_home
from tests.support.formats import FORMATS
from tests.support.monkey import Monkey

SESSION_TICKS = 45 * TICKS_PER_SECOND
SIZES = [(320, 180), (320, 180), (201, 333), (64, 64), (500, 120)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="of game time")
    parser.add_argument("--seed", type=int, default=0, help="of the first session")
    parser.add_argument("--draw-every", type=int, default=30, metavar="FRAMES")
    args = parser.parse_args()
    counts, screens, faults = Counter(), Counter(), {}
    began, seed = time.perf_counter(), args.seed
    with scratch_home(), machinery(SIZES[0]) as parts:
        while counts["ticks"] < args.minutes * 60 * TICKS_PER_SECOND:
            try:
                # The game's own lines about rounds and files would bury ours.
                with contextlib.redirect_stdout(io.StringIO()):
                    play_session(parts, seed, args.draw_every, counts, screens)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1][:2]
                if faults.setdefault(place, seed) == seed:
                    print(f"Session {seed}:\n{traceback.format_exc()}", file=sys.stderr)
            seed += 1
    print(f"{seed - args.seed} sessions in {time.perf_counter() - began:.0f} s:", dict(counts))
    print("Ticks on each screen:", dict(screens.most_common()))
    print("Never reached:", sorted(set(all_screens(Scene)) - set(screens)))
    print(f"{len(faults)} faults")
    return bool(faults)


def play_session(parts, seed, draw_every, counts, screens):
    """Stored files carry over from one session to the next, as from day to day."""
    engine, stage, sound = parts
    dice, monkey = random.Random(seed), Monkey(seed)
    SEEDS.seed(seed)
    engine.resize(*dice.choice(SIZES))
    with (
        contextlib.closing(Bands(simulated=dice.random() < 0.6)) as bands,
        contextlib.closing(App(engine, stage, sound, bands, dice.random() < 0.1)) as app,
    ):
        context = app.context
        if dice.random() < 0.7:
            context.config = Config(match=MatchConfig(health=dice.choice([400, 2000])))
        remote = dice.random() < 0.25
        (openings.title if remote else opening(dice))(context)
        if remote:
            context.open(remote_screen(context, dice))
        end = counts["ticks"] + SESSION_TICKS
        while (scene := context.scene) and counts["ticks"] < end:
            frame = monkey.frame(scene)
            counts.update(ticks=frame.ticks, frames=1, signals=len(frame.signals))
            screens[type(scene).__name__] += frame.ticks
            if app.advance(frame) and (
                context.scene is not scene or not dice.randrange(draw_every)
            ):
                counts["drawn"] += 1
                app.draw()


def opening(dice):
    options = dict.fromkeys(["replay", "seed", "boss", "config", "p1", "p2", "mode"])
    if dice.random() < 0.3:
        return openings.title
    if (replays := saved_replays()) and dice.random() < 0.3:
        return openings.opening_for(
            argparse.Namespace(**options | {"replay": dice.choice(replays)})
        )
    options["p1"], options["p2"] = dice.choices([*SOURCES, *[KEYBOARD, BANDS] * 3], k=2)
    options["mode"] = dice.choice([None] * 4 + list(Mode))
    return openings.opening_for(argparse.Namespace(**options))


def remote_screen(context, dice):
    """One that lies too far in for chance to find."""
    lengths = tuple(dice.randint(30, 5400) for _ in range(4))
    retuning = Retuning(context.config, lengths, on_trial=True)
    examiner = Examiner(load_replay(FORMATS["replay"].sample))
    sheet = load_sheet(FORMATS["answers"].sample, examiner)
    screens = (
        lambda: OfferScene(context, retuning, lambda: None),
        lambda: CheckScene(context, retuning, lambda: None),
        lambda: ScoresScene(context, Marking(examiner.quiz(sheet.options), [sheet])),
    )
    return dice.choice(screens)()


def all_screens(kind):
    for each in kind.__subclasses__():
        yield from [] if each.__subclasses__() else [each.__name__]
        yield from all_screens(each)


if __name__ == "__main__":
    sys.exit(main())
