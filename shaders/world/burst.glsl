#pragma include "spikes.glsl"

// A landed punch: spikes within spikes. With no alpha they are thin, deep and heavily inked, so
// that they add little light and may come often.
vec4 burst(float radius) {
    float turn = atan(point.y, point.x) / 6.283185 * SPIKES + SPIKES;
    float spike = 1 - abs(fract(turn) * 2 - 1);
    float depth = radius / mix(valley(paint.a), tip(mod(floor(turn), SPIKES)), pow(spike, 2.8 - 0.8 * paint.a));
    // Paler towards the middle, and never by way of yellow, which is the colour of a wind-up.
    vec3 fill = mix(paint.rgb * mix(0.86, 1.0, paint.a), vec3(1, 0.94, 1), (0.14 + 0.71 * paint.a) * cover(depth - mix(0.45, 0.8, paint.a)));
    fill = mix(fill, vec3(1), cover(depth - 0.42 * paint.a));
    return vec4(mix(INK, fill, cover(depth - mix(0.86, 0.97, paint.a))), cover(depth - 1.01));
}
