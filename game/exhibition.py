"""A match between two bots, for a computer that has no screen to play on."""

from game.devices.presses import BOT
from game.film import Film
from game.language import usual_language
from game.scenes.plan import Plan
from game.storage.matches import save_replay
from rules.bots import Bot
from rules.config import TICKS_PER_SECOND, Config
from rules.events import Landed
from rules.inputs import PLAYERS
from rules.match import Match
from rules.replay import Replay, Setup
from rules.state import Ending

STRENGTH = "hard"


def play_offscreen(mask_text: bool) -> str:
    """Save the match and a picture of its hardest blow, and say what happened."""
    plan = Plan(Setup(sources=(BOT + STRENGTH, BOT + STRENGTH)))
    match = Match(Config(), [Bot(STRENGTH, player, plan.seed) for player in PLAYERS])
    fight, blows = match.fight, [(0, 0)]
    while not (outcome := fight.outcome):
        hits = [event for event in match.step() if isinstance(event, Landed)]
        blows += [(hit.damage, fight.ticks - 1) for hit in hits if not fight.outcome]
    replay = Replay.of(match, plan.seed, plan.setup)
    with Film.start(None, usual_language(), mask_text) as film:
        path = save_replay(replay)
        film.load(replay)
        film.wind_to(max(blows)[1])
        film.save(path.with_suffix(".png"))
    verdict = f"{outcome.winner}P wins" if outcome.winner else "a draw"
    ending = "by K.O." if outcome.ending is Ending.KO else "on time"
    healths = " to ".join(str(fighter.health) for fighter in fight.fighters.values())
    return (
        f"Result: {verdict} {ending} after {fight.ticks / TICKS_PER_SECOND:.1f} s, "
        f"health {healths}\nReplay: {path}\nPicture: {path.with_suffix('.png')}"
    )
