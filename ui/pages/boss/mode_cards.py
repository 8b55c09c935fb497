"""The boss modes' cards on the page of modes."""

from collections.abc import Sequence
from functools import partial

from rules.boss.definition import Boss
from ui.hud.boss.stickers import JOINT, Faces, boss_portrait
from ui.pages.modes import CLASH, ModeCard
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.paint import metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import portrait


def _boss(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    pen.icon(icons.burst, 0, 0, 300, CLASH)
    boss = bosses[len(bosses) // 3]
    boss_portrait(pen, faces.boss(boss, "focused"), boss, 36, -50, 260)
    portrait(pen, faces.player(1, "focused"), 1, -92, 110, 150)


def _gauntlet(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    steps = ((-116, 122, 112), (0, 130, 112), (116, 122, 112), (-98, -16, 140), (62, -62, 210))
    for boss, (x, y, size) in zip(bosses[-len(steps) :], steps, strict=False):
        boss_portrait(pen, faces.boss(boss, "focused"), boss, x, y, size)
    with pen.at(-104, -138, angle=-12):
        pen.icon(icons.trophy, 0, 0, 96, metal(80))


def _duet(pen: Pen, faces: Faces, bosses: Sequence[Boss]) -> None:
    pen.icon(icons.burst, 0, -30, 330, JOINT)
    boss_portrait(pen, faces.boss(bosses[0], "hurt"), bosses[0], 0, -76, 190)
    for player in (1, 2):
        portrait(pen, faces.player(player, "joyful"), player, 176 * (player - 1.5), 100, 170)


def boss_cards(faces: Faces, bosses: Sequence[Boss]) -> list[ModeCard]:
    """Make the three cards for the page of modes: one boss, the gauntlet and a duet."""
    one, five, duet = (
        partial(draw, faces=faces, bosses=bosses) for draw in (_boss, _gauntlet, _duet)
    )
    return [
        ModeCard(phrases.BOSS, phrases.ABOUT_BOSS, ("#3CCB7F", "#12805A"), 1, one),
        ModeCard(phrases.GAUNTLET, phrases.ABOUT_GAUNTLET, ("#FF9A2E", "#C9480D"), 1, five),
        ModeCard(phrases.DUET, phrases.ABOUT_DUET, ("#5AA2FF", "#3340C9"), 2, duet),
    ]
