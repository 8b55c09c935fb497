"""The stress test's figures, as a table and as a CSV."""

import csv
import io

from game.controllers.bands.devices import Bands
from game.controllers.fists import Slot
from game.platform.console import columns
from sensors.radio.profile import Profile
from sensors.radio.verdict import faults

PERCENTILES = {"p50": 50, "p95": 95, "worst": 100}

Row = dict[str, str | float | bool | None]


def band_row(bands: Bands, slot: Slot, profile: Profile) -> Row:
    """Return the stress test's figures for the band in this slot, by column name."""
    statistics = bands.wrists[slot].statistics
    rate, loss = statistics.rate_hz, statistics.loss(profile)
    durations = {
        "interval": statistics.intervals,
        "game_delay": statistics.game_delays,
        "estimated_radio_delay": statistics.radio_delays,
    }
    return {
        "slot": str(slot),
        "address": bands.bindings[slot].address,
        "profile": profile.title,
        "nominal_hz": profile.rate_hz,
        "rate_hz": None if rate is None else round(rate, 1),
        "packets": statistics.packets,
        "damaged_packets": statistics.damaged_packets,
        "doubled_packets": statistics.doubled_packets,
        "wild_readings": statistics.wild_readings,
        "drops": statistics.drops,
        "loss_percent": None if loss is None else round(100 * loss, 2),
        "loss_is_estimate": profile.layout.clock is None,
        **{
            f"{name}_{rank}_ms": measured.percentile_ms(percent)
            for name, measured in durations.items()
            for rank, percent in PERCENTILES.items()
        },
        "faults": "; ".join(faults(statistics, profile)),
    }


def print_report(run: Row, rows: list[Row]) -> None:
    """Print the stress test's results.

    `run` has the whole run's figures, and `rows` each band's.
    """

    def spread(row: Row, name: str) -> str:
        return " / ".join(str(row[f"{name}_{rank}_ms"]) for rank in PERCENTILES)

    table = [["slot", "rate Hz", "loss %", "drops", "interval", "game delay", "radio delay*"]]
    for row in rows:
        loss = f"{row['loss_percent']}{'*' if row['loss_is_estimate'] else ''}"
        counts = [str(row["slot"]), f"{row['rate_hz']} of {row['nominal_hz']:g}", loss]
        spreads = (spread(row, n) for n in ("interval", "game_delay", "estimated_radio_delay"))
        table.append([cell.replace("None", "-") for cell in (*counts, str(row["drops"]), *spreads)])
    print(columns(table))
    print("Times are in ms: median / 95th percentile / worst.")
    print("* An estimate: for loss, the band sends no clock or counter; for delay, none is shared.")
    print(
        f"{run['seconds']} s at {run['frames_per_second']} frames a second; "
        f"{run['packets_lost_in_game']} packets lost inside the game."
    )
    for row in rows:
        if row["faults"]:
            print(f"{row['slot']}: {row['faults']}")
    caveat = " (simulated bands: no radio was tested)" if run["simulated"] else ""
    print(str(run["verdict"]).upper() + caveat)


def as_csv(rows: list[Row]) -> bytes:
    def inert(cell: object) -> object:
        """Put an apostrophe before text such as "=1+1", which a spreadsheet would run."""
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell

    text = io.StringIO()
    csv.writer(text).writerows([list(rows[0]), *(map(inert, row.values()) for row in rows)])
    return text.getvalue().encode("utf-8-sig")
