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
from game.cli.play import open_game, opening_for
from game.controllers.bands import BANDS
from game.controllers.bands.controller import SIMULATED_FLAG
from game.controllers.registry import selectable_names
from game.match.mode import SEEDS, Plan
from game.match.replay_files import saved_replays
from game.modes.career.records import Bout
from game.shell.scene import Scene
from game.tools.playtest.masking.answers import load_sheet
from game.tools.playtest.masking.marking import Marking
from game.tools.playtest.masking.quiz import QuizMaker
from game.tools.playtest.masking.scenes import ScoresScene
from game.tools.playtest.retuning.scenes import CheckScene, OfferScene
from rules.boss.match import Variant
from rules.career import CHALLENGER, RIVAL_MODE
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.retuning import Length, Retuning
from tests.soaks.rig import machinery, scratch_home
from tests.support.formats import FORMATS
from tests.support.monkey import Monkey
from tests.support.replays import load_replay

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
    engine, renderer, sound = parts
    dice, monkey = random.Random(seed), Monkey(seed)
    SEEDS.seed(seed)
    engine.resize(*dice.choice(SIZES))
    flags = [SIMULATED_FLAG] * (dice.random() < 0.6)
    with contextlib.closing(App(engine, renderer, sound, flags, dice.random() < 0.1)) as app:
        if dice.random() < 0.7:
            health = dice.choice([400, 2000])
            app.modes["versus"].config = VersusConfig(match=MatchConfig(health=health))
        remote = dice.random() < 0.25
        open_game(app, None if remote else opening(dice))
        if remote:
            app.stack.open(remote_screen(dice, app))
        end = counts["ticks"] + SESSION_TICKS
        while (scene := app.stack.top) and counts["ticks"] < end:
            frame = monkey.frame(scene)
            counts.update(ticks=frame.ticks, frames=1, signals=len(frame.signals))
            screens[type(scene).__name__] += frame.ticks
            if app.loop.advance(frame) and (
                app.stack.top is not scene or not dice.randrange(draw_every)
            ):
                counts["drawn"] += 1
                app.loop.draw()


def opening(dice):
    unset = "replay", "tick", "seed", "boss", "config", "p1", "p2", "mode", "encoding"
    options = dict.fromkeys(unset) | {"rules": "default"}
    if dice.random() < 0.3:
        return None
    if (replays := saved_replays()) and dice.random() < 0.3:
        return opening_for(argparse.Namespace(**options | {"replay": dice.choice(replays)}))
    options["p1"], options["p2"] = dice.choices(
        [*selectable_names(), *["keyboard", BANDS] * 3], k=2
    )
    options["mode"] = dice.choice([None] * 4 + [*Variant, RIVAL_MODE])
    if options["mode"] == RIVAL_MODE:
        options["p2"] = None
    return opening_for(argparse.Namespace(**options))


def remote_screen(dice, app):
    """One that lies too far in for chance to find."""
    lengths = tuple(Length(dice.randint(30, 5400)) for _ in range(4))
    retuning = Retuning(VersusConfig(), lengths, on_trial=True)
    maker = QuizMaker(load_replay(FORMATS["replay"].sample))
    sheet = load_sheet(FORMATS["answers"].sample, maker)
    screens = (
        lambda: ladder_after_a_match(dice, app, won=False),
        lambda: ladder_after_a_match(dice, app, won=True),
        lambda: OfferScene(retuning, lambda: None, accept=lambda: None),
        lambda: CheckScene(retuning, lambda: None, None),
        lambda: ScoresScene(Marking(maker.quiz(sheet.options), [sheet])),
    )
    return dice.choice(screens)()


def ladder_after_a_match(dice, app, won):
    """It opens the coach's page or a belt's, whose buttons then lead where they really do."""
    screens = app.navigator.screens[app.modes[RIVAL_MODE]]
    app.seats.seat_person(CHALLENGER)
    profile, circuit = app.seats.profile(CHALLENGER), dice.choice(screens.mode.ladder.circuits)
    profile.career.beaten |= {rung.key for rung in circuit.rungs if won}
    screens.records.bout = Bout(profile.id, dice.choice(circuit.rungs).key, won, won)
    return screens.select_scene(Plan(RIVAL_MODE))


def all_screens(kind):
    for each in kind.__subclasses__():
        yield from [] if each.__subclasses__() else [each.__name__]
        yield from all_screens(each)


if __name__ == "__main__":
    sys.exit(main())
