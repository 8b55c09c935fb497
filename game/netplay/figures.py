"""A connection's figures, as `host --json` and `join --json` print them."""

from pathlib import Path

from attrs import asdict

from game.netplay.connection import Connection
from rules.netplay.session import SessionFigures


def summary(connection: Connection, replay: Path | None) -> dict[str, object]:
    """Return how the last match ended, where its replay is, and how the link did."""
    session, trip = connection.peer.session, connection.round_trip_s
    is_finished = bool(session and session.match.over and not session.desync)
    link = {
        "route": connection.link.status.route,
        "round_trip_ms": None if trip is None else round(1000 * trip),
        "delay_ticks": session.lead if session else None,
        **asdict(session.figures if session else SessionFigures()),
        **asdict(connection.peer.figures),
    }
    link["longest_silence_s"] = round(connection.peer.figures.longest_silence_s, 3)
    return {
        "replay": str(replay) if replay else None,
        "player": connection.player,
        "ending": "finished" if is_finished else connection.parting or "left",
        "desync_tick": session.desync.tick if session and session.desync else None,
        "result": asdict(session.match.result()) if session else None,
        "link": link,
    }
