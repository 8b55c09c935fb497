"""Rebuild the models: `python -m models [NAME ...]`."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from models.workshop import arena, fighter, murals
from models.workshop.characters import CHARACTERS
from models.workshop.clips import CLIPS, COACHING
from models.workshop.glb import Glb
from models.workshop.meshes import Mesh
from models.workshop.paints import Material
from models.workshop.posing import Clip, solve

PREFIX = "JSG01_2P_"
REFERENCE_PARTS = ("Head", "Body", "Arm_L", "Arm_R", "Face_focused")
"""The clips file is the one that artists open, so it has a body to animate."""


@cache
def _parts(character: str) -> dict[str, list[Mesh]]:
    return fighter.parts(CHARACTERS[character])


def _body(character: str) -> Glb:
    file = Glb()
    file.add_skeleton()
    for name, meshes in _parts(character).items():
        file.add_part(name, meshes)
    return file


def _clips(clips: Mapping[str, Clip], body: Sequence[str]) -> Glb:
    file = Glb()
    file.add_skeleton()
    for name in body:
        file.add_part(name, _parts("male")[name])
    for name, clip in clips.items():
        file.add_clip(PREFIX + name, solve(clip))
    return file


def _arena() -> Glb:
    file = Glb()
    file.add_picture(Material.CANVAS, murals.canvas())
    file.add_picture(Material.HALL, murals.hall())
    for name, meshes in arena.parts().items():
        file.add_part(name, meshes)
    return file


RECIPES: dict[str, Callable[[], Glb]] = {
    **{character: partial(_body, character) for character in CHARACTERS},
    "clips": partial(_clips, CLIPS, REFERENCE_PARTS),
    "coaching": partial(_clips, COACHING, ()),
    "arena": _arena,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models", description="Rebuild the models.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(RECIPES)}")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent, metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.names) - set(RECIPES):
        parser.error(f"no model is called {min(unknown)}")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.names or RECIPES:
        path = args.out / f"{name}.glb"
        scratch = path.with_suffix(".part")
        scratch.write_bytes(RECIPES[name]().to_bytes())
        scratch.replace(path)
        print(f"{path}: {path.stat().st_size // 1000} kB", file=sys.stderr)


if __name__ == "__main__":
    main()
