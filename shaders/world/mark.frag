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

// Smooth rings, which thin out as their alpha falls.
vec4 ripple(float radius) {
    float outer = abs(radius - 0.88) - 0.075 * paint.a;
    float rings = cover(min(outer, abs(radius - 0.68) - 0.025 * paint.a));
    return vec4(mix(paint.rgb, vec3(1), cover(outer + 0.035)), rings);
}

// A blocked punch. Its white rim thins as its alpha falls.
vec4 shield() {
    float x = abs(point.x), rim = 0.05 + 0.08 * paint.a;
    float depth = max(point.y - 0.9 + 0.5 * x - 0.3 * x * x, length(vec2(x + 0.36, min(point.y - 0.14, 0))) - 1.12);
    float sheen = cover(abs(abs(point.y - point.x - 0.62) - 0.13) - 0.07);
    vec3 face = mix(vec3(0.06, 0.5, 0.9), vec3(0.1, 0.66, 0.96), cover(point.x));
    face = mix(face, paint.rgb, 0.8 * sheen);
    vec3 whole = mix(vec3(0.05, 0.15, 0.5), mix(vec3(1), face, cover(depth + rim)), cover(depth));
    return vec4(whole, cover(depth - 0.05));
}

vec4 star(float radius) {
    float angle = abs(mod(atan(point.x, point.y) + FIFTH / 2, FIFTH) - FIFTH / 2);
    float depth = dot(radius * vec2(sin(angle), cos(angle)) - vec2(0, 0.76), vec2(0.86, 0.51));
    vec3 fill = mix(paint.rgb, vec3(1), 0.6 * (1 - smoothstep(0, 0.4, radius)));
    return vec4(mix(INK, fill, cover(depth)), paint.a * cover(depth - 0.11));
}

// A glowing ring with four points behind a glove that is about to punch. Nothing else is this
// shape. Its alpha is how thick it is.
vec4 glint(float radius) {
    vec2 folded = abs(point);
    float spike = min(folded.x, folded.y) - 0.45 * (0.6 + 0.36 * paint.a - radius);
    float depth = min(abs(radius - 0.6) - 0.04 * paint.a, max(spike, 0.6 - radius));
    vec3 fill = mix(paint.rgb, vec3(1, 1, 0.9), cover(depth + 0.035));
    vec4 ring = vec4(mix(INK, fill, cover(depth)), cover(depth - 0.022 * paint.a));
    vec4 glow = vec4(1, 0.72, 0.15, 0.8 * smoothstep(0.65, 1, paint.a) * smoothstep(0.25, 0.45, radius));
    return mix(ring, glow, cover(radius - 0.6) * (1 - cover(depth)));
}

// Sweat, with its tail behind it.
vec4 drop() {
    float along = clamp(point.x, -0.9, 0.5);
    float depth = length(point - vec2(along, 0)) - 0.24 * (along + 0.9);
    vec3 fill = mix(paint.rgb, vec3(1), cover(depth + 0.15));
    return vec4(mix(vec3(0.1, 0.16, 0.4), fill, cover(depth)), cover(depth - 0.09));
}

// A landed punch: spikes within spikes. With no alpha they are thin, deep and heavily inked, so
// that they add little light and may come often.
vec4 burst(float radius) {
    float turn = atan(point.y, point.x) / 6.283185 * 12 + 12;
    float spike = 1 - abs(fract(turn) * 2 - 1), core = mix(0.33, 0.56, paint.a);
    float tip = 0.84 + 0.12 * cos(mod(floor(turn), 12) * 2.618);
    float depth = radius / mix(core, tip, pow(spike, 2.8 - 0.8 * paint.a));
    vec3 fill = mix(paint.rgb * mix(vec3(0.95, 0.8, 1), vec3(1), paint.a), vec3(1, 0.74 + 0.18 * paint.a, 0.2), cover(depth - mix(0.45, 0.8, paint.a)));
    fill = mix(fill, vec3(1, 1, 0.9), cover(depth - 0.45 * paint.a));
    return vec4(mix(INK, fill, cover(depth - mix(0.86, 0.97, paint.a))), cover(depth - 1.01));
}

// A punch in your own face: lines that rush out from the glove.
vec4 streaks(float radius) {
    float turn = atan(point.y, point.x) / 6.283185 * 26 + 26;
    float start = 0.3 + 0.07 * cos(mod(floor(turn), 26) * 2.618);
    float depth = abs(fract(turn) - 0.5) * radius - 0.36 * paint.a * min(radius - start, 0.6 * (1 - radius));
    return vec4(mix(paint.rgb, vec3(1, 0.95, 0.85), cover(depth + 0.02)), cover(depth) * min(1, 8 * paint.a));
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
    if (shape == SHIELD) colour = shield();
    if (shape == STREAKS) colour = streaks(radius);
    if (shape == BURST) colour = burst(radius);
    if (shape == DOT) colour = vec4(paint.rgb * cover(radius - 0.65), cover(radius - 0.95));
    colour.rgb = unsaturated(colour.rgb);
}
