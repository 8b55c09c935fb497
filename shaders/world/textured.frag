#version 150
#pragma include "textured.glsl"
