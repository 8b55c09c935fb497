#version 150
// The same mesh inside out, swollen by a width that is even on the screen.
#pragma include "skinning.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float charge;  // 0 to 1, as this arm winds up
in vec4 p3d_Vertex;
in vec3 p3d_Normal;

const float LINE_WIDTH = 0.0052;

void main() {
    mat4 to_view = p3d_ModelViewMatrix * skin();
    vec4 point = to_view * p3d_Vertex;
    // Thinner far away, where an even line would swallow the shapes.
    float width = LINE_WIDTH * (1 + 1.6 * charge) * sqrt(max(-point.z, 0.05));
    point.xyz += normalize(mat3(to_view) * p3d_Normal) * width;
    // Set back a little, or every small crease would show as a speck of ink.
    point.xyz += normalize(point.xyz) * 0.012;
    gl_Position = p3d_ProjectionMatrix * point;
}
