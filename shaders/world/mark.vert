#version 150
// One shape that is not part of an impact.
#define RECORD 3
#pragma include "billboard.glsl"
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
    float room = shape == GLINT ? min(1, length(centre) / 0.85) : 1;
    if (shape == GLINT) paint.a *= mix(0.4, 1, smoothstep(0.7, 1.3, length(centre)));
    billboard(centre, place.w * room, turn);
    if (style.z > 0) set_behind(centre);
    // Your own guard must not hide the punch that it is there for.
    if (shape == GLINT || shape == DOT) set_in_front();
}
