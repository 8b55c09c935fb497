#version 150
#pragma include "scenery.glsl"
uniform vec2 cheer;  // how excited the crowd is, and the time in seconds
in vec2 p3d_MultiTexCoord0;
out vec2 uv;

void main() {
    uv = p3d_MultiTexCoord0;
    // The stands jump in waves. The boards below them and the roof above stay put.
    float stands = step(0.6, p3d_Vertex.z) * step(p3d_Vertex.z, 3.0);
    uv.y -= 0.014 * cheer.x * stands * abs(sin(7 * cheer.y + 23 * abs(uv.x) + 2 * p3d_Vertex.z));
    gl_Position = behind();
}
