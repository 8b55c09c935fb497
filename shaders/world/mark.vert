#version 150
// One shape that is not part of an impact.
#define RECORD 3
#pragma include "billboard.glsl"
#pragma include "in_view.glsl"
#pragma include "punch_shift.glsl"

void main() {
    vec4 place = field(0), style = field(2);
    paint = field(1), shape = int(style.x);
    float turn = style.y, punch = shape == FLAME ? reached(place.xyz) : 0;
    vec3 centre = seen(place.xyz + punch * PUNCH_SHIFT * vec3(style.y, 1, 1));
    if (shape == FLAME) {
        // Its turn says which hand it is on. It streams back from a punch, clear of the opponent's face.
        turn *= -2.1 * punch;
        centre += normalize(centre) * 0.04 + 0.1 * vec3(-sin(turn), cos(turn), 0);
    }
    // Close to the eye the ring stops growing, as a glove does, and thins so as not to flash.
    float room = shape == GLINT ? min(1, length(centre) / 1.05) : 1;
    if (shape == GLINT) paint.a *= mix(0.5, 1, smoothstep(0.7, 1.3, length(centre)));
    if (shape == GLINT) centre.x += into_view(centre);
    if (shape == RAYS) paint.a *= 1 - 0.85 * TELL;
    billboard(centre, place.w * room, turn);
    if (style.z > 0 || punch > 0.5) set_behind(centre);
    if (shape == DOT) set_in_front();
    if (shape == GLINT) {
        // Just behind its fist, wherever `layered` in bones.glsl has put that.
        vec4 beyond = p3d_ProjectionMatrix * vec4(centre + 0.2 * normalize(centre), 1);
        bool facing_eye = normalize(p3d_ModelViewMatrix[1].xyz).z < -0.95;
        gl_Position.z = min(beyond.z / beyond.w, facing_eye ? 0.715 : 1) * gl_Position.w;
    }
}
