"""Each boss's own place: a painted horizon, a floor, and a circle of props."""

from collections.abc import Callable
from random import Random

from attrs import evolve, frozen

from models.workshop import arena, baking, floors, horizons, props
from models.workshop.meshes import Mesh
from models.workshop.painting import Painting, around, blank_floor, blank_wall, jpeg, lit, softened

PROPS, PROPS_RADIUS = 14, 3.9


@frozen
class Place:
    horizon: Callable[[Painting, Painting, Random], None]
    """A function that paints the horizon, given the wall and its glow."""
    floor: Callable[[Painting, Random], None]
    prop: Callable[[], list[Mesh]]


PLACES = {
    "frog": Place(horizons.pond, floors.lily_pad, props.lotus),
    "rabbit": Place(horizons.farm, floors.lawn, props.carrot),
    "bear": Place(horizons.forest, floors.stump, props.toadstool),
    "robot": Place(horizons.factory, floors.steel_plates, props.beacon),
    "tiger": Place(horizons.bamboo_grove, floors.boards, props.lantern),
    "dragon": Place(horizons.volcano, floors.basalt, props.brazier),
}


def build(place: Place) -> bytes:
    """Paint and model a boss's place, and return its `.npz` file."""
    wall, glow, floor, prop = blank_wall(), blank_wall(), blank_floor(), place.prop()
    place.horizon(wall, glow, Random(1))
    place.floor(floor, Random(1))
    pictures = {"Canvas": jpeg(softened(floor.image, 0.4)), "Walls": lit(wall, glow, blur=0.7)}
    # The gaps fall behind the boss and the player.
    spots = [(x, y, 0) for y, x in around(0, 0, [PROPS_RADIUS] * PROPS)]
    circle = [[evolve(mesh, points=mesh.points + spot) for mesh in prop] for spot in spots]
    return baking.arena(arena.murals(crowd=False), pictures, circle)
