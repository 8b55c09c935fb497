"""Whether an adult has allowed play over the internet, and the servers to meet through."""

import json
from collections.abc import Callable
from pathlib import Path

from attrs import Factory, asdict, evolve, frozen

from game.link.servers import Servers
from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text
from game.storage.kept import FileFormat, KeptFile, with_changes
from rules.core.reading import parse_json

VERSION = 1
SIZE_LIMIT = MEGABYTE // 100


@frozen
class NetworkPreferences:
    internet: bool = False
    servers: Servers = Factory(Servers)


def preferences_file(warn: Callable[[str], None]) -> KeptFile[NetworkPreferences]:
    """Return the object that loads and saves the preferences, and warns of failures."""
    layout = FileFormat(
        home() / "network.json", NetworkPreferences, read_preferences, _merge, _encode
    )
    return KeptFile(layout, warn, "the internet's settings will not be remembered")


def saved_servers() -> Servers:
    """Return the servers for a command. A damaged file raises `UserError`, and is left as it is.

    Falling back on the public servers would contact those that the file was written to avoid.
    """
    path = home() / "network.json"
    return read_preferences(path).servers if path.exists() else Servers()


def read_preferences(path: Path) -> NetworkPreferences:
    return load_text(path, _parse, SIZE_LIMIT)


def _parse(text: str) -> NetworkPreferences:
    table = parse_json(text)
    table.check_version(VERSION)
    fields = table.fields(optional=["version", "internet", *asdict(Servers())])
    servers = Servers()
    for name in asdict(servers):
        if name in fields and fields[name].content is not None:
            servers = evolve(servers, **{name: fields[name].text().strip()})
    return NetworkPreferences("internet" in fields and fields["internet"].flag(), servers)


def _merge(
    stored: NetworkPreferences, before: NetworkPreferences, after: NetworkPreferences
) -> NetworkPreferences:
    return NetworkPreferences(
        stored.internet if after.internet == before.internet else after.internet,
        Servers(**with_changes(*(asdict(each.servers) for each in (stored, before, after)))),
    )


def _encode(preferences: NetworkPreferences) -> bytes:
    """A default is written as null, so that a later release can change it."""
    usual = asdict(Servers())
    servers = {k: None if v == usual[k] else v for k, v in asdict(preferences.servers).items()}
    table = {"version": VERSION, "internet": preferences.internet, **servers}
    return (json.dumps(table, indent=2) + "\n").encode()
