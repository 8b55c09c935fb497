"""What players are told when two games part, and the evidence that is kept of a desync."""

import json
from collections.abc import Callable
from datetime import date
from pathlib import Path

from game.netplay.connection import Connection
from game.platform.errors import UserError
from game.platform.folders import home
from game.storage.files import write_atomically
from rules.core.setup import Setup
from rules.netplay.packets import VERSION as PROTOCOL
from rules.netplay.status import Parting
from ui.phrases import Phrase
from ui.phrases import netplay as says

VERSION = 1
CAUSES = {
    Parting.LEFT: says.LEFT,
    Parting.LOST: says.LOST,
    Parting.OTHER_VERSION: says.OTHER_VERSION,
    Parting.OTHER_RULES: says.OTHER_RULES,
    Parting.BAD_DATA: says.BAD_DATA,
    Parting.FLOOD: says.FLOOD,
    Parting.DESYNC: says.DESYNC,
}


def explain(connection: Connection, warn: Callable[[str], None]) -> Phrase:
    """Return why the games parted, after saving the evidence if it was a desync."""
    session, parting = connection.peer.session, connection.parting or Parting.LEFT
    if not (session and (desync := session.desync)):
        return CAUSES[parting]
    evidence = {
        "version": VERSION,
        "protocol": PROTOCOL,
        "player": session.player,
        "tick": desync.tick,
        "own_checksum": desync.own_checksum,
        "other_checksum": desync.other_checksum,
        "own_state": desync.own_state,
        "replay": json.loads(session.match.replay(Setup()).to_json()),
    }
    path = Path("desyncs", f"{date.today()}_{desync.tick}_{desync.own_checksum:08x}.json")
    try:
        write_atomically(home() / path, json.dumps(evidence, indent=1).encode())
    except UserError as error:
        warn(str(error))
    return says.DESYNC_AT.filled(desync.tick, path)
