#version 150
#pragma include "own_scenery.glsl"
