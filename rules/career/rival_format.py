"""Rivals as people write them, in TOML."""

from collections.abc import Iterable, Mapping

from rules.career.habit import SIDED, Freedom, Habit, Move, Side, Step, Trigger
from rules.career.rival import Actor, Coaching, Identity, Picture, Rival, Words
from rules.core.inputs import PUNCHES, Action
from rules.core.numbers import HOUR, TICKS_PER_SECOND
from rules.core.reading import Value
from rules.core.setup import LONGEST_LABEL, LONGEST_NAME
from rules.versus.strengths import STRENGTHS

VERSION = 1
LONGEST_TITLE, LONGEST_HINT = 32, 120
MOST_STEPS, MOST_PICTURES = 16, 5
LONGEST_STEP, LONGEST_REST = 10 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND
COACHING_FIELDS = "teaches", "hint", "pictures"
PICTURED_SIDES = Side.LEFT, Side.RIGHT, Side.BOTH
_FULL_WIDTH = {ord(mark): ord(mark) + 0xFEE0 for mark in ",!?:;()"}
"""Reading TOML narrows every character, so Chinese is given its own marks back."""


def read_rival(key: str, table: Value, bodies: Iterable[str]) -> Rival:
    """Read and check the rival called `key`, who must have one of these `bodies`."""
    table.check_version(VERSION)
    # Players' files keep the key as a keyword.
    if not key.isprintable() or not key or Value(key).keyword(LONGEST_LABEL) != key:
        raise table.fault("the name of a rival's file must be plain and printable")
    required = "name", "about", "body", "level", "habit", *COACHING_FIELDS
    fields = table.fields(required, optional=["version"])
    return Rival(
        read_identity(key, fields),
        fields["body"].choice(bodies),
        fields["level"].choice(STRENGTHS),
        _read_habit(fields["habit"]),
        read_coaching(fields),
    )


def read_identity(key: str, fields: Mapping[str, Value]) -> Identity:
    name = _read_words(fields["name"], LONGEST_NAME)
    return Identity(key, name, _read_words(fields["about"], LONGEST_TITLE))


def read_coaching(fields: Mapping[str, Value]) -> Coaching:
    """Read the `COACHING_FIELDS` of a rival, or of an animal on the ladder."""
    return Coaching(
        _read_words(fields["teaches"], LONGEST_TITLE),
        _read_words(fields["hint"], LONGEST_HINT),
        tuple(map(_read_picture, _some(fields["pictures"], MOST_PICTURES))),
    )


def _read_words(table: Value, longest: int) -> Words:
    words = {}
    for language, value in table.fields(required=Words.__match_args__).items():
        words[language] = text = " ".join(value.text().split())
        if not (0 < len(text) <= longest and text.isprintable()):
            raise value.fault(f"must be from 1 to {longest} printable characters")
    return Words(words["en"], words["zh"].translate(_FULL_WIDTH))


def _read_picture(table: Value) -> Picture:
    fields = table.fields(optional=[*Actor, "side"])
    actors = [actor for actor in Actor if actor in fields]
    if len(actors) != 1:
        raise table.fault('must have either "they" or "you"')
    move = fields[actors[0]].choice(Move)
    _check_side(table, move)
    side = fields["side"].choice(PICTURED_SIDES) if "side" in fields else None
    return Picture(actors[0], move, side)


def _read_habit(table: Value) -> Habit:
    fields = table.fields(
        required=["when", "rest_ticks", "steps", "also"], optional=["patience_ticks"]
    )
    rests = [each.whole(0, LONGEST_REST) for each in fields["rest_ticks"].items()]
    if len(rests) != 2 or rests[0] > rests[1]:
        raise fields["rest_ticks"].fault("must be the shortest rest and then the longest")
    return Habit(
        fields["when"].choice(Trigger),
        range(rests[0], rests[1] + 1),
        tuple(map(_read_step, _some(fields["steps"], MOST_STEPS))),
        frozenset(each.choice(Freedom) for each in fields["also"].items()),
        fields["patience_ticks"].whole(0, HOUR) if "patience_ticks" in fields else HOUR,
    )


def _read_step(table: Value) -> Step:
    fields = table.fields(required=["do", "ticks"], optional=["side", "kind"])
    move = fields["do"].choice(Move)
    _check_side(table, move)
    if "kind" in fields and move is not Move.PUNCH:
        raise fields["kind"].fault("only a punch has a kind")
    sides = [side for side in Side if side is not Side.BOTH or move is not Move.POINT]
    return Step(
        move,
        fields["ticks"].whole(1, LONGEST_STEP),
        fields["side"].choice(sides) if "side" in fields else Side.SAME,
        fields["kind"].choice(PUNCHES) if "kind" in fields else Action.STRAIGHT,
    )


def _check_side(table: Value, move: Move) -> None:
    if (side := table.get("side")) and move not in SIDED:
        raise side.fault(f'"{move}" has no side')
    if not side and move in SIDED:
        raise table.fault(f'"{move}" needs a "side"')


def _some(items: Value, most: int) -> list[Value]:
    if not 0 < len(found := items.items()) <= most:
        raise items.fault(f"must list from 1 to {most}, not {len(found)}")
    return found
