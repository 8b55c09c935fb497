#version 150
// The picture's light for the flash limiter: each cell's mean, and above those one pixel of each.
#pragma include "picture.glsl"
uniform sampler2D eye;
uniform vec2 span;  // the eye's left and right edges, as shares of the width
uniform vec2 cells, pixels;
out vec4 colour;

const int TAPS = 5;  // along each side of a cell

// Two fixed numbers from 0 to 1 for each tap. On a regular grid, stripes could hide between taps.
vec2 scatter(vec2 tap) {
    uint bits = uint(tap.x) * 7919u + uint(tap.y) * 104729u + 1u;
    for (int turn = 0; turn < 2; turn++) bits = (bits ^ (bits >> 15u)) * 747796405u;
    return vec2((bits >> 12u) & 1023u, bits >> 22u) / 1024.0;
}

vec3 pixel_at(vec2 place) {
    place = (floor(place * pixels) + 0.5) / pixels;
    vec2 in_eye = vec2((place.x - span.x) / (span.y - span.x), place.y);
    return under_canvas(textureLod(eye, in_eye, 0.0).rgb, place);
}

// Within 0.001 of `to_light`, whose powers would double the cost of this pass.
vec3 near_light(vec3 srgb) {
    return srgb * max(vec3(1 / 12.92), 0.0489 + srgb * (0.2893 + 0.6628 * sqrt(srgb)));
}

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    int taps = cell.y < cells.y ? TAPS : 1;
    if (taps == 1) cell.y -= cells.y;
    vec3 pixel = vec3(0), sum = vec3(0);
    for (int row = 0; row < taps; row++) {
        for (int column = 0; column < taps; column++) {
            vec2 tap = cell * float(taps) + vec2(column, row);
            pixel = min(pixel_at((tap + scatter(tap)) / (cells * float(taps))), vec3(1));
            sum += near_light(pixel);
        }
    }
    colour = vec4(taps == 1 ? pixel : to_srgb(sum / float(TAPS * TAPS)), 1);
}
