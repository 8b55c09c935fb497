"""Copying and describing the whole state of a match or a fight.

State is found by looking at an object's attributes, so a new field cannot be forgotten. A class
lists in `not_state` those that are history, or that are fixed before the first tick.
"""

import copy
from collections.abc import Callable
from operator import attrgetter
from random import Random
from types import NoneType
from typing import Any, TypeVar

import attrs

T = TypeVar("T")


def restore(target: T, source: T) -> None:
    """Give `target` the state of `source`, in place, so that whatever holds its parts may go on."""
    for name in _names(source):
        new = getattr(source, name)
        if not _IS_VALUE[type(new)]:
            new = _restored(getattr(target, name, None), new)
        setattr(target, name, new)


def describe(state: object) -> str:
    """Return the whole state as text, which is the same on every computer."""
    return _DESCRIBERS[type(state)](state)


class _ByType(dict[type, T]):
    """A table that works out each type's entry once. It is read hundreds of times in a tick."""

    def __init__(self, entry_for: Callable[[type], T]) -> None:
        self._entry_for = entry_for

    def __missing__(self, kind: type) -> T:
        return self.setdefault(kind, self._entry_for(kind))


def _is_value(kind: type) -> bool:
    """Return whether instances hash by their content, which means that they cannot change."""
    hashing: object = kind.__hash__
    return kind is NoneType or hashing not in (None, object.__hash__)


def _names(owner: object) -> tuple[str, ...]:
    if names := _FIELDS[type(owner)]:
        return names
    left_out = getattr(owner, "not_state", ())
    return tuple([name for name in vars(owner) if name not in left_out])


def _fields(kind: type) -> tuple[str, ...]:
    return tuple(attrs.fields_dict(kind)) if attrs.has(kind) else ()


def _restored(old: Any, new: Any) -> Any:
    kind = type(new)
    if _IS_VALUE[kind]:
        return new
    if type(old) is not kind:
        old = object.__new__(kind) if _FIELDS[kind] else copy.deepcopy(new)
    if kind is dict:
        for key in old.keys() - new.keys():
            del old[key]
        for key, each in new.items():
            old[key] = _restored(old.get(key), each)
    elif kind is list:
        old[:] = map(_restored, [*old, *[None] * len(new)], new)
    elif kind is set:
        old.clear()
        old |= new
    elif kind is Random:
        old.setstate(new.getstate())
    else:
        restore(old, new)
    return old


def _describer(kind: type) -> Callable[[Any], str]:
    if kind is dict:
        return lambda table: _braced([f"{key}:{describe(each)}" for key, each in table.items()])
    if kind is list:
        return lambda items: _braced(list(map(describe, items)))
    if kind is set:
        return lambda items: _braced(sorted(map(describe, items)))
    if kind is Random:
        return _describe_generator
    if _IS_VALUE[kind]:
        return str
    if len(names := _FIELDS[kind]) > 1:
        form, values = _braced([f"{name}=%s" for name in names]), attrgetter(*names)
        return lambda owner: (
            form
            % tuple([each if _IS_VALUE[type(each)] else describe(each) for each in values(owner)])
        )
    return lambda owner: _braced([f"{n}={describe(getattr(owner, n))}" for n in _names(owner)])


def _describe_generator(generator: Random) -> str:
    """One word of the generator's table and its place in the table tell how far it has got."""
    words = generator.getstate()[1]
    return f"{words[1]}@{words[-1]}"


def _braced(parts: list[str]) -> str:
    return "{" + " ".join(parts) + "}"


_IS_VALUE, _FIELDS = _ByType(_is_value), _ByType(_fields)
_DESCRIBERS = _ByType(_describer)
