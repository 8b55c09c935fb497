"""Rebuild the models: `python -m models [NAME ...]`."""

import argparse
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.animation import poses
from game.animation.baked import bake_library
from game.animation.contract import BOSS_PREFIX, PREFIX, ClipLibrary
from game.animation.takes import ClipWriter
from game.render.palette import HAIRSTYLES, USUAL
from models.workshop import arena, bag, baking, boss, fighter, head, murals, places
from models.workshop.acting import ACTING
from models.workshop.beasts import BEASTS
from models.workshop.boss_clips import boss_clips
from models.workshop.characters import CHARACTERS
from models.workshop.clips import CLIPS
from models.workshop.glb import SKELETON, Mannequin, clip_of
from models.workshop.posing import Clip, solve
from models.workshop.rivals.registry import RIVALS


def _parts(body: str) -> baking.Parts:
    if body in CHARACTERS:
        return fighter.parts(CHARACTERS[body], USUAL[body].hairstyle)
    return RIVALS[body].parts() if body in RIVALS else boss.parts(BEASTS[body])


def _head(hairstyle: str) -> bytes:
    return baking.body(lambda: {"Head": head.head(hairstyle)})


def _solved(clips: Mapping[str, Clip], prefix: str = "") -> dict[str, poses.Clip]:
    return {prefix + name: clip_of(solve(clip)) for name, clip in clips.items()}


def _clips(clips: Mapping[str, Clip], prefix: str, body: str) -> bytes:
    """Return a `.glb` file of the clips, with a body in it for artists to animate."""
    file, parts = Mannequin(), _parts(body)
    for name in ("Head", "Body", "Arm_L", "Arm_R", "Face_focused"):
        file.add_part(name, parts[name])
    return file.add_clips(_solved(clips, prefix)).to_bytes()


def _arena() -> bytes:
    pictures = {"Canvas": murals.canvas(), "Walls": murals.hall()}
    return baking.arena(arena.murals(crowd=True), pictures, arena.ring())


def _baked(clips: Mapping[str, Clip]) -> bytes:
    return bake_library(ClipLibrary(SKELETON, _solved(clips)))


RECIPES: dict[str, Callable[[], bytes]] = {
    **{f"{name}.npz": partial(baking.body, partial(_parts, name)) for name in CHARACTERS},
    **{f"hairstyles/{name}.npz": partial(_head, name) for name in HAIRSTYLES},
    **{f"rivals/{name}.npz": partial(baking.body, partial(_parts, name)) for name in RIVALS},
    "clips.glb": partial(_clips, CLIPS, PREFIX, "male"),
    "clips.npz": partial(_baked, CLIPS | ACTING),
    "acting.glb": lambda: ClipWriter(SKELETON).add_clips(_solved(ACTING, PREFIX)).to_bytes(),
    "bag.npz": lambda: baking.arena({}, {}, [bag.bag()]),
    "arenas/hall.npz": _arena,
    **{f"arenas/{name}.npz": partial(places.build, each) for name, each in places.PLACES.items()},
    **{f"bosses/{name}.npz": partial(baking.body, partial(_parts, name)) for name in BEASTS},
    "bosses/clips.glb": lambda: _clips(boss_clips(), BOSS_PREFIX, "tiger"),
    "bosses/clips.npz": lambda: _baked(boss_clips()),
}
NAMES = {file: file.partition(".")[0] for file in RECIPES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models", description="Rebuild the models.")
    names = dict.fromkeys(NAMES.values())
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent, metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.names) - set(names):
        parser.error(f"no model is called {min(unknown)}")
    for file in (file for file, name in NAMES.items() if name in (args.names or names)):
        path = args.out / file
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_suffix(".part")
        scratch.write_bytes(RECIPES[file]())
        scratch.replace(path)
        print(f"{path}: {path.stat().st_size // 1000} kB", file=sys.stderr)


if __name__ == "__main__":
    main()
