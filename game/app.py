"""Puts the game together from the shell and the registered modes and controllers."""

import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from copy import deepcopy
from functools import partial
from typing import Self

from panda3d.core import GraphicsWindow

from game.audio.sound import Sound
from game.controllers.registry import CONTROLLERS, selectable_names
from game.input.buttons import ButtonState
from game.input.gamepads import Gamepads
from game.input.key_labels import KeyLabels
from game.input.keyboard_mouse import KeyboardMouse
from game.modes.registry import all_beasts, all_modes, all_sounds, screens_of
from game.platform.awake import ScreenKeeper
from game.platform.engine import Engine
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.players.household import Household
from game.players.upkeep import Upkeep
from game.render.quality import Quality
from game.render.renderer import Renderer
from game.shell.controllers import Controllers
from game.shell.dispatcher import Dispatcher
from game.shell.frame_loop import FrameLoop
from game.shell.navigator import Navigator
from game.shell.scene import SceneStack
from game.shell.seats import Seats
from game.shell.settings import LOUDEST, Settings, settings_file
from game.storage.scratch import DEEPEST_FOLDER, remove_abandoned
from ui import phrases
from ui.pages.modes import ModeCard
from ui.toolkit.menu import Callback
from ui.toolkit.pen import Pen

ART_POLL_S = 0.5


class App:
    """The whole game, with its parts joined up. `start` makes one, and `loop.run` plays it."""

    def __init__(
        self,
        engine: Engine,
        renderer: Renderer,
        sound: Sound,
        flags: Collection[str] = (),
        mask_text: bool = False,
    ) -> None:
        """`flags` holds the controllers' flags that were given on the command line."""
        remove_abandoned(home(), DEEPEST_FOLDER)
        self.engine, self.renderer, self.sound = engine, renderer, sound
        self.owned = ExitStack()
        """The resources that are closed with the game, after its scenes."""
        self.stack = stack = SceneStack(sound.play)
        self._file = settings_file(selectable_names(), stack.warn)
        self.settings = settings = self._file.load()
        self.buttons = buttons = ButtonState()
        self.controllers = controllers = Controllers(
            kind(buttons, settings, flags, stack.warn) for kind in CONTROLLERS
        )
        self.owned.callback(controllers.close)
        self.modes = all_modes(stack.warn)
        self.household = Household(stack.warn)
        self.upkeep = self.owned.enter_context(closing(Upkeep(self.household, stack.warn)))
        self.seats = Seats(self.household, settings, controllers)
        self.household.on_rename += [self.seats.rename, stack.rename]
        parts = stack, renderer, sound, settings, buttons, controllers, self.modes, self.seats
        self.navigator = Navigator(*parts, self.upkeep)
        for mode in dict.fromkeys(self.modes.values()):
            self.navigator.add_mode(mode, screens_of(mode))
        self.navigator.more_cards.append(self._two_computers)
        self.seats.adopt_names()
        pen = self.owned.enter_context(closing(Pen(engine.canvas, settings.spoken, mask_text)))
        shell = stack, settings, buttons, controllers, Dispatcher(stack, buttons, settings)
        self.loop = FrameLoop(engine, renderer, sound, pen, *shell, self._after_frame)
        self._apply_settings()
        self._art_due = 0.0
        self._refresh_art()
        if isinstance(engine.window, GraphicsWindow):
            self._open_devices(engine.window)

    @classmethod
    @contextmanager
    def start(
        cls,
        offscreen: bool = False,
        size: tuple[int, int] | None = None,
        flags: Collection[str] = (),
        silent: bool = False,
        mask_text: bool = False,
        quality: Quality | None = None,
    ) -> Iterator[Self]:
        """Open the window, sound and renderer, yield the game, and close them all afterwards."""
        with (
            closing(Engine(offscreen, size)) as engine,
            closing(Sound(all_sounds(), silent=silent)) as sound,
            closing(Renderer(engine, all_beasts(), quality)) as renderer,
            closing(cls(engine, renderer, sound, flags, mask_text)) as app,
        ):
            if not (silent or sound.available):
                app.stack.toasts.add(phrases.NO_SOUND)
            yield app

    def leave_settings_unsaved(self) -> None:
        """Apply the command line's changes to the settings, but keep them out of the saved file."""
        self._file.leave_unsaved(self.settings)
        self._apply_settings()

    def close(self) -> None:
        """Close every scene, save any changed settings, and let go of the devices."""
        self.stack.quit()
        self._after_frame()
        self.owned.close()

    def _two_computers(self) -> tuple[ModeCard, Callback]:
        """Return the card that leads to meeting another game. Only choosing it imports the rest."""
        from ui.pages.meeting.ways import CARD

        def meet() -> None:
            from game.meeting.ways import WaysScene
            from game.netplay.lobby import lobby_for

            lobby = partial(lobby_for, self.navigator, self.settings, self.controllers)
            self.stack.open(WaysScene(lambda link: self.stack.open(lobby(link))))

        return CARD, meet

    def _open_devices(self, window: GraphicsWindow) -> None:
        self.buttons.printed_on = self.owned.enter_context(closing(KeyLabels(window))).printed_on
        self.loop.on_activity = self.owned.enter_context(closing(ScreenKeeper())).note_activity
        self.loop.devices.append(KeyboardMouse(self.engine, window, self.settings.is_move_key))
        try:
            self.loop.devices.append(self.owned.enter_context(closing(Gamepads())))
        except UserError as error:
            warn(str(error))
            self.stack.toasts.add(phrases.NO_GAMEPADS)

    def _after_frame(self) -> None:
        """Apply and save the settings that scenes have changed, and poll background work."""
        # In every frame, or a name that another copy has deleted could still be written.
        self.household.refresh()
        if self.settings != self._applied:
            self._apply_settings()
            self._file.save(self.settings)
        self.upkeep.poll()
        self.stack.toasts.work = self.upkeep.work
        if time.monotonic() >= self._art_due:
            self._refresh_art()
        while self.renderer.notices:
            self.stack.warn(self.renderer.notices.pop(0))

    def _refresh_art(self) -> None:
        self.sound.refresh(self.stack.warn)
        self.renderer.refresh_art()
        self._art_due = time.monotonic() + ART_POLL_S

    def _apply_settings(self) -> None:
        self._applied: Settings = deepcopy(self.settings)
        settings = self.settings
        self.sound.set_volumes(settings.effects_volume / LOUDEST, settings.music_volume / LOUDEST)
        self.renderer.reduced_motion = settings.reduced_motion
        self.engine.set_fullscreen(settings.fullscreen)
