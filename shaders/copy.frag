#version 150
// A composite with no effects: the floor that `bench` measures frames against.
uniform sampler2D eye;
in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(eye, uv);
}
