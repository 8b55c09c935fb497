"""Winding a bout either way, from copies of it that are kept along the road."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Generic, Protocol, TypeVar

from game.audio.sound import Sound

KEYFRAME_TICKS = 240
SILENCE = Sound(silent=True)


class _Bout(Protocol):
    age: int
    sound: Sound

    def tick(self) -> None: ...


Bout = TypeVar("Bout", bound=_Bout)
Memory = TypeVar("Memory")


class _Stage(Protocol[Memory]):
    def remember(self) -> Memory: ...

    def recall(self, memory: Memory) -> None: ...


class Reel(Generic[Bout, Memory]):
    def __init__(
        self,
        bout: Bout,
        stage: _Stage[Memory],
        sound: Sound,
        shared: Callable[[Bout], Iterable[object]],
    ) -> None:
        """`shared` gives what a bout holds that must not be copied, or need not be."""
        self.bout = bout
        self.stage_lost = False
        self._stage, self._sound, self._shared = stage, sound, shared
        self._keyframes = [(self._copy(bout), stage.remember())]

    def wind_to(self, age: int, heard: bool) -> None:
        bout, memory = self._keyframes[min(age // KEYFRAME_TICKS, len(self._keyframes) - 1)]
        shortcut = self.bout.age < bout.age and not heard
        if self.stage_lost or shortcut or age < self.bout.age:
            self.bout, self.stage_lost = self._copy(bout), False
            self._stage.recall(memory)
        while self.bout.age < age:
            self.bout.sound = self._sound if heard else SILENCE
            self.bout.tick()
            if self.bout.age == len(self._keyframes) * KEYFRAME_TICKS:
                self._keyframes.append((self._copy(self.bout), self._stage.remember()))

    def _copy(self, bout: Bout) -> Bout:
        return deepcopy(bout, {id(each): each for each in (bout.sound, *self._shared(bout))})
