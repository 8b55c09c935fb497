#version 150
#define TEXTURED
#pragma include "bending.glsl"
#pragma include "outline_vertex.glsl"
