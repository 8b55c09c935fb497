#version 150
in vec4 paint;  // alpha: the haze, which is added
out vec4 colour;

void main() {
    colour = vec4(paint.rgb + paint.a, 1);
}
