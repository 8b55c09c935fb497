"""Band profiles: the player's own, then those that come with the game."""

from pathlib import Path

import sensors.radio
from game.controllers.bands.profile_format import parse_profile
from game.platform.errors import UserError
from game.platform.folders import home
from game.storage.drop_ins import dropped_in
from game.storage.files import MEGABYTE, load_text
from sensors.radio.profile import Profile

SHIPPED = Path(sensors.radio.__file__).parent / "profiles"
SIZE_LIMIT = MEGABYTE // 10


def profiles_folder() -> Path:
    """Return the folder in which users put profiles for their own models of wristband."""
    return home() / "profiles"


def load_profile(path: Path) -> Profile:
    """Read the TOML file that describes how to talk to one model of wristband."""
    return load_text(path, parse_profile, SIZE_LIMIT)


def load_profiles() -> tuple[list[Profile], list[UserError]]:
    """Return the band profiles in the order to try them, and the error of each one left out."""
    profiles, errors = [], []
    for folder in (profiles_folder(), SHIPPED):
        for path in sorted(folder.glob("[!.]*")):
            # Notepad adds ".txt" to a name without showing it.
            if path.name.lower().endswith((".toml", ".toml.txt")):
                try:
                    with dropped_in(path):
                        profiles.append(load_profile(path))
                except UserError as error:
                    errors.append(error)
    return profiles, errors
