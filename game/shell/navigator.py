"""Builds each shared scene from what it needs, and says which scene leads to which.

A scene is imported when it is first opened, so that the title comes up quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from attrs import Factory, define, evolve

from game.audio.sound import SILENCE, Sound
from game.input.buttons import ButtonState
from game.match.highlights import highlights
from game.match.mode import Mode, Modes, Plan
from game.match.playback import Playback
from game.match.presenter import Camera, Presenter, usual_viewer
from game.match.replay_files import ReplayLoader
from game.players.upkeep import Upkeep
from game.render.renderer import Renderer
from game.shell.controllers import Controllers, players_on
from game.shell.live_match import LiveMatch
from game.shell.mode_records import count_activity
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.routes import Routes
from game.shell.scene import Scene, SceneStack
from game.shell.scenes.title import TitleScene
from game.shell.seats import Seats
from game.shell.settings import Settings
from game.shell.title_parts import TitleParts
from rules.core.match import DEFAULT_MODE, Match, Replay
from rules.core.setup import Setup
from ui.pages import title
from ui.pages.modes import ModeCard, mode_button
from ui.phrases.boss import CHOOSE_MODE
from ui.phrases.players import PLAYERS
from ui.toolkit.menu import Callback
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.shell.scenes.match import MatchScene
    from game.shell.scenes.pause import PauseScene
    from game.shell.scenes.replay_list import ReplayListScene
    from game.shell.scenes.replay_viewer import ReplayViewerScene
    from game.shell.scenes.results import ResultsScene
    from game.shell.scenes.settings import SettingsScene
    from game.shell.scenes.tutorial import TutorialScene


@define
class Navigator:
    """Builds the shared scenes and starts matches. Methods that return a scene do not open it."""

    _stack: SceneStack
    _renderer: Renderer
    _sound: Sound
    _settings: Settings
    _buttons: ButtonState
    _controllers: Controllers
    _modes: Modes
    seats: Seats
    _upkeep: Upkeep
    screens: dict[Mode, ModeScreens] = Factory(dict)
    more_cards: list[Callable[[], tuple[ModeCard, Callback]]] = Factory(list)
    """Each gives a card for the page of modes that is no one mode's, and its action."""
    on_match: list[Callable[[LiveMatch], object]] = Factory(list)
    """The playtest tools' hooks, each called with every new live match."""
    on_viewer: list[Callable[[ReplayViewerScene], object]] = Factory(list)
    """The playtest tools' hooks, each called with every new replay viewer."""

    def add_mode(self, mode: Mode, screens: type[ModeScreens]) -> None:
        """Put a mode in the menus, and have its records follow players who come or are renamed."""
        stack, seats = self._stack, self.seats
        records = screens.records_class(seats, stack.warn)
        routes = Routes(
            stack.open, self.start, lambda: stack.open(self.players()), self._choose_controller
        )
        self.screens[mode] = screens(mode, records, self._renderer, seats, routes)
        seats.household.on_new.append(records.welcome)
        seats.household.on_rename.append(records.rename)

    def title(self) -> Scene:
        """Return a new title page, with its buttons leading to the other pages."""

        def leading_to(scene: Callable[[], Scene]) -> Callback:
            return lambda: self._stack.open(scene())

        buttons = [
            title.play_button(leading_to(self.mode_select)),
            title.settings_button(leading_to(self.settings)),
            title.replays_button(leading_to(self.replays)),
            title.quit_button(self._stack.quit),
            title.language_button(self._settings.switch_language),
            title.players_button(leading_to(self.players)),
            *(button for each in self.screens.values() for button in each.title_buttons()),
            title.learn_button(leading_to(self.tutorial)),
        ]
        mode = self._modes[DEFAULT_MODE]
        kind = self.screens[mode].presenter_class()
        preloads = kind.preloads(self._renderer, self._sound, self._settings.setup)
        parts = TitleParts(
            buttons,
            mode,
            partial(kind, self._renderer, SILENCE),
            preloads,
            lambda: bool(self._controllers.in_motion()),
            self.seats.walk_up,
            self._fight_at_once,
        )
        watching = self._controllers.with_walk_up
        return watching[0].title_scene(parts) if watching else TitleScene(parts)

    def mode_select(self) -> Scene:
        """Return the page on which a mode is chosen."""
        from game.shell.scenes.question import QuestionScene

        cards = [card for each in self.screens.values() for card in each.cards()]
        cards += [card() for card in self.more_cards]
        buttons = [mode_button(column, len(cards), *each) for column, each in enumerate(cards)]
        return QuestionScene("Modes", CHOOSE_MODE, buttons, shows_status=True)

    def fighter_select(self, plan: Plan) -> Scene:
        """Return the page on which fighters are chosen for the planned match."""
        return self.screens[self._modes[plan.key]].select_scene(plan)

    def players(self) -> Scene:
        """Return the page that lists the players, and leads to each one's medals and calendar."""
        from game.shell.scenes.player_card import PlayerCardScene
        from game.shell.scenes.players import PlayersScene

        def show(name: str) -> None:
            household = self.seats.household
            profile = household.profile(name)
            self._stack.open(PlayerCardScene(self._renderer, household, self._upkeep, profile))

        return PlayersScene(self._renderer, self.seats, PLAYERS, show)

    def settings(self) -> SettingsScene:
        from game.shell.scenes.settings import SettingsScene

        return SettingsScene(self._settings, self._buttons, self._controllers.with_walk_up)

    def tutorial(self) -> TutorialScene:
        from game.shell.scenes.tutorial import TutorialScene

        tabs = [each for each in self.screens.values() if each.lessons]
        return TutorialScene(tabs, self._settings, self._controllers, self.presenter)

    def replays(self) -> ReplayListScene:
        from game.shell.scenes.replay_list import ReplayListScene

        loader = ReplayLoader(self._modes)
        screens = {key: self.screens[mode] for key, mode in self._modes.items()}
        return ReplayListScene(loader, screens, self._renderer, self.seats.name_in, self.viewer)

    def viewer(self, replay: Replay) -> ReplayViewerScene:
        """Return a scene that plays the replay, with the playtest tools attached."""
        from game.shell.scenes.replay_viewer import ReplayViewerScene

        playback = Playback(replay, self.presenter(replay))
        viewer = ReplayViewerScene(self._modes[replay.mode], playback, self._sound, self._buttons)
        for attach in self.on_viewer:
            attach(viewer)
        return viewer

    def presenter(self, replay: Replay, camera: Camera = Camera.MATCH) -> Presenter:
        """Return a presenter that shows the replay's match from its start."""
        return self.presenter_of(replay, replay.start(), camera)

    def presenter_of(
        self, replay: Replay, match: Match, camera: Camera, viewer: int | None = None
    ) -> Presenter:
        """Return a presenter that shows `match`, which is the replay's match at any tick."""
        physical = [controller.name for controller in self._controllers if controller.physical]
        kind = self.screens[self._modes[replay.mode]].presenter_class()
        viewer = viewer or usual_viewer(replay.setup, camera)
        return kind(self._renderer, self._sound, match, replay.setup, camera, physical, viewer)

    def start(self, plan: Plan) -> None:
        """Start a match, after any introduction that its mode asks for and the controllers' pages.

        Those pages come every time, since even a connected band may be on the wrong wrist.
        """
        mode = self._modes[plan.key]
        plan = self.screens[mode].records.prepared(plan)
        players = len(mode.new_match(plan).players)
        key = self.screens[mode].introduced_by
        if key and (page := self.screens[self._modes[key]].introduction(plan, players)):
            self._stack.open(page)
            return
        sources = self._settings.setup.sources[:players]
        self.set_up(sources, lambda: self._stack.open(self.match(plan)))

    def set_up(self, sources: Sequence[str], proceed: Callback, always: bool = True) -> None:
        """Open the set-up page of each controller in `sources` in turn, and then call `proceed`.

        Unless `always`, a controller whose players are already set up is passed over.
        """
        for controller in self._controllers.with_setup:
            players = players_on(controller, sources)
            if players and (always or not controller.is_set_up(players)):
                others = ["" if name == controller.name else name for name in sources]
                then = partial(self.set_up, others, proceed, always)
                self._stack.open(controller.setup_scene(self._renderer, players, then))
                return
        proceed()

    def live_match(self, plan: Plan, setup: Setup) -> LiveMatch:
        """Return a new match for the plan, with the controllers' delays allowed for."""
        setup = self._modes[plan.key].cast(plan, setup)
        plan = evolve(plan, delays=self._controllers.delays(setup))
        match = self._modes[plan.key].new_match(plan)
        presenter = self.presenter_of(match.replay(setup), match, Camera.MATCH)
        return LiveMatch(self._modes[plan.key], plan, presenter, self._controllers)

    def match(self, plan: Plan, setup: Setup | None = None, players: int = 0) -> MatchScene:
        """Begin a match and its recording, and return its scene for the caller to open.

        `setup` defaults to the one in the settings. If `players` is more than the rules start with,
        the second player joins as an ally.
        """
        from game.shell.scenes.match import MatchScene

        live = self.live_match(plan, setup := setup or self._settings.setup)
        if players > len(live.sources):
            live.seat(setup.sources)
        self.begin(live)
        pause = partial(self.pause, live, partial(self._again, live))
        return MatchScene(live, self._settings, pause, partial(self._results, live))

    def begin(self, live: LiveMatch) -> None:
        """Begin a match's recording, and attach its mode's records and the playtest tools to it."""
        for controller in self._controllers.with_recording:
            controller.begin_recording()
        self.seats.keep_calibrations()
        screens = self.screens[live.mode]
        screens.records.begin()
        live.overlays.append(partial(screens.draw_over_match, live))
        live.window_line = partial(screens.line_of, live)
        live.on_finish.append(lambda _: screens.records.finish(live))
        live.on_finish.append(lambda _: self._announce(live))
        for listeners in (live.on_finish, live.on_quit):
            listeners.append(lambda _: count_activity(live, self.seats.household))
        for attach in self.on_match:
            attach(live)

    def pause(self, live: LiveMatch, restart: Callback | None, reason: Label | None) -> PauseScene:
        """Return a match's pause page, which offers to start again if `restart` can."""
        from game.shell.scenes.pause import PauseScene

        set_up = partial(self._set_up_in, live)
        return PauseScene(live, self._buttons, reason, restart, self.settings, set_up)

    def watch(self, live: LiveMatch) -> None:
        """Show the best moments of a finished match."""
        from game.shell.scenes.highlights import HighlightsScene

        screens, replay = self.screens[live.mode], live.replay()
        moments = highlights(replay, screens.feat_of, live.presenter.ending_ticks(live.match))
        playback = Playback(replay, self.presenter(replay))
        self._stack.open(HighlightsScene(playback, moments, self._sound, self.viewer))

    def _announce(self, live: LiveMatch) -> None:
        for screens in self.screens.values():
            screens.records.overhear(live)

    def _fight_at_once(self) -> None:
        """Start a match from the title, over the pages that it passes by, to be gone back to."""
        screens = self.screens[self._modes[DEFAULT_MODE]]
        screens.walk_up()
        match = self.match(screens.records.prepared(Plan(DEFAULT_MODE)))
        self._stack.open(self.mode_select(), self.fighter_select(Plan(DEFAULT_MODE)), match)

    def _choose_controller(self, player: int) -> None:
        from game.shell.scenes.controller_select import ControllerSelectScene

        source, pick = self._settings.players[player].source, partial(self.seats.set_source, player)
        self._stack.open(ControllerSelectScene(player, source, self._controllers, pick))

    def _restart(self, plan: Plan) -> None:
        self._stack.back()
        self.start(plan)

    def _again(self, live: LiveMatch, plan: Plan | None = None) -> None:
        players = len(live.sources)
        plan = plan or live.mode.rematch(live.plan, players)
        live.save_once(self._stack.warn)
        self._stack.swap(self.match(plan, live.rematch_setup, players))

    def _set_up_in(self, live: LiveMatch, sources: Sequence[str], proceed: Callback) -> None:
        """Open set-up pages over a match, which takes up any controller that is changed on them."""
        before = self._settings.setup.sources

        def go_on() -> None:
            sides = zip(live.sources, before, self._settings.setup.sources, strict=False)
            wanted = tuple(own if new == old else new for own, old, new in sides)
            if wanted != live.sources:
                live.seat(wanted)
            proceed()

        self.set_up(sources, go_on)

    def _results(self, live: LiveMatch) -> ResultsScene:
        from game.shell.scenes.results import ResultsScene

        def leaving(way: Callback) -> Callback:
            return lambda: live.before_leaving(way)

        label = live.setup_label()
        set_up = partial(self._set_up_in, live, live.sources, partial(self._again, live))
        exits = Exits(
            lambda plan: live.before_leaving(partial(self._again, live, plan)),
            live.mode.rematch(live.plan, len(live.sources)),
            leaving(self._stack.back),
            leaving(self._stack.home),
            lambda plan: live.before_leaving(partial(self._restart, plan)),
            partial(self.watch, live),
            (label, set_up) if label else None,
        )
        return ResultsScene(live, self.screens[live.mode], exits, self._settings)
