"""How the bands got through during one match."""

from game.devices.bands import Bands
from game.rounds.round import Reception
from sensors.radio.statistics import Statistics


def measure_afresh(bands: Bands) -> None:
    for wrist in bands.wrists.values():
        wrist.statistics = Statistics()


def reception_of(bands: Bands, player: int) -> Reception:
    wrists = [wrist for slot, wrist in bands.wrists.items() if slot.player == player]
    losses = [
        100 * loss
        for wrist in wrists
        if wrist.link and wrist.link.profile
        if (loss := wrist.statistics.loss(wrist.link.profile)) is not None
    ]
    return Reception(max(losses, default=None), sum(each.statistics.drops for each in wrists))
