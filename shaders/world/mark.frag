#version 150
// The small shapes that effects are made of.
#pragma include "flat_shape.glsl"
#pragma include "burst.glsl"
#pragma include "shapes.glsl"
flat in int shape;

const float FIFTH = 1.256637;

// Smooth rings, which thin out as their alpha falls.
vec4 ripple(float radius) {
    float outer = abs(radius - 0.88) - 0.075 * paint.a;
    float rings = cover(min(outer, abs(radius - 0.68) - 0.025 * paint.a));
    return vec4(mix(paint.rgb, vec3(1), cover(outer + 0.035)), rings);
}

// A blocked punch: ticked for the blocker, and barred for the attacker. Its rim thins as its alpha falls.
vec4 shield(bool ticked) {
    float x = abs(point.x), rim = 0.05 + 0.08 * paint.a;
    float depth = max(point.y - 0.9 + 0.5 * x - 0.3 * x * x, length(vec2(x + 0.36, min(point.y - 0.14, 0.0))) - 1.12);
    // The tick is a bar that is bent at its lowest point.
    float bar = max(abs(point.y - (ticked ? abs(point.x + 0.1) - 0.26 : 0.04)) - 0.13, x - 0.38);
    vec3 trim = ticked ? vec3(1) : vec3(0.27), face = paint.rgb * mix(1.0, 0.86, cover(-point.x));
    face = mix(trim, face, cover(max(depth + rim, -bar)));
    return vec4(mix(0.3 * paint.rgb, face, cover(depth)), cover(depth - 0.05));
}

vec4 star(float radius) {
    float angle = abs(mod(atan(point.x, point.y) + FIFTH / 2, FIFTH) - FIFTH / 2);
    float depth = dot(radius * vec2(sin(angle), cos(angle)) - vec2(0, 0.76), vec2(0.86, 0.51));
    vec3 fill = mix(paint.rgb, vec3(1), 0.6 * (1 - smoothstep(0.0, 0.4, radius)));
    return vec4(mix(INK, fill, cover(depth)), paint.a * cover(depth - 0.11));
}

// Sweat, with its tail behind it.
vec4 drop() {
    float along = clamp(point.x, -0.9, 0.5);
    float depth = length(point - vec2(along, 0)) - 0.24 * (along + 0.9);
    vec3 fill = mix(paint.rgb, vec3(1), cover(depth + 0.15));
    return vec4(mix(vec3(0.1, 0.16, 0.4), fill, cover(depth)), cover(depth - 0.09));
}

void main() {
    float radius = length(point);
    if (shape == RIPPLE) colour = ripple(radius);
    if (shape == STAR) colour = star(radius);
    if (shape == DROP) colour = drop();
    if (shape >= SHIELD) colour = shield(shape == SHIELD);
    if (shape == BURST) colour = burst(radius);
    if (shape == DOT) colour = vec4(paint.rgb * cover(radius - 0.65), cover(radius - 0.95));
    draw(colour);
}
