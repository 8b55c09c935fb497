#version 150
#pragma include "skinning.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
out vec3 normal;  // these two are in the ring's space
out vec3 to_eye;
out vec3 paint;

void main() {
    mat4 pose = skin();
    vec4 point = pose * p3d_Vertex;
    normal = mat3(p3d_ModelMatrix) * (mat3(pose) * p3d_Normal);
    to_eye = normalize(p3d_ViewMatrixInverse[3].xyz - (p3d_ModelMatrix * point).xyz);
    paint = p3d_Color.rgb;
    gl_Position = p3d_ModelViewProjectionMatrix * point;
}
