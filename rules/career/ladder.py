"""The order in which the career meets its opponents, in circuits with a belt each."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum

from attrs import frozen

from rules.career.rival import Coaching, Rival
from rules.career.rival_format import COACHING_FIELDS, read_coaching
from rules.core.reading import Value
from rules.versus.strengths import STRENGTHS

MOST_RUNGS = 4


class Belt(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    CHAMPION = "champion"
    HOME = "home"
    """The belt for beating rivals that players have added."""


@frozen
class Rung:
    key: str
    """The key of a rival or, if `rival` is None, of one of the bosses."""
    coaching: Coaching
    rival: Rival | None = None

    @classmethod
    def of(cls, rival: Rival) -> "Rung":
        return cls(rival.identity.key, rival.coaching, rival)


@frozen
class Circuit:
    belt: Belt
    rungs: tuple[Rung, ...]

    def is_won(self, beaten: Collection[str]) -> bool:
        return all(rung.key in beaten for rung in self.rungs)


@frozen
class Ladder:
    """Every circuit in order. A player's place on it follows from whom they have beaten."""

    circuits: tuple[Circuit, ...]

    @property
    def rungs(self) -> dict[str, Rung]:
        """Every rung by its key, from the first."""
        return {rung.key: rung for circuit in self.circuits for rung in circuit.rungs}

    @property
    def rivals(self) -> dict[str, Rival]:
        return {key: rung.rival for key, rung in self.rungs.items() if rung.rival}

    def circuit_of(self, rung: Rung) -> Circuit:
        return next(circuit for circuit in self.circuits if rung in circuit.rungs)

    def belts(self, beaten: Collection[str]) -> set[str]:
        """Return the belts of the circuits that have been won."""
        return {circuit.belt.value for circuit in self.circuits if circuit.is_won(beaten)}

    def next_rung(self, beaten: Collection[str]) -> Rung | None:
        """Return the first rung that is still to be won, or None if every one has been."""
        return next((rung for key, rung in self.rungs.items() if key not in beaten), None)

    def is_open(self, rung: Rung, beaten: Collection[str]) -> bool:
        """Return whether a rung may be fought. An added rival always may, to be tried out."""
        is_added = self.circuit_of(rung).belt is Belt.HOME
        return is_added or rung.key in beaten or rung == self.next_rung(beaten)

    def with_added(self, rivals: Collection[Rival]) -> "Ladder":
        """Return this ladder with home circuits at its end, which hold these rivals by level."""
        levels = list(STRENGTHS)
        rungs = tuple(map(Rung.of, sorted(rivals, key=lambda each: levels.index(each.level))))
        starts = range(0, len(rungs), MOST_RUNGS)
        added = (Circuit(Belt.HOME, rungs[start : start + MOST_RUNGS]) for start in starts)
        return Ladder((*self.circuits, *added))


def read_ladder(table: Value, rivals: Mapping[str, Rival], bosses: Sequence[str]) -> Ladder:
    """Read the circuits, which name some of these `rivals` and `bosses`."""
    fields = table.fields(required=["circuits", "animals"])
    rungs = {key: Rung.of(rival) for key, rival in rivals.items()}
    for key, entry in fields["animals"].fields(optional=bosses).items():
        rungs[key] = Rung(key, read_coaching(entry.fields(COACHING_FIELDS)))
    circuits = []
    for belt, keys in fields["circuits"].fields(optional=list(Belt)).items():
        if not 0 < len(keys.items()) <= MOST_RUNGS:
            raise keys.fault(f"must list from 1 to {MOST_RUNGS} opponents")
        circuits.append(
            Circuit(Belt(belt), tuple(rungs.pop(k.choice(rungs)) for k in keys.items()))
        )
    if rungs:
        raise fields["circuits"].fault(f"must also hold {', '.join(rungs)}")
    return Ladder(tuple(circuits))
