// A mesh whose vertices each follow up to three bones, or four if it is an artist's.
#pragma include "bones.glsl"
#ifdef TEXTURED
in vec4 bones, weights;
#else
in vec3 bones, weights;
#endif

const int RIGHT_HAND = 10, LEFT_HAND = 18;
const vec3 OWN_SHOULDER = vec3(0.07, 0, -0.06);

void follow(int bone, float weight, vec3 rest, inout vec3 point, inout vec3 normal) {
    point += weight * posed(bone, rest);
    normal += weight * turned(skeleton[2 * bone], p3d_Normal);
}

void pose(inout vec3 point, inout vec3 normal) {
    vec3 rest = p3d_Vertex.xyz;
    if (side != 0) {
        vec3 axis = vec3(rest.x, 0, 1.32), place = posed(int(bones.x), axis);
        float away = from_eye(place);
        rest = mix(axis, rest, shrinkage(away, 0.62 + 0.06 * own));
        // The wrist goes as far aside as the glove, or it would slip out of the cuff. Your own arm
        // goes whole, and its shoulder further, or end-on it would look broken at the elbow.
        float along = abs(axis.x);
        point += own * OWN_SHOULDER * vec3(side, 1, 1) * (1 - smoothstep(0.15, 0.62, along));
        axis.x = mix(axis.x, 0.885 * side, max(own, smoothstep(0.45, 0.68, along)));
        place = posed(own > 0 ? (side > 0 ? RIGHT_HAND : LEFT_HAND) : int(bones.x), axis);
        point += aside(thrown(place, from_eye(place))) + inwards(place);
    }
    follow(int(bones.x), weights.x, rest, point, normal);
    follow(int(bones.y), weights.y, rest, point, normal);
    if (weights.z > 0) follow(int(bones.z), weights.z, rest, point, normal);
#ifdef TEXTURED
    if (weights.w > 0) follow(int(bones.w), weights.w, rest, point, normal);
    if (side == 0 && SQUASH != 0) {
        float on_head = dot(weights, vec4(equal(bones, vec4(HEAD))));
        point += on_head * SQUASH * HEAD_SQUASHED * (point - posed(HEAD, HEAD_MIDDLE));
    }
#endif
}
