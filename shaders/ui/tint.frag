#version 150
// A plain wash of colour, cheap enough to cover the whole screen.
in vec2 point;
flat in vec4 body, fill_start, fill_end;
out vec4 colour;

void main() {
    colour = mix(fill_start, fill_end, clamp(0.5 - 0.5 * point.y * body.y, 0.0, 1.0)) * body.z;
}
