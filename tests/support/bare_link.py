"""A link with no game, in a process of its own, so that it can be put behind a router.

It sends 60 packets a second, echoes the other's, and answers each line of input with its status.
"""

import json
import statistics
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

from attrs import asdict

from game.link import link as links
from tests.support.links import until
from tests.support.namespaces import running
from tests.support.places import ROOT


class BareLink:
    def __init__(self, process):
        self._process = process

    def ask(self, order=""):
        """`order` may be "yes" to a question, or "forget" for the round trips so far."""
        print(order, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def wait_for(self, key, within_s=90):
        return until(lambda: time.sleep(0.1) or self.ask()[key], within_s)

    def outcome(self):
        return self.wait_for("outcome")


@contextmanager
def bare_link(place, way, servers=None, code=None):
    order = json.dumps([way, servers and asdict(servers), code])
    command = [*place.prefix, sys.executable, "-m", __name__, order]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with running(command, cwd=ROOT, text=True, **pipes) as process:
        yield BareLink(process)


def _make(way, servers, code):
    if way == "host":
        return links.host_by_code(links.Servers(**servers)) if servers else links.host_nearby()
    if servers:
        return links.join_by_code(code, links.Servers(**servers))
    search = links.Search()
    try:
        return links.join_nearby(until(lambda: search.games, 10)[0])
    except AssertionError:
        return None


def _echo(link, trips):
    while True:
        link.send(b"?%f" % time.monotonic())
        for _ in range(4):
            time.sleep(1 / 240)
            for payload in link.receive():
                if payload.startswith(b"?"):
                    link.send(payload[1:])
                else:
                    trips.append(time.monotonic() - float(payload))


def main():
    link, trips = _make(*json.loads(sys.argv[1])), []
    if link:
        threading.Thread(target=_echo, args=(link, trips), daemon=True).start()
    for order in map(str.strip, sys.stdin):
        if not link:
            print(json.dumps({"outcome": "NOT_FOUND"}), flush=True)
            continue
        if order == "yes":
            link.decide(True)
        elif order == "forget":
            trips.clear()
        status = link.status
        outcome = status.failure or status.stage
        report = {
            "outcome": None if outcome is links.Stage.MEETING else outcome.name,
            "echoes": len(trips),
            "median_ms": 1000 * statistics.median(trips or [0]),
        }
        shown = {name: getattr(status, name) for name in ("code", "badge", "pictures", "route")}
        print(json.dumps(report | shown), flush=True)


if __name__ == "__main__":
    main()
