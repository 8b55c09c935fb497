#version 150
// A soft disc on the canvas under the chest and under each foot.
#pragma include "bones.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 casters[3];  // where each is in the T pose, and its bone
out vec2 point;
out vec4 paint;

void main() {
    bool foot = p3d_Vertex.z > 0;
    vec4 caster = casters[int(p3d_Vertex.z)];
    vec3 place = posed(int(caster.w), caster.xyz);
    point = p3d_Vertex.xy;
    paint = vec4(0.1, 0.06, 0.28, foot ? 0.85 * clamp(1.6 - 6 * place.z, 0.0, 1.0) : 0.45);
    vec2 corner = foot ? point * vec2(0.17, 0.24) + vec2(0, 0.06) : point * 0.62;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.xy + corner, 0, 1);
}
