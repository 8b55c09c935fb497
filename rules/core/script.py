"""Commands written down tick by tick."""

from collections.abc import Mapping

from attrs import Factory, frozen

from rules.core.config import Config, FieldValues, read_settings, settings_table
from rules.core.inputs import PLAYERS, Action, Ally, Command, Hand, Input
from rules.core.reading import Value


@frozen
class Script:
    inputs: Mapping[int, tuple[Command, ...]] = Factory(dict)
    ticks: int | None = None
    """The number of ticks after which play stops, or None to play the match out."""
    tunings: Mapping[int, FieldValues] = Factory(dict)
    """The config's changed fields, by the tick just before which they change."""

    def at(self, tick: int) -> tuple[Command, ...]:
        """Return the commands to be played on this tick."""
        return self.inputs.get(tick, ())


def read_script(fields: Mapping[str, Value], config: Config, allies: bool = False) -> Script:
    """Read a script from the field "inputs", and from "ticks" and "tunings" if they are there.

    Tunings are checked against `config`. With `allies`, a second player may join and leave.
    """
    limit = fields.get("ticks")
    ticks = limit.whole(least=0) if limit and limit.content is not None else None
    by_tick: dict[int, list[Command]] = {}
    for item in fields["inputs"].items():
        tick, command = _read_ally(item) if allies and item.get("ally") else _read_input(item)
        by_tick.setdefault(tick, []).append(command)
    tunings = _read_tunings(fields["tunings"], config) if "tunings" in fields else {}
    return Script({tick: tuple(by_tick[tick]) for tick in sorted(by_tick)}, ticks, tunings)


def script_table(script: Script) -> dict[str, object]:
    """Return the script as a table for JSON, in the form that `read_script` reads."""
    inputs = [
        {"tick": tick, **_command_table(command)}
        for tick, commands in script.inputs.items()
        for command in commands
    ]
    tunings = [
        {"tick": tick, "config": settings_table(settings)}
        for tick, settings in sorted(script.tunings.items())
    ]
    table: dict[str, object] = {"ticks": script.ticks, "inputs": inputs}
    return table | {"tunings": tunings} if tunings else table


def _command_table(command: Command) -> dict[str, object]:
    if isinstance(command, Ally):
        return {"ally": command}
    table = {"player": command.player, "hand": command.hand, "action": command.action}
    return table | ({"correct": True} if command.correct else {})


def _read_input(item: Value) -> tuple[int, Input]:
    fields = item.fields(required=["tick", "player", "hand", "action"], optional=["correct"])
    return fields["tick"].whole(least=0), Input(
        fields["player"].whole(min(PLAYERS), max(PLAYERS)),
        fields["hand"].choice(Hand),
        fields["action"].choice(Action),
        "correct" in fields and fields["correct"].flag(),
    )


def _read_ally(item: Value) -> tuple[int, Command]:
    fields = item.fields(required=["tick", "ally"])
    return fields["tick"].whole(least=0), fields["ally"].choice(Ally)


def _read_tunings(items: Value, config: Config) -> dict[int, FieldValues]:
    tunings: dict[int, FieldValues] = {}
    for item in items.items():
        fields = item.fields(required=["tick", "config"])
        tick, settings = fields["tick"].whole(least=0), read_settings(config, fields["config"])
        try:
            config.check_change(settings, tick)
        except ValueError as error:
            raise fields["config"].fault(str(error)) from error
        tunings[tick] = {**tunings.get(tick, {}), **settings}
    return dict(sorted(tunings.items()))
