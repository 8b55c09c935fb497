#version 150
// The burst behind whoever was hit. Each spike is a kite, so that the gaps cost nothing.
#pragma include "billboard.glsl"
#pragma include "impact.glsl"
#pragma include "spikes.glsl"

const float MARGIN = 0.045;

void main() {
    Impact hit = impact();
    float size = hit.kind == THIN ? min(hit.size, 0.22) : hit.size;
    vec3 centre = hit.centre + vec3(0.35 * size * hit.away, 0, 0);
    paint = vec4(hit.colour, hit.kind == BOLD);
    float along = p3d_Vertex.x + p3d_Vertex.y, across = (p3d_Vertex.y - p3d_Vertex.x) / 4;
    float angle = TAU * mod(p3d_Vertex.z + 0.5 + across, SPIKES) / SPIKES;
    float reach = along < 0 ? 0 : MARGIN + (along > 0 ? tip(p3d_Vertex.z) : valley(paint.a));
    point = reach * vec2(cos(angle), sin(angle));
    put(centre, size * (1.85 + 0.45 * hit.spread) * (1 - smoothstep(0.5, 0.85, hit.life)) * point, hit.turn);
    set_behind(centre);
}
