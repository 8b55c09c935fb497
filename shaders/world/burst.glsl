// A landed punch: spikes within spikes. With no alpha they are thin, deep and heavily inked, so
// that they add little light and may come often.
vec4 burst(float radius) {
    float turn = atan(point.y, point.x) / 6.283185 * 12 + 12;
    float spike = 1 - abs(fract(turn) * 2 - 1), core = mix(0.33, 0.56, paint.a);
    float tip = 0.84 + 0.12 * cos(mod(floor(turn), 12.0) * 2.618);
    float depth = radius / mix(core, tip, pow(spike, 2.8 - 0.8 * paint.a));
    vec3 fill = mix(paint.rgb * mix(vec3(0.95, 0.8, 1), vec3(1), paint.a), vec3(1, 0.74 + 0.18 * paint.a, 0.2), cover(depth - mix(0.45, 0.8, paint.a)));
    fill = mix(fill, vec3(1, 1, 0.9), cover(depth - 0.45 * paint.a));
    return vec4(mix(INK, fill, cover(depth - mix(0.86, 0.97, paint.a))), cover(depth - 1.01));
}
