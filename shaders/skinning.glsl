// Hardware skinning, which leaves a model with no skeleton as it is.
uniform mat4 p3d_TransformTable[24];
uniform float skinned;
in vec4 transform_weight;
in uvec4 transform_index;

mat4 skin() {
    if (skinned == 0) return mat4(1);
    return p3d_TransformTable[transform_index.x] * transform_weight.x
         + p3d_TransformTable[transform_index.y] * transform_weight.y
         + p3d_TransformTable[transform_index.z] * transform_weight.z
         + p3d_TransformTable[transform_index.w] * transform_weight.w;
}
