"""Contact sheets of each rival's match, with all text masked, for a reader who must find its habit.

    python -m tests.support.habit_sheets FOLDER [--seed N] [--rivals KEY ...]

A child's bot that knows no habit plays one match against each rival, from the seed. The frames are
evenly spaced from its bell, in rows from the top left. `key.txt` says which folder is whose.
"""

import argparse
import random
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from game.match.mode import Plan
from game.modes.career.mode import RivalMode
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.renderer import Renderer
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.setup import Setup
from tests.soaks.rig import scratch_home
from tests.support.film import Film
from tests.support.pupils import child_at, played
from ui.phrases import Language
from ui.toolkit.pen import Pen

SIZE, COLUMNS, ROWS, GAP = (480, 270), 4, 5, 4
STRIDE_TICKS = 15


def sheets(film, replay, count):
    film.load(replay)
    ticks = range(0, replay.result.ticks, STRIDE_TICKS)[: count * COLUMNS * ROWS]
    width, height = (side + GAP for side in SIZE)
    for first in range(0, len(ticks), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "white")
        for place, tick in enumerate(ticks[first : first + COLUMNS * ROWS]):
            film.wind_to(tick)
            frame = Image.fromarray(film.frame()[:, :, :3])
            time = f"{tick / TICKS_PER_SECOND:.2f} s"
            ImageDraw.Draw(frame).text((6, 244), time, font_size=18, stroke_width=2, stroke_fill=0)
            sheet.paste(frame, (place % COLUMNS * width, place // COLUMNS * height))
        yield sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheets", type=int, default=5, help="of five seconds each, to a rival")
    parser.add_argument("--rivals", nargs="+", metavar="KEY")
    args = parser.parse_args()
    with (
        scratch_home(),
        closing(Engine(True, SIZE)) as engine,
        closing(Renderer(engine, all_beasts())) as renderer,
        closing(Pen(engine.canvas, Language.ENGLISH, mask_text=True)) as pen,
    ):
        mode, film, lines = RivalMode(), Film(engine, renderer, pen), []
        keys = args.rivals or list(mode.ladder.rivals)
        random.Random(args.seed).shuffle(keys)
        for number, key in enumerate(keys, start=1):
            rival = mode.ladder.rivals[key]
            match = played(rival, args.seed, child_at(rival.level), skipping=False)
            setup = mode.cast(Plan(mode.keys[0], challenge=key), Setup(("keyboard",) * 2))
            (folder := args.folder / f"match-{number}").mkdir(parents=True, exist_ok=True)
            for page, sheet in enumerate(sheets(film, match.replay(setup), args.sheets), start=1):
                sheet.save(folder / f"sheet-{page}.png")
            lines.append(f"{folder.name}: {key}: {rival.coaching.hint.en}\n")
        (args.folder / "key.txt").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
