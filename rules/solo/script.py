"""A boss run's commands, written down tick by tick."""

from collections.abc import Mapping

from attrs import Factory, frozen

from rules.reading import Value
from rules.script import input_table, read_input
from rules.solo.fight import Command
from rules.solo.run import Run
from rules.solo.state import Ally


@frozen
class SoloScript:
    commands: Mapping[int, tuple[Command, ...]] = Factory(dict)
    ticks: int | None = None
    """Stop after this many. None plays the run out."""

    def is_over(self, run: Run) -> bool:
        return run.verdict is not None or (self.ticks is not None and run.ticks >= self.ticks)

    def due(self, run: Run) -> tuple[Command, ...]:
        return self.commands.get(run.ticks, ())


def read_solo_script(fields: Mapping[str, Value]) -> SoloScript:
    limit = fields.get("ticks")
    ticks = limit.whole(least=0) if limit and limit.content is not None else None
    by_tick: dict[int, list[Command]] = {}
    for item in fields["inputs"].items():
        tick, command = _read_ally(item) if item.get("ally") else read_input(item)
        by_tick.setdefault(tick, []).append(command)
    return SoloScript({tick: tuple(by_tick[tick]) for tick in sorted(by_tick)}, ticks)


def solo_script_table(script: SoloScript) -> dict[str, object]:
    """Ready for JSON, in the form that `read_solo_script` reads."""
    inputs = [
        {"tick": tick, "ally": each} if isinstance(each, Ally) else input_table(tick, each)
        for tick, commands in script.commands.items()
        for each in commands
    ]
    return {"ticks": script.ticks, "inputs": inputs}


def _read_ally(item: Value) -> tuple[int, Command]:
    fields = item.fields(required=["tick", "ally"])
    return fields["tick"].whole(least=0), fields["ally"].choice(Ally)
