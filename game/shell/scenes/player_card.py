"""One player's medals and calendar, and the way to rename or delete them."""

from datetime import date

from attrs import Factory, define

from game.players.profile import Profile, key_of
from game.players.rewards import medals_from
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.scenes.players import face_of
from game.shell.scenes.question import QuestionScene
from game.shell.scenes.text_entry import NameScene
from game.shell.seats import Seats
from rules.boss.definition import BODIES
from ui.pages import player_card as page
from ui.pages.choices import choice_buttons
from ui.pages.common import back_button
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label


@define
class PlayerCardScene(Page):
    title = "Player"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    profile: Profile
    month: date = Factory(lambda: date.today().replace(day=1))

    def buttons(self) -> list[Button]:
        own = [page.rename_button(self._ask_name), page.delete_button(self._ask_to_delete)]
        dial = page.month_dial(self.month, self._turn)
        return [dial, *(own if self.profile.name else []), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        profile, renderer = self.profile, self._renderer
        medals = [(renderer.portrait(f"{b}/{b}", 1), medals_from(profile, b)) for b in BODIES]
        page.draw_player(pen, profile.name or phrases.GUESTS, face_of(renderer, profile), medals)
        page.draw_month(pen, self.month, profile.days, date.today())

    def _turn(self, way: int) -> None:
        """Round the months that have something to show, and this one."""
        months = sorted(
            {day.replace(day=1) for day in (*self.profile.days, date.today(), self.month)}
        )
        self.month = months[(months.index(self.month) + way) % len(months)]

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            if name and self._seats.household.knows(name) and key_of(name) != self.profile.key:
                self.stack.toasts.add(phrases.NAME_TAKEN)
                return
            self.stack.back()
            if name and name != self.profile.name:
                self._seats.rename(self.profile, name)

        self.stack.open(NameScene(self.profile.name, rename))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._seats.rename(self.profile, "")
            self.stack.back(2)

        choices = choice_buttons(
            (Label(icons.heart, phrases.KEEP), self.stack.back),
            (Label(icons.cross, phrases.DELETE), delete),
        )
        question = phrases.DELETE_PLAYER.filled(self.profile.name)
        self.stack.open(QuestionScene("Delete?", question, choices, phrases.ABOUT_DELETING))
