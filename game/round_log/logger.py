"""Logs each match that is played to its end."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from game.platform.errors import UserError
from game.round_log.columns import line_of
from game.round_log.files import RowWaitsError, save_round, todays_log
from game.round_log.round import Round
from game.shell.live_match import LiveMatch

ROUNDS_KEPT = 30


class RoundLogger:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self.recent = deque[Round](maxlen=ROUNDS_KEPT)
        """The latest rounds, which are enough to retune health by if the disk fails."""

    def attach(self, live: LiveMatch) -> None:
        """Arrange for this match to be logged if it is played to its end."""

        def log(replay_name: str) -> None:
            self.log(Round.of(live.match, live.replay().setup, replay_name, live.receptions()))

        live.on_finish.append(log)

    def log(self, round_: Round) -> None:
        """Print the round and add it to today's log. A failure to save it is only a warning."""
        # A window may have no terminal behind it, or one that has been closed.
        with suppress(OSError):
            print(line_of(round_), flush=True)
        self.recent.append(round_)
        try:
            save_round(round_, todays_log(round_.mode))
        except RowWaitsError as error:
            self._warn(str(error))
        except UserError as error:
            self._warn(f"the round log was not saved: {error}")
