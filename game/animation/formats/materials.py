"""The part of a glTF material that we draw: its colour, its picture and where it is cut out."""

from typing import Any

import numpy as np
from attrs import frozen

from game.animation.formats.container import Container, numbers
from game.animation.quaternions import Floats

REPEAT, CLAMP, MIRROR, NEAREST = 10497, 33071, 33648, 9728
"""glTF's codes for how a picture is sampled."""
BLENDED_CUTOFF = 0.4
"""Nothing is drawn half clear, so a blended material is cut out where its alpha is below this."""


@frozen
class FileMaterial:
    """A material as a file gives it."""

    name: str = ""
    colour: tuple[float, ...] = (1, 1, 1, 1)
    """Red, green, blue and alpha in linear light, which multiply the picture's."""
    picture: bytes = b""
    wraps: tuple[int, int] = REPEAT, REPEAT
    blocky: bool = False
    """Whether the picture's pixels are to stay sharp squares."""
    cutoff: float = 0
    """The alpha below which the surface is not drawn."""
    two_sided: bool = False
    lit: bool = True


def read_material(file: Container, primitive: Any) -> tuple[FileMaterial, Any]:
    """Return a primitive's material, and the entry that says how its picture is laid on."""
    entry = file.header["materials"][primitive["material"]] if "material" in primitive else {}
    extensions, base = entry.get("extensions", {}), entry.get("pbrMetallicRoughness", {})
    colour, laid = base.get("baseColorFactor", (1, 1, 1, 1)), base.get("baseColorTexture")
    if older := extensions.get("KHR_materials_pbrSpecularGlossiness"):
        colour, laid = older.get("diffuseFactor", colour), older.get("diffuseTexture", laid)
    *paint, alpha = numbers([*colour, 1])[:4]
    glow, lit = numbers(entry.get("emissiveFactor", (0, 0, 0))), True
    if glow.any() and not (laid and any(paint)):
        # A scene with baked light is often exported as black that glows with its picture.
        if not any(paint):
            paint, laid, lit = list(glow), entry.get("emissiveTexture"), False
        elif "emissiveTexture" not in entry:
            paint, lit = list(glow + paint), bool(glow.max() < 0.5)
    cutoffs = {"MASK": entry.get("alphaCutoff", 0.5), "BLEND": BLENDED_CUTOFF}
    texture = file.header["textures"][laid["index"]] if laid else {}
    sampler = file.header["samplers"][texture["sampler"]] if "sampler" in texture else {}
    material = FileMaterial(
        str(entry.get("name", "")),
        tuple(np.clip([*paint, alpha], 0, 1).tolist()),
        file.picture(_source(texture)) if laid else b"",
        (int(sampler.get("wrapS", REPEAT)), int(sampler.get("wrapT", REPEAT))),
        sampler.get("magFilter") == NEAREST,
        float(numbers(cutoffs.get(entry.get("alphaMode", "OPAQUE"), 0))),
        bool(entry.get("doubleSided")),
        lit and "KHR_materials_unlit" not in extensions,
    )
    return material, laid or {}


def laid_on(laid: Any) -> tuple[str, Floats, Floats]:
    """Return the attribute that holds a picture's coordinates, and their matrix and offset."""
    change = laid.get("extensions", {}).get("KHR_texture_transform", {})
    cos, sin = (f(numbers(change.get("rotation", 0))) for f in (np.cos, np.sin))
    matrix = np.diag(numbers(change.get("scale", (1, 1)))) @ np.array([(cos, -sin), (sin, cos)])
    attribute = f"TEXCOORD_{change.get('texCoord', laid.get('texCoord', 0))}"
    return attribute, matrix, numbers(change.get("offset", (0, 0)))


def _source(texture: Any) -> int:
    """Return a texture's image, preferring a PNG or JPEG, which every install can read."""
    holder = texture if "source" in texture else texture["extensions"]["EXT_texture_webp"]
    return int(holder["source"])
