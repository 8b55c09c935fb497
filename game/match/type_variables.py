"""The types in which modes differ.

A mode names its own, as in `Presenter[BossMatch, BossEvent]`. Code that serves every mode writes a
bare `Presenter`, and then sees only what all matches, replays and configs have in common.
"""

from typing import TYPE_CHECKING

from rules.core.config import Config
from rules.core.match import Match, Replay

if TYPE_CHECKING:
    # Only mypy needs the defaults, which `typing.TypeVar` lacks before Python 3.13.
    from typing_extensions import TypeVar

    MatchT = TypeVar("MatchT", bound=Match, default=Match)
    ReplayT = TypeVar("ReplayT", bound=Replay, default=Replay)
    ConfigT = TypeVar("ConfigT", bound=Config, default=Config)
    EventT = TypeVar("EventT", default=object)
else:
    from typing import TypeVar

    MatchT, ReplayT, ConfigT, EventT = map(TypeVar, ("MatchT", "ReplayT", "ConfigT", "EventT"))

__all__ = ["ConfigT", "EventT", "MatchT", "ReplayT"]
