#version 150
uniform vec4 mask;
out vec4 colour;

const vec4 INK = vec4(0.106, 0.071, 0.2, 1);

void main() {
    colour = mask.a > 0 ? mask : INK;
}
