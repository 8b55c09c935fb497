"""A walk through the pages on which two computers meet. It opens no socket."""

from types import SimpleNamespace

from game.link.link import Failure, NearbyGame, Route, Stage, Status
from game.meeting.keypads import CodeScene
from game.meeting.searching import SearchScene
from game.meeting.waiting import ADVICE_TICKS, WaitingScene
from game.meeting.ways import WaysScene
from tests.support.playtests import choose

STATES = {
    "badge": Status(route=Route.NEARBY, badge="37"),
    "code": Status(route=Route.INTERNET, code="7-04862"),
    "words": Status(code="red cat", port=4000, turned_away=Failure.OTHER_VERSION),
    "connecting": Status(route=Route.INTERNET, code="7-04862", has_agreed=True),
    "same pictures": Status(Stage.ASKING, pictures="15923"),
    "agreed": Status(Stage.ASKING, pictures="15923", has_agreed=True),
    "wrong code": Status(Stage.FAILED, failure=Failure.WRONG_GUESS),
    "blocked": Status(Stage.FAILED, failure=Failure.BLOCKED_THERE),
}


def pages(arcade):
    """Stops at each page, and yields its name."""
    arcade.stack.open(WaysScene(print))
    yield "ways to meet"
    choose(arcade, "Invite", nth=1)
    yield "ask a grown-up"
    arcade.stack.back()
    choose(arcade, "Grown-ups")
    yield "internet play"
    arcade.stack.swap(CodeScene(print, "7048"))
    yield "entering a code"
    for badges in (), ("37", "02", "91", "55"):
        games = tuple(NearbyGame(each, (), 1) for each in badges)
        arcade.stack.swap(SearchScene(SimpleNamespace(games=games, failure=None, close=int), print))
        arcade.wait()
        arcade.scene.age += ADVICE_TICKS
        yield f"{len(games)} nearby games"
    for name, status in STATES.items():
        link = SimpleNamespace(status=status, is_host=True, close=int, decide=print)
        arcade.stack.swap(WaitingScene(link, print, print))
        arcade.scene.age += ADVICE_TICKS + 1
        yield name
    arcade.stack.home()
