"""The game as `staged_camera` runs it, with short matches between computers.

It keeps what a player would read from its pages, such as the code, in `FOLDER/shown.json`.
"""

import json
import runpy
import sys
import time
from functools import partial
from pathlib import Path

from game.meeting.waiting import WaitingScene
from game.netplay import lobby
from tests.support.fights import parse_config

SHORT_MATCH = "match.health = 800"


def note(**shown):
    if shown != last:
        last.clear()
        last.update(shown)
        (draft := folder / "shown.draft").write_text(json.dumps(shown))
        draft.replace(folder / "shown.json")


def draw_waiting(scene, pen, draw=WaitingScene.draw_page):
    note(code=scene.link.status.code, pictures=scene.link.status.pictures)
    draw(scene, pen)


def poll_lobby(scene, poll=lobby.LobbyScene.poll):
    connection = scene.connection
    rounds = connection.choice and connection.choice.rounds
    note(is_ready=connection.is_ready, rounds=rounds, route=connection.link.status.route)
    poll(scene)


if __name__ == "__main__":
    folder, last = Path(sys.argv[1]), {}
    WaitingScene.draw_page, lobby.LobbyScene.poll = draw_waiting, poll_lobby
    # `staged_camera` has yet to put its slower clock there.
    options = {"configs": [parse_config(SHORT_MATCH)], "clock": lambda: time.perf_counter()}
    lobby.lobby_for = partial(lobby.lobby_for, **options)
    runpy.run_module("tests.support.staged_camera", run_name="__main__")
