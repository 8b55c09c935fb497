"""Games meet across routers, in a network with no way out: `python -m tests.soaks.routers`.

It needs Linux, root, and the servers that docs/meeting.md lists.
"""

import argparse
import time
from contextlib import contextmanager

from attrs import evolve

from tests.soaks.rig import scratch_home
from tests.support.bare_link import bare_link
from tests.support.linked_windows import best_of_three, two_windows
from tests.support.namespaces import SERVERS, TURN, World

OUTAGE_S = 45
WITH_TURN = evolve(SERVERS, turn=TURN)


@contextmanager
def by_code(first, second, hosts=SERVERS, guests=SERVERS, mistake=str):
    with bare_link(first, "host", hosts) as host:
        code = mistake(host.wait_for("code").replace("-", ""))
        with bare_link(second, "join", guests, code) as guest:
            yield host, guest


def carries(*links, route):
    """Check that each link is open by this route, and that its packets come back."""
    for each in links:
        each.ask("forget")
    for each in links:
        each.wait_for("echoes", 20)
    time.sleep(2)
    reports = [each.ask() for each in links]
    assert {(each["outcome"], each["route"]) for each in reports} == {("OPEN", route)}, reports
    return f"{route}, median round trip {reports[0]['median_ms']:.0f} ms"


def outlasts_an_outage(router, *links, route):
    router.spoil("drop")
    time.sleep(1)
    links[0].ask("forget")
    time.sleep(OUTAGE_S)
    assert links[0].ask()["echoes"] == 0
    router.spoil()
    return f"{carries(*links, route=route)}, after {OUTAGE_S} s cut off"


def two_routers(world):
    (router, first), (_, second), (_, third) = (world.home() for _ in range(3))
    router.spoil("numgen random mod 100 < 10 drop")
    with by_code(first, second) as (host, guest):
        assert host.outcome() == guest.outcome() == "OPEN"
        with bare_link(third, "join", SERVERS, host.ask()["code"]) as uninvited:
            assert uninvited.outcome() in ("TAKEN", "UNKNOWN_CODE")
        return outlasts_an_outage(router, host, guest, route="internet")


def wrong_code(world):
    def mistake(code):
        return f"{code[:-1]}{(int(code[-1]) + 1) % 10}"

    (_, first), (_, second) = world.home(), world.home()
    with by_code(first, second, mistake=mistake) as (host, guest):
        assert (host.outcome(), guest.outcome()) == ("WRONG_GUESS", "WRONG_CODE")
        with bare_link(second, "join", SERVERS, host.ask()["code"]) as again:
            assert again.outcome() == "UNKNOWN_CODE"
    return "refused, and the right code is then no good"


def one_network(world):
    _, first, second, third = world.network(3)
    with bare_link(first, "host") as host, bare_link(second, "join") as guest:
        assert host.wait_for("pictures") == guest.wait_for("pictures")
        with bare_link(third, "join") as uninvited:
            assert uninvited.outcome() == "TAKEN"
        host.ask("yes")
        guest.ask("yes")
        report = carries(host, guest, route="nearby")
        with bare_link(third, "join") as late:
            assert late.outcome() == "NOT_FOUND"
    return report


def guest_wifi(world):
    _, first, second = world.network(2, isolated=True)
    with bare_link(first, "host") as host, bare_link(second, "join") as guest:
        host.wait_for("badge")
        assert guest.outcome() == "NOT_FOUND"
    return "nobody is found"


def relay(world):
    (router, first), (_, second) = world.home(symmetric=True), world.home(symmetric=True)
    with by_code(first, second, hosts=WITH_TURN) as links:
        carries(*links, route="relay")
    with by_code(first, second, guests=WITH_TURN) as links:
        carries(*links, route="relay")
        return outlasts_an_outage(router, *links, route="relay")


def obstacles(world):
    (router, first), (_, second) = world.home(symmetric=True), world.home(symmetric=True)

    def failures(**servers):
        with by_code(first, second, **servers) as (host, guest):
            return host.outcome(), guest.outcome()

    assert failures() == ("ROUTERS", "ROUTERS")
    assert failures(hosts=evolve(SERVERS, turn=TURN.replace("secret", "x"))) == ("NO_RELAY",) * 2
    router.spoil("meta l4proto udp drop")
    assert failures() == ("BLOCKED_HERE", "BLOCKED_THERE")
    router.spoil("drop")
    with bare_link(first, "host", SERVERS) as host:
        assert host.outcome() == "NO_MAILBOX"
    return "symmetric routers, a wrong TURN password, no UDP and no internet are each named"


def play(places, servers, route, slowness):
    with scratch_home() as home, two_windows(home, places, servers, slowness) as (host, guest):
        assert host.shown("route") == route
        return best_of_three(host, guest, slowness)


def windows_two_routers(world, slowness):
    (router, first), (_, second) = world.home(), world.home()
    router.spoil("numgen random mod 100 < 5 drop")
    return play((first, second), SERVERS, "internet", slowness)


def windows_one_network(world, slowness):
    return play(world.network(2)[1:], None, "nearby", slowness)


def windows_relay(world, slowness):
    (_, first), (_, second) = world.home(symmetric=True), world.home(symmetric=True)
    return play((first, second), WITH_TURN, "relay", slowness)


BARE = two_routers, wrong_code, one_network, guest_wifi, relay, obstacles
WINDOWED = windows_two_routers, windows_one_network, windows_relay
TRIALS = {each.__name__: each for each in (*BARE, *WINDOWED)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TRIALS, action="append")
    parser.add_argument(
        "--slow", type=float, default=1, help="divide the games' clocks by this, on a busy computer"
    )
    args = parser.parse_args()
    for name in args.only or TRIALS:
        with World() as world:
            trial = TRIALS[name]
            report = trial(world, args.slow) if trial in WINDOWED else trial(world)
            print(f"{name}: {report}", flush=True)


if __name__ == "__main__":
    main()
