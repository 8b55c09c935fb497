#version 150
// A card whose vertices are already on the screen.
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
out vec2 on_card;
out vec2 on_screen;

void main() {
    on_card = p3d_MultiTexCoord0;
    on_screen = 0.5 + 0.5 * p3d_Vertex.xz;
    gl_Position = vec4(p3d_Vertex.xz, 0, 1);
}
