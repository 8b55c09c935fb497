// Beams that spread from a centre, for beam.frag. Each is two quads, an inner and an outer, so that
// the pixels between them cost nothing.
#pragma include "../safe_red.glsl"
#pragma include "effect.glsl"
out vec2 across;  // from the middle of the beam: to this point, and to its edge
out vec4 paint;
flat out float core;  // 1 if it has a pale middle

#define BEAM floor(p3d_Vertex.z / 2)
// 0 at a beam's inner end, 1 where its quads meet, and 2 at its outer end.
#define JOINT int(mod(p3d_Vertex.z, 2.0) + 0.5 * p3d_Vertex.x + 0.5)

void beam(vec3 centre, float radius, float turn, float along, float half_width) {
    across = vec2(p3d_Vertex.y * (half_width + 0.002), half_width);
    put(centre, radius * vec2(along, across.x), turn);
    set_behind(centre);
}
