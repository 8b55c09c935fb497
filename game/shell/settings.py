"""What the players have chosen, remembered from one day to the next."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

from attrs import Factory, define, field

from game.platform.errors import UserError
from game.platform.folders import home
from game.platform.language import system_language
from game.players.renaming import Renaming
from game.storage.files import MEGABYTE, load_text
from game.storage.kept import FileFormat, KeptFile, with_changes
from game.storage.salvage import LENIENT, STRICT, StrictReading
from rules.core.inputs import PLAYERS, Action, Hand
from rules.core.reading import Value
from rules.core.seat import Seat
from rules.core.setup import CHARACTERS, LONGEST_LABEL, LONGEST_NAME, SLOWEST_PERCENT, Setup
from ui.phrases import Language

VERSION = 1
SIZE_LIMIT = MEGABYTE // 10
LOUDEST = 10
DEFAULT_SOURCE = "keyboard"

Move = tuple[Hand, Action]
MOVES: tuple[Move, ...] = tuple(
    (hand, action)
    for hand in Hand
    for action in (Action.STRAIGHT, Action.HOOK, Action.UPPERCUT, Action.RAISE)
)
DEFAULT_KEYS = {1: "w q a s e r f d", 2: "i u j k o p ; l"}
DEFAULT_BUTTONS = "lshoulder face_x face_a ltrigger rshoulder face_y face_b rtrigger"
RESERVED = ("escape", "f11", "start")
"""These keys and buttons pause the match or fill the screen, so no move may have them."""


def _layout(names: str) -> dict[Move, str]:
    return dict(zip(MOVES, names.split(), strict=True))


@define
class PlayerSettings:
    """One side's choices: its fighter, keys, gamepad buttons, controller and player's name."""

    character: str
    keys: dict[Move, str]
    buttons: dict[Move, str] = Factory(lambda: _layout(DEFAULT_BUTTONS))
    source: str = DEFAULT_SOURCE
    name: str = ""

    @property
    def seat(self) -> Seat:
        """The seat that the side's controller implies, which tells a person from a bot."""
        return Seat.of(self.source)

    @property
    def shown_name(self) -> str:
        """The name to show for the side, which is empty while a bot stands in for its player."""
        return "" if self.seat.is_bot else self.name

    @classmethod
    def default(cls, player: int) -> "PlayerSettings":
        """Return the choices with which that side starts."""
        return cls(CHARACTERS[player - 1], _layout(DEFAULT_KEYS[player]))


@define
class Settings:
    language: Language | None = None
    """The chosen language, or None to follow the system's."""
    effects_volume: int = 8
    music_volume: int = 8
    reduced_motion: bool = False
    speed_percent: int = 100
    fullscreen: bool = False
    players: dict[int, PlayerSettings] = Factory(
        lambda: {p: PlayerSettings.default(p) for p in PLAYERS}
    )
    system_language: Language = field(factory=system_language, eq=False)

    @property
    def setup(self) -> Setup:
        """The controllers, characters, speed and names with which a match would start now."""
        first, second = self.players.values()
        return Setup(
            (first.source, second.source),
            (first.character, second.character),
            Fraction(self.speed_percent, 100),
            (first.shown_name, second.shown_name),
        )

    @property
    def spoken(self) -> Language:
        """The language in use: the chosen one, or else the system's."""
        return self.language or self.system_language

    def switch_language(self) -> None:
        """Change from English to Chinese, or from Chinese to English."""
        self.language = self.spoken.other

    def rename(self, renaming: Renaming) -> None:
        """Change the name on a side. A deleted player's look goes with them."""
        for player, chosen in self.players.items():
            if renaming.matches(chosen.name):
                chosen.name = renaming.new
                chosen.character = chosen.character if chosen.name else CHARACTERS[player - 1]

    def is_move_key(self, key: str) -> bool:
        """Return whether either player has a move bound to this keyboard key."""
        return any(key in player.keys.values() for player in self.players.values())

    def bind(self, player: int, move: Move, name: str, pad: bool) -> tuple[int, Move] | None:
        """Bind a player's move to the key `name`, or with `pad` to that gamepad button.

        Another move that had the key gets this move's old one, and is returned with its player. If
        no other move had it, the result is None.
        """
        layout = self.players[player].buttons if pad else self.players[player].keys
        sharing = {player: layout} if pad else {p: each.keys for p, each in self.players.items()}
        holders = (
            (p, held) for p, other in sharing.items() for held in other if other[held] == name
        )
        if holder := next(holders, None):
            sharing[holder[0]][holder[1]] = layout[move]
        layout[move] = name
        return None if holder == (player, move) else holder


def settings_path() -> Path:
    return home() / "settings.json"


def read_settings(
    path: Path, sources: Collection[str] = (), reading: StrictReading = STRICT
) -> Settings:
    """Read a settings file. Its controllers must be among `sources`, unless that is empty."""
    return load_text(path, partial(_parse, sources=sources, reading=reading), SIZE_LIMIT)


def usual_language() -> Language:
    """Return the language chosen in the saved settings, or else the system's."""
    try:
        return read_settings(settings_path(), reading=LENIENT).spoken
    except UserError:
        return system_language()


def settings_file(sources: Collection[str], warn: Callable[[str], None]) -> KeptFile[Settings]:
    """Return the object that loads and saves the settings, and reports failures to `warn`."""
    return KeptFile(settings_format(sources), warn, "settings will not be remembered")


def settings_format(sources: Collection[str] = ()) -> FileFormat[Settings]:
    """Return how the settings file is read, merged and written.

    `sources` names the controllers that the file may hold. If it is empty, any name will do.
    """
    read = partial(read_settings, sources=sources)
    lenient = partial(read, reading=LENIENT)
    return FileFormat(settings_path(), Settings, read, _merge, format_settings, lenient)


def _merge(stored: Settings, before: Settings, after: Settings) -> Settings:
    """Apply the changes from `before` to `after` to the stored settings.

    Keys are bound one at a time, so that no two moves come to share one.
    """
    for name in map(_attribute, _READERS):
        _take_change(name, stored, before, after)
    for player, new in after.players.items():
        old = before.players[player]
        for name in ("character", "source", "name"):
            _take_change(name, stored.players[player], old, new)
        for pad, was, now in ((False, old.keys, new.keys), (True, old.buttons, new.buttons)):
            for move, name in with_changes({}, was, now).items():
                stored.bind(player, move, name, pad)
    return stored


def _take_change(name: str, stored: object, before: object, after: object) -> None:
    if getattr(before, name) != getattr(after, name):
        setattr(stored, name, getattr(after, name))


def format_settings(settings: Settings) -> bytes:
    """Return the settings as the bytes of their JSON file."""
    table: dict[str, object] = {"version": VERSION}
    table |= {name: getattr(settings, _attribute(name)) for name in _READERS}
    table["players"] = [
        {"source": each.source, "character": each.character, "name": each.name}
        | {"keys": _spelled(each.keys), "buttons": _spelled(each.buttons)}
        for each in settings.players.values()
    ]
    return (json.dumps(table, indent=2, ensure_ascii=False) + "\n").encode()


def _spelled(layout: Mapping[Move, str]) -> dict[str, str]:
    return {"_".join(move): name for move, name in layout.items()}


def _parse(text: str, sources: Collection[str], reading: StrictReading) -> Settings:
    table = reading.parse(text)
    table.check_version(VERSION)
    fields = reading.fields(table, optional=["version", "players", *_READERS])
    settings = Settings()
    for name in fields.keys() & _READERS:
        with reading.part():
            setattr(settings, _attribute(name), _READERS[name](fields[name]))
    if players := fields.get("players"):
        with reading.part():
            for player, entry in zip(PLAYERS, players.pair(), strict=True):
                with reading.part():
                    _read_player(entry, settings.players[player], sources, reading)
        keys = [(settings.players[p].keys, _layout(DEFAULT_KEYS[p])) for p in PLAYERS]
        _keep_distinct(players, keys, reading)
    return settings


def _read_player(
    table: Value, player: PlayerSettings, sources: Collection[str], reading: StrictReading
) -> None:
    for name, value in reading.fields(table, optional=PlayerSettings.__match_args__).items():
        with reading.part():
            if name == "source":
                player.source = value.choice(sources) if sources else value.keyword(LONGEST_LABEL)
            elif name == "character":
                player.character = value.keyword(LONGEST_LABEL)
            elif name == "name":
                player.name = value.label(LONGEST_NAME)
            else:
                _read_layout(value, getattr(player, name), reading)
    _keep_distinct(table, [(player.buttons, _layout(DEFAULT_BUTTONS))], reading)


def _read_layout(table: Value, layout: dict[Move, str], reading: StrictReading) -> None:
    given = reading.fields(table, optional=_spelled(layout))
    for move in MOVES:
        if value := given.get("_".join(move)):
            with reading.part():
                if (name := value.text().strip().lower()) in ("", *RESERVED):
                    raise value.fault(f'"{name}" cannot be given to a move')
                layout[move] = name


def _keep_distinct(
    place: Value, layouts: Sequence[tuple[dict[Move, str], dict[Move, str]]], reading: StrictReading
) -> None:
    """Put moves that share a key or button back to the defaults that come with their layout."""
    while True:
        [(name, uses)] = Counter(n for layout, _ in layouts for n in layout.values()).most_common(1)
        if uses == 1:
            return
        with reading.part():
            raise place.fault(f"{json.dumps(name[:40])} is given to more than one move")
        for layout, defaults in layouts:
            layout |= {move: defaults[move] for move in MOVES if layout[move] == name}


def _attribute(key: str) -> str:
    return "reduced_motion" if key == "calm" else key


def _read_language(value: Value) -> Language | None:
    by_name = {language.lower(): language for language in Language}
    return None if value.content is None else by_name[value.choice(by_name)]


_READERS: dict[str, Callable[[Value], object]] = {
    "language": _read_language,
    "effects_volume": lambda value: value.whole(0, LOUDEST),
    "music_volume": lambda value: value.whole(0, LOUDEST),
    "calm": Value.flag,
    "speed_percent": lambda value: value.whole(SLOWEST_PERCENT, 100),
    "fullscreen": Value.flag,
}
