// How far across a fist on its way must move, in the eye's space, for its ring to stay in view.
float into_view(vec3 fist) {
    float room = -fist.z * (1 / p3d_ProjectionMatrix[0][0] - 0.17);
    return (clamp(fist.x, -room, room) - fist.x) * smoothstep(0.35, 0.65, -fist.z);
}
