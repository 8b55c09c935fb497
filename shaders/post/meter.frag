#version 150
// The picture's light for the flash limiter: each cell's mean, and above those one pixel of each.
#pragma include "picture.glsl"
uniform sampler2D left_eye, right_eye;
uniform float divide;  // where the eyes meet, as a share of the width
uniform vec2 cells, pixels;
out vec4 colour;

const int TAPS = 5;  // along each side of a cell

// Two fixed numbers from 0 to 1 for each tap. On a regular grid, stripes could hide between taps.
vec2 scatter(vec2 tap) {
    uint bits = uint(tap.x) * 7919u + uint(tap.y) * 104729u + 1u;
    for (int turn = 0; turn < 2; turn++) bits = (bits ^ (bits >> 15u)) * 747796405u;
    return vec2((bits >> 12u) & 1023u, bits >> 22u) / 1024.0;
}

vec3 light_at(vec2 place) {
    place = (floor(place * pixels) + 0.5) / pixels;
    vec3 left = textureLod(left_eye, vec2(place.x / divide, place.y), 0.0).rgb;
    vec2 beyond = vec2((place.x - divide) / max(1.0 - divide, 0.01), place.y);
    vec3 right = textureLod(right_eye, beyond, 0.0).rgb;
    return to_light(under_canvas(place.x < divide ? left : right, place));
}

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    int taps = cell.y < cells.y ? TAPS : 1;
    if (taps == 1) cell.y -= cells.y;
    vec3 sum = vec3(0);
    for (int number = 0; number < taps * taps; number++) {
        vec2 tap = cell * float(taps) + vec2(number % taps, number / taps);
        sum += light_at((tap + scatter(tap)) / (cells * float(taps)));
    }
    colour = vec4(to_srgb(sum / float(taps * taps)), 1);
}
