"""Offers a new health after a match when one is due, and checks it two matches later."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.match.mode import DEFAULT_RULES, Mode
from game.platform.errors import UserError
from game.round_log.copies import distinct
from game.round_log.files import load_rounds, todays_log
from game.round_log.logger import RoundLogger
from game.shell.live_match import LiveMatch
from game.shell.scene import SceneStack
from game.tools.playtest.retuning.files import HEALTH, load_retuned, save_retuned
from game.tools.playtest.retuning.status import counting, retuning_under
from game.tools.playtest.tuner import Tuner
from rules.core.config import with_settings
from rules.versus.config import VersusConfig
from rules.versus.retuning import Retuning
from ui.phrases.retuning import STARTS_RETUNED
from ui.toolkit.menu import Callback

if TYPE_CHECKING:
    from game.tools.playtest.retuning.background import BackgroundTable

SWEEP_MATCHES = 400
"""Matches for each bot: few enough to be done during the two that check the new health."""


class HealthAdvisor:
    """Offers and checks a new max health for versus, by how long people's matches last.

    Making one loads any saved retuned rules into the versus mode.
    """

    def __init__(self, stack: SceneStack, versus: Mode, logger: RoundLogger, tuner: Tuner) -> None:
        self._stack, self._mode, self._logger, self._tuner = stack, versus, logger, tuner
        self.retuned: VersusConfig | None = None
        self.sweep: BackgroundTable | None = None
        self.sweep_matches = SWEEP_MATCHES
        self._news: Retuning | None = None
        try:
            self.retuned = load_retuned(stack.warn)
        except UserError as error:
            stack.warn(f"{error}; the usual health applies")
        versus.config = self.retuned or versus.config

    def announce(self) -> None:
        """Show a toast if the game is starting with a retuned health."""
        if self.retuned and self._mode.config is self.retuned:
            self._stack.toasts.add(STARTS_RETUNED.filled(self.retuned.match.health))

    def attach(self, live: LiveMatch) -> None:
        """Review a match of default versus when it ends, and show any news as it is left."""
        if live.mode is self._mode and live.mode.rules == DEFAULT_RULES:
            live.on_finish.append(lambda _: self.review())
            live.before_leaving = partial(self._tell_news, live)

    def review(self) -> None:
        """See whether the match just logged has made an offer or a check due."""
        rounds, log = {each.key: each for each in self._logger.recent}, todays_log()
        with suppress(UserError):
            rounds |= {each.key: each for each in distinct(load_rounds(log), log)}
        played = [rounds[key] for key in sorted(rounds)]
        config = self._mode.config
        assert isinstance(config, VersusConfig)
        retuning = retuning_under(config, played, self.retuned)
        counted = counting([self._logger.recent[-1]])
        due = counted and (retuning.offer_is_due or retuning.check_is_due)
        self._news = retuning if due else None

    def apply(self, config: VersusConfig) -> None:
        """Use and save these retuned rules, and start their balance table in the background."""
        from game.tools.playtest.retuning.background import BackgroundTable

        self.retuned = self._mode.config = config
        if untuned := self._tuner.untuned.get(rules := (self._mode, DEFAULT_RULES)):
            # Resetting the tuning panel must not take the new health away.
            self._tuner.untuned[rules] = with_settings(untuned, {HEALTH: config.match.health})
        try:
            save_retuned(config)
        except UserError as error:
            self._stack.warn(f"{error}; the new health lasts until the game closes")
        self.close()
        self.sweep = BackgroundTable(config, self.sweep_matches, self._stack.warn)

    def close(self) -> None:
        """Stop working out the balance table, if that is under way."""
        if self.sweep:
            self.sweep.stop()

    def _tell_news(self, live: LiveMatch, then: Callback) -> None:
        from game.tools.playtest.retuning.scenes import AppliedScene, CheckScene, OfferScene

        news, self._news = self._news, None
        if not news:
            then()
            return

        def accept() -> None:
            self.apply(news.proposal or news.config)
            self._stack.swap(AppliedScene(news, then, self.sweep))

        if news.offer_is_due:
            by_arms = bool(live.controllers.in_motion())
            self._stack.open(OfferScene(news, then, accept=accept, by_arms=by_arms))
        else:
            self._stack.open(CheckScene(news, then, self.sweep))
