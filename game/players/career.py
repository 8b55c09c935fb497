"""What a player has won, and how well they have been reading punches."""

from datetime import date

from attrs import Factory, define

from game.storage.salvage import StrictReading
from rules.career.reading import Reads, Weeks
from rules.core.reading import Value
from rules.core.setup import LONGEST_LABEL

MOST = 10**12


@define
class Career:
    beaten: set[str] = Factory(set)
    """The keys of the rungs that the player has won, from which their place follows."""
    belts: set[str] = Factory(set)
    victories: int = 0
    """The matches won against anyone, on the ladder or off it."""
    reads: dict[date, Reads] = Factory(dict)

    def add_reads(self, day: date, reads: Reads) -> None:
        self.reads[day] = self.reads.get(day, Reads()).plus(reads)

    def weeks(self, today: date) -> Weeks:
        """Return the reads of the week that ends today, and of the week before."""
        return Weeks.up_to(today, self.reads)

    def merge(self, before: "Career", after: "Career") -> None:
        """Apply the changes that one copy of the game has made from `before` to `after`."""
        self.beaten |= after.beaten
        self.belts |= after.belts
        self.victories += after.victories - before.victories
        for day, reads in after.reads.items():
            self.add_reads(day, reads.plus(before.reads.get(day, Reads()), -1))


def career_table(career: Career) -> dict[str, object]:
    """Return the career as a table for JSON, in the form that `read_career` reads."""
    return {
        "beaten": sorted(career.beaten),
        "belts": sorted(career.belts),
        "victories": career.victories,
        "reads": {str(day): each._asdict() for day, each in sorted(career.reads.items())},
    }


def read_career(table: Value, reading: StrictReading) -> Career:
    fields, career = reading.fields(table, [], optional=Career.__match_args__), Career()
    for name, keys in (("beaten", career.beaten), ("belts", career.belts)):
        with reading.part():
            for each in fields[name].items() if name in fields else ():
                keys.add(each.keyword(LONGEST_LABEL))
    with reading.part():
        career.victories = fields["victories"].whole(0, MOST) if "victories" in fields else 0
    with reading.part():
        for day, entry in fields["reads"].entries().items() if "reads" in fields else ():
            with reading.part():
                counts = entry.fields(Reads._fields)
                faced = counts["faced"].whole(0, MOST)
                career.reads[read_day(day, entry)] = Reads(faced, counts["blocked"].whole(0, faced))
    return career


def read_day(day: str, entry: Value) -> date:
    """Return the date that is the name of `entry` in a table of days."""
    try:
        return date.fromisoformat(day)
    except ValueError as error:
        raise entry.fault('must be a date such as "2030-01-31"') from error
