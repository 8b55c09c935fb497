"""Spreads the lab's work over the processor's cores."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from joblib import Parallel, delayed

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Return the result of `work` on each item, in order.

    `joblib.parallel_config` sets the number of processes, which by default is one.
    """
    return list(Parallel()(map(delayed(work), items)))
