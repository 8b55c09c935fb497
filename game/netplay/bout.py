"""One match that two games have agreed on, built alike by each from its own rules."""

import copy
import zlib
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from attrs import evolve, frozen

from game.match.mode import DEFAULT_RULES, Mode, Modes, Plan
from rules.core.config import Config
from rules.core.handicap import STEPS
from rules.core.match import Match, Replay
from rules.core.setup import Setup
from rules.netplay.session import Session
from rules.netplay.status import Terms


@frozen
class Bout:
    """A match between two computers, as one of them has it."""

    terms: Terms
    mode: Mode
    plan: Plan
    session: Session[Match]

    @classmethod
    def of(cls, terms: Terms, modes: Modes, player: int, configs: Sequence[Config]) -> "Bout":
        """Build the match for one player, under the one of `configs` that is its mode's, if any."""
        choice, (first, second) = terms.choice, (STEPS[each] for each in terms.choice.handicaps)
        mode = modes[choice.mode]
        plan = Plan(
            choice.mode, terms.seed, choice.challenge or None, terms.delays, (first, second)
        )
        # Tuning and retuning are left out, since the other computer does not have them.
        maker = copy.copy(mode)
        given = (each for each in configs if type(each) is type(mode.defaults))
        maker.config = next(given, mode.named_config(choice.rules))
        session = Session(partial(maker.new_match, plan), mode.preview(player, terms.lead))
        return cls(terms, mode, plan, session)

    @property
    def rules_checksum(self) -> int:
        """A checksum of all that the match starts from, with its config and any boss."""
        return zlib.crc32(self.session.shown.replay(Setup()).to_json().encode())

    @property
    def setup(self) -> Setup:
        """The setup that both computers store, without names."""
        return Setup(self.terms.sources, self.terms.looks, Fraction(self.terms.speed_percent, 100))

    def replay(self, name: str = "") -> Replay:
        """Return the replay so far, with this player's name. The other's is never stored."""
        names = (name, "") if self.session.player == 1 else ("", name)
        return self.session.match.replay(evolve(self.setup, names=names))


def matches_on_offer(modes: Modes) -> list[tuple[str, str, str]]:
    """Return the mode, challenge and rules of every match that two computers can play."""
    return [
        (str(key), challenge, rules)
        for key, mode in modes.items()
        for challenge in mode.linked_challenges(key)
        for rules in (DEFAULT_RULES, *mode.rule_sets)
    ]
