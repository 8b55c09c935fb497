"""Every model by name: people's own where they have one, and otherwise ours."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from game.animation.formats.files import COMPANIONS, SUFFIXES
from game.platform.errors import UserError
from game.platform.folders import home
from game.render.meshes import Mesh, Parts, load_parts
from game.render.own_models import OwnCharacter
from game.storage.drop_ins import DropIns, Warn
from rules.core.looks import CAST, SEPARATOR
from rules.core.reading import narrow
from rules.core.setup import CHARACTERS
from ui.toolkit.paint import Colour

HALL, ARENAS, BEASTS, RIVALS, HEADS = "hall", "arenas/", "bosses/", "rivals/", "hairstyles/"
MOST_CHARACTERS, LONGEST_STEM = 12, 40

Beasts = Mapping[str, Colour]
"""The animal bodies that modes add, by name, each with its kit colour. Each also has an arena."""


class Art:
    """The models of the bodies and arenas. People's own are not seen until the first `refresh`."""

    def __init__(self, beasts: Beasts) -> None:
        self.beasts = beasts
        self.revision = 0
        """A count that goes up whenever a model may have changed."""
        kinds = SUFFIXES, COMPANIONS
        self._characters = DropIns(home() / "characters", _character, *kinds, MOST_CHARACTERS)
        self._arenas = DropIns(home() / "arenas", partial(_arena, (HALL, *beasts)), *kinds)

    @property
    def added_characters(self) -> Sequence[str]:
        """The names of people's own characters, leaving out those that replace one of ours."""
        return [name for name in self._characters.items if name not in (*CHARACTERS, *self.beasts)]

    def has_body(self, model: str) -> bool:
        """Return whether there is a body of this name, ours or people's own."""
        ours = *CHARACTERS, *CAST, *self.beasts
        return model.removeprefix(BEASTS) in (*ours, *self._characters.items)

    def is_restylable(self, body: str) -> bool:
        """Return whether a body's skin and hair can be chosen, which only our fighters' can."""
        return body in CHARACTERS and body not in self._characters.items

    def parts(self, model: str, level: int = 0) -> Parts:
        """Return a body's or arena's meshes by part: people's own version, or else ours.

        `level` is the level of detail, where 0 is the finest.
        """
        folder = self._arenas if model.startswith(ARENAS) else self._characters
        file = RIVALS + model if model in CAST else model
        own = folder.items.get(model.rpartition("/")[2])
        return own.at(level) if isinstance(own, OwnCharacter) else own or load_parts(file, level)

    def head(self, model: str, hairstyle: str, level: int) -> Sequence[Mesh]:
        """Return a body's head, in this hairstyle if it can have one. "" is the body's own."""
        restyled = hairstyle and self.is_restylable(model)
        parts = load_parts(HEADS + hairstyle, level) if restyled else self.parts(model, level)
        return parts["Head"]

    def try_character(self, path: Path) -> str:
        """Load a character from anywhere, as if it were in the folder, and return its name.

        It lasts until a `refresh` finds a change. Raise `UserError` if the game would refuse it.
        """
        name = path.stem.strip().lower()
        self._characters.items = {**self._characters.items, name: _character(name, path)}
        self.revision += 1
        return name

    def try_arena(self, path: Path) -> None:
        """Load an arena from anywhere in place of the hall, as `try_character` does a character."""
        self._arenas.items = {**self._arenas.items, HALL: _arena([HALL], HALL, path)}
        self.revision += 1

    def refresh(self, warn: Warn) -> bool:
        """Look again at people's own characters and arenas, and return whether any changed."""
        changes = [folder.refresh(warn) for folder in (self._characters, self._arenas)]
        self.revision += any(changes)
        return any(changes)


def _character(name: str, path: Path) -> Parts:
    # The name is stored in settings and replays.
    if (
        not name.isprintable()
        or SEPARATOR in name
        or narrow(name) != name
        or not 0 < len(name) <= LONGEST_STEM
    ):
        raise UserError(f"{path}: needs a plain name of at most {LONGEST_STEM} letters")
    # Late, as for arenas, so that the game starts sooner for those with no art of their own.
    from game.render.custom_art.characters import load_character

    return load_character(path)


def _arena(places: Sequence[str], name: str, path: Path) -> Parts:
    if name not in places:
        raise UserError(f"{path}: must be named for the one it replaces: {', '.join(places)}")
    from game.render.custom_art.arenas import load_arena

    return load_arena(path, ring=name == HALL)
