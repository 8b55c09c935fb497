"""The page on which a way of meeting is chosen. Nothing touches the network before that."""

import os
from collections.abc import Callable
from functools import cached_property, partial

from game.link import link as links
from game.link.link import Link, NearbyGame
from game.meeting import NETWORK_OFF
from game.meeting.internet import InternetScene, InternetSettings
from game.meeting.keypads import AdultScene, CodeScene
from game.meeting.searching import SearchScene
from game.meeting.waiting import WaitingScene
from game.shell.scene import Page
from ui.pages.common import back_button
from ui.pages.meeting import ways as page
from ui.phrases import meeting as words
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen


class WaysScene(Page):
    title = "Ways to meet"
    takes_gestures = True

    def __init__(self, on_open: Callable[[Link], object]) -> None:
        """`on_open` is called with this page on top, and takes over the link."""
        self._on_open = on_open

    def buttons(self) -> list[Button]:
        def near(way: Callback) -> Callback:
            return partial(self._begin, way)

        def far(way: Callback) -> Callback:
            return partial(self._if_allowed, way)

        locked = not self._internet.now.internet
        return [
            *page.way_buttons(page.NEAR_X, near(self._host_nearby), near(self._search)),
            *page.way_buttons(page.FAR_X, far(self._host_by_code), far(self._ask_for_code), locked),
            page.adults_button(lambda: self.stack.open(InternetScene(self._internet))),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        page.draw_ways(pen)

    @cached_property
    def _internet(self) -> InternetSettings:
        return InternetSettings(self.stack.warn)

    def _begin(self, way: Callback) -> None:
        if any(map(os.environ.get, NETWORK_OFF)):
            self.stack.toasts.add(words.NO_NETWORK)
        else:
            way()

    def _if_allowed(self, way: Callback) -> None:
        if self._internet.now.internet:
            self._begin(way)
        else:
            # The adult comes back to this page, and may set other servers before any is called.
            self.stack.open(AdultScene(partial(self._internet.allow, True)))

    def _wait(self, link: Link, again: Callback) -> None:
        self.stack.open(WaitingScene(link, self._on_open, again))

    def _host_nearby(self) -> None:
        self._wait(links.host_nearby(), self._host_nearby)

    def _search(self) -> None:
        self.stack.open(SearchScene(links.Search(), self._join_nearby))

    def _join_nearby(self, game: NearbyGame) -> None:
        self._wait(links.join_nearby(game), self._search)

    def _host_by_code(self) -> None:
        self._wait(links.host_by_code(self._internet.now.servers), self._host_by_code)

    def _ask_for_code(self) -> None:
        self.stack.open(CodeScene(self._join_by_code))

    def _join_by_code(self, code: str) -> None:
        self._wait(links.join_by_code(code, self._internet.now.servers), self._ask_for_code)
