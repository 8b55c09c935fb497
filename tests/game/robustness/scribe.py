"""A copy of the game that only saves, as fast as it can: `scribe.py NAME COUNT`."""

import sys
from contextlib import suppress

from attrs import evolve

from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import Binding, save_bindings
from game.match.replay_files import save_replay
from game.round_log.files import RowWaitsError, load_rounds, save_round, todays_log
from tests.support.formats import FORMATS
from tests.support.replays import load_replay
from tests.support.settings import StoredSettings


def main(name, count):
    replay = load_replay(FORMATS["replay"].sample)
    round_ = load_rounds(FORMATS["log"].sample)[0]
    file = StoredSettings()
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(count)):
        file.settings.players[1].name = f"{name} {number}"
        file.save()
        save_bindings("bands", {}, {SLOTS[0]: Binding("AA:01", f"{name} {number}")})
        save_replay(replay)
        with suppress(RowWaitsError):
            save_round(evolve(round_, key=f"{number}-{name}"), todays_log())
        print(f"{number}-{name}", flush=True)
    assert file.notices == []


if __name__ == "__main__":
    main(*sys.argv[1:])
