#version 150
#pragma include "flat_shape.glsl"
flat in float glowing;

// A glowing ring with four points behind a glove that is about to punch. Nothing else is this
// shape. Its alpha is how thick it is.
void main() {
    float radius = length(point);
    vec2 folded = abs(point);
    float spike = min(folded.x, folded.y) - 0.45 * (0.6 + 0.36 * paint.a - radius);
    float depth = min(abs(radius - 0.6) - 0.04 * paint.a, max(spike, 0.6 - radius));
    vec3 fill = mix(paint.rgb, vec3(1, 1, 0.9), cover(depth + 0.035));
    vec4 ring = vec4(mix(INK, fill, cover(depth)), cover(depth - 0.022 * paint.a));
    vec4 glow = vec4(1, 0.72, 0.15, 0.8 * glowing * smoothstep(0.65, 1.0, paint.a) * smoothstep(0.25, 0.45, radius));
    draw(mix(ring, glow, cover(radius - 0.6) * (1 - cover(depth))));
}
