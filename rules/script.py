"""Inputs written down tick by tick."""

from collections.abc import Iterable, Mapping

from attrs import Factory, frozen

from rules.config_fields import Settings, read_settings, settings_table
from rules.fight import Fight
from rules.inputs import PLAYERS, Action, Hand, Input
from rules.reading import Value
from rules.tuning import check_time_is_left

VERSION = 1


@frozen
class Script:
    inputs: Mapping[int, tuple[Input, ...]] = Factory(dict)
    ticks: int | None = None
    """Stop after this many. None plays the match out."""
    tunings: Mapping[int, Settings] = Factory(dict)
    """Fields of the config that change just before a tick."""

    def is_over(self, fight: Fight) -> bool:
        return fight.outcome is not None or (self.ticks is not None and fight.ticks >= self.ticks)


@frozen
class ScriptSource:
    script: Script

    def inputs(self, fight: Fight) -> Iterable[Input]:
        return self.script.inputs.get(fight.ticks, ())


def read_script(table: Value) -> Script:
    table.check_version(VERSION)
    fields = table.fields(required=["inputs"], optional=["ticks", "tunings", "version"])
    limit = fields.get("ticks")
    ticks = limit.whole(least=0) if limit and limit.content is not None else None
    by_tick: dict[int, list[Input]] = {}
    for item in fields["inputs"].items():
        tick, entry = read_input(item)
        by_tick.setdefault(tick, []).append(entry)
    tunings = _read_tunings(fields["tunings"]) if "tunings" in fields else {}
    return Script({tick: tuple(by_tick[tick]) for tick in sorted(by_tick)}, ticks, tunings)


def script_table(script: Script) -> dict[str, object]:
    """Ready for JSON, in the form that `read_script` reads."""
    inputs = [
        input_table(tick, entry) for tick, entries in script.inputs.items() for entry in entries
    ]
    tunings = [
        {"tick": tick, "config": settings_table(settings)}
        for tick, settings in sorted(script.tunings.items())
    ]
    table: dict[str, object] = {"version": VERSION, "ticks": script.ticks, "inputs": inputs}
    return table | {"tunings": tunings} if tunings else table


def _read_tunings(items: Value) -> dict[int, Settings]:
    tunings: dict[int, Settings] = {}
    for item in items.items():
        fields = item.fields(required=["tick", "config"])
        tick, settings = fields["tick"].whole(least=0), read_settings(fields["config"])
        if isinstance(match_ticks := settings.get("match.ticks"), int):
            try:
                check_time_is_left(match_ticks, tick)
            except ValueError as error:
                raise fields["config"].fault(str(error)) from error
        tunings[tick] = {**tunings.get(tick, {}), **settings}
    return dict(sorted(tunings.items()))


def input_table(tick: int, entry: Input) -> dict[str, object]:
    table = {"tick": tick, "player": entry.player, "hand": entry.hand, "action": entry.action}
    return table | ({"correct": True} if entry.correct else {})


def read_input(item: Value) -> tuple[int, Input]:
    fields = item.fields(required=["tick", "player", "hand", "action"], optional=["correct"])
    return fields["tick"].whole(least=0), Input(
        fields["player"].whole(min(PLAYERS), max(PLAYERS)),
        fields["hand"].choice(Hand),
        fields["action"].choice(Action),
        "correct" in fields and fields["correct"].flag(),
    )
