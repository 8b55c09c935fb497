// A mesh that rides on one bone: a head, with its hair or ears on springs, or a glove.
#pragma include "bones.glsl"
uniform int bone;

void pose(inout vec3 point, inout vec3 normal) {
    vec3 middle = side == 0 ? HEAD_MIDDLE : vec3(0.885 * side, 0, 1.32);
    vec3 spoke = p3d_Vertex.xyz - middle, place = posed(bone, middle);
    if (side == 0) {
        place += ACCENTS.yzw * smoothstep(0.23, 0.42, length(spoke));
    } else {
        float away = from_eye(place), punch = thrown(place, away);
        vec3 cuff = vec3(-0.16 * side, 0, 0);
        spoke = mix(cuff, spoke, shrinkage(away, 0.62 + own * (0.36 * punch - 0.1)));
        spoke *= 1 + 0.1 * CHARGE * (1 - own) * smoothstep(0.8, 1.3, away);
        place += aside(punch) + inwards(place);
    }
    // A blow flattens a glove from the front, and a head from the side. A cuff stays on its wrist.
    vec3 squashed = side == 0 ? HEAD_SQUASHED : vec3(0.5, -1, 0.5) * smoothstep(0.72, 0.85, abs(p3d_Vertex.x));
    point = turned(skeleton[2 * bone], spoke) * (1 + SQUASH * squashed) + place;
    normal = turned(skeleton[2 * bone], p3d_Normal);
}
