"""Draw docs/pictures and the downloads' icon again: `python -m tests.support.doc_pictures`."""

from contextlib import closing

from PIL import Image, ImageDraw

from game.animation.clip_files import BOSS_CLIPS, FIGHTER_CLIPS
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.portraits import PortraitRenderer
from game.render.renderer import Renderer
from game.tools.clips.preview import Preview
from game.tools.clips.report import judge, load_entries
from game.tools.clips.sheet import CELL, contact_sheet
from rules.core.setup import CHARACTERS, Setup
from rules.versus.events import Blocked
from tests.support import lineup
from tests.support.film import Film
from tests.support.moments import scripted
from tests.support.places import ROOT
from tests.support.replays import played_by_bots
from ui.phrases import Language
from ui.toolkit.pen import Pen

FOLDER = ROOT / "docs" / "pictures"
COUNTER = "0 1L straight, 0 2R raise, 31 2R lower, 31 2L straight, 45 2R hook"


def bot_match():
    """Its replay, and the tick of its first block that makes an opening."""
    replay = played_by_bots("hard", "hard", seed=3).replay(Setup(("bot:hard", "bot:hard")))
    opened = (
        tick
        for tick, events in enumerate(replay.steps(replay.start()), start=1)
        if any(isinstance(event, Blocked) and event.opened for event in events)
    )
    return replay, next(opened)


def draw_icon(renderer):
    portrait = renderer.portrait(CHARACTERS[0], 1)
    size, pixels = portrait.get_x_size(), portrait.get_ram_image_as("RGBA").get_data()
    face = Image.frombytes("RGBA", (size, size), pixels).transpose(Image.FLIP_TOP_BOTTOM)
    icon = Image.alpha_composite(Image.new("RGBA", face.size, "#FFC82E"), face)
    corners = Image.new("L", face.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), size // 5, fill=255)
    icon.putalpha(corners)
    icon.resize((256, 256), Image.LANCZOS).save(ROOT / "game/standalone/icon.png")


def main():
    FOLDER.mkdir(exist_ok=True)
    with closing(Engine(offscreen=True, size=(1600, 900))) as engine:
        renderer, pen = Renderer(engine, all_beasts()), Pen(engine.canvas, Language.ENGLISH)
        film = Film(engine, renderer, pen)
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

        draw_icon(renderer)
        library = renderer.library
        camera = PortraitRenderer(engine, renderer.art, library.skeleton, lineup.PIXELS)
        with closing(camera):
            lineup.in_a_line(camera, library).save(FOLDER / "rivals.jpg", quality=85)
        renderer.close()
        pen.close()
        engine.resize(*CELL)
        for name, path in (("clips", FIGHTER_CLIPS), ("bosses", BOSS_CLIPS)):
            preview = Preview(engine, judge(engine, *load_entries(path)))
            sheet = Image.fromarray(contact_sheet(engine, preview))
            sheet.resize((1944, sheet.height * 2 // 3), Image.LANCZOS).save(
                FOLDER / f"{name}.jpg", quality=85
            )
            preview.close()


if __name__ == "__main__":
    main()
