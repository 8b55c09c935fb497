#version 150
#pragma include "flat_shape.glsl"
#pragma include "view.glsl"

const vec3 DEEP = vec3(0.78, 0.2, 0.52);

// Cartoon fire around a glove, which sits at (0, -0.4). Its dark middle keeps it from flashing.
void main() {
    float height = smoothstep(-0.7, 1.0, point.y);
    float x = point.x + 0.09 * height * sin(point.y * 6 - SECONDS * 7);
    float tongues = 0.5 + 0.5 * cos(x * 21 + 1.2 * sin(SECONDS * 3));
    float stretch = point.y > -0.4 ? 1.05 + 0.75 * tongues * (1 - abs(x)) : 1;
    float depth = length(vec2(x, (point.y + 0.4) / stretch)) / (0.52 * paint.a + 1e-3);
    vec3 fire = mix(vec3(1, 0.84, 0.2), vec3(1, 0.55, 0.08), cover(depth - 0.91));
    fire = mix(fire, DEEP, cover(depth - 0.72));
    draw(vec4(mix(INK, fire, cover(depth - 0.97)), cover(depth - 1.02)));
}
