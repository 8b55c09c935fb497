#version 150
// An artist's scenery, whose light is baked in. It is exposed for the way that the camera faces.
#pragma include "scenery.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 exposure;  // the gains for 1P, who looks along +Y, and for 2P; the haze, and its grey
in vec3 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec4 paint;  // alpha: the haze, which is added
out vec2 uv;

void main() {
    float along_y = -p3d_ModelViewMatrix[1].z;
    float gain = mix(exposure.y, exposure.x, smoothstep(-0.9, 0.9, along_y));
    paint = gain * vec4(p3d_Color * (1 - exposure.z), exposure.z * exposure.w);
    uv = p3d_MultiTexCoord0;
    gl_Position = behind();
}
