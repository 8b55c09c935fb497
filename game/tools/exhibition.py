"""A match between two bots, for a computer that has no screen to play on."""

from game.match.mode import new_seed
from game.match.offscreen import OffscreenRenderer
from game.match.replay_files import save_replay
from game.modes.registry import all_beasts
from game.shell.settings import usual_language
from game.storage.pictures import save_picture
from game.tools.replay_renderer import ReplayRenderer
from rules.core.inputs import PLAYERS
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.seat import bot_source
from rules.core.setup import Setup
from rules.versus.bots import Bot
from rules.versus.config import VersusConfig
from rules.versus.events import Landed
from rules.versus.match import VersusMatch
from rules.versus.state import Ending

STRENGTH = "hard"


def play_offscreen(mask_text: bool) -> str:
    """Play a match between two bots, and save its replay and a picture of its hardest blow.

    Return a summary to print.
    """
    match = VersusMatch(VersusConfig(), new_seed())
    match.play_out([Bot(STRENGTH, player, match.seed) for player in PLAYERS])
    replay = match.replay(Setup(sources=(bot_source(STRENGTH), bot_source(STRENGTH))))
    outcome = match.fight.outcome
    assert outcome
    *ticks, _ = enumerate(replay.steps(replay.start()))
    blows = [(e.damage, tick) for tick, events in ticks for e in events if isinstance(e, Landed)]
    with OffscreenRenderer.start(all_beasts(), None, usual_language(), mask_text) as offscreen:
        path = save_replay(replay)
        _, hardest = max(blows, default=(0, 0))
        save_picture(ReplayRenderer(offscreen, replay).frame(hardest), path.with_suffix(".png"))
    verdict = f"{outcome.winner}P wins" if outcome.winner else "a draw"
    ending = "by K.O." if outcome.ending is Ending.KO else "on time"
    healths = " to ".join(str(fighter.health) for fighter in match.fight.fighters.values())
    return (
        f"Result: {verdict} {ending} after {match.ticks / TICKS_PER_SECOND:.1f} s, "
        f"health {healths}\nReplay: {path}\nPicture: {path.with_suffix('.png')}"
    )
