uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

// Pushed behind everything else, even the near floor, so that Fever's waves can hide it all.
// It has no far limit, since an artist's arena may be large.
vec4 behind() {
    vec4 position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    return vec4(position.xy, position.w - 0.01, position.w);
}
