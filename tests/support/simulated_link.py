"""Two games' connections, joined by a link that delays, reorders and loses, on a made-up clock."""

import heapq
import itertools
import random
from collections import Counter

from attrs import frozen

from game.modes.registry import all_modes
from game.netplay.bot_side import BotSide
from game.netplay.connection import Connection
from rules.core.inputs import PLAYERS
from rules.core.seat import bot_source
from rules.netplay.status import Choice, Entry

MODES = all_modes()
VERSUS, DUET = Choice("versus"), Choice("duet", "frog")


@frozen
class Conditions:
    round_trip_s: float = 0.0
    jitter_s: float = 0.0
    """Each packet is up to this much earlier or later."""
    loss: float = 0.0
    clock_error: float = 0.0
    """The share by which the guest's clock is fast."""


class Wire:
    def __init__(self, conditions, seed=0):
        self.conditions, self.now, self.is_cut = conditions, 0.0, False
        self._random, self._order = random.Random(seed), itertools.count()
        self.ends = {player: End(self, player) for player in PLAYERS}

    def carry(self, payload, to):
        c, chance = self.conditions, self._random
        if not self.is_cut and chance.random() >= c.loss:
            delay = max(0, c.round_trip_s / 2 + chance.uniform(-c.jitter_s, c.jitter_s))
            heapq.heappush(self.ends[to].coming, (self.now + delay, next(self._order), payload))


class End:
    def __init__(self, wire, player):
        self.wire, self.player, self.is_host = wire, player, player == 1
        self.coming, self.sent = [], []
        self.rate = 1 + wire.conditions.clock_error * (player == 2)

    def clock(self):
        return self.wire.now * self.rate

    def send(self, payload):
        self.sent.append(payload)
        self.wire.carry(payload, 3 - self.player)

    def receive(self):
        arrived = []
        while self.coming and self.coming[0][0] <= self.wire.now:
            arrived.append(heapq.heappop(self.coming)[2])
        return arrived

    def close(self):
        pass


class Pair:
    """Two bots, each with a connection and a frame clock of its own."""

    def __init__(
        self,
        conditions=Conditions(),
        seed=0,
        choice=VERSUS,
        level="normal",
        configs=(None, None),
        modes=(MODES, MODES),
        delays=(0, 0),
    ):
        self.wire, self.connections = Wire(conditions, seed), {}
        for p, end in self.wire.ends.items():
            entry = Entry(bot_source(level), "male", delay=delays[p - 1])
            self.connections[p] = Connection(end, modes[p - 1], entry, configs[p - 1], end.clock)
        self.connections[1].seed = seed
        self.connections[1].peer.update(choice=choice)
        self.sides = {p: BotSide(each, level) for p, each in self.connections.items()}
        self.events = {player: [] for player in PLAYERS}
        self._due = {1: 0.0, 2: random.Random(seed).random() / 60}

    def step(self):
        """Run the next frame that is due, and return whose it was and its events."""
        player = min(self._due, key=self._due.get)
        self.wire.now = self._due[player]
        self._due[player] += 1 / 60 / self.wire.ends[player].rate
        events = self.sides[player].tick()
        self.events[player] += events
        return player, events

    def run(self, seconds=600, until=lambda: False):
        end = self.wire.now + seconds
        while self.wire.now < end and not until():
            if all(side.is_done for side in self.sides.values()):
                break
            self.step()
        return self

    def session(self, player):
        return self.connections[player].peer.session

    def replays(self):
        return [each.bout.replay().to_json() for each in self.connections.values()]

    def partings(self):
        return [each.parting for each in self.connections.values()]

    def presented_once(self, player):
        """Whether the player was shown every punch and its outcome as the replay has them."""
        replay = self.connections[player].bout.replay()
        true = [event for events in replay.steps(replay.start()) for event in events]
        preview = MODES[replay.mode].preview(player, 1)

        def settled(events):
            return [each for each in events if not preview.is_shown_at_once(each)]

        def own_swings(events):
            swings = (each for each in events if type(each).__name__ == "Swung")
            return Counter(each for each in swings if each.player == player)

        shown = self.events[player]
        return settled(shown) == settled(true) and own_swings(shown) >= own_swings(true)
