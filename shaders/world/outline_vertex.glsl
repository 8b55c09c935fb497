// The same mesh inside out, swollen by a width that is nearly even on the screen.
uniform vec4 mask;
out vec4 paint;

const float LINE_WIDTH = 0.0052;
#ifdef TEXTURED
const float SET_BACK = 0.03;  // since an artist's outline is coarser than its surface
#else
const float SET_BACK = 0.012;
#endif
const vec4 INK = vec4(0.106, 0.071, 0.2, 1), CHARGED = vec4(1, 0.9, 0.3, 1);

void main() {
    vec3 point = vec3(0), normal = vec3(0);
    pose(point, normal);
    point = (p3d_ModelViewMatrix * vec4(point, 1)).xyz;
    float charge = CHARGE * (1 - own);
    paint = mask.a > 0 ? mask : mix(INK, CHARGED, min(1.0, 2 * charge) * step(abs(p3d_Vertex.x), 0.7));
    // Thinner far away, where an even line would swallow the shapes.
    float width = LINE_WIDTH * (1 + 0.8 * charge) * sqrt(max(-point.z, 0.05));
    point += normalize(mat3(p3d_ModelViewMatrix) * normal) * width;
    // Set back a little, or every small crease would show as a speck of ink.
    gl_Position = layered(p3d_ProjectionMatrix * vec4(point + normalize(point) * SET_BACK, 1), 0.68);
}
