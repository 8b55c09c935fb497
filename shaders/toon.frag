#version 150
// Two key lights that mirror each other across the centre line, a top fill and a violet ambient.
uniform struct { vec4 baseColor; float roughness; } p3d_Material;
uniform vec3 key_light;
uniform vec4 mask;  // a flat colour in place of all shading, for silhouettes and onion skins
in vec3 normal;
in vec3 to_eye;
in vec3 paint;
out vec4 colour;

const vec3 AMBIENT = vec3(0.46, 0.36, 0.56);
const vec3 KEY = vec3(0.44, 0.52, 0.32);
const vec3 TOP_FILL = vec3(0.16, 0.17, 0.14);
const vec3 RIM = vec3(0.55, 0.68, 1.0);

float band(float edge, float value) {
    float blur = 0.015 + fwidth(value) * 0.5;
    return smoothstep(edge - blur, edge + blur, value);
}

void main() {
    vec3 n = normalize(normal);
    vec3 key = dot(n.xy, key_light.xy) < 0 ? key_light * vec3(-1, -1, 1) : key_light;
    float keyed = dot(n, key);
    vec3 base = paint * p3d_Material.baseColor.rgb;
    vec3 light = AMBIENT + KEY * band(0.4, keyed) + TOP_FILL * band(0.45, n.z) + 0.08 * keyed;
    vec3 lit = base * light;

    float rim = band(0.68, 1 - dot(n, to_eye)) * smoothstep(-0.5, 0.3, n.z);
    lit += RIM * rim * (0.1 + 0.3 * base);
    if (p3d_Material.roughness < 0.5) {
        lit = mix(lit, vec3(1), 0.6 * band(0.984, dot(n, normalize(key + to_eye + vec3(0, 0, 0.5)))));
    }
    colour = mask.a > 0 ? mask : vec4(pow(lit, vec3(1 / 2.2)), 1);
}
