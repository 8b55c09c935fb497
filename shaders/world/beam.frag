#version 150
#pragma include "cover.glsl"
in vec2 across;
in vec4 paint;
flat in float core;
out vec4 colour;

void main() {
    float depth = abs(across.x) - across.y;
    float pale = core * clamp(-2.9 - 700 * depth, 0.0, 1.0);
    colour = vec4(mix(paint.rgb, vec3(1, 0.95, 0.85), pale), paint.a * cover(depth));
}
