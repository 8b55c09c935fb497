"""A mode's rules, as the rest of the game uses them. None of this needs Panda3D."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic

from attrs import Factory, evolve, frozen

from game.audio.catalogue import SoundName
from game.match.fields import FieldGroups, FieldWords, shown
from game.match.log_format import LogFormat
from game.match.questions import Moment, Question
from game.match.touches import Touch
from game.match.type_variables import ConfigT, EventT, MatchT, ReplayT
from game.platform.errors import UserError, warn
from game.storage.files import MEGABYTE, load_text
from rules.core.config import FieldValues, settings_of
from rules.core.handicap import NO_HANDICAPS, Handicaps
from rules.core.inputs import Hand
from rules.core.match import DEFAULT_MODE, NO_DELAYS, BotPlayer, Delays
from rules.core.preview import Preview
from rules.core.reading import Value, parse_toml
from rules.core.setup import Setup
from ui.phrases import Phrase
from ui.phrases.playtest import DOWN, NUMBERS, RAISED, TUNED_TO

CONFIG_LIMIT = MEGABYTE // 10
DEFAULT_RULES = "default"
SEEDS = random.Random()
"""The source of matches' seeds. A crash report keeps its start, to draw the same seeds again."""


def new_seed() -> int:
    """Return a random seed for a new match."""
    return SEEDS.randrange(1_000_000_000)


@frozen
class Plan:
    """A plan says which match is to be played, but not who plays it."""

    key: str
    """The key is one of a mode's `keys`."""
    seed: int = Factory(new_seed)
    challenge: str | None = None
    """One of the mode's `challenges`, such as a boss or a drill. None leaves it to the mode."""
    delays: Delays = NO_DELAYS
    handicaps: Handicaps = NO_HANDICAPS
    levels: tuple[int, ...] = (1,)
    """Each player starts at their level here, in a mode that has levels."""
    host: str | None = None
    """The key of a mode that has set this match as a step of something longer, such as a career."""


class Mode(ABC, Generic[MatchT, ReplayT, ConfigT, EventT]):
    """A way to play: it makes matches and bots, reads replays, and describes them to the tools."""

    keys: ClassVar[tuple[str, ...]]
    """These names stand for the mode in `--mode` and in stored files."""
    log: LogFormat[MatchT] = LogFormat()
    questions: ClassVar[Sequence[Question]] = ()
    drop_in: ClassVar[bool] = False
    """Whether the second player may join and leave during a match."""
    solo: ClassVar[bool] = False
    """Whether the rules play the second side themselves, so that nobody else can."""
    beasts: ClassVar[Mapping[str, str]] = {}
    """The bodies that the mode adds, by name, each with the colour that it gives a player's kit."""
    sounds: ClassVar[Sequence[SoundName]] = ()
    """The sounds and music that the mode adds to the shared ones."""
    rule_sets: ClassVar[Mapping[str, Any]] = {}
    """The configs that players may choose in place of the defaults, by name."""

    def __init__(self, warn: Callable[[str], None] = warn) -> None:
        self.warn = warn
        self.rules = DEFAULT_RULES
        """The name of the chosen set of rules."""
        self.offers_rules = bool(self.rule_sets)
        """Whether the players may choose their rules. A blind playtest chooses for them."""
        self._set_aside: dict[str, ConfigT] = {}

    @property
    @abstractmethod
    def defaults(self) -> ConfigT:
        """The mode's config as the game ships it, before any `--config` or tuning."""

    @cached_property
    def config(self) -> ConfigT:
        """The config of the next match. `--config`, tuning and retuning replace it."""
        return self.defaults

    def named_config(self, rules: str) -> ConfigT:
        """Return a set of rules as the game ships it. One that this mode lacks is a `UserError`."""
        if rules == DEFAULT_RULES:
            return self.defaults
        if rules not in self.rule_sets:
            raise UserError(f"--rules: {self.keys[0]} has no {rules} rules")
        config: ConfigT = self.rule_sets[rules]
        return config

    def choose_rules(self, rules: str) -> None:
        """Play the next matches under a named set of rules. Each set keeps its own tuning."""
        self._set_aside[self.rules] = self.config
        self.rules, self.config = rules, self._set_aside.get(rules) or self.named_config(rules)

    @abstractmethod
    def new_match(self, plan: Plan) -> MatchT:
        """Return the planned match at its first tick, under the mode's present `config`."""

    @abstractmethod
    def read_replay(self, table: Value, config: ConfigT) -> ReplayT:
        """Read a replay from its parsed file. A plain script is given the rules in `config`."""

    @abstractmethod
    def bot(self, strength: str, player: int, seed: int) -> BotPlayer:
        """Return a computer player for that side, at a `strength` such as "normal" or "hard"."""

    def challenges(self, key: str) -> list[str]:
        """Return the names of the bosses or drills from which a plan with this key picks one."""
        return []

    def linked_challenges(self, key: str) -> Sequence[str]:
        """Return the built-in challenges that two computers can play under this key.

        A mode without challenges gives one empty name. A mode that gives any has a `preview`.
        """
        return ()

    def preview(self, player: int, lead: int) -> Preview[Any]:
        """Return what shows a player their own moves, `lead` ticks before they are confirmed."""
        raise NotImplementedError

    def cast(self, plan: Plan, setup: Setup) -> Setup:
        """Return the setup with any opponent whom the plan brings along on the second side."""
        return setup

    def touches(self, event: EventT) -> Iterable[Touch]:
        """Return what the players should feel in their hands for one event of the rules."""
        return ()

    def rematch(self, plan: Plan, players: int) -> Plan:
        """Return the plan for playing again with this many players, by default with a new seed."""
        return evolve(plan, seed=plan.seed + 1)

    def read_config(
        self, path: Path | None, encoding: str | None = None, rules: str = DEFAULT_RULES
    ) -> ConfigT:
        """Return a named set of rules with a TOML file's changes, or unchanged if `path` is None.

        Doubtful values are reported to `warn`, and a faulty file raises `UserError`.
        """
        base = self.named_config(rules)

        def parse(text: str) -> ConfigT:
            config = base.updated(parse_toml(text))
            empty = [] if text.strip() else [f"the file is empty, so the {rules} rules apply"]
            for warning in (*empty, *config.warnings()):
                self.warn(f"{path}: {warning}")
            return config

        return load_text(path, parse, CONFIG_LIMIT, encoding) if path else base

    def check_drawable(self, replay: ReplayT) -> None:
        """Raise `ValueError` if the replay needs art that this game lacks."""

    # For the playtest tools.

    def field_groups(self) -> FieldGroups:
        """Return the tuning panel's pages, each with the words for its config fields."""
        return {
            NUMBERS: {
                field: FieldWords(Phrase(field, field)) for field in settings_of(self.defaults)
            }
        }

    def tuning_warnings(self, config: ConfigT) -> Iterable[Phrase | str]:
        """Return the warnings that the tuning panel shows about doubtful values in `config`."""
        return list(config.warnings())

    def player_state(self, match: MatchT, player: int) -> dict[Phrase, Phrase | str]:
        """Return up to ten named values of a player's state, for the monitors and for notes."""
        return {}

    def hand_state(self, match: MatchT, player: int, hand: Hand) -> Phrase:
        """Return a word for what the player's hand is doing now, for the monitors and for notes."""
        return RAISED if match.fight.is_raised(player, hand) else DOWN

    def moments(self, replay: ReplayT) -> Iterable[Moment]:
        """Return the stretches of a match about which one of `questions` has a clear answer."""
        return ()

    def field_name(self, field: str) -> Phrase:
        """Return a config field's name as people read it, after that of its tuning page."""
        [(group, names)] = (each for each in self.field_groups().items() if field in each[1])
        return Phrase("{}: {}", "{} {}").filled(group, names[field].name)

    def changes_in_words(self, changes: FieldValues) -> list[Phrase]:
        """Return a phrase for each changed config field, with its name and its new value."""
        return [TUNED_TO.filled(self.field_name(f), shown(f, v)) for f, v in changes.items()]


Modes = Mapping[str, Mode]
"""The game's modes, each under every one of its keys."""


def mode_of(table: Value, modes: Modes) -> Mode:
    """Return the mode that a stored file names, or the default if it names none."""
    named = table.get("mode")
    return modes[named.choice(modes) if named else DEFAULT_MODE]
