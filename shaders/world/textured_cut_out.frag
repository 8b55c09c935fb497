#version 150
#define CUT_OUT
#pragma include "textured.glsl"
