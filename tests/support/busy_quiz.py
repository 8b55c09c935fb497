"""Frames drawn at random from busy matches, text masked, for a reader who has not seen the game.

    python -m tests.support.busy_quiz FOLDER KEY.json [--seed N] [--bodies BODY ...]

FOLDER gets numbered sheets and the questions, and is all that the reader may see. Sheets show a
half of the split screen and a whole screen in turn.
"""

import argparse
import json
import random
from collections import defaultdict
from itertools import cycle, groupby
from pathlib import Path
from typing import NamedTuple

from attrs import evolve
from PIL import Image, ImageDraw, ImageFont

from game.match.offscreen import OffscreenRenderer
from game.modes.registry import all_beasts
from game.modes.versus.moments import FLASH_TICKS
from game.tools.replay_renderer import ReplayRenderer
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.looks import RIVAL_BODIES
from rules.core.setup import CHARACTERS, Setup
from rules.versus.events import Blocked, Landed
from tests.support.pictures import half
from tests.support.replays import played_by_bots
from ui.phrases import Language

STATES, BLOCKS, PER_SHEET = 60, 20, 6
SIZE, WHOLE_SIZE, CAPTION = (1280, 720), (960, 540), 56
SETTLED_TICKS = 5
"""A state that is younger is still fading in."""
AFTER_BLOCK_TICKS = 12
QUESTIONS = f"""\
Each picture is what one player sees in a first-person boxing game, with all its words and digits
hidden. You are that player. Answer for every number, and say if an answer is a guess.

Pictures 1 to {STATES}: what is your opponent doing? Left and right are the picture's.
- attack left, attack right, attack both: a punch is being wound up or thrown on that side. One that
  has already hit you, or been blocked, does not count.
- guard left, guard right, guard both: a guard is up on that side
- open: they have been thrown off balance, and cannot guard
- winded: they are out of breath
If several hold, give the first in this list.

Pictures {STATES + 1} to {STATES + BLOCKS}: a punch has just been blocked. Whose?
- blocker: you blocked your opponent's punch
- blocked: your opponent blocked yours
"""


class Question(NamedTuple):
    match: int
    viewer: int
    tick: int
    answer: str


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


def last_block(impacts, tick):
    """The block of a moment ago, unless a later impact or another block muddles the answer."""
    lately = [(at, each) for at, each in impacts if tick - at <= FLASH_TICKS + AFTER_BLOCK_TICKS]
    blocks = [(at, each) for at, each in lately if isinstance(each, Blocked)]
    if len(blocks) != 1 or tick - blocks[0][0] > AFTER_BLOCK_TICKS:
        return None
    return blocks[0][1] if sum(at >= blocks[0][0] for at, _ in lately) == 1 else None


def candidates(number, replay, viewer):
    """Every tick of a match that has one right answer, by the kind of question that it can be."""
    match, states, impacts, found = replay.start(), [], [], defaultdict(list)
    for tick, events in enumerate(replay.steps(match)):
        impacts += [(tick, each) for each in events if isinstance(each, Landed | Blocked)]
        states.append(state := state_of(match.fight, viewer))
        if match.over:
            break
        if state and states[-SETTLED_TICKS:] == [state] * SETTLED_TICKS:
            found["state"].append(Question(number, viewer, tick, state))
        if block := last_block(impacts, tick):
            role = "blocked" if block.player == viewer else "blocker"
            found[role].append(Question(number, viewer, tick, role))
    return found


def deal(replays, dice):
    """The questions in the order of their numbers. Each match has an even share of each kind."""
    found = [candidates(n, replay, PLAYERS[n % 2]) for n, replay in enumerate(replays)]

    def drawn(kind, count):
        pools = [each[kind] for each in found if each[kind]]
        turns = zip(range(count), cycle(dice.sample(pools, len(pools))), strict=False)
        return [pool.pop(dice.randrange(len(pool))) for _, pool in turns]

    blocks = drawn("blocker", BLOCKS // 2) + drawn("blocked", BLOCKS // 2)
    return dice.sample(drawn("state", STATES), STATES) + dice.sample(blocks, BLOCKS)


def is_whole(index):
    return bool(index // PER_SHEET % 2)


def pictures(offscreen, questions, replays, bodies):
    """Each question's picture, by its index. A match is played once for each layout."""

    def showing(index):
        return questions[index].match, questions[index].viewer, is_whole(index)

    in_order = sorted(range(len(questions)), key=lambda n: (showing(n), questions[n].tick))
    for (number, viewer, whole), indices in groupby(in_order, showing):
        way = 1 if viewer == 1 else -1
        sources = ("keyboard", "bot:hard" if whole else "keyboard")[::way]
        characters = (CHARACTERS[number // 2 % 2], bodies[number])[::way]
        film = ReplayRenderer(offscreen, evolve(replays[number], setup=Setup(sources, characters)))
        for index in indices:
            frame = film.frame(questions[index].tick)
            picture = Image.fromarray(frame if whole else half(frame, viewer))
            yield index, picture.resize(WHOLE_SIZE, Image.LANCZOS) if whole else picture


def sheet_of(drawn, first):
    cells = [drawn[index] for index in range(first, first + PER_SHEET) if index in drawn]
    columns, width, height = 3 - is_whole(first), cells[0].width + 12, cells[0].height + CAPTION
    sheet = Image.new("RGB", (columns * width, -(-len(cells) // columns) * height), "white")
    for place, cell in enumerate(cells):
        x, y = place % columns * width, place // columns * height
        sheet.paste(cell, (x + 6, y + CAPTION))
        font = ImageFont.load_default(44)
        ImageDraw.Draw(sheet).text((x + 10, y + 6), str(first + place + 1), "black", font)
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("key", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--bodies", nargs="+", default=RIVAL_BODIES, help="the opponents, one a match"
    )
    args = parser.parse_args()
    dice = random.Random(args.seed)
    strengths = [dice.sample(("normal", "hard"), 2) for _ in args.bodies]
    replays = [played_by_bots(*pair, dice.randrange(10**6)).replay(Setup()) for pair in strengths]
    questions = deal(replays, dice)
    with OffscreenRenderer.start(all_beasts(), SIZE, Language.ENGLISH, mask_text=True) as offscreen:
        drawn = dict(pictures(offscreen, questions, replays, args.bodies))
    args.folder.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(questions), PER_SHEET), start=1):
        sheet_of(drawn, first).save(args.folder / f"sheet-{number:02}.png")
    (args.folder / "questions.txt").write_text(QUESTIONS)
    key = {
        number: {"answer": each.answer, "opponent": args.bodies[each.match], "tick": each.tick}
        for number, each in enumerate(questions, start=1)
    }
    args.key.write_text(json.dumps(key, indent=1))


if __name__ == "__main__":
    main()
