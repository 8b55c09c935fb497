#version 150
// An eye and nothing more, which is the baseline that `bench` compares a frame with.
uniform sampler2D eye;
in vec2 on_card;
out vec4 colour;

void main() {
    colour = texture(eye, on_card);
}
