#version 150
#define TEXTURED
#pragma include "bending.glsl"
#pragma include "toon_vertex.glsl"
