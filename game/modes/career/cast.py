"""The faces and names of the ladder's opponents, whether they are rivals or bosses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.animation.faces import Face
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.view import boss_portrait_of
from game.render.renderer import Renderer
from rules.boss.definition import Boss
from rules.career import RIVAL
from ui.phrases import Phrase
from ui.phrases import boss as boss_words
from ui.phrases.career import phrase_of

if TYPE_CHECKING:
    from rules.career.ladder import Rung


def boss_of(rung: Rung) -> Boss:
    """Return the boss on a rung that has no rival."""
    return built_in_roster().bosses[rung.key]


def name_of(rung: Rung) -> Phrase:
    return phrase_of(rung.rival.identity.name) if rung.rival else boss_words.name_of(boss_of(rung))


def face_of(renderer: Renderer, rung: Rung, face: str = Face.FOCUSED) -> Texture:
    """Return a portrait of the opponent on a rung, with the expression `face`."""
    if rung.rival:
        return renderer.portrait(rung.rival.body, RIVAL, face)
    return boss_portrait_of(renderer, boss_of(rung), face)
