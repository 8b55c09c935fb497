#version 150
// An artist's scenery, whose light is baked in. It is exposed for the way that the camera faces.
#pragma include "scenery.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform vec2 exposures;  // looking along +Y, as 1P does, and along -Y
in vec3 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec4 paint;
out vec2 uv;

void main() {
    float along_y = -p3d_ModelViewMatrix[1].z;
    paint = vec4(p3d_Color * mix(exposures.y, exposures.x, smoothstep(-0.9, 0.9, along_y)), 1);
    uv = p3d_MultiTexCoord0;
    gl_Position = behind();
}
