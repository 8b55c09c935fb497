// Bands of light: a violet ambient, a key, a top fill, a cool rim, and a highlight on gloves.
uniform vec4 mask;  // a flat colour in place of all shading, for silhouettes and onion skins
in vec4 facing;
in vec4 paint;
out vec4 colour;

const vec3 AMBIENT = vec3(0.71, 0.64, 0.775);
const vec3 KEY = vec3(0.25, 0.31, 0.175);
const vec3 TOP_FILL = vec3(0.07, 0.075, 0.062);
const vec3 RIM = vec3(0.3, 0.34, 0.42);

vec4 banded(vec3 albedo, vec4 cosines, float rim) {
    vec4 bands = clamp((cosines - vec4(0.4, 0.45, 0.38, 0.982)) * vec4(28, 28, -28, 60) + 0.5, 0.0, 1.0);
    vec3 lit = albedo * (AMBIENT + KEY * bands.x + TOP_FILL * bands.y + 0.04 * cosines.x);
    // Two rim lights stand behind the ropes, one at each side.
    lit = lit + rim * RIM * bands.z * clamp(0.8 + cosines.y, 0.0, 1.0);
    lit = mix(lit, vec3(1), 0.7 * bands.w);
    return mask.a > 0 ? mask : vec4(lit, paint.a);
}
