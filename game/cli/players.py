"""List the players, or rename or delete one in every stored file."""

import argparse
import json
import time

from game.platform.console import columns, complain
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.platform.progress import Progress, progress_line
from game.players.files import players_format, players_path, read_players
from game.players.kinds import Fate
from game.players.player_list import PlayerList
from game.players.profile import Profile, composed, key_of
from game.players.renaming import Renaming
from game.players.sweep import Outcome, finish_renamings, survey
from game.storage.salvage import LENIENT
from game.tools.stored.registry import KINDS
from game.tools.stored.sides import seated_names
from rules.core.reading import Value
from rules.core.setup import LONGEST_LABEL, LONGEST_NAME
from ui.phrases import stored as words

QUIET_S = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--rename", nargs=2, metavar=("OLD", "NEW"), help="change a player's name")
    change.add_argument("--delete", metavar="NAME", help="say what deleting a player would take")
    parser.add_argument("--yes", action="store_true", help="with --delete: delete them for good")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "The exit status is 1 if an old name could not be taken out of some file."


def run(args: argparse.Namespace) -> int:
    renaming, before = _renaming_in(args), _stored()
    outcomes = finish_renamings(KINDS, _progress("finishing")) if before.unfinished else []
    # After a kill, the same command again has only to finish what it began.
    if renaming and not (renaming in before.unfinished and before.is_being_removed(renaming.old)):
        _check(renaming)
        if not (renaming.new or args.yes):
            _print(args.json, renaming, survey(KINDS, renaming, _progress("looking")), done=False)
            raise UserError(f'nothing was deleted; add --yes to delete "{renaming.old}" for good')
        with players_format().changing(warn) as stored:
            stored.begin(renaming)
        outcomes = finish_renamings(KINDS, _progress("renaming" if renaming.new else "deleting"))
    problems = list(dict.fromkeys(problem for each in outcomes for problem in each.problems))
    files = outcomes[-1].files if outcomes else {}
    _print(args.json, renaming, Outcome(files, problems), done=True)
    for problem in problems:
        complain(f"{problem}; the old name stays in it until this command or the game runs again")
    return int(bool(problems))


def _renaming_in(args: argparse.Namespace) -> Renaming | None:
    if args.yes and args.delete is None:
        raise UserError("--yes is for --delete")
    if args.rename:
        old, new = args.rename
        return Renaming(_name("--rename", old, LONGEST_LABEL), _name("--rename", new, LONGEST_NAME))
    if args.delete is not None:
        return Renaming(_name("--delete", args.delete, LONGEST_LABEL), "")
    return None


def _name(flag: str, text: str, longest: int) -> str:
    name = composed(text).strip()
    if not name or Value(name).label(longest) != name:
        raise UserError(f"{flag}: a name is 1 to {longest} ordinary characters, not {text!r}")
    return name


def _check(renaming: Renaming) -> None:
    names = [each.name for each in _players()]
    if key_of(renaming.new) in (key_of(name) for name in names if not renaming.matches(name)):
        raise UserError(f'--rename: there is already a player called "{renaming.new}"')
    # Someone who played under the first release may be in old matches and have no profile.
    if not (renaming.is_among(names) or survey(KINDS, renaming, _progress("looking")).touches_any):
        known = f"the players are {', '.join(names)}" if names else "there are no players"
        raise UserError(f'{home()}: no player or file has the name "{renaming.old}"; {known}')


def _stored() -> PlayerList:
    """Read the list of players, and raise `UserError` if it is unreadable.

    If it were set aside instead, it would be deleted as a damaged copy, with everyone in it.
    """
    return read_players(players_path(), LENIENT) if players_path().exists() else PlayerList()


def _players() -> list[Profile]:
    """Return the players, with those named in the settings who have no profile yet.

    They get their profiles when the game next starts.
    """
    stored = _stored()
    for name in seated_names().values():
        if not stored.is_being_removed(name):
            stored.profiles.setdefault(key_of(name), Profile(name))
    return [profile for profile in stored.profiles.values() if profile.key]


def _progress(label: str) -> Progress:
    show, due = progress_line(label, "files"), time.monotonic() + QUIET_S
    return lambda done, total: show(done, total) if time.monotonic() > due else None


def _print(as_json: bool, renaming: Renaming | None, outcome: Outcome, done: bool) -> None:
    players = [_row(profile) for profile in _players()]
    if as_json:
        table: dict[str, object] = {"players": players, "problems": outcome.problems}
        if renaming:
            table["done"] = done
            for fate in (Fate.DELETED, Fate.CHANGED):
                table[fate] = {kind.key: count for kind, count in outcome.counts(fate).items()}
            table["unsure"] = list(map(str, outcome.unsure))
        print(json.dumps(table))
    elif renaming and renaming.new:
        print(f'"{renaming.old}" is now "{renaming.new}".')
    elif renaming:
        print(_deletion_text(renaming.old, outcome, done))
    elif players:
        rows = [["-" if cell is None else str(cell) for cell in row.values()] for row in players]
        print(columns([["Name", "Days played", "Last played", "Medals"], *rows]))
    else:
        print("There are no players yet.")


def _row(profile: Profile) -> dict[str, object]:
    return {
        "name": profile.name,
        "days_played": len(profile.days),
        "last_played": str(max(profile.days)) if profile.days else None,
        "medals": len(profile.medals),
    }


def _deletion_text(name: str, outcome: Outcome, done: bool) -> str:
    def counted(fate: Fate) -> list[str]:
        counts = reversed(outcome.counts(fate).items())
        return [f"  {kind.label.english}: {count}" for kind, count in counts if kind.label]

    lines = [f'Deleted with "{name}":' if done else f'Deleting "{name}" would remove:']
    lines += [f"  {words.PROFILE.english}", *counted(Fate.DELETED)]
    if stays := counted(Fate.CHANGED):
        lines += [f"{words.STAYS.english}:", *stays]
    if outcome.unsure:
        lines += ["Left for you to check, since they may show this player too:"]
        lines += [f"  {path}" for path in outcome.unsure]
    if outcome.problems and not done:
        lines += ["These cannot be changed yet:", *(f"  {each}" for each in outcome.problems)]
    lines += [words.WITH_OTHERS.english, f"Copies outside {home()} are not touched."]
    return "\n".join(lines)
