"""Packets from a game that has been let in, damaged at random."""

import random

from game.netplay.simulated import Conditions
from rules.netplay.packets import read_packet, write_packet
from rules.netplay.status import write_status
from tests.support.linked_bots import DUET, VERSUS, Pair
from tests.support.mangling import mangle_text

ODD = 0, 1, 2, 255, 1000, 2**16 - 1


def damaged(data, sender, dice):
    way = dice.random()
    if way < 0.35:
        place = dice.randrange(len(data))
        return data[:place] + dice.randbytes(dice.randrange(4)) + data[place + dice.randrange(9) :]
    packet = read_packet(data, sender.player)
    if way < 0.55:
        return write_packet(packet._replace(**{dice.choice(packet._fields[:7]): dice.choice(ODD)}))
    status = mangle_text(write_status(sender.peer.status), dice)[:900]
    return write_packet(packet._replace(status=status, revision=packet.revision + 1))


def play_against_damage(seed):
    """Damage some of one side's packets, from some moment on. Return the other's parting."""
    dice = random.Random(seed)
    pair = Pair(Conditions(0.03), seed, dice.choice([VERSUS, DUET])).run(dice.uniform(0, 1.2))
    sender = pair.connections[dice.choice([1, 2])]
    send = sender.link.send
    sender.link.send = lambda data: send(
        damaged(data, sender, dice) if dice.random() < 0.2 else data
    )
    victim = pair.connections[3 - sender.player]
    pair.run(0.5, until=lambda: victim.parting)
    return victim.parting
