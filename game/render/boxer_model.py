"""The 3D model of a boxer: one body in one kit, with its shadow, in any pose that it is given."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from attrs import Factory, frozen
from panda3d.core import BitMask32, NodePath, PTA_LVecBase4f, TransparencyAttrib

from game.animation.accents import NO_ACCENTS, Accents
from game.animation.faces import BLINK, Face
from game.animation.poses import Pose, Skeleton, side
from game.animation.quaternions import Floats
from game.render import palette, toon
from game.render.art import BEASTS, Art, Beasts
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS, hide_only_from
from game.render.dyes import Dyes, linear
from game.render.meshes import Parts
from game.render.own_models import OwnCharacter
from game.render.proportions import Proportions
from game.render.quality import Quality
from rules.core.inputs import Hand
from rules.core.looks import CAST, Look
from rules.core.setup import CHARACTERS
from ui.toolkit.canvas import outward
from ui.toolkit.geometry import attach, quads
from ui.toolkit.paint import TEAM, Colour
from ui.toolkit.resources import load_shader

KIT = {1: TEAM[1], 2: "#4891F2"}
"""Each player's usual kit colour. They are equally bright, so that neither half is lighter."""
MOST_MODELS = 24
"""How many models a cache keeps that are not in use. A player can try on thousands of looks."""
SHADED = ("chest", "foot.L", "foot.R")


@frozen(cache_hash=True)
class Appearance:
    """How a boxer looks: which body it has, and in what colours."""

    model: str
    colour: Colour
    """The colour of the kit."""
    team: int | None = None
    """The player whose emblem the boxer wears, or None for no emblem."""
    gloves: Colour | None = None
    """The colour of the gloves, or None if they match the kit."""
    dyes: Dyes = Factory(Dyes)
    hairstyle: str = ""
    """A key of `palette.HAIRSTYLES`, or "" for the body's own."""

    @property
    def is_rival(self) -> bool:
        """Whether the body is a rival's or the coach's."""
        return self.model in CAST

    @property
    def is_beast(self) -> bool:
        """Whether the body is one that a mode adds, such as a boss's."""
        return self.model.startswith(BEASTS)

    @classmethod
    def of(cls, character: str, player: int, beasts: Beasts) -> "Appearance":
        """Return how a player's character looks. An unknown part becomes the usual one."""
        return _appearance(character, player, tuple(beasts.items()))

    @classmethod
    def on_show(cls, body: str, beasts: Beasts) -> "Appearance":
        """Return any body in 2P's colour, as the artists' tool shows it."""
        return cls.of_boss(body, TEAM[2]) if body in beasts else cls.of(body, 2, beasts)

    @classmethod
    def of_boss(cls, body: str, kit: Colour) -> "Appearance":
        """Return how a boss looks: a beast's body in this kit colour, with no player's emblem."""
        return cls(BEASTS + body, kit)


@lru_cache(maxsize=64)
def _appearance(character: str, player: int, kits: tuple[tuple[str, Colour], ...]) -> Appearance:
    chosen, beasts = Look.of(character), dict(kits)
    look = palette.filled_in(chosen)
    dyes = Dyes(*(colours[getattr(look, part)] for part, colours in palette.COLOURS.items()))
    if clothes := palette.CLOTHES.get(look.colour):
        dyes = dyes._replace(vest=clothes, shorts=clothes)
    model = BEASTS + look.body if look.body in beasts else look.body
    hairstyle = chosen.hairstyle if chosen.hairstyle in palette.HAIRSTYLES else ""
    kit = beasts.get(look.colour, KIT[player])
    return Appearance(model, kit, player, beasts.get(look.gloves), dyes, hairstyle)


class _PoseTable:
    """The bones and accents, which the shaders read in place, so that no render state changes."""

    def __init__(self, skeleton: Skeleton, proportions: Proportions | None = None) -> None:
        self.shared = PTA_LVecBase4f.empty_array(2 * len(skeleton.names) + 3)
        self._numbers = np.frombuffer(self.shared, np.float32)  # type: ignore[call-overload]
        self._bones, self._accents = self._numbers[:-12].reshape(-1, 8), self._numbers[-12:]
        self._skeleton, self._proportions = skeleton, proportions
        self._pose: Pose | None = None

    def set_pose(self, pose: Pose) -> None:
        if pose is self._pose:
            return
        self._pose = pose
        if self._proportions:
            self._bones[:] = self._proportions.bones(pose)
        else:
            self._bones[:, :4], self._bones[:, 4:7] = pose.turns, self._skeleton.shifts(pose)

    def set_accents(self, accents: Accents) -> None:
        self._accents[:] = *accents.left, *accents.right, accents.head_squash, *accents.sway

    def copy(self, other: "_PoseTable") -> None:
        """Take another table's pose and accents."""
        if other._proportions and other._pose:
            self.set_pose(other._pose)
            self._accents[:] = other._accents
        else:
            self._pose, self._numbers[:] = other._pose, other._numbers


class BoxerModel:
    """A boxer's body in the scene, which can be posed.

    The boxer's own eye sees only the arms, which have nodes of their own for that.
    """

    def __init__(
        self, art: Art, appearance: Appearance, skeleton: Skeleton, quality: Quality, grounded: bool
    ) -> None:
        """Build the body at the detail that `quality` asks for, with a shadow if `grounded`."""
        self.root = NodePath(appearance.model)
        kit, gloves = map(linear, (appearance.colour, appearance.gloves or appearance.colour))
        self.root.set_shader_inputs(team=kit, gloves=gloves)
        self.root.set_shader_input("dyes", appearance.dyes.table(appearance.colour))

        team = appearance.team
        # A replay may name a character that is not here.
        model = appearance.model if art.has_body(appearance.model) else CHARACTERS[(team or 1) - 1]
        parts = art.parts(model, quality.detail)
        self.proportions = parts.proportions if isinstance(parts, OwnCharacter) else None
        """An artist's character's own proportions, or None for one of ours."""
        self._table, self._own_table = _PoseTable(skeleton, self.proportions), _PoseTable(skeleton)
        self.root.set_shader_input("skeleton", self._table.shared)
        self._outside = self.root.attach_new_node("from outside")
        self._own_arms = self.root.attach_new_node("from its own eye")
        self._own_arms.set_bin("fixed", toon.OWN_ARMS_ORDER)
        _add_arms(parts, "Arm", team, self._outside)
        self._own_arms.set_shader_inputs(own=1.0, skeleton=self._own_table.shared)
        near = art.parts(model, max(0, quality.detail - 1))
        arms = _add_arms(near, "OwnArm" if self.proportions else "Arm", team, self._own_arms)
        self._ghosts = [toon.ghost(near[f"Arm_{side(h)}"], arm) for h, arm in arms.items()]
        head = art.head(model, appearance.hairstyle, quality.detail)
        toon.solid([*head, *parts["Body"]], self._outside)
        toon.decal(parts.get(f"Kit_{team}P", ()), self._outside)
        # Our faces are painted on the head, and an artist's is part of it.
        add, faces = (toon.solid, [*Face, BLINK]) if self.proportions else (toon.decal, [*Face])
        self._faces = {f: add(parts.get(f"Face_{f}", ()), self._outside) for f in faces}
        self._face: str = Face.FOCUSED
        for face in set(faces) - {self._face}:
            self._faces[face].stash()
        if grounded:
            joints = self.proportions.in_mesh if self.proportions else skeleton.t_pose
            _add_shadow(skeleton, joints, self.root)
        self.show_only_arms_to(NO_CAMERAS)

    def set_pose(
        self, pose: Pose, face: Face = Face.FOCUSED, accents: Accents = NO_ACCENTS
    ) -> None:
        """Give the body this pose, facial expression and effects, such as a glowing arm."""
        self._table.set_pose(pose)
        self._table.set_accents(accents)
        self._own_table.copy(self._table)
        for ghost, arm in zip(self._ghosts, (accents.left, accents.right), strict=True):
            ghost.show() if arm.clear > 0 else ghost.hide()
        self._show(face)

    def blink(self) -> None:
        """Shut the eyes until the next `set_pose`, if the face is at rest and is one that can."""
        if self._face == Face.FOCUSED and BLINK in self._faces:
            self._show(BLINK)

    def _show(self, face: str) -> None:
        if face != self._face:
            self._faces[self._face].stash()
            self._faces[face].unstash()
            self._face = face

    def set_own_arms(self, pose: Pose) -> None:
        """Pose the arms otherwise for the boxer's own eye alone, until the next `set_pose`."""
        self._own_table.set_pose(pose)

    def show_only_arms_to(self, cameras: BitMask32) -> None:
        """Show these cameras only the first-person arms, and all the others the whole body."""
        hide_only_from(self._outside, cameras)
        hide_only_from(self._own_arms, ALL_CAMERAS & ~cameras)

    def hide_from(self, cameras: BitMask32) -> None:
        """Hide the boxer from exactly these cameras, and show it to all the others."""
        hide_only_from(self.root, cameras)


def _add_arms(parts: Parts, kind: str, team: int | None, parent: NodePath) -> dict[Hand, NodePath]:
    arms = {hand: toon.solid(parts[f"{kind}_{side(hand)}"], parent) for hand in Hand}
    for hand, arm in arms.items():
        arm.set_shader_input("side", float(outward(hand)))
        toon.decal(parts.get(f"Glove_{side(hand)}_{team}P", ()), arm)
    return arms


def _add_shadow(skeleton: Skeleton, joints: Floats, parent: NodePath) -> None:
    shadow = attach(quads(len(SHADED)), parent)
    shadow.set_shader(load_shader("world", "shadow"))
    casters = [(*joints[bone].tolist(), float(bone)) for bone in map(skeleton.index, SHADED)]
    shadow.set_shader_input("casters", casters)
    shadow.set_transparency(TransparencyAttrib.M_alpha)
    shadow.set_depth_write(False)
    shadow.set_bin("fixed", toon.SHADOW_ORDER)


class ModelCache:
    """A store of boxers' models, each built when it is first asked for and then kept."""

    def __init__(
        self,
        art: Art,
        skeleton: Skeleton,
        quality: Callable[[], Quality] = lambda: Quality.HIGH,
        grounded: bool = True,
    ) -> None:
        self._skeleton, self._quality, self._grounded = skeleton, quality, grounded
        self.art, self._revision = art, art.revision
        self._models: dict[tuple[Appearance, Quality], BoxerModel] = {}

    def place(self, appearance: Appearance, mark: NodePath) -> BoxerModel:
        """Stand the model with this appearance on `mark`, in place of any other, and return it."""
        if self._revision != self.art.revision:
            self._revision = self.art.revision
            while self._models:
                self._models.popitem()[1].root.detach_node()
        key = appearance, self._quality()
        if not (model := self._models.get(key)):
            unused = [k for k, each in self._models.items() if not each.root.has_parent()]
            for oldest in unused[:-MOST_MODELS]:
                del self._models[oldest]
            model = self._models[key] = BoxerModel(
                self.art, key[0], self._skeleton, key[1], self._grounded
            )
        if model.root.get_parent() != mark:
            for other in self._models.values():
                if other.root.get_parent() == mark:
                    other.root.detach_node()
            model.root.reparent_to(mark)
        return model
