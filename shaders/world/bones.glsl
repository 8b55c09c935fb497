// Each bone is a quaternion (w first) and then a shift, taking the T pose to the present one.
// Beside the shift is a stretch along X, by which an artist's arm gets its own length.
// After the bones come the left arm's accents, the right's and the head's (game/animation/accents.py).
#pragma include "punch_shift.glsl"
uniform vec4 skeleton[49];
uniform float side;  // -1 or 1 on an arm
uniform float own;   // 1 in its owner's eye
#define ACCENTS skeleton[side < 0 ? 46 : side > 0 ? 47 : 48]
#define SQUASH ACCENTS.x
#define CHARGE (abs(side) * max(ACCENTS.y, 0.0))
#define YIELDING (own * max(-ACCENTS.y, 0.0))
#define CLEAR (own * ACCENTS.z)
#define SPENT (abs(side) * max(ACCENTS.w, 0.0))
#define LAPSED (abs(side) * (1 - own) * max(-ACCENTS.w, 0.0))
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
#pragma include "in_view.glsl"

const int HEAD = 5;
const vec3 HEAD_MIDDLE = vec3(0, 0, 1.6), HEAD_SQUASHED = vec3(-1, 0.4, 0.6);

vec3 turned(vec4 turn, vec3 vector) {
    return vector + 2 * cross(turn.yzw, cross(turn.yzw, vector) + turn.x * vector);
}

vec3 posed(int bone, vec3 point) {
    vec4 shift = skeleton[2 * bone + 1];
    point.x += point.x * shift.w;
    return turned(skeleton[2 * bone], point) + shift.xyz;
}

float from_eye(vec3 point) {
    return length((p3d_ModelViewMatrix * vec4(point, 1)).xyz) / length(p3d_ModelViewMatrix[0].xyz);
}

// Nearer to the eye than `limit`, an arm grows no larger in the picture, or it would fill the view.
float shrinkage(float away, float limit) {
    return clamp(away / limit, 0.3, 1.0);
}

// How far a part of an arm has come on its way to either face.
float thrown(vec3 point, float away) {
    return mix(1 - smoothstep(0.4, 0.8, away), reached(point), own);
}

bool facing_eye() {
    return normalize(p3d_ModelViewMatrix[1].xyz).z > 0.95;
}

// How far a part of a winding arm is moved in from the edge of the view.
vec3 inwards(vec3 point) {
    if (CHARGE <= 0 || !facing_eye()) return vec3(0);
    return vec3(into_view((p3d_ModelViewMatrix * vec4(point, 1)).xyz) / p3d_ModelViewMatrix[0].x, 0, 0);
}

// How far an arm is moved to leave the opponent's face in view. A punch lands lower and wider. In its
// owner's eye every arm is a little lower, and a single guard is further off and wider too: the
// more so, the wider the view.
vec3 aside(float punch) {
    vec3 guard = abs(CLEAR) * vec3(0.02 * side, 0.09, -0.09) + vec3(0.05 * side * CLEAR, 0, 0);
    guard.x += 0.1 * side * max(CLEAR, 0.0) * clamp(p3d_ProjectionMatrix[1][1] / p3d_ProjectionMatrix[0][0] - 0.9, 0.0, 0.9);
    return punch * (1 - abs(CLEAR)) * PUNCH_SHIFT * vec3((mix(0.5, 1.0, own) - 1.7 * YIELDING) * side, 1, 1) + guard - vec3(0, 0, 0.03 * own);
}

// A single guard is drawn behind the opponent, though still in front of Fever's waves. A fist on its
// way is drawn in front of all but a double guard, for the eye that it faces.
vec4 layered(vec4 position, float from_along_arm) {
    if (CLEAR > 0.45) position.z = 0.9405 * position.w + 0.005 * position.z;
    if (CHARGE > 0 && facing_eye() && abs(p3d_Vertex.x) > from_along_arm) {
        position.z = min(position.z, 0.68 * position.w + 0.03 * position.z);
    }
    return position;
}
