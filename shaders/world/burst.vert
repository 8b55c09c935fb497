#version 150
// The burst behind whoever was hit.
#pragma include "billboard.glsl"
#pragma include "impact.glsl"

void main() {
    Impact hit = impact();
    float size = hit.kind == THIN ? min(hit.size, 0.25) : hit.size;
    vec3 centre = hit.centre + vec3(0.35 * size * hit.away, 0, 0);
    paint = vec4(hit.colour, hit.kind == BOLD);
    billboard(centre, size * (1.85 + 0.45 * hit.spread) * (1 - smoothstep(0.5, 0.85, hit.life)), hit.turn);
    set_behind(centre);
}
