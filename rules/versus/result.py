"""How a fight stands, in the few figures that are printed and kept."""

from fractions import Fraction

from attrs import asdict, frozen

from rules.core.inputs import PLAYERS
from rules.core.numbers import round_half_up
from rules.core.reading import Value
from rules.versus.fight import Fight
from rules.versus.state import Ending, Fighter


@frozen
class Standing:
    """One fighter's figures in a result."""

    hp: int
    stamina: float
    """The stamina left, to two decimal places."""
    score: int
    hits: int
    blocks: int
    blocked: int
    whiffs: int
    openings: int
    opening_hits: int

    @classmethod
    def of(cls, fighter: Fighter) -> "Standing":
        stamina = Fraction(round_half_up(fighter.stamina * 100), 100)
        return cls(fighter.health, _plain(stamina), fighter.score, **asdict(fighter.tally))


@frozen
class VersusResult:
    ticks: int
    ending: Ending | None
    winner: int | None
    players: tuple[Standing, ...]

    @classmethod
    def of(cls, fight: Fight) -> "VersusResult":
        """Return how the fight stands now, finished or not."""
        outcome = fight.outcome
        return cls(
            fight.ticks,
            outcome.ending if outcome else None,
            outcome.winner if outcome else None,
            tuple(Standing.of(fighter) for fighter in fight.fighters.values()),
        )


def read_result(table: Value) -> VersusResult:
    fields = table.fields(required=VersusResult.__match_args__)
    ending, winner = fields["ending"], fields["winner"]
    return VersusResult(
        fields["ticks"].whole(least=0),
        None if ending.content is None else ending.choice(Ending),
        None if winner.content is None else winner.whole(min(PLAYERS), max(PLAYERS)),
        tuple(_read_standing(player) for player in fields["players"].pair()),
    )


def _read_standing(table: Value) -> Standing:
    fields = table.fields(required=Standing.__match_args__)
    stamina = _plain(fields.pop("stamina").number())
    return Standing(stamina=stamina, **{name: value.whole() for name, value in fields.items()})


def _plain(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)
