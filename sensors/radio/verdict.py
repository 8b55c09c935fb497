"""Whether a link is good enough to play on."""

from sensors.radio.profile import Profile
from sensors.radio.statistics import Statistics

MOST_LOSS = 0.01
MOST_ESTIMATED_LOSS = 0.03
"""An estimate trusts the band's stated rate, which real bands miss by a percent or two."""
MOST_DAMAGE = 0.01
MOST_INTERVAL_P95_MS = 100
MOST_INTERVAL_MS = 500
"""The longest gap allowed between packets, which is a whole wind-up."""
MOST_GAME_DELAY_P95_MS = 50


def faults(statistics: Statistics, profile: Profile) -> list[str]:
    """Return an English phrase for each limit that the link breaks. A good link gives none."""
    loss = statistics.loss(profile)
    if loss is None:
        return ["sent no samples"]
    most_loss = MOST_LOSS if profile.layout.clock else MOST_ESTIMATED_LOSS
    limits = [
        ("drops", statistics.drops, 0, ""),
        ("loss", 100 * loss, 100 * most_loss, "%"),
        ("damage", 100 * statistics.damaged_packets / statistics.packets, 100 * MOST_DAMAGE, "%"),
        ("p95 interval", statistics.intervals.percentile_ms(95), MOST_INTERVAL_P95_MS, " ms"),
        ("worst interval", statistics.intervals.percentile_ms(100), MOST_INTERVAL_MS, " ms"),
        ("p95 game delay", statistics.game_delays.percentile_ms(95), MOST_GAME_DELAY_P95_MS, " ms"),
    ]
    return [
        f"{name} {round(found, 1):g}{unit} is over {most:g}{unit}"
        for name, found, most, unit in limits
        if found is not None and found > most
    ]
