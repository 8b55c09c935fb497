"""Pages on which one line of text is entered."""

from abc import abstractmethod
from collections.abc import Callable

from attrs import Factory, define

from game.input.signals import Edited, Press, Submitted, Typed
from game.match.presenter import Presenter
from game.platform.errors import UserError
from game.players.profile import composed
from game.render.backdrops import show_hall
from game.render.renderer import Renderer
from game.shell.journal import placeholder
from game.shell.scene import Page
from rules.core.setup import LONGEST_NAME
from ui.pages.common import back_button
from ui.pages.name import draw_name, name_buttons
from ui.pages.prompt import cancel_button, draw_prompt, save_button
from ui.phrases import Phrase
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

BACKSPACE = "backspace"


class TextScene(Page):
    """A page on which one line of text is entered.

    Its keys and clicks would spell the text out, so a crash report's journal gets edits with
    placeholders instead.
    """

    private = True
    repeating_keys = (BACKSPACE,)
    longest: int
    text = ""

    @abstractmethod
    def accept(self, text: str) -> None:
        """Use the text, and close the page if that succeeds."""

    def shareable(self, text: str) -> str:
        """Return what a crash report may hold of the submitted text, by default a placeholder."""
        return placeholder(text)

    def capture(self, press: Press) -> bool:
        """Erase on Backspace, and keep Space from pressing a button."""
        if press == Press(BACKSPACE):
            self.erase()
        return press == Press("space")

    def type(self, character: str) -> None:
        """Add a character typed on the keyboard to the text, if it is printable."""
        if character.isprintable():
            self._append(character)
            # Whoever types will press Enter next, wherever the mouse has left the focus.
            self.menu.focus = 0

    def repeat(self, key: str) -> None:
        """Erase another character, because Backspace is being held."""
        self.erase()

    def pick(self, character: str) -> None:
        """Add a character that was picked from the on-screen keyboard to the text."""
        self.stack.journal.add(Typed(placeholder(character)))
        self._append(character)

    def erase(self) -> None:
        """Remove the last character of the text."""
        self.stack.journal.add(Edited(placeholder(self.text[:-1])))
        self._change(self.text[:-1])

    def submit(self) -> None:
        """Pass the text to `accept`, without the spaces around it."""
        self.stack.journal.add(Edited(self.shareable(self.text.strip())))
        self.stack.journal.add(Submitted(accepted=True))
        self.accept(self.text.strip())

    def go_back(self) -> None:
        """Close the page without using the text."""
        self.stack.journal.add(Submitted(accepted=False))
        super().go_back()

    def edit(self, signal: Edited | Submitted) -> None:
        if isinstance(signal, Edited):
            self._change(signal.text)
        elif signal.accepted:
            self.submit()
        else:
            self.go_back()

    def _append(self, character: str) -> None:
        self._change(composed(self.text + character).lstrip()[: self.longest])

    def _change(self, text: str) -> None:
        self.stack.journal.hide(text, instead_of=self.text)
        self.text = text


@define
class NameScene(TextScene):
    """The page on which a name is typed on the keyboard, or picked out letter by letter."""

    title = "Name"
    longest = LONGEST_NAME
    takes_gestures = True

    text: str
    _use: Callable[[str], object]
    """This is called with the entered name, and closes the page if it takes the name."""

    def buttons(self) -> list[Button]:
        return [*name_buttons(self.pick, self.erase, self.submit), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        draw_name(pen, self.text, self.age)

    def accept(self, text: str) -> None:
        """Hand the name to whoever asked for it, who closes the page if the name will do."""
        self._use(text)


@define
class PromptScene(TextScene):
    """A page that asks for one line of text, over a match or else over the hall."""

    music = None

    title: str
    heading: Phrase
    hint: Phrase | str
    longest: int
    use: Callable[[str], object]
    """This takes the line. Its `ValueError` or `UserError` is shown, and the line stays."""
    behind: Presenter | None = None
    share: Callable[[str], str] = placeholder
    _problems: dict[str, str] = Factory(dict)

    @property
    def problem(self) -> str:
        """The reason why the present text was refused, or an empty string."""
        return self._problems.get(self.text, "")

    def buttons(self) -> list[Button]:
        return [
            save_button(self.submit if self.text.strip() else None),
            cancel_button(self.go_back),
        ]

    def show(self, renderer: Renderer) -> None:
        self.behind.show() if self.behind else show_hall(renderer)

    def draw_page(self, pen: Pen) -> None:
        draw_prompt(pen, self.heading, self.hint, self.text, self.problem, self.age)

    def shareable(self, text: str) -> str:
        """Return what a crash report may hold of the submitted text, as `share` decides."""
        return self.share(text)

    def accept(self, text: str) -> None:
        """Pass the text to `use` and close the page, or stay and show the error that it raises."""
        try:
            self.use(text)
        except (ValueError, UserError) as error:
            self._problems = {self.text: str(error)}
        else:
            self.stack.back()
