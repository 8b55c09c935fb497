#version 150
#define CUT_OUT
#pragma include "own_scenery.glsl"
