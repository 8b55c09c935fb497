"""Rebuild the models: `python -m models [NAME ...]`."""

import argparse
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from models.workshop import arena, boss, fighter, murals
from models.workshop.beasts import BEASTS
from models.workshop.boss_clips import boss_clips
from models.workshop.characters import CHARACTERS
from models.workshop.clips import CLIPS, EXTRAS
from models.workshop.glb import Glb
from models.workshop.meshes import Mesh
from models.workshop.paints import Material
from models.workshop.posing import Clip, solve

FIGHTER_PREFIX, BOSS_PREFIX = "JSG01_2P_", "JSG01_1P_"

Parts = Mapping[str, list[Mesh]]


@cache
def _parts(body: str) -> Parts:
    return fighter.parts(CHARACTERS[body]) if body in CHARACTERS else boss.parts(BEASTS[body])


def _mannequin(body: str) -> Parts:
    """Files of clips are the ones that artists open, so each has a body to animate."""
    return {name: _parts(body)[name] for name in ("Head", "Body", "Arm_L", "Arm_R", "Face_focused")}


def _rigged(parts: Parts, clips: Mapping[str, Clip] = {}, prefix: str = FIGHTER_PREFIX) -> Glb:
    file = Glb()
    file.add_skeleton()
    for name, meshes in parts.items():
        file.add_part(name, meshes)
    for name, clip in clips.items():
        file.add_clip(prefix + name, solve(clip))
    return file


def _arena() -> Glb:
    file = Glb()
    file.add_picture(Material.CANVAS, murals.canvas())
    file.add_picture(Material.HALL, murals.hall())
    for name, meshes in arena.parts().items():
        file.add_part(name, meshes)
    return file


def _body(name: str) -> Callable[[], Glb]:
    return lambda: _rigged(_parts(name))


RECIPES: dict[str, Callable[[], Glb]] = {
    **{name: _body(name) for name in CHARACTERS},
    "clips": lambda: _rigged(_mannequin("male"), CLIPS),
    "extras": lambda: _rigged({}, EXTRAS),
    "arena": _arena,
    **{f"bosses/{name}": _body(name) for name in BEASTS},
    "bosses/clips": lambda: _rigged(_mannequin("tiger"), boss_clips(), BOSS_PREFIX),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models", description="Rebuild the models.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(RECIPES)}")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent, metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.names) - set(RECIPES):
        parser.error(f"no model is called {min(unknown)}")
    for name in args.names or RECIPES:
        path = args.out / f"{name}.glb"
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_suffix(".part")
        scratch.write_bytes(RECIPES[name]().to_bytes())
        scratch.replace(path)
        print(f"{path}: {path.stat().st_size // 1000} kB", file=sys.stderr)


if __name__ == "__main__":
    main()
