#version 150
// Fever's backdrop: waves of blue that roll outwards, and open from the middle like an iris.
#pragma include "cover.glsl"
uniform float seconds;
uniform float opened;
uniform float slide;  // -0.5 or 0.5 in one half of a wide view
in vec2 uv;
out vec4 colour;

void main() {
    vec2 point = (uv - vec2(0.5 - slide, 0.52)) * vec2(0.89, 1);
    float radius = length(point), angle = atan(point.x, point.y);
    float wave = sqrt(radius) * 9 + 0.13 * cos(angle * 10) * sin(sqrt(radius) * 6 + seconds) - seconds * 1.1;
    float crest = fract(wave);
    // Dark in the middle, so that a fighter in blue still stands out.
    vec3 sea = mix(vec3(0.03, 0.08, 0.32), vec3(0.04, 0.33, 0.74), smoothstep(0.1, 0.7, radius));
    sea += vec3(0.02, 0.1, 0.13) * crest;
    float foam = smoothstep(0.76, 0.78, crest) * smoothstep(1, 0.985, crest);
    sea += vec3(0.1, 0.16, 0.12) * foam;
    colour = vec4(sea, cover(radius - (0.75 + abs(slide)) * opened));
}
