"""Eight moments in the first release and today, for a reader who is not told which is which.

    python -m tests.game.render.before_and_after RELEASE FOLDER KEY.json [SEED]

RELEASE is a checkout of f2f89ab. Each moment is drawn at random from those of its kind in a match
between bots. The key says which picture of each pair is today's.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from game.modes.boss.roster_files import built_in_roster
from rules.boss.bots import STYLES, BossBot
from rules.boss.events import Hit, Hurt, Shielded
from rules.boss.match import BossMatch, Variant
from rules.core.events import Swung
from rules.core.inputs import opponent_of
from rules.core.setup import Setup
from rules.versus.events import Blocked, Landed, MatchEnded
from tests.support.replays import played_by_bots

TODAY = Path(__file__).parents[3]
WIDTH, HEIGHT, CAPTION = 960, 540, 44


def faces_one_guard(event, fight):
    return isinstance(event, Swung) and len(fight.fighters[opponent_of(event.player)].guards) == 1


def any_of(*kinds):
    return lambda event, fight: isinstance(event, kinds)


def opens(event, fight):
    return isinstance(event, Blocked) and event.opened


def versus(dice):
    return played_by_bots("normal", "hard", dice.randrange(1000)).replay(Setup())


def bout(dice):
    roster, seed = built_in_roster(), dice.randrange(1000)
    course = roster.course(Variant.BOSS, seed, dice.choice(list(roster.bosses)))
    return BossMatch(course).play_out([BossBot(STYLES["normal"], 1, seed)]).replay(Setup())


# The match, the event, and the ticks from it in the release and today. Endings differ in length.
MOMENTS = {
    "a punch being wound up": (versus, faces_one_guard, 12, 12),
    "a punch landing": (versus, any_of(Landed), 3, 3),
    "a punch being blocked": (versus, any_of(Blocked), 2, 2),
    "a fighter left open by a block": (versus, opens, 28, 28),
    "a boss attacking": (bout, any_of(Hurt, Shielded), -16, -16),
    "a punch landing on a boss": (bout, any_of(Hit), 3, 3),
    "the knockout": (versus, any_of(MatchEnded), 55, 55),
    "the victory": (versus, any_of(MatchEnded), 130, 200),
}


def drawn(checkout, replay, tick):
    with tempfile.TemporaryDirectory() as folder:
        file, picture = Path(folder, "replay.json"), Path(folder, "frame.png")
        file.write_text(replay.to_json())
        flags = [f"--tick={tick}", f"--size={WIDTH}x{HEIGHT}", "--mask-text", f"--out={picture}"]
        subprocess.run(
            [sys.executable, "main.py", "render", file, *flags], cwd=checkout, check=True
        )
        return Image.open(picture).convert("RGB")


def pair(title, pictures):
    sheet = Image.new("RGB", (2 * WIDTH + 10, HEIGHT + CAPTION), "white")
    for letter, x, picture in zip("AB", (0, WIDTH + 10), pictures, strict=True):
        ImageDraw.Draw(sheet).text((x + 10, 4), f"{letter}: {title}", "black", font_size=30)
        sheet.paste(picture, (x, CAPTION))
    return sheet


def main(release, folder, key, seed=0):
    dice, answers = random.Random(int(seed)), {}
    Path(folder).mkdir(exist_ok=True)
    sides = dice.sample("AB" * (len(MOMENTS) // 2), len(MOMENTS))
    for number, (title, (play, wanted, then, now)) in enumerate(MOMENTS.items(), start=1):
        replay = play(dice)
        match = replay.start()
        steps = ((match.ticks - 1, events) for events in replay.steps(match))
        found = [(t, e) for t, events in steps for e in events if wanted(e, match.fight)]
        tick = dice.choice(
            [t for t, e in found if isinstance(e, MatchEnded) or t + max(0, now) < match.ticks - 1]
        )
        pictures = [drawn(release, replay, tick + then), drawn(TODAY, replay, tick + now)]
        answers[number] = sides[number - 1]
        order = 1 if answers[number] == "B" else -1
        pair(title, pictures[::order]).save(Path(folder, f"{number}.png"))
    Path(key).write_text(json.dumps(answers))


if __name__ == "__main__":
    main(*sys.argv[1:])
