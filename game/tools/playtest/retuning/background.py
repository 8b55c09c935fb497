"""The balance table, worked out in other processes while the game goes on."""

import threading
from collections.abc import Callable
from contextlib import closing, suppress

from game.platform.errors import UserError
from game.tools.balance.results import table_findings
from game.tools.balance.studies import Study
from game.tools.balance.workers import Workers, usable_cores
from game.tools.playtest.retuning.files import save_table
from rules.versus.balance.table import Table
from rules.versus.config import VersusConfig


class _StoppedError(Exception):
    pass


class BackgroundTable:
    """Works out and saves a config's balance table in the background, starting at once.

    `share_done` and `table` may be read at any time. `table` is None until the work is done.
    """

    def __init__(self, config: VersusConfig, matches: int, warn: Callable[[str], None]) -> None:
        self.share_done = 0.0
        self.table: Table | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(
            target=self._work, args=(config, matches, warn), name="balance"
        )
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """Ask the work to stop, without waiting.

        The workers end after their current few matches.
        """
        self._stopping.set()

    def _work(self, config: VersusConfig, matches: int, warn: Callable[[str], None]) -> None:
        # One core is left to the game.
        cores = max(1, usable_cores() - 1)
        try:
            with suppress(_StoppedError), closing(Workers(cores, background=True)) as workers:
                self.table = Study(workers, matches, 0, lambda _: self._note).table(config)
                save_table(config, table_findings(self.table, config).text)
        except (UserError, OSError) as error:
            warn(f"the balance sweep failed: {error}")

    def _note(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise _StoppedError
        self.share_done = done / total
