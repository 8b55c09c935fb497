#version 150
// One eye that already holds its part of the canvas, in a frame that the flash limiter leaves alone.
uniform sampler2D eye;
in vec2 on_card;
out vec4 colour;

void main() {
    colour = vec4(texture(eye, on_card).rgb, 1);
}
