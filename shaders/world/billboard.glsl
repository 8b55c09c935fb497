// A square that faces the eye, for flat_shape.glsl.
#pragma include "effect.glsl"
out vec2 point;  // -1 to 1 across the square
flat out vec4 paint;

void billboard(vec3 centre, float radius, float turn) {
    point = p3d_Vertex.xy;
    put(centre, radius * point, turn);
}
