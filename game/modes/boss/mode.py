"""The boss modes, as the rest of the game uses their rules."""

from collections.abc import Iterator
from functools import cached_property

from attrs import evolve

from game.match.fields import FieldGroups
from game.match.mode import Mode, Plan
from game.match.questions import Moment
from game.match.touches import BOTH, Contact, Touch
from game.modes.boss.assets import BODY_COLOURS, BOSS_SOUNDS
from game.modes.boss.field_names import FIELD_GROUPS
from game.modes.boss.log import BossLog
from game.modes.boss.moments import QUESTIONS, fair_moments
from game.modes.boss.roster_files import built_in_roster, load_roster
from rules.boss.bots import STYLES, BossBot
from rules.boss.config import BossConfig
from rules.boss.events import BossEvent, Hit, Hurt, Shielded
from rules.boss.match import BossMatch, BossReplay, Course, Variant
from rules.boss.preview import DuetPreview
from rules.boss.replay_format import read_boss_replay
from rules.boss.roster import Roster
from rules.boss.state import ALLY, LANDING_TICKS
from rules.core.inputs import PLAYERS, Hand
from rules.core.reading import Value
from ui import phrases
from ui.phrases import Phrase
from ui.phrases import boss as boss_words
from ui.phrases import playtest as words

ALIKE = {"gentle": "easy", "keen": "easy", "steady": "normal", "sharp": "normal", "master": "hard"}
"""The boss bot's style for each versus strength, since against a boss there are only three."""


class BossMode(Mode[BossMatch, BossReplay, BossConfig, BossEvent]):
    keys = tuple(Variant)
    log = BossLog()
    questions = QUESTIONS
    drop_in = True
    beasts, sounds = BODY_COLOURS, BOSS_SOUNDS

    @property
    def defaults(self) -> BossConfig:
        """The boss rules that ship with the game."""
        return built_in_roster().config

    @cached_property
    def roster(self) -> Roster:
        """The built-in bosses and the player's own, read from their files on first use."""
        return load_roster(self.warn)

    def challenges(self, key: str) -> list[str]:
        """Return the keys of the bosses to pick from, easiest first. The gauntlet offers none."""
        return [] if key == Variant.GAUNTLET else list(self.roster.bosses)

    def course(self, plan: Plan) -> Course:
        """Return the bosses that this plan will fight, with the rules and seed of the match."""
        roster = evolve(self.roster, config=self.config)
        return roster.course(Variant(plan.key), plan.seed, plan.challenge)

    def new_match(self, plan: Plan) -> BossMatch:
        return BossMatch(self.course(plan))

    def read_replay(self, table: Value, config: BossConfig) -> BossReplay:
        return read_boss_replay(table, lambda: evolve(self.roster, config=config))

    def bot(self, strength: str, player: int, seed: int) -> BossBot:
        style = STYLES[ALIKE.get(strength, strength)]
        return (BossBot.ally if player == ALLY else BossBot)(style, player, seed)

    def linked_challenges(self, key: str) -> list[str]:
        return list(built_in_roster().bosses) if key == Variant.DUET else []

    def preview(self, player: int, lead: int) -> DuetPreview:
        return DuetPreview(player, lead)

    def touches(self, event: BossEvent) -> Iterator[Touch]:
        """Yield the contact that a player's hands should feel on hitting, blocking or being hit."""
        match event:
            case Hit(player, hand):
                yield Touch(player, (hand,), Contact.HIT)
            case Shielded(player, guard, special=special):
                yield Touch(player, guard.hands, Contact.PARRY if special else Contact.BLOCK)
            case Hurt(player):
                yield Touch(player, BOTH, Contact.HURT)

    def rematch(self, plan: Plan, players: int) -> Plan:
        """Return the plan with a new seed. Outside the gauntlet, two `players` make it a duet."""
        if plan.key != Variant.GAUNTLET:
            plan = evolve(plan, key=Variant.DUET if players == len(PLAYERS) else Variant.BOSS)
        return super().rematch(plan, players)

    def check_drawable(self, replay: BossReplay) -> None:
        """Raise `ValueError` if a boss in the replay has an attack for which we have no clip."""
        for boss in replay.course.bosses:
            for attack in (*boss.attacks, boss.special):
                if attack.name not in built_in_roster().attacks:
                    raise ValueError(f"attacks.{attack.name}: this game has no clip for it")

    def field_groups(self) -> FieldGroups:
        """Return the config's fields in words, in groups for the tuning panel."""
        return FIELD_GROUPS

    def player_state(self, match: BossMatch, player: int) -> dict[Phrase, Phrase | str]:
        """Return a player's and the fight's numbers as labelled text, for monitors and notes."""
        fight = match.fight
        values = {
            words.HEALTH: fight.team.health,
            boss_words.BOSS_HEALTH: fight.foe.health,
            words.SCORE: match.score.total,
            words.COMBO: fight.team.combo,
            boss_words.FEVER_GAUGE: fight.team.gauge,
            words.FEVER: fight.fever,
            boss_words.DIZZY_TICKS: fight.boxers[player].dizzy,
            boss_words.MISSES: fight.boxers[player].misses,
        }
        state: dict[Phrase, Phrase | str] = {name: str(value) for name, value in values.items()}
        return state | {boss_words.WEAK_POINT: phrases.PUNCH_NAMES[fight.boxers[player].weak_point]}

    def hand_state(self, match: BossMatch, player: int, hand: Hand) -> Phrase:
        """Return what a player's hand is doing, in words, for the monitors and for notes."""
        boxer = match.fight.boxers[player]
        if (swing := boxer.swing(hand)) and swing.in_flight:
            return words.WINDING_UP.filled(
                phrases.PUNCH_NAMES[swing.kind], LANDING_TICKS - swing.age
            )
        return boss_words.GUARDING if hand in boxer.guards else words.DOWN

    def moments(self, replay: BossReplay) -> Iterator[Moment]:
        """Yield the stretches of a replay about which a masking test's question has one answer."""
        return fair_moments(replay)
