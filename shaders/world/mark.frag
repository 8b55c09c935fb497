#version 150
// The flat shapes that effects are made of.
#pragma include "../safe_red.glsl"
#pragma include "cover.glsl"
#pragma include "shapes.glsl"
#pragma include "view.glsl"
in vec2 point;
flat in vec4 paint;
flat in int shape;
out vec4 colour;

const float FIFTH = 1.256637;
const vec3 DEEP = vec3(0.78, 0.2, 0.52), INK = vec3(0.25, 0.1, 0.15);

// Cartoon fire around a glove, which sits at (0, -0.4). Its dark middle keeps it from flashing.
vec4 flame() {
    float height = smoothstep(-0.7, 1, point.y);
    float x = point.x + 0.09 * height * sin(point.y * 6 - SECONDS * 7);
    float tongues = 0.5 + 0.5 * cos(x * 21 + 1.2 * sin(SECONDS * 3));
    float stretch = point.y > -0.4 ? 1.05 + 0.75 * tongues * (1 - abs(x)) : 1;
    float depth = length(vec2(x, (point.y + 0.4) / stretch)) / (0.52 * paint.a + 1e-3);
    vec3 fire = mix(vec3(1, 0.84, 0.2), vec3(1, 0.55, 0.08), cover(depth - 0.91));
    fire = mix(fire, DEEP, cover(depth - 0.72));
    return vec4(mix(INK, fire, cover(depth - 0.97)), cover(depth - 1.02));
}

// A blocked punch: smooth rings, which thin out as their alpha falls.
vec4 ripple(float radius) {
    float outer = abs(radius - 0.88) - 0.075 * paint.a;
    float inner = abs(radius - 0.68) - 0.025 * paint.a;
    float rings = cover(min(outer, inner)), disc = 0.7 * paint.a * cover(radius - 0.88);
    vec3 fill = mix(paint.rgb * vec3(0.3, 0.65, 1), paint.rgb, rings);
    return vec4(mix(fill, vec3(1), cover(outer + 0.035)), max(rings, disc));
}

vec4 star(float radius) {
    float angle = abs(mod(atan(point.x, point.y) + FIFTH / 2, FIFTH) - FIFTH / 2);
    float depth = dot(radius * vec2(sin(angle), cos(angle)) - vec2(0, 0.76), vec2(0.86, 0.51));
    vec3 fill = mix(paint.rgb, vec3(1), 0.6 * (1 - smoothstep(0, 0.4, radius)));
    return vec4(mix(INK, fill, cover(depth)), paint.a * cover(depth - 0.11));
}

// A ring with four points round a glove that is about to punch. Nothing else is this shape.
// Its alpha is how thick it is.
vec4 glint(float radius) {
    vec2 folded = abs(point);
    float spike = min(folded.x, folded.y) - 0.32 * (0.6 + 0.33 * paint.a - radius);
    float depth = min(abs(radius - 0.6) - 0.034 * paint.a, max(spike, 0.6 - radius));
    vec3 fill = mix(paint.rgb, vec3(1, 1, 0.9), cover(depth + 0.035));
    return vec4(mix(INK, fill, cover(depth)), cover(depth - 0.022 * paint.a));
}

// Sweat, with its tail behind it.
vec4 drop() {
    float along = clamp(point.x, -0.9, 0.5);
    float depth = length(point - vec2(along, 0)) - 0.24 * (along + 0.9);
    vec3 fill = mix(paint.rgb, vec3(1), cover(depth + 0.15));
    return vec4(mix(vec3(0.1, 0.16, 0.4), fill, cover(depth)), cover(depth - 0.09));
}

// A spark from a block.
vec4 dash() {
    float depth = length(point - vec2(clamp(point.x, -0.7, 0.7), 0)) - 0.15 - 0.06 * point.x;
    return vec4(mix(paint.rgb * vec3(0.2, 0.55, 1), vec3(1), cover(depth + 0.05)), cover(depth - 0.04));
}

// A landed punch: spikes within spikes. With no alpha it is dark inside, so as not to flash.
vec4 burst(float radius) {
    float turn = atan(point.y, point.x) / 6.283185 * 12 + 12;
    float spike = 1 - abs(fract(turn) * 2 - 1);
    float depth = radius / (0.56 + (0.28 + 0.12 * cos(mod(floor(turn), 12) * 2.618)) * spike * spike);
    vec3 lighter = min(vec3(1), paint.rgb * vec3(1.3, 1.6, 1.3) + 0.05);
    vec3 bright = mix(paint.rgb, lighter, cover(depth - 0.8));
    bright = mix(bright, vec3(1, 1, 0.9), cover(depth - 0.45));
    vec3 dark = mix(mix(lighter, paint.rgb, cover(depth - 0.9)), DEEP, cover(depth - 0.8));
    dark = mix(dark, paint.rgb, cover(depth - 0.36));
    return vec4(mix(INK, mix(dark, bright, paint.a), cover(depth - 0.97)), cover(depth - 1.01));
}

vec4 rays(float radius) {
    float beam = cover(radius * sin(12 * atan(point.y, point.x)));
    float fade = 1 - smoothstep(0.1, 1, radius);
    return vec4(mix(vec3(1, 0.45, 0.4), paint.rgb, beam), paint.a * fade * mix(0.75 * fade, 0.95, beam));
}

void main() {
    float radius = length(point);
    if (shape == FLAME) colour = flame();
    if (shape == RIPPLE) colour = ripple(radius);
    if (shape == STAR) colour = star(radius);
    if (shape == GLINT) colour = glint(radius);
    if (shape == DROP) colour = drop();
    if (shape == RAYS) colour = rays(radius);
    if (shape == DASH) colour = dash();
    if (shape == BURST) colour = burst(radius);
    if (shape == DOT) colour = vec4(paint.rgb * cover(radius - 0.65), cover(radius - 0.95));
    colour.rgb = unsaturated(colour.rgb);
}
