#pragma include "../safe_red.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec3 key_light;
uniform vec3 team, gloves;
uniform vec3 dyes[7];  // from game/render/dyes.py
uniform float ghost;  // 1 in the pass that shows a see-through guard over the opponent
in vec4 p3d_Color;  // alpha: one of `FINISHES` in game/render/meshes.py
out vec4 facing;    // the cosines to the key light, the sky, the eye, and the highlight
out vec4 paint;
#ifdef TEXTURED
in vec2 p3d_MultiTexCoord0;
out vec2 uv;
#endif

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const vec3 SHADE = vec3(0.71, 0.64, 0.71);  // the reddest that toon.frag makes a colour

// A glove that cannot punch yet is dark, and its colour flows back from the cuff behind a bright
// line. A guard that has lapsed is grey.
vec3 recharging(vec3 albedo) {
    float along = abs(p3d_Vertex.x), ahead = along - mix(1.05, 0.72, SPENT);
    albedo *= 1 - 0.55 * clamp(ahead * 60, 0.0, 1.0);
    albedo += 0.4 * step(1e-3, SPENT) * (1 - smoothstep(0.008, 0.022, abs(ahead)));
    return mix(albedo, dot(albedo, LUMINANCE) * vec3(1.1, 1.1, 1.6), 0.85 * LAPSED * step(0.7, along));
}

void main() {
    vec3 point = vec3(0), normal = vec3(0);
    pose(point, normal);
    normal = normalize(mat3(p3d_ModelMatrix) * normal);
    vec3 sight = p3d_ViewMatrixInverse[3].xyz - (p3d_ModelMatrix * vec4(point, 1)).xyz;
    vec3 to_eye = normalize(sight);
    // The two key lights mirror each other across the centre line. This is the one it faces.
    vec3 key = dot(normal.xy, key_light.xy) < 0 ? key_light * vec3(-1, -1, 1) : key_light;
    vec3 highlight = normalize(key + to_eye + vec3(0, 0, 0.5));
    facing = vec4(dot(normal, key), normal.z, dot(normal, to_eye), dot(normal, highlight));
    // Your own arm is seen almost edge-on, and a rim light would bleach all of it.
    facing.z += max(own * step(p3d_Color.a, 0.25), 1.8 - 3 * length(sight));
    facing.w *= step(0.75, p3d_Color.a);
    vec3 albedo = p3d_Color.rgb * (p3d_Color.a > 0.75 ? gloves + 0.02 : p3d_Color.a > 0.25 ? team : dyes[int(0.5 - p3d_Color.a)]);
    if (p3d_Color.a > 0.25) albedo = recharging(albedo);
    // Your own arm falls into shade near the eye, or each punch would flash the foot of the view.
    if (p3d_Color.a < 0.25) albedo *= 1 - 0.45 * own * (1 - smoothstep(0.3, 0.75, length(sight)));
    // Taken out of linear light here, once a vertex, so that the bands need only multiply it.
    paint.rgb = pow(albedo, vec3(1 / 2.2));
#ifdef TEXTURED
    uv = p3d_MultiTexCoord0;
#else
    paint.rgb = unsaturated(paint.rgb * SHADE) / SHADE;
#endif
    paint.a = mix(1.0, CLEAR * (0.45 - 0.41 * smoothstep(0.1, 0.4, dot(normal, to_eye))), ghost);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1);
    if (ghost == 0) gl_Position = layered(gl_Position, 0.3);
}
