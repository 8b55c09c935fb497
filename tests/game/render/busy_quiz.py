"""Frames drawn at random from busy matches, text masked, for a reader who has not seen the code.

    python -m tests.game.render.busy_quiz FOLDER KEY.json [SEED]

Each is one player's half. The key says what the opponent does, and on which side of the picture.
"""

import json
import random
import sys
from pathlib import Path

from PIL import Image

from game.match.offscreen import OffscreenRenderer
from game.modes.registry import all_beasts
from game.tools.replay_renderer import ReplayRenderer
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.match import VersusMatch
from tests.support.pictures import half
from ui.phrases import Language

MATCHES, FRAMES_EACH = 6, 10
SETTLED_TICKS = 5
"""A state that is younger is still fading in."""


def state_of(fight, viewer):
    """None where there is no one right answer, or the viewer is behind a double guard."""
    me, other = fight.fighters[viewer], fight.fighters[opponent_of(viewer)]
    if len(me.guards) == 2 or (other.opening and other.winded):
        return None

    def sides(hands):
        return "both" if len(hands) == 2 else hands[0].other.value

    if coming := [hand for hand, arm in other.arms.items() if arm.in_flight]:
        return f"attack {sides(coming)}"
    if other.guards:
        return f"guard {sides(other.guards)}"
    return "open" if other.opening else "winded" if other.winded else None


def moments(seed):
    match = VersusMatch(VersusConfig(), seed)
    bots = [Bot(strength, p, seed) for p, strength in zip(PLAYERS, ("normal", "hard"), strict=True)]
    states, found = {player: [] for player in PLAYERS}, []
    while not match.over:
        match.step([entry for bot in bots for entry in bot.inputs(match.fight)])
        for viewer, seen in states.items():
            seen.append(state := state_of(match.fight, viewer))
            if state and not match.over and seen[-SETTLED_TICKS:] == [state] * SETTLED_TICKS:
                found.append((match.ticks - 1, viewer, state))
    return match.replay(Setup()), sorted(random.Random(seed).sample(found, FRAMES_EACH))


def main(folder, key, seed=0):
    numbers = random.Random(seed).sample(range(1, MATCHES * FRAMES_EACH + 1), MATCHES * FRAMES_EACH)
    answers = {}
    Path(folder).mkdir(exist_ok=True)
    with OffscreenRenderer.start(
        all_beasts(), (1280, 720), Language.ENGLISH, mask_text=True
    ) as offscreen:
        for number in range(MATCHES):
            replay, chosen = moments(MATCHES * int(seed) + number)
            film = ReplayRenderer(offscreen, replay)
            for tick, viewer, state in chosen:
                answers[name := f"{numbers.pop():02}"] = state
                Image.fromarray(half(film.frame(tick), viewer)).save(Path(folder, f"{name}.png"))
    Path(key).write_text(json.dumps(answers, sort_keys=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
