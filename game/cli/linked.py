"""What `host` and `join` share: playing over a link, in the window or with no screen."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from pathlib import Path

from attrs import Factory, define

from game.app import App
from game.cli import options, play
from game.controllers.registry import selectable_names
from game.link.link import Link, Stage
from game.match.replay_files import save_replay
from game.meeting.waiting import WaitingScene
from game.modes.registry import all_modes
from game.netplay.bot_side import BotSide
from game.netplay.connection import Connection
from game.netplay.figures import summary
from game.netplay.linked_match import LinkedMatch
from game.netplay.lobby import lobby_for
from game.netplay.partings import explain
from game.platform.clock import Clock, Stopwatch
from game.platform.console import complain
from game.platform.engine import NoGraphicsError, NoScreenError
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.shell.live_match import LiveMatch
from game.tools.crashes.session import recording
from rules.core.config import Config
from rules.core.seat import Seat
from rules.core.setup import CHARACTERS
from rules.netplay.status import Choice, Entry, Parting

REFUSALS = Parting.OTHER_VERSION, Parting.OTHER_RULES, Parting.BAD_DATA, Parting.FLOOD
"""These partings are the other side's bad input, and so exit with 2."""
POLL_S = 0.02


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sources = selectable_names()
    parser.add_argument("--code", metavar="WORDS", help="the words that let the guest in")
    parser.add_argument(
        "--with",
        dest="source",
        type=str.lower,
        choices=sources,
        metavar="SRC",
        help=f"this side's controller: {', '.join(sources)} (default: 1P's usual one)",
    )
    options.add_rules(parser)
    parser.add_argument("--json", action="store_true", help="print the replay's path and figures")
    options.add_encoding(parser, "the config")
    play.add_window_arguments(parser, playtests=False)


@define
class LinkedCommand:
    """One run of `host` or `join`."""

    args: argparse.Namespace
    open_link: Callable[[], Link]
    configs: list[Config] = Factory(list)
    choice: Choice | None = None
    """What to play, if this is the host."""
    _link: Link | None = None
    _connection: Connection | None = None
    _replay: Path | None = None
    _announced: bool = False

    def run(self) -> int:
        """Play, print what came of it, and return the exit status."""
        # The round log prints its rows, and with --json nothing else may be on stdout.
        with redirect_stdout(sys.stderr if self.args.json else sys.stdout):
            try:
                self._play_in_window()
            except (NoScreenError, NoGraphicsError) as error:
                if not Seat.of(self.args.source or "").is_bot:
                    raise UserError(
                        f"{error}; only a bot can play, as --with bot:normal"
                    ) from error
                self._play_unseen(Seat.of(self.args.source).controller)
        return self._report()

    def _play_in_window(self) -> None:
        window = play.app_options(self.args)
        with App.start(**window) as app, recording(app, {}, title=True):
            play.open_game(app)
            chosen = app.settings.players[1]
            chosen.source = self.args.source or chosen.source
            app.leave_settings_unsaved()
            for controller in app.controllers.with_walk_up:
                if controller.name == self.args.source:
                    controller.allow(True)
            app.navigator.on_match.append(self._note_replay)
            self._link = self.open_link()
            app.stack.open(WaitingScene(self._link, lambda link: self._open_lobby(app, link)))
            app.loop.run(self._announce)

    def _open_lobby(self, app: App, link: Link) -> None:
        lobby = lobby_for(app.navigator, app.settings, app.controllers, link, self.configs)
        self._prepare(lobby.connection)
        app.stack.open(lobby)
        lobby.get_ready(always_sets_up=False)

    def _note_replay(self, live: LiveMatch) -> None:
        def note(name: str) -> None:
            self._replay = home() / "replays" / name if name else None

        if isinstance(live, LinkedMatch):
            live.on_finish.append(note)
            live.on_quit.append(note)

    def _play_unseen(self, level: str) -> None:
        with closing(link := self.open_link()):
            self._link = link
            while link.status.stage is Stage.MEETING:
                self._announce()
                time.sleep(POLL_S)
            if link.status.stage is not Stage.OPEN:
                return
            entry = Entry(self.args.source, CHARACTERS[not link.is_host])
            with closing(Connection(link, all_modes(), entry, self.configs)) as connection:
                self._prepare(connection)
                try:
                    _play_in_real_time(BotSide(connection, level))
                finally:
                    if connection.bout and connection.bout.session.match.ticks:
                        self._replay = save_replay(connection.bout.replay())

    def _prepare(self, connection: Connection) -> None:
        self._connection = connection
        if self.choice:
            connection.peer.update(choice=self.choice)
        if getattr(self.args, "seed", None) is not None:
            connection.seed = self.args.seed

    def _announce(self) -> None:
        status = self._link.status if self._link and self._link.is_host else None
        if status and status.code and not self._announced and (status.port or not self._is_direct):
            at = f" at port {status.port}" if self._is_direct else ""
            print(
                f"Waiting for a guest{at}. The code is {status.code}", file=sys.stderr, flush=True
            )
            self._announced = True

    @property
    def _is_direct(self) -> bool:
        return self.args.port is not None

    def _report(self) -> int:
        if not (connection := self._connection):
            failure = self._link.status.failure if self._link else None
            raise UserError(failure.phrase.english if failure else "no other game was met")
        figures = summary(connection, self._replay)
        is_finished = figures["ending"] == "finished"
        if not is_finished:
            cause = explain(connection, warn).english
            cause += f" ({connection.peer.fault})" if connection.peer.fault else ""
            if connection.parting in REFUSALS:
                raise UserError(cause)
            complain(cause)
        if self.args.json:
            print(json.dumps(figures))
        elif self._replay:
            print(f"Replay: {self._replay}")
        return 0 if is_finished else 1


def read_configs(args: argparse.Namespace, keys: list[str]) -> list[Config]:
    """Return `--config` as read by each of these modes that can read it. One of them must."""
    modes, configs, errors = all_modes(), [], []
    for key in keys if args.config else ():
        try:
            configs.append(modes[key].read_config(args.config, args.encoding, args.rules))
        except UserError as error:
            errors.append(error)
    if errors and not configs:
        raise errors[0]
    return configs


def linked_keys() -> list[str]:
    """Return the names of the modes that two computers can play."""
    return [str(key) for key, mode in all_modes().items() if mode.linked_challenges(key)]


def _play_in_real_time(side: BotSide) -> None:
    clock, stopwatch = Clock(), Stopwatch()
    while not side.is_done:
        time.sleep(clock.seconds_to_wait)
        bout = side.connection.bout
        speed = bout.setup.speed if bout else 1
        for _ in range(clock.advance(stopwatch.lap() * speed)):
            side.tick()
