"""Scripts and replays on disk, of whichever mode they say they are."""

from datetime import datetime
from functools import cache
from pathlib import Path

from game.match.mode import DEFAULT_RULES, Modes, mode_of
from game.platform.errors import UserError, blaming, warn
from game.platform.folders import DATED, dated_name, home
from game.storage.files import MEGABYTE, load_text, write_atomically
from game.storage.outputs import Output, containing
from rules.core.match import FORMAT, Replay
from rules.core.reading import NewerVersionError, parse_json

REPLAY_LIMIT = 16 * MEGABYTE


class ReplayLoader:
    """Reads script and replay files of any mode. A faulty file raises `UserError`."""

    def __init__(
        self,
        modes: Modes,
        config: Path | None = None,
        encoding: str | None = None,
        rules: str = DEFAULT_RULES,
    ) -> None:
        """Plain scripts are played under their mode's `rules`, changed by the file `config`."""
        self._modes, self._encoding = modes, encoding
        self._config_of = cache(lambda mode: mode.read_config(config, encoding, rules))

    def read(self, path: Path) -> Replay:
        """Read a script or replay, without checking that it still plays to its recorded result."""

        def parse(text: str) -> Replay:
            mode = mode_of(table := parse_json(text), self._modes)
            return mode.read_replay(table, self._config_of(mode))

        replay = load_text(path, parse, REPLAY_LIMIT, self._encoding)
        mode = self._modes[replay.mode]
        if self._config_of(mode) not in (mode.defaults, replay.start().first_config):
            warn(f"{path}: a replay is played under its own config, so the one given is not used")
        return replay

    def checked(self, path: Path) -> Replay:
        """Read a replay and play it, raising `UserError` unless it gives its recorded result."""
        replay = self.read(path)
        if replay.result and (ticks := replay.drift(replay.play())):
            raise UserError(
                f"{path}: ticks {ticks[0]} to {ticks[-1]}: the replay no longer reproduces its "
                "recorded result; the file was edited, or the rules have changed"
            )
        return replay

    def drawable(self, path: Path, checked: bool = True) -> Replay:
        """Read a replay, raising `UserError` if it needs art that this game lacks.

        With `checked`, it must also still play to its recorded result.
        """
        replay = self.checked(path) if checked else self.read(path)
        with blaming(path):
            self._modes[replay.mode].check_drawable(replay)
        return replay


def save_replay(replay: Replay, path: Path | None = None) -> Path:
    """Write a replay to `path`, or under a dated name in the replays folder, and return where."""
    path = path or home() / "replays" / f"{dated_name()}.json"
    if len(data := replay.to_json().encode()) > REPLAY_LIMIT:
        raise UserError(f"{path}: not saved: over the limit of {REPLAY_LIMIT / MEGABYTE:g} MB")
    write_atomically(path, data)
    return path


def saved_replays() -> list[Path]:
    """Return the files in the game's replays folder, newest first."""
    try:
        paths = list((home() / "replays").glob("[!.]*.json"))
    except OSError:
        return []
    # Names give only the second, and then a random part.
    return sorted(paths, key=lambda path: (saved_at(path), _changed_at(path), path), reverse=True)


def saved_at(path: Path) -> datetime:
    """Return when a replay was saved: by its name, which copying keeps, or else by its file."""
    try:
        return datetime.strptime(path.name[: len("2030-01-31_12-00-00")], DATED)
    except ValueError:
        return _changed_at(path)


def _changed_at(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return datetime.min


def replay_output(modes: Modes) -> Output:
    """Return the kind of output file that a replay is, so that no other kind is overwritten."""

    def is_replay(path: Path) -> bool:
        """Return whether the file is a replay. One from a newer game raises `UserError`."""
        try:
            ReplayLoader(modes).read(path)
        except UserError as error:
            if isinstance(error.__cause__, NewerVersionError):
                raise
        return containing(rf'"format":\s*"{FORMAT}"')(path)

    return Output("a replay", (), is_replay)
