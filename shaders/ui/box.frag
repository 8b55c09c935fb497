#version 150
// Boxes alone. In software each pixel pays for both branches, so this takes half the time.
#define IS_BOX true
#pragma include "sticker.glsl"
