"""The adults' page, on which internet play is switched on and off and its servers are set."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.link.preferences import NetworkPreferences, preferences_file
from game.link.servers import Servers
from game.meeting.keypads import AdultScene
from game.shell.scene import Page
from game.shell.scenes.text_entry import PromptScene
from ui import phrases
from ui.pages.common import back_button, dial
from ui.pages.meeting import internet as page
from ui.pages.meeting.pictures import envelope
from ui.pages.prompt import save_button
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.menu import Button, caption
from ui.toolkit.pen import Pen

LONGEST_ADDRESS = 200
SERVERS = {
    "mailbox": (envelope, words.MAILBOX, "ws://HOST:PORT/v1"),
    "stun": (icons.target, words.STUN, "HOST:PORT"),
    "turn": (icons.again, words.TURN, "USER:PASSWORD@HOST:PORT"),
}


class InternetSettings:
    """The preferences as they now stand. Each change is saved."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._file = preferences_file(warn)
        self.now = self._file.load()

    def allow(self, allowed: bool) -> None:
        self._save(evolve(self.now, internet=allowed))

    def use(self, servers: Servers) -> None:
        self._save(evolve(self.now, servers=servers))

    def _save(self, preferences: NetworkPreferences) -> None:
        self.now = preferences
        self._file.save(preferences)


class _AddressScene(PromptScene):
    def buttons(self) -> list[Button]:
        """An empty address may be saved, and means no server."""
        return [save_button(self.submit), *super().buttons()[1:]]


class InternetScene(Page):
    title = "Internet play"

    def __init__(self, settings: InternetSettings) -> None:
        self._settings = settings

    def buttons(self) -> list[Button]:
        is_on = self._settings.now.internet
        buttons = [dial(page.value_rect(0), phrases.ON if is_on else phrases.OFF, self._switch)]
        for row, name in enumerate(SERVERS, start=1):
            # A TURN server's password is not left on show.
            address = getattr(self._settings.now.servers, name).rpartition("@")[2]
            face = caption(icons.pencil, address or words.NO_SERVER)
            edit = partial(self._edit, name) if is_on else None
            buttons.append(Button(page.value_rect(row), face, edit))
        reset = partial(self._settings.use, Servers()) if is_on else None
        return [*buttons, page.reset_button(reset), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        servers = ((icon, name) for icon, name, _ in SERVERS.values())
        page.draw_internet(pen, [(icons.globe, words.INTERNET_PLAY), *servers])

    def _switch(self, _way: int) -> None:
        if self._settings.now.internet:
            self._settings.allow(False)
        else:
            self.stack.open(AdultScene(partial(self._settings.allow, True)))

    def _edit(self, name: str) -> None:
        def use(text: str) -> None:
            self._settings.use(evolve(self._settings.now.servers, **{name: text}))

        _, heading, hint = SERVERS[name]
        scene = _AddressScene(heading.english, heading, hint, LONGEST_ADDRESS, use)
        scene.text = getattr(self._settings.now.servers, name)
        self.stack.open(scene)
