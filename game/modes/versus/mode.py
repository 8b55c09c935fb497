"""Versus, as the rest of the game uses its rules."""

from collections.abc import Iterator
from typing import ClassVar

from game.animation.contract import IMPACT_FRAME, PUNCH_FRAMES
from game.match.fields import FieldGroups
from game.match.mode import Mode, Plan
from game.match.questions import Moment
from game.match.touches import BOTH, Contact, Touch
from game.modes.versus.field_names import FIELD_GROUPS
from game.modes.versus.log import VersusLog
from game.modes.versus.moments import QUESTIONS, fair_moments
from game.modes.versus.readout import arm_state, bars_and_timers
from rules.core.inputs import Hand, opponent_of
from rules.core.match import DEFAULT_MODE
from rules.core.reading import Value
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.match import VersusMatch, VersusReplay, read_versus_replay
from rules.versus.preview import VersusPreview
from rules.versus.quick import QUICK, QUICK_CONFIG
from ui.phrases import Phrase
from ui.phrases.playtest import OFF_CONTRACT


class VersusMode(Mode[VersusMatch, VersusReplay, VersusConfig, VersusEvent]):
    keys = (DEFAULT_MODE,)
    log = VersusLog()
    questions = QUESTIONS
    defaults = VersusConfig()
    rule_sets: ClassVar = {QUICK: QUICK_CONFIG}

    def new_match(self, plan: Plan) -> VersusMatch:
        return VersusMatch(self.config, plan.seed, plan.delays, plan.handicaps)

    def read_replay(self, table: Value, config: VersusConfig) -> VersusReplay:
        return read_versus_replay(table, config)

    def bot(self, strength: str, player: int, seed: int) -> Bot:
        return Bot(strength, player, seed)

    def linked_challenges(self, key: str) -> list[str]:
        return [""] * (key == DEFAULT_MODE)

    def preview(self, player: int, lead: int) -> VersusPreview:
        return VersusPreview(player, lead)

    def touches(self, event: VersusEvent) -> Iterator[Touch]:
        """Yield the contacts that the players' hands feel when a punch lands or is blocked."""
        match event:
            case Landed(player, hand):
                yield Touch(player, (hand,), Contact.HIT)
                yield Touch(opponent_of(player), BOTH, Contact.HURT)
            case Blocked(player, hand, guard=guard, double=double, opened=opened):
                yield Touch(player, (hand,), Contact.BLOCK)
                contact = Contact.PARRY if opened else Contact.BLOCK
                yield Touch(opponent_of(player), BOTH if double else (guard,), contact)

    def field_groups(self) -> FieldGroups:
        """Return the config's fields in words, in groups for the tuning panel."""
        return FIELD_GROUPS

    def tuning_warnings(self, config: VersusConfig) -> Iterator[Phrase | str]:
        """Yield a warning if the punch timing differs from the clips', then the config's own."""
        if (config.punch.windup_ticks, config.punch.lock_ticks) != (IMPACT_FRAME, PUNCH_FRAMES):
            yield OFF_CONTRACT.filled(IMPACT_FRAME, PUNCH_FRAMES)
        yield from config.warnings()

    def player_state(self, match: VersusMatch, player: int) -> dict[Phrase, Phrase | str]:
        """Return a player's bars and timers as labelled text, for the monitors and for notes."""
        return bars_and_timers(match.fight.fighters[player])

    def hand_state(self, match: VersusMatch, player: int, hand: Hand) -> Phrase:
        """Return what a player's hand is doing, in words, for the monitors and for notes."""
        return arm_state(match.fight.fighters[player].arms[hand], match.fight.config)

    def moments(self, replay: VersusReplay) -> list[Moment]:
        """Return the stretches of a replay about which a masking test's question has one answer."""
        return fair_moments(replay)
