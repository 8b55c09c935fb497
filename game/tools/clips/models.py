"""Characters and arenas in the artists' tool: telling them from clips, and the verdict on one."""

import difflib
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path

from attrs import frozen

from game.animation.clip_files import built_in_library
from game.animation.contract import BOSS_PREFIX, LENGTHS, PREFIX
from game.animation.formats.container import reading
from game.animation.formats.files import open_scene
from game.animation.formats.scene import Scene
from game.animation.retargeting.bone_names import load_map
from game.animation.retargeting.rig import find_rigs
from game.animation.takes import bare
from game.platform.errors import UserError
from game.platform.folders import home
from game.render.art import HALL, Art
from game.render.custom_art.arenas import MOST_TRIANGLES
from game.storage.drop_ins import dropped_in

MISSPELT = 0.8
"""A take whose name is this much like a clip's was meant to be that clip."""


class Content(StrEnum):
    """What an artist's file is judged as."""

    CLIPS = auto()
    CHARACTER = auto()
    ARENA = auto()


def content_of(path: Path) -> Content:
    """Return what a file is most likely meant as. Raise `UserError` if it cannot be read.

    Downloaded characters and arenas often hold takes too, so only takes that are named as our
    clips, are on our rig or come with no mesh make it a file of clips.
    """
    with open_scene(path) as scene:
        titles = [bare(title).upper() for title in scene.take_names]
    ours = [(PREFIX + name).upper() for name in LENGTHS]
    if any(
        title.startswith((PREFIX, BOSS_PREFIX))
        or difflib.get_close_matches(title, ours, 1, MISSPELT)
        for title in titles
    ):
        return Content.CLIPS
    with open_scene(path, MOST_TRIANGLES) as scene, reading("header"):
        joints = {n for skin in scene.file.header.get("skins", ()) for n in skin["joints"]}
        rigged = [
            "skin" in node or not joints.isdisjoint(scene.lineage(number))
            for number, node in enumerate(scene.nodes)
            if "mesh" in node
        ]
        if not rigged or (titles and {*built_in_library().skeleton.names} <= {*scene.names}):
            return Content.CLIPS
        is_character = sum(rigged) > len(rigged) / 2 or _has_humanoid(scene, path)
    return Content.CHARACTER if is_character else Content.ARENA


def _has_humanoid(scene: Scene, path: Path) -> bool:
    with suppress(ValueError):
        return bool(find_rigs(scene, built_in_library(), load_map(path)))
    return False


@frozen
class ModelReport:
    """The verdict on a character or an arena."""

    path: Path
    content: Content
    body: str | None = None
    """The name under which a sound character can be shown."""
    problem: str | None = None

    @classmethod
    def of(cls, path: Path, content: Content, art: Art) -> "ModelReport":
        """Load the model as the game would and, if it is sound, put it in `art` to be shown."""
        try:
            with dropped_in(path):
                if content is Content.ARENA:
                    art.try_arena(path)
                    return cls(path, content)
                return cls(path, content, art.try_character(path))
        except UserError as error:
            return cls(path, content, problem=str(error).removeprefix(f"{path}: "))

    @property
    def ok(self) -> bool:
        return self.problem is None

    def as_json(self) -> dict[str, object]:
        verdict = {"name": self.path.name, "problems": [self.problem] * (not self.ok)}
        return {"ok": self.ok, "clips": [], str(self.content): verdict}

    def lines(self) -> Iterator[str]:
        """Yield the lines that `clips --check` prints."""
        what = "an arena" if self.content is Content.ARENA else "a character"
        yield f"{'ok' if self.ok else 'FAIL':4}  {self.path.name}, as {what}"
        if not self.ok:
            yield f"        {self.problem}"
        elif self.content is Content.ARENA:
            yield f"To use it, put it in {home() / 'arenas'}, named {HALL} or for a boss."
        else:
            yield f"To use it, put it in {home() / 'characters'}."
        others = " or ".join(f"--as {each}" for each in Content if each is not self.content)
        yield f"If it is not {what}, give {others}."
