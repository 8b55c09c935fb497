#version 150
// One stretch of a ribbon, streaked along its length.
#pragma include "cover.glsl"
in vec2 point;
in vec4 paint;
out vec4 colour;

void main() {
    float across = abs(point.y);
    float streaks = max(cover(abs(across - 0.88) - 0.1), cover(across - 0.12));
    colour = vec4(mix(paint.rgb, vec3(1), streaks), paint.a * mix(0.6, 1.0, streaks) * cover(across - 0.98));
}
