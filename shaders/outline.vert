#version 150
// The same mesh inside out, swollen by a width that is even on the screen.
#pragma include "skinning.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float line_width;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;

void main() {
    mat4 to_view = p3d_ModelViewMatrix * skin();
    vec4 point = to_view * p3d_Vertex;
    // Thinner far away, where an even line would swallow the shapes.
    float width = line_width * sqrt(max(-point.z, 0.05));
    point.xyz += normalize(mat3(to_view) * p3d_Normal) * width;
    gl_Position = p3d_ProjectionMatrix * point;
}
