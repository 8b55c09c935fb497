#version 150
// Fever's backdrop: waves of blue that roll outwards, and open from the middle like an iris.
#pragma include "view.glsl"
in vec2 point;
out vec4 colour;

void main() {
    float radius = length(point), root = sqrt(radius);
    // The cosine of eight times the angle, by doubling it three times.
    float petals = 2 * point.x * point.x / (radius * radius + 1e-6) - 1;
    petals = 2 * petals * petals - 1;
    petals = 2 * petals * petals - 1;
    float wave = root * 9 + 0.14 * petals - SECONDS * 1.1;
    float crest = fract(wave);
    // Dark in the middle, so that a fighter in blue still stands out. Further out it is as light as
    // the hall, or its coming and going would be half a flash.
    vec3 sea = mix(vec3(0.1, 0.22, 0.58), vec3(0.08, 0.42, 0.82), smoothstep(0.1, 0.7, radius));
    sea += vec3(0.02, 0.1, 0.13) * crest;
    float foam = smoothstep(0.76, 0.78, crest) * (1 - smoothstep(0.985, 1.0, crest));
    sea += vec3(0.1, 0.16, 0.12) * foam;
    if (FEVER < 1 && radius > (0.25 + 0.5 * HALVES_WIDE) * FEVER) discard;
    colour = vec4(sea, 1);
}
