"""The ladder and rivals that come with the game, and those that players drop into their folder."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from game.platform.errors import UserError, warn
from game.platform.folders import ROOT, home
from game.storage.toml_files import load_added, load_toml, toml_files
from rules.boss.definition import BODIES
from rules.career.ladder import Ladder, read_ladder
from rules.career.rival import Rival
from rules.career.rival_format import read_rival
from rules.core.looks import RIVAL_BODIES
from rules.core.setup import CHARACTERS

SHIPPED = ROOT / "models" / "rivals"
LADDER = "ladder"


@cache
def built_in_ladder() -> Ladder:
    """Return the ladder that ships with the game, read only once."""
    files = {key: path for key, path in toml_files(SHIPPED) if key != LADDER}
    rivals = {key: load_rival(key, path, RIVAL_BODIES) for key, path in files.items()}
    return load_toml(SHIPPED / f"{LADDER}.toml", partial(read_ladder, rivals=rivals, bosses=BODIES))


def load_ladder(report: Callable[[str], None] = warn) -> Ladder:
    """Return the ladder with the player's own rivals. A wrong file is reported, and left out."""
    own, refusals = own_rivals()
    for refusal in refusals:
        report(str(refusal))
    return built_in_ladder().with_added(own.values())


def own_rivals() -> tuple[dict[Path, Rival], list[UserError]]:
    """Return the player's own rivals by file, and what is wrong with any that are left out."""
    characters = (path.stem.strip().lower() for path in (home() / "characters").glob("[!.]*"))
    read = partial(read_rival, bodies=[*RIVAL_BODIES, *CHARACTERS, *BODIES, *characters])
    return load_added(home() / "rivals", read, built_in_ladder().rungs, "rival")


def load_rival(key: str, path: Path, bodies: Sequence[str]) -> Rival:
    """Read one rival's file, raising `UserError` if it is wrong."""
    return load_toml(path, partial(read_rival, key, bodies=bodies))
