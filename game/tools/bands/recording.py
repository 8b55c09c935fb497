"""`bands record`, which saves the motion of the assigned bands."""

import itertools
import re
from contextlib import closing, suppress
from pathlib import Path

from game.controllers.bands.devices import Bands
from game.controllers.traces import TraceWriter
from game.controllers.wrists.traces import WristTraces
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.storage.files import check_folder
from game.tools.bands.radio import polling
from game.tools.bands.terminal import connect, say


def record(
    label: str, players: list[int], seconds: float, folder: Path | None, simulated: bool
) -> None:
    """Record the players' bands for `seconds`, as a CSV for each wrist that is named by `label`."""
    if not re.fullmatch(r"\w[\w -]{0,39}", label):
        raise UserError(f"label {label!r}: use up to 40 letters, digits, spaces and hyphens")
    folder = folder or home() / "recordings"
    takes = (f"{label}_{number}" for number in itertools.count(1))
    take = folder / next(name for name in takes if not any(folder.glob(f"{name}_?p_*.csv")))
    check_folder(folder)
    problems: list[str] = []
    with closing(TraceWriter(problems.append)) as writer, closing(Bands(simulated)) as bands:
        slots = connect(bands, players)
        traces = WristTraces(bands, players, writer, folder)
        say(f"Recording for {seconds:g} s; Ctrl+C ends it early.")
        lost = set()
        with suppress(KeyboardInterrupt):
            for _ in polling(seconds):
                bands.poll()
                lost |= set(bands.missing())
        for slot in filter(lost.__contains__, slots):
            warn(f"{slot} was lost for a time: {bands.failure(slot)}")
        parts = traces.save_beside(take)
    for path in writer.saved:
        print(path)
    if len(writer.saved) < parts:
        raise UserError(problems[-1])
