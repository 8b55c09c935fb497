"""A running playtest."""

from collections.abc import Sequence
from itertools import cycle

from attrs import evolve

from game.match.mode import Mode, new_seed
from game.platform.errors import UserError
from game.shell.live_match import LiveMatch
from game.shell.scene import SceneStack
from game.tools.playtest.presets import Preset
from game.tools.playtest.trials.files import AgeBand, Rating, Trial, save_trial
from game.tools.playtest.trials.scenes import RatingScene
from ui.toolkit.menu import Callback


class Playtest:
    """Asks each person to rate each match, and may swap between presets without telling them."""

    def __init__(self, stack: SceneStack) -> None:
        self._stack = stack
        self._mode: Mode | None = None
        self._ages: dict[tuple[str, int], AgeBand] = {}
        """The age band to offer each person again, by name, or for a guest by side."""

    def alternate(self, mode: Mode, presets: Sequence[Preset]) -> None:
        """Play this mode's matches under each of the presets in turn.

        Chance picks the first, so that not even the playtester knows which is being played.
        """
        self._mode, self._presets = mode, cycle(presets[:: 1 if new_seed() % 2 else -1])
        mode.offers_rules = False
        self._turn_to_next(mode)

    def attach(self, live: LiveMatch) -> None:
        """Record this match's preset, turn to the next one, and ask for ratings as it is left."""
        trial, saved_as, leave = Trial(), [], live.before_leaving
        if live.mode is self._mode:
            trial = Trial(
                self._preset.name if live.match.first_config == self._preset.config else ""
            )
            self._turn_to_next(live.mode)
            # An offer of new health would change the rules under the comparison.
            leave = lambda then: then()  # noqa: E731

        def record(replay_name: str) -> None:
            saved_as.append(replay_name)
            self._save(trial, replay_name)

        def ask(then: Callback) -> None:
            live.before_leaving = leave
            people = [p for p in live.match.participants if p in live.presenter.setup.people_here]
            self._ask(live, people, trial, saved_as[0], lambda: leave(then))

        live.on_finish.append(record)
        live.on_quit.append(record)
        live.before_leaving, live.shows_shortcuts = ask, True

    def _turn_to_next(self, mode: Mode) -> None:
        self._preset = next(self._presets)
        mode.config = self._preset.config

    def _ask(
        self, live: LiveMatch, people: Sequence[int], trial: Trial, name: str, then: Callback
    ) -> None:
        if not (people and name):
            then()
            return
        player, shown = people[0], live.presenter.setup.names[people[0] - 1]
        who = shown, 0 if shown else player

        def answered(rating: Rating | None) -> None:
            rated = evolve(trial, ratings=(*trial.ratings, rating)) if rating else trial
            if rating and rating.age:
                self._ages[who] = rating.age
            self._save(rated, name)
            self._ask(live, people[1:], rated, name, then)

        self._stack.open(RatingScene(player, self._ages.get(who), answered))

    def _save(self, trial: Trial, replay_name: str) -> None:
        try:
            if replay_name and trial != Trial():
                save_trial(trial, replay_name)
        except UserError as error:
            self._stack.warn(str(error))
