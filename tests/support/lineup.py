"""The rivals for a reader who has not seen the game, to be told apart by silhouette alone.

    python -m tests.support.lineup FOLDER KEY.json [SEED]

FOLDER gets `lineup.png`, in colour and with names, and `silhouettes.png`, which is numbered. Each
silhouette is 2P from 1P's eye, on a random tick of a match between bots. The key names them.
"""

import json
import random
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from game.animation.clip_files import built_in_library
from game.animation.faces import Face
from game.animation.viewpoints import Viewpoint, eye_of
from game.modes.versus.view_state import VersusViewState
from game.platform.engine import Engine
from game.render.art import Art
from game.render.boxer_model import Appearance
from game.render.portraits import PortraitRenderer
from rules.core.inputs import PLAYERS
from rules.core.looks import RIVAL_BODIES
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.match import VersusMatch

PIXELS, FRAMES_EACH = 480, 5
WHOLE_BODY = Viewpoint((0.5, 3.2, 1.45), (0, 0, 1.02), fov=38)


def random_poses(library, body, seed):
    """Both fighters' poses on a few ticks of one match."""
    match = VersusMatch(VersusConfig(), seed)
    state = VersusViewState(library, ("female", body), seed, intro=False)
    bots, seen = [Bot("normal", player, seed) for player in PLAYERS], []
    while not match.over:
        events = match.step([entry for bot in bots for entry in bot.inputs(match.fight)])
        state.follow(match.fight, events)
        if match.ticks % 13 == 0:
            seen.append(state.figures())
    return [(each[1].pose, each[2].pose) for each in random.Random(seed).sample(seen, FRAMES_EACH)]


def sheet(tiles, columns, size):
    """`tiles` are pictures by their labels."""
    page = Image.new("RGB", (columns * size, -(-len(tiles) // columns) * size), "white")
    for number, (label, tile) in enumerate(tiles.items()):
        corner = number % columns * size, number // columns * size
        page.paste(tile.resize((size, size), Image.Resampling.LANCZOS), corner)
        ImageDraw.Draw(page).text(corner, f" {label}", "#C02040", font_size=size // 11)
    return page


def in_colour(camera, library, body):
    texture = camera.portrait_of(
        Appearance.of(body, 2, {}), library.stance, Face.FOCUSED, WHOLE_BODY
    )
    rows = np.frombuffer(texture.get_ram_image_as("RGBA").get_data(), np.uint8)
    figure = Image.fromarray(rows.reshape(PIXELS, PIXELS, 4)[::-1])
    return Image.alpha_composite(Image.new("RGBA", figure.size, "#CFC8F0"), figure)


def in_a_line(camera, library):
    return sheet({body: in_colour(camera, library, body) for body in RIVAL_BODIES}, 4, PIXELS)


def main(folder, key, seed=0):
    library, shadows = built_in_library(), []
    with closing(Engine(offscreen=True)) as engine:
        camera = PortraitRenderer(engine, Art({}), library.skeleton, PIXELS)
        lineup = in_a_line(camera, library)
        for number, body in enumerate(RIVAL_BODIES, start=len(RIVAL_BODIES) * int(seed)):
            for watcher, rival in random_poses(library, body, number):
                eye = eye_of(library, watcher).across_the_ring()
                covered = camera.silhouette(Appearance.of(body, 2, {}), rival, eye)
                shadows.append((body, Image.fromarray(~covered).convert("RGB")))
    random.Random(int(seed)).shuffle(shadows)
    numbered = dict(enumerate(shadows, start=1))
    Path(folder).mkdir(parents=True, exist_ok=True)
    lineup.save(Path(folder, "lineup.png"))
    sheet({n: tile for n, (_, tile) in numbered.items()}, 8, 240).save(
        Path(folder, "silhouettes.png")
    )
    Path(key).write_text(json.dumps({n: body for n, (body, _) in numbered.items()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
