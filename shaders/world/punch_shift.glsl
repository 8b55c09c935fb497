// Your own punch is drawn lower and wider than it is, to leave the opponent's face in view.
const vec3 PUNCH_SHIFT = vec3(0.08, 0, -0.055);

// How far a point, in its owner's space, has gone out with a punch.
float reached(vec3 point) {
    return smoothstep(0.5, 0.78, point.y);
}
