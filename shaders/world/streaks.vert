#version 150
// Lines that rush out from a block, or in red from a punch in your own face.
#pragma include "beam.glsl"
#pragma include "impact.glsl"

const float STREAKS = 26;

void main() {
    Impact hit = impact();
    float radius = hit.size * (3.2 + 1.7 * hit.spread);
    float weight = (1 - hit.life * hit.life) * hit.vigour * hit.vigour * (1 - TELL);
    if (hit.kind == TAKEN) {
        radius = length(hit.centre) * (0.8 + 0.25 * hit.spread);
        weight = (1 - smoothstep(0.2, 0.8, hit.life)) * (1 - 0.6 * TELL) * hit.vigour;
    }
    float start = 0.3 + 0.07 * cos(BEAM * 2.618), widest = (start + 0.6) / 1.6;
    float half_width = JOINT == 1 ? 0.087 * weight * (widest - start) : 0;
    paint = vec4(unsaturated(mix(hit.colour, vec3(1), hit.kind == TAKEN ? 0 : 0.35)), min(1.0, 8 * weight)), core = 1;
    beam(hit.centre, radius, hit.turn + TAU * BEAM / STREAKS, vec3(start, widest, 1)[JOINT], half_width);
}
