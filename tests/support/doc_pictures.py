"""Draw docs/pictures again: `python -m tests.support.doc_pictures`."""

from contextlib import closing
from pathlib import Path

from PIL import Image

from game.clip_checks.report import judge
from game.clip_viewer.preview import Preview
from game.clip_viewer.sheet import CELL, contact_sheet
from game.engine import Engine
from game.film import Film
from game.storage.clips import BOSS_CLIPS, FIGHTER_CLIPS, load_entries
from game.view.stage import Stage
from rules.bots import Bot
from rules.config import Config
from rules.events import Blocked
from rules.match import Match
from rules.replay import Replay, Setup
from tests.support.moments import scripted
from ui.pen import Pen
from ui.phrases import Language

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
COUNTER = "0 1L straight, 0 2R raise, 31 2R lower, 31 2L straight, 45 2R hook"


def bot_match():
    """Its replay, and the tick of its first block that makes an opening."""
    match, openings = Match(Config(), [Bot("hard", player, seed=3) for player in (1, 2)]), []
    while not match.fight.outcome:
        openings += [match.fight.ticks for e in match.step() if isinstance(e, Blocked) and e.opened]
    return Replay.of(match, 3, Setup(("bot:hard", "bot:hard"))), openings[0]


def main():
    FOLDER.mkdir(exist_ok=True)
    with closing(Engine(offscreen=True, size=(1600, 900))) as engine:
        stage, pen = Stage(engine), Pen(engine.canvas, Language.ENGLISH)
        film = Film(engine, stage, pen)
        film.load(scripted(COUNTER))
        film.wind_to(64)
        Image.fromarray(film.frame()).save(FOLDER / "match.jpg", quality=88)

        engine.resize(720, 405)
        replay, opening = bot_match()
        film.load(replay)
        frames = []
        for tick in range(opening - 60, opening + 180, 3):
            film.wind_to(tick)
            frames.append(Image.fromarray(film.frame()))
        frames[0].save(FOLDER / "match.webp", append_images=frames[1:], duration=50, quality=55)

        stage.close()
        pen.close()
        engine.resize(*CELL)
        for name, path in (("clips", FIGHTER_CLIPS), ("bosses", BOSS_CLIPS)):
            preview = Preview(engine, judge(engine, *load_entries(path)))
            sheet = Image.fromarray(contact_sheet(engine, preview))
            sheet.resize((1944, 1104), Image.LANCZOS).save(FOLDER / f"{name}.jpg", quality=85)
            preview.close()


if __name__ == "__main__":
    main()
